use pyk_client::library::LibraryInput;
use pyk_client::lobby::{Editor, LobbyInput, PeopleInput};
use pyk_client::notice::{LobbyNotice, Notice};
use pyk_client::people::{Animal, Face, Helper, Identity, Objection};
use pyk_client::shelf::game_key;
use pyk_client::testing::Browser;
use pyk_client::{Effect, Input, Screen, Sheet, Storage, StoreFault};
use pyk_game::{Game, Name};
use pyk_rules::Colour::{Blue, Red};
use pyk_rules::Rule;

use crate::{Family, table_of, written};

/// Who played a game, by today's names.
fn players(browser: &Browser, game: &Game) -> String {
    written(&browser.client().context().people.named(game.seats(), game.created()))
}

fn red_of(browser: &Browser, game: &Game) -> Option<Identity> {
    browser.client().context().people.identity(&game.seats()[Red], Red, game.created())
}

fn rename(browser: &mut Browser, from: &str, to: &str) {
    browser.edit(PeopleInput::Rename(browser.id_of(from), to.into()));
}

/// A device with only these games.
fn device_with(games: &[&Game]) -> Browser {
    let mut browser = Browser::default();
    for game in games {
        browser.store.set(&game_key(game.id()), &game.to_json()).unwrap();
    }
    browser.open_tab("");
    browser.settle();
    browser
}

#[test]
fn names_in_games_become_people_with_different_faces_however_they_were_typed() {
    let first = table_of("Ola,Jan,-,-").play_one(Red);
    let mut other_device = table_of("ola ,-,Ala,-");
    other_device.dice.seed(2);
    other_device.run_for(1000);
    let browser = device_with(&[&first, &other_device.play_one(Red)]);
    assert_eq!(browser.names(), ["Ola", "Jan", "Ala"]);
    let faces: std::collections::HashSet<Face> =
        browser.client().context().people.all().map(|person| person.face()).collect();
    assert_eq!(faces.len(), 3);
}

#[test]
fn names_in_the_released_settings_become_people() {
    let mut browser = Browser::default();
    browser.store.set("setting:red", " Babcia").unwrap();
    browser.open_tab("");
    assert_eq!(browser.names(), ["Babcia"]);
}

/// Types a name for Ola in her seat's sheet during a game, and closes the sheet.
fn leave_typed(name: &str) -> Browser {
    let mut browser = table_of("Ola,Jan,-,-");
    browser.send(LobbyInput::Play);
    browser.run_for(1000);
    browser.send(Input::Open(Sheet::Seat(Red)));
    browser.edit(PeopleInput::Open(Editor::Person(browser.id_of("Ola"))));
    browser.edit(PeopleInput::Type(name.into()));
    assert_eq!(browser.names(), ["Ola", "Jan"], "half a name is nobody's");
    browser.send(Input::CloseSheet);
    browser
}

#[test]
fn a_name_that_is_left_without_done_is_kept_or_refused_with_the_cause() {
    let browser = leave_typed("Ala");
    assert_eq!(browser.names(), ["Ala", "Jan"]);
    assert_eq!(written(browser.game().seats()), "Ala,Jan,-,-");

    let browser = leave_typed("jan");
    let refusal = LobbyNotice::BadName(Objection::Taken(Name::new("Jan").unwrap()));
    assert_eq!(browser.client().context().notice, Some(refusal.into()));
    assert_eq!(browser.names(), ["Ola", "Jan"]);
}

#[test]
fn a_renamed_person_keeps_their_games_and_their_old_name_is_free() {
    let mut browser = table_of("Ola,Jan,-,-");
    let old = browser.play_one(Red);
    let before = red_of(&browser, &old);
    rename(&mut browser, "Ola", "Aleksandra");
    assert_eq!(browser.seats(), "Aleksandra,Jan,-,-");

    browser.sit(Red, "Ola");
    let new = browser.play_one(Red);
    assert_eq!(browser.names(), ["Aleksandra", "Jan", "Ola"]);
    assert_eq!(players(&browser, &old), "Aleksandra,Jan,-,-");
    assert_eq!(players(&browser, &new), "Ola,Jan,-,-");
    assert_eq!(red_of(&browser, &old), before);
    assert_ne!(red_of(&browser, &new), before);
    assert_eq!(browser.store.get(&game_key(old.id())), Some(old.to_json()));
}

#[test]
fn a_bad_name_is_refused_with_the_cause_and_the_next_choice_clears_the_message() {
    let mut browser = table_of("Ola,Jan,-,-");
    for (name, objection) in [
        ("\u{200B} ", Objection::NoName),
        (&"x".repeat(201), Objection::TooLong),
        ("JAN", Objection::Taken(Name::new("Jan").unwrap())),
    ] {
        rename(&mut browser, "Ola", name);
        assert_eq!(browser.client().context().notice, Some(LobbyNotice::BadName(objection).into()));
    }
    rename(&mut browser, "Ola", "OLA");
    assert_eq!(
        (browser.names(), &browser.client().context().notice),
        (vec!["OLA".into(), "Jan".into()], &None)
    );
}

