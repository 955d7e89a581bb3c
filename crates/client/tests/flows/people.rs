use std::collections::HashSet;

use pyk_client::components::person_form::FormInput;
use pyk_client::data::games::game_key;
use pyk_client::data::helpers::{Helper, helpers_of};
use pyk_client::data::people::Objection;
use pyk_client::features::people::Everyone;
use pyk_client::features::person::{Input, PersonSheet};
use pyk_client::features::{export, home, kinds, seat};
use pyk_client::testing::Browser;
use pyk_client::{Notice, Screen, Sheet, Storage, StoreFault};
use pyk_game::{Animal, Game, Name, Person, PersonId};
use pyk_rules::Colour::{Blue, Red};
use pyk_rules::Rule;

use crate::household::{HOUR, Household, device_with, table_of, written};
use crate::visitor::Visitor as _;

/// Who played a game, by today's names.
fn players(browser: &Browser, game: &Game) -> String {
    written(&browser.data().people.seats_today(game.seats(), game.created()))
}

fn red_of(browser: &Browser, game: &Game) -> PersonId {
    let red = game.seats()[Red].person().unwrap();
    browser.data().people.today(red, game.created()).id.unwrap()
}

/// As it would have been stored before people had ids.
fn with_names_only(mut game: Game) -> Game {
    game.update_people(|person| *person = Person::named(person.name.clone()));
    game
}

fn take_the_remedy(browser: &mut Browser) {
    browser.send(browser.frame().notice.unwrap().remedy().unwrap());
}

#[test]
fn names_in_games_become_people_with_different_faces_however_they_were_typed() {
    let first = table_of("Ola,Jan,-,-").play_one(Red);
    let mut other_device = table_of("ola ,-,Ala,-");
    other_device.dice.seed(2);
    other_device.run_for(1000);
    let [first, second] = [first, other_device.play_one(Red)].map(with_names_only);
    let browser = device_with(&[&first, &second]);
    assert_eq!(browser.names(), ["Ola", "Jan", "Ala"]);
    let faces: HashSet<Animal> = browser.data().people.all().map(|one| one.face()).collect();
    assert_eq!(faces.len(), 4);
}

#[test]
fn a_name_in_the_released_settings_becomes_a_person_who_keeps_the_seat_when_renamed() {
    let mut browser = Browser::default();
    browser.store.set("setting:red", " Babcia").unwrap();
    browser.open_tab("");
    browser.rename("Babcia", "Zofia");
    assert_eq!(browser.names(), ["Zofia"]);
    assert_eq!(browser.seats(), "Zofia,normal,normal,normal");
}

#[test]
fn a_renamed_person_keeps_their_games_and_their_old_name_is_free_whatever_the_clock_says() {
    for clock_ahead in [0, 365 * 24 * HOUR] {
        let mut browser = table_of("Ola,Jan,-,-");
        let old = browser.play_one(Red);
        let (ola, now) = (browser.id_of("Ola"), browser.clock.millis());
        browser.clock.set(now + clock_ahead);
        browser.rename("Ola", "Aleksandra");
        assert_eq!(browser.seats(), "Aleksandra,Jan,-,-");
        browser.send(Sheet::Newcomer);
        browser.send(Input::Form(FormInput::Type("Ola".into())));
        browser.send(Input::Form(FormInput::Submit));

        browser.clock.set(now);
        browser.sit(Red, "Ola");
        let new = browser.play_one(Red);
        assert_eq!(browser.names(), ["Aleksandra", "Jan", "Ola"]);
        assert_eq!(players(&browser, &old), "Aleksandra,Jan,-,-");
        assert_eq!(players(&browser, &with_names_only(old.clone())), "Aleksandra,Jan,-,-");
        assert_eq!(players(&browser, &new), "Ola,Jan,-,-");
        assert!(red_of(&browser, &old) == ola && red_of(&browser, &new) != ola);
        assert_eq!(browser.store.get(&game_key(old.id())), Some(old.to_json()));
    }
}

#[test]
fn a_bad_name_is_refused_with_the_cause_and_the_next_try_clears_the_message() {
    let mut browser = table_of("Ola,Jan,-,-");
    browser.edit("Ola", []);
    for (name, objection) in [
        ("\u{200B} ", Some(Objection::NoName)),
        (&"x".repeat(201), Some(Objection::TooLong)),
        ("JAN", Some(Objection::Taken(browser.id_of("Jan"), Name::new("Jan").unwrap()))),
        ("OLA", None),
    ] {
        browser.send(Input::Form(FormInput::Type(name.into())));
        browser.send(Input::Form(FormInput::Submit));
        assert_eq!(browser.frame().notice, objection.map(Notice::BadName));
    }
    assert_eq!(browser.names(), ["OLA", "Jan"]);
}

#[test]
fn a_persons_sheet_survives_a_reload_and_back_leads_to_the_list() {
    let mut browser = table_of("Ola,Jan,-,-");
    browser.edit("Jan", []);
    browser.reload();
    assert_eq!(browser.view::<PersonSheet>().form.name, "Jan");
    browser.send(Input::Form(FormInput::Type("Janek".into())));
    browser.back();
    assert_eq!(browser.frame().route, Screen::People.into());
    assert_eq!(browser.view::<Everyone>()[2].1.name(), Some("Janek"));
}

#[test]
fn a_new_face_in_one_tab_does_not_undo_a_new_name_in_another() {
    let mut browser = table_of("Ola,Jan,-,-");
    browser.edit("Ola", []);
    browser.open_tab("");
    browser.rename("Ola", "Aleksandra");
    browser.switch_to(0);
    assert_eq!(browser.view::<PersonSheet>().form.name, "Aleksandra");
    browser.send(Input::Form(FormInput::SetFace(Animal::Dragon)));
    browser.send(Input::Form(FormInput::Submit));
    browser.reload();
    let first = browser.data().people.all().nth(1).unwrap();
    assert_eq!((first.name().as_str(), first.face()), ("Aleksandra", Animal::Dragon));
}

