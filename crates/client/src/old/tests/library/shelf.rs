use std::rc::Rc;

use pyk_client::lobby::LobbyInput;
use pyk_client::notice::{Notice, Remedy};
use pyk_client::shelf::{Shelf, game_key};
use pyk_client::table::{By, TableInput};
use pyk_client::testing::{Browser, Memory};
use pyk_client::{Input, Screen, Storage, StoreFault};
use pyk_game::{Game, GameId, RecordError};
use serde_json::json;

use crate::games::{duel, game, id, won};
use crate::visitor::{Visitor, open, stocked};

fn shelf() -> (Rc<Memory>, Shelf) {
    let store = Rc::new(Memory::default());
    (store.clone(), Shelf::new(store.open()))
}

fn to_continue(browser: &Browser) -> Vec<GameId> {
    browser.client().context().shelf.recent().iter().map(Game::id).collect()
}

#[test]
fn refused_games_stay_at_hand_and_are_stored_once_there_is_room() {
    let (store, mut shelf) = shelf();
    store.fault.set(Some(StoreFault::Full));
    shelf.save(&duel(1, "C"));
    shelf.save(&duel(2, "C"));
    assert_eq!(shelf.fault(), Some(StoreFault::Full));
    assert_eq!(shelf.recent(), [duel(2, "C"), duel(1, "C")]);

    store.fault.set(None);
    shelf.save(&duel(2, "C"));
    assert_eq!(shelf.fault(), None);
    assert_eq!(Shelf::new(store.open()).load(id(1)), Some(Ok(duel(1, "C"))));
}

#[test]
fn a_refused_copy_never_overwrites_what_another_tab_has_played_since() {
    let (store, mut shelf) = shelf();
    store.fault.set(Some(StoreFault::Full));
    shelf.save(&duel(1, "C"));

    store.fault.set(None);
    Shelf::new(store.open()).save(&duel(1, "o"));
    shelf.follow(&game_key(id(1)));
    shelf.save(&duel(2, "C"));
    assert_eq!(Shelf::new(store.open()).load(id(1)), Some(Ok(duel(1, "o"))));
}

#[test]
fn only_another_game_or_damage_is_a_rival() {
    let ((_, mut shelf), game) = (shelf(), duel(1, "C"));
    assert_eq!(shelf.rival_of(&game), None);
    shelf.save(&game);
    assert_eq!(shelf.rival_of(&game), None);
    shelf.put(id(1), &(game.to_json() + "\r\n"));
    assert_eq!(shelf.rival_of(&game), None);

    shelf.save(&duel(1, "o"));
    assert_eq!(shelf.rival_of(&game), Some(Ok(duel(1, "o"))));
    shelf.put(id(1), "{oops");
    assert!(matches!(shelf.rival_of(&game), Some(Err(_))));
}

#[test]
fn a_game_under_anothers_key_does_not_open() {
    let (_, mut shelf) = shelf();
    shelf.put(id(1), &duel(2, "C").to_json());
    assert_eq!(shelf.load(id(1)), Some(Err(RecordError::BadField("id"))));
}

#[test]
fn a_damaged_save_is_told_of_kept_and_handed_over_and_the_others_open() {
    let mut browser = stocked(&[duel(1, "C")]);
    browser.store.set(&game_key(id(2)), "{").unwrap();
    browser.store.set("cache:recent", &format!("{},nonsense", id(2))).unwrap();
    browser.open_tab("");
    assert_eq!(browser.notice(), Some(Notice::SaveUnreadable(id(2), RecordError::CutShort)));
    assert_eq!(to_continue(&browser), [id(1)]);
    browser.send(Input::Remedy(Remedy::Download(id(2))));
    assert_eq!(browser.downloaded().as_deref(), Some("{"));

    browser.send(Screen::MyGames);
    assert_eq!(browser.library().lists().unwrap().unreadable.rows[0].id, id(2));
    assert_eq!(browser.listed(), [id(1)]);
}

#[test]
fn caches_give_way_to_a_save_and_nothing_else_does() {
    let mut browser = open("", &[won(1, "Ola", "Jan")]);
    for number in 0..200 {
        browser.store.set(&format!("cache:anything:{number}"), "0123456789").unwrap();
    }
    browser.store.room.set(Some(browser.store.bytes()));
    browser.send(LobbyInput::Play);
    assert_eq!(browser.client().context().shelf.fault(), None);
    assert_eq!(browser.stored().len(), 2);
    let caches = browser.store.keys().iter().filter(|key| key.starts_with("cache:any")).count();
    assert!((100..200).contains(&caches), "{caches} caches are left");
}

#[test]
fn a_game_in_which_no_person_has_popped_displaces_nothing_and_gives_way_to_the_next() {
    let mut browser = open("", &[duel(1, "C"), duel(2, "C")]);
    for _ in 0..4 {
        browser.send(LobbyInput::Play);
        browser.settle();
        browser.back();
        browser.reload();
        assert_eq!(to_continue(&browser)[..2], [id(1), id(2)]);
        assert_eq!(browser.stored().len(), 3);
    }
    browser.send(LobbyInput::Play);
    browser.send(Screen::MyGames);
    assert_eq!((browser.listed().len(), browser.library().games_in_bin()), (3, 0));
}

#[test]
fn a_game_is_kept_from_a_persons_first_pop() {
    let mut browser = open("", &[]);
    browser.send(LobbyInput::Play);
    while !browser.stored()[0].has_person_popped() {
        browser.settle();
        browser.send(TableInput::Pop(By::Key));
    }
    browser.back();
    browser.send(LobbyInput::Play);
    assert_eq!(browser.stored().len(), 2);
}

#[test]
fn practice_games_and_games_from_elsewhere_replace_none_and_are_not_replaced() {
    let mut browser = open("", &[game(1, json!({ "plays": "" }))]);
    browser.send(LobbyInput::Play);
    for _ in 0..2 {
        browser.visit("#play?position=0,0,5,12/-/0,0,0,1/-+r");
    }
    assert_eq!(browser.stored().len(), 4);
    browser.send(Screen::Home);
    browser.send(LobbyInput::Play);
    let stored = browser.stored();
    assert_eq!((stored.len(), stored.iter().filter(|game| game.is_practice()).count()), (4, 2));
    assert!(stored.iter().any(|game| game.id() == id(1)));
}