#[test]
fn merging_gives_one_person_the_games_of_both_and_can_be_taken_back() {
    let mut browser = table_of("Olla,Ola,-,-");
    let game = browser.play_one(Red);
    let kept = browser.id_of("Ola");
    browser.edit(PeopleInput::Merge { double: browser.id_of("Olla"), kept });
    assert_eq!(red_of(&browser, &game), Some(Identity::Person(kept)));
    assert_eq!((browser.names(), browser.seats()), (vec!["Ola".into()], "Ola,-,-,-".into()));

    browser.edit(PeopleInput::TakeBack);
    browser.reload();
    assert_eq!(
        (players(&browser, &game), browser.seats()),
        ("Olla,Ola,-,-".into(), "Olla,Ola,-,-".into())
    );
}

#[test]
fn a_removed_person_stays_removed_until_their_name_is_typed_again() {
    let mut browser = table_of("Ola,Jan,-,-");
    let game = browser.play_one(Red);
    browser.edit(PeopleInput::Remove(browser.id_of("Ola")));
    browser.reload();
    browser.settle();
    assert_eq!((browser.names(), browser.seats()), (vec!["Jan".into()], "human,Jan,-,-".into()));
    assert_eq!(players(&browser, &game), "Ola,Jan,-,-");

    browser.sit(Red, "ola");
    assert_eq!(red_of(&browser, &game), Some(Identity::Person(browser.id_of("Ola"))));
}

#[test]
fn helpers_are_one_persons_own_and_reach_another_tab() {
    let mut browser = table_of("Ola,Jan,-,-");
    browser.send(LobbyInput::Play);
    browser.open_tab("#people");
    browser.edit(PeopleInput::SetHelper(browser.id_of("Jan"), Helper::Confirm, true));
    browser.switch_to(0);
    let confirms =
        |colour| browser.client().context().people.helpers(&browser.game(), colour).confirm;
    assert_eq!([Red, Blue].map(confirms), [false, true]);
}

#[test]
fn what_cannot_be_read_is_written_back() {
    let newer = r#"[{"name":"Ola","names":[{"name":"Ola","since":0}],"face":"yak","hat":1},"odd"]"#;
    for (stored, kept) in [(newer, ["yak", "hat", "odd"]), ("[{cut sho", ["[{", "cut", "sho"])] {
        let mut browser = Browser::default();
        browser.store.set("people", stored).unwrap();
        browser.open_tab("");
        browser.sit(Red, "Jan");
        let now = browser.store.get("people").unwrap();
        assert!(kept.iter().chain(&["Jan"]).all(|part| now.contains(part)), "{now}");
    }
}

#[test]
fn a_store_that_refuses_is_reported_and_the_person_can_still_play() {
    let mut browser = Browser::at("");
    browser.store.fault.set(Some(StoreFault::Blocked));
    browser.sit(Red, "Ola");
    assert_eq!(browser.client().context().notice, Some(Notice::SettingNotSaved));
    assert_eq!(browser.seats(), "Ola,normal,normal,normal");
}

#[test]
fn people_and_their_rules_travel_with_export_all_and_twice_is_as_once() {
    let mut home = table_of("Ola,Jan,-,-");
    let old = home.play_one(Red);
    rename(&mut home, "Ola", "Aleksandra");
    home.sit(Red, "Ola");
    home.edit(PeopleInput::SetFace(home.id_of("Ola"), Animal::Dragon));
    home.edit(PeopleInput::Remove(home.id_of("Jan")));
    home.send(LobbyInput::SetRule(Rule::MustCapture, true));
    home.send(LobbyInput::KeepRules("Ours".into()));
    home.send(Screen::MyGames);
    home.send(LibraryInput::ExportAll);
    home.settle();
    let file = home.take_effects().into_iter().find_map(|effect| match effect {
        Effect::Download { text, .. } => Some(text),
        _ => None,
    });

    let mut away = device_with(&[&old]);
    away.clock.set(home.clock.millis());
    for _ in 0..2 {
        away.send(LibraryInput::ImportFile(file.clone().map(String::into_bytes)));
        away.settle();
        let people = &away.client().context().people;
        assert_eq!(away.names(), ["Aleksandra", "Ola"]);
        assert_eq!(players(&away, &old), "Aleksandra,Jan,-,-");
        assert_eq!(people.get(away.id_of("Ola")).unwrap().animal(), Animal::Dragon);
        assert_eq!(people.rule_sets(), home.client().context().people.rule_sets());
    }
}