#[test]
fn a_merge_is_asked_about_first_and_can_be_undone_at_once_or_split_later() {
    let mut browser = table_of("Olla,Ola,-,-");
    let game = browser.play_one(Red);
    let (double, kept) = (browser.id_of("Olla"), browser.id_of("Ola"));
    browser.edit("Olla", [Input::Ask(Some(kept))]);
    assert!(browser.view::<PersonSheet>().question.unwrap().have_met);
    browser.send(Input::Ask(None));
    browser.send(Input::Merge);
    assert_eq!(browser.names(), ["Olla", "Ola"]);

    for is_undone_at_once in [true, false] {
        browser.edit("Olla", [Input::Ask(Some(kept)), Input::Merge]);
        assert_eq!(red_of(&browser, &game), kept);
        assert_eq!((browser.names(), browser.seats()), (vec!["Ola".into()], "Ola,-,-,-".into()));
        if is_undone_at_once {
            take_the_remedy(&mut browser);
        } else {
            browser.reload();
            browser.edit("Ola", []);
            assert_eq!(browser.view::<PersonSheet>().merged[0].0, double);
            browser.send(Input::Split(double));
        }
        assert_eq!([players(&browser, &game), browser.seats()], ["Olla,Ola,-,-"; 2]);
    }
}

#[test]
fn a_removal_can_be_undone() {
    let mut browser = table_of("Ola,Jan,-,-");
    browser.edit("Ola", [Input::Remove]);
    take_the_remedy(&mut browser);
    assert_eq!((browser.seats(), browser.frame().notice), ("Ola,Jan,-,-".into(), None));
}

#[test]
fn a_removed_persons_name_brings_them_back_or_is_someone_elses_as_the_player_says() {
    for is_same in [true, false] {
        let mut browser = table_of("Ola,Jan,-,-");
        let game = browser.play_one(Red);
        browser.edit("Ola", [Input::Remove]);
        browser.reload();
        browser.settle();
        assert_eq!((browser.names(), browser.seats()), (vec!["Jan".into()], "Fox,Jan,-,-".into()));
        assert_eq!(players(&browser, &game), "Ola,Jan,-,-");

        browser.sit(Red, "Ola");
        browser.send(seat::Input::Form(FormInput::IsNamesake(is_same)));
        assert_eq!(browser.seats(), "Ola,Jan,-,-");
        assert_eq!(red_of(&browser, &game) == browser.id_of("Ola"), is_same);
    }
}

#[test]
fn helpers_are_one_persons_own_and_reach_another_tab() {
    let mut browser = table_of("Ola,Jan,-,-");
    browser.send(home::Input::Play);
    browser.open_tab("");
    browser.edit("Jan", [Input::SetHelper(Helper::Confirm, true)]);
    browser.switch_to(0);
    let (data, game) = (browser.data(), browser.game());
    let confirms = |colour| {
        let person = game.seats()[colour].person().unwrap();
        helpers_of(person, Some(game.id()), &data.people, &data.settings).confirm
    };
    assert_eq!([Red, Blue].map(confirms), [false, true]);
}

#[test]
fn what_cannot_be_read_is_kept() {
    let newer = r#"[{"name":"Ola","names":[{"name":"Ola","since":0}],"face":"yak","hat":1},"odd"]"#;
    for (stored, key, kept) in [
        (newer, "people", ["yak", "hat", "odd"]),
        ("[{cut sho", "damaged:people", ["[{", "cut", "sho"]),
    ] {
        let mut browser = Browser::default();
        browser.store.set("people", stored).unwrap();
        browser.open_tab("");
        browser.sit(Red, "Jan");
        assert!(browser.store.get("people").unwrap().contains("Jan"));
        let now = browser.store.get(key).unwrap();
        assert!(kept.iter().all(|part| now.contains(part)), "{now}");
    }
}

#[test]
fn a_store_that_refuses_is_reported_and_the_person_can_still_play() {
    let mut browser = Browser::at("");
    browser.store.fault.set(Some(StoreFault::Blocked));
    browser.sit(Red, "Ola");
    assert_eq!(browser.frame().unsaved, Some((StoreFault::Blocked, false)));
    assert_eq!(browser.seats(), "Ola,normal,normal,normal");
}

#[test]
fn people_and_their_rules_travel_with_export_all_and_twice_is_as_once() {
    let mut home = table_of("Ola,Jan,-,-");
    let old = home.play_one(Red);
    home.rename("Ola", "Aleksandra");
    home.sit(Red, "Ola");
    home.edit("Ola", [Input::Form(FormInput::SetFace(Animal::Dragon))]);
    home.edit("Jan", [Input::Remove]);
    home.send(Sheet::Rules);
    home.send(kinds::Input::SetRule(Rule::MustCapture, true));
    home.send(kinds::Input::Keep("Ours".into()));
    home.send(Screen::MyGames);
    home.send(export::Input::SaveAll);
    home.settle();
    let file = home.downloaded().unwrap();

    let mut away = device_with(&[&old]);
    away.clock.set(home.clock.millis());
    for _ in 0..2 {
        away.import(&file);
        let people = &away.data().people;
        assert_eq!(away.names(), ["Aleksandra", "Ola"]);
        assert_eq!(players(&away, &old), "Aleksandra,Jan,-,-");
        assert_eq!(people.get(away.id_of("Ola")).unwrap().face(), Animal::Dragon);
        assert_eq!(people.rule_sets(), home.data().people.rule_sets());
    }
}
