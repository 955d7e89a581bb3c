//! Keeping games: on a full store, beside damage, and those that nobody has played.

use pyk_client::data::games::game_key;
use pyk_client::features::games::MyGames;
use pyk_client::features::home;
use pyk_client::testing::Browser;
use pyk_client::{Input, Notice, Remedy, Screen, Storage, StoreFault};
use pyk_game::{Game, GameId, RecordError};
use serde_json::json;

use crate::records::{duel, game, id, of_guests, won};
use crate::visitor::{Visitor, open, stocked, unheard};

fn to_continue(browser: &Browser) -> Vec<GameId> {
    browser.data().games.recent().iter().map(Game::id).collect()
}

#[test]
fn refused_games_stay_at_hand_and_are_stored_once_there_is_room() {
    let browser = stocked(&[]);
    let mut games = unheard(&browser).games;
    browser.store.fault.set(Some(StoreFault::Full));
    games.save(&duel(1, "C"));
    games.save(&duel(2, "C"));
    assert_eq!((games.unsaved(), games.recent().len()), (vec![id(1), id(2)], 2));

    browser.store.fault.set(None);
    games.save(&duel(2, "C"));
    assert_eq!((games.unsaved(), browser.stored()), (vec![], vec![duel(1, "C"), duel(2, "C")]));
}

#[test]
fn a_refused_copy_neither_overwrites_what_another_tab_has_played_since_nor_is_lost() {
    for (ours, stored) in [("C", 1), ("u", 2)] {
        let mut browser = open("#games", &[]);
        browser.store.fault.set(Some(StoreFault::Full));
        browser.visit(&duel(1, ours).to_fragment());
        browser.store.fault.set(None);
        unheard(&browser).games.save(&duel(1, "o"));
        browser.send(Input::Stored(game_key(id(1))));
        assert_eq!(
            (of_guests(&browser.stored()[0]), browser.stored().len()),
            (duel(1, "o"), stored)
        );
        assert_eq!(browser.frame().unsaved, None);
    }
}

#[test]
fn a_game_under_anothers_key_does_not_open() {
    let browser = stocked(&[]);
    browser.store.set(&game_key(id(1)), &duel(2, "C").to_json()).unwrap();
    assert_eq!(unheard(&browser).games.load(id(1)), Some(Err(RecordError::BadField("id".into()))));
}

#[test]
fn a_damaged_save_is_told_of_kept_and_handed_over_and_the_others_open() {
    let mut browser = stocked(&[duel(1, "C")]);
    browser.store.set(&game_key(id(2)), "{").unwrap();
    browser.store.set("cache:recent", &format!("{},nonsense", id(2))).unwrap();
    browser.open_tab("");
    assert_eq!(browser.frame().notice, Some(Notice::SaveUnreadable(id(2), RecordError::CutShort)));
    assert_eq!(to_continue(&browser), [id(1)]);
    browser.send(Input::Remedy(Remedy::Download(id(2))));
    assert_eq!(browser.downloaded().as_deref(), Some("{"));

    browser.send(Screen::MyGames);
    assert_eq!(browser.view::<MyGames>().unreadable.rows[0].0, id(2));
    assert_eq!(browser.listed(), [id(1)]);
}

#[test]
fn caches_give_way_to_a_save_and_nothing_else_does() {
    let mut browser = open("", &[won(1, "Ola", "Jan")]);
    for number in 0..200 {
        browser.store.set(&format!("cache:anything:{number}"), "0123456789").unwrap();
    }
    browser.store.room.set(Some(browser.store.bytes()));
    browser.send(home::Input::Play);
    assert_eq!(browser.frame().unsaved, None);
    assert_eq!(browser.stored().len(), 2);
    let caches = browser.store.keys().iter().filter(|key| key.starts_with("cache:any")).count();
    assert!((100..200).contains(&caches), "{caches} caches are left");
}

#[test]
fn a_game_in_which_no_person_has_popped_displaces_nothing_and_gives_way_to_the_next() {
    let mut browser = open("", &[duel(1, "C"), duel(2, "C")]);
    for _ in 0..4 {
        browser.send(home::Input::Play);
        browser.settle();
        browser.back();
        browser.reload();
        assert_eq!(to_continue(&browser)[..2], [id(1), id(2)]);
        assert_eq!(browser.stored().len(), 3);
    }
    browser.send(home::Input::Play);
    browser.send(Screen::MyGames);
    assert_eq!((browser.listed().len(), browser.in_bin()), (3, 0));
}

#[test]
fn a_game_is_kept_from_a_persons_first_pop() {
    let mut browser = open("", &[]);
    browser.send(home::Input::Play);
    while !browser.stored()[0].has_person_popped() {
        browser.pop_when_asked();
    }
    browser.back();
    browser.send(home::Input::Play);
    assert_eq!(browser.stored().len(), 2);
}

#[test]
fn practice_games_and_games_from_elsewhere_replace_none_and_are_not_replaced() {
    let mut browser = open("", &[game(1, json!({ "plays": "" }))]);
    browser.send(home::Input::Play);
    for _ in 0..2 {
        browser.visit("#play?position=0,0,5,12/-/0,0,0,1/-+r");
    }
    assert_eq!(browser.stored().len(), 4);
    browser.send(Screen::Home);
    browser.send(home::Input::Play);
    let stored = browser.stored();
    assert_eq!((stored.len(), stored.iter().filter(|game| game.is_practice()).count()), (4, 2));
    assert!(stored.iter().any(|game| game.id() == id(1)));
}

#[test]
fn back_finds_a_game_that_gave_way_to_the_next_and_so_does_forward() {
    let mut browser = open("", &[]);
    let [first, second] = [(); 2].map(|()| {
        browser.send(Screen::Home);
        browser.send(home::Input::Play);
        browser.shown().id()
    });
    browser.back();
    browser.back();
    assert_eq!((browser.frame().notice, browser.shown().id()), (None, first));
    browser.visit(&format!("#game/{second}"));
    assert_eq!((browser.frame().notice, browser.shown().id()), (None, second));
    assert_eq!(browser.stored().len(), 1);
}

#[test]
fn a_game_of_bots_alone_gives_way_to_none() {
    let mut browser = stocked(&[]);
    browser.store.set("setting:seats", "easy,-,easy,-").unwrap();
    browser.open_tab("");
    for _ in 0..2 {
        browser.send(home::Input::Play);
        browser.back();
    }
    assert_eq!(browser.stored().len(), 2);
}
