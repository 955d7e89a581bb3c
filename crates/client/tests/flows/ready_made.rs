//! The owner, and others for whom nobody has typed a name.

use pyk_client::components::face::Face;
use pyk_client::components::person_form::FormInput;
use pyk_client::data::helpers::{Helper, Helpers, helpers_of};
use pyk_client::features::person::{self, PersonSheet};
use pyk_client::features::{export, home, seat, settings};
use pyk_client::testing::Browser;
use pyk_client::{Input, Language, Screen, Sheet};
use pyk_game::{Animal, Game, Person, PersonId, Seat, Seats, Timestamp};
use pyk_rules::Colour::{self, Blue, Red};

use crate::household::{Household, device_with, table_of, written};
use crate::visitor::Visitor as _;

fn everyone(browser: &Browser) -> Vec<String> {
    browser.data().people.all().map(|member| member.name().shown()).collect()
}

fn owner(browser: &Browser) -> PersonId {
    browser.data().people.owner().id()
}

/// Who played a stored game, as they are today.
fn players(browser: &Browser, game: &Game) -> Seats {
    let stored = browser.data().games.load(game.id()).unwrap().unwrap();
    browser.data().people.seats_today(stored.seats(), stored.created())
}

fn is_owners(browser: &Browser, game: &Game, colour: Colour) -> bool {
    players(browser, game)[colour].person().unwrap().id == Some(owner(browser))
}

/// A finished game as it was stored before people had ids, with no name typed.
fn nameless(seats: &str) -> Game {
    let mut game = table_of(seats).play_one(Blue);
    game.update_people(|person| *person = Person::default());
    game
}

fn another_device() -> Browser {
    let browser = table_of("human,easy,-,-");
    browser.dice.seed(77);
    browser
}

#[test]
fn every_first_visit_looks_alike_and_has_its_own_owner() {
    let (mut one, other) = (Browser::at(""), Browser::at(""));
    assert_eq!([one.seats(), other.seats()], ["Fox,normal,normal,normal"; 2]);
    let id = owner(&one);
    assert_ne!(id, owner(&other));
    one.settle();
    one.reload();
    assert_eq!(owner(&one), id);
}

#[test]
fn a_ready_made_name_follows_the_language_until_it_has_been_used() {
    let mut browser = Browser::at("");
    let speak = |browser: &mut Browser, language| {
        browser.send(Sheet::Settings);
        browser.send(settings::Input::Language(language));
        browser.send(Input::CloseSheet);
    };
    speak(&mut browser, Language::Polish);
    browser.play_one(Red);
    speak(&mut browser, Language::German);
    browser.reload();
    assert_eq!(everyone(&browser), ["Lis"]);
    browser.edit("Lis", [person::Input::Form(FormInput::SetFace(Animal::Owl))]);
    assert_eq!(everyone(&browser), ["Sowa"]);
}

#[test]
fn the_same_few_are_seated_again_and_typed_names_come_first() {
    let mut browser = table_of("human,human,human,-");
    for _ in 0..3 {
        assert_eq!(browser.seats(), "Fox,Frog,Rabbit,-");
        browser.play_one(Red);
        browser.sit(Blue, "easy");
        browser.reload();
        browser.sit(Blue, "human");
    }
    assert_eq!(everyone(&browser), ["Fox", "Frog", "Rabbit"]);
    browser.rename("Rabbit", "Ola");
    assert_eq!(browser.data().people.next_person(&Seats::default()).name(), Some("Ola"));
}

#[test]
fn the_only_person_of_an_old_game_is_the_owner_under_any_name_and_the_record_stays() {
    let game = nameless("easy,human,-,-");
    let mut browser = device_with(&[&game]);
    browser.rename("Fox", "Tata");
    browser.reload();
    assert_eq!(written(&players(&browser, &game)), "easy,Tata,-,-");
    assert!(is_owners(&browser, &game, Blue));
    assert_eq!(browser.data().games.record(game.id()), Some(game.to_json()));
}

#[test]
fn the_nameless_of_an_old_game_or_a_practice_link_all_differ() {
    let game = nameless("human,human,human,human");
    assert_eq!(written(&players(&device_with(&[&game]), &game)), "Fox,Frog,Rabbit,Bear");

    let browser = Browser::at("#play?position=0,0,0,1/-/0,0,0,1/-+r");
    assert_eq!(written(&players(&browser, &browser.game())), "Fox,-,Rabbit,-");
    assert_eq!(browser.game().seats().to_string(), "human,-,human,-");
}

#[test]
fn an_owner_who_types_a_known_name_is_asked_and_becomes_that_person() {
    let mut browser = table_of("human,easy,-,-");
    let game = browser.play_one(Red);
    browser.sit(Red, "Tata");
    browser.rename("Fox", "tata");
    assert_eq!(browser.view::<PersonSheet>().form.namesake.unwrap().name(), Some("Tata"));
    browser.send(person::Input::Form(FormInput::IsNamesake(true)));
    assert_eq!(everyone(&browser), ["Tata"]);
    assert!(is_owners(&browser, &game, Red));
    browser.edit("Tata", [person::Input::Remove]);
    assert!(!browser.data().people.owner().is_removed());
}

#[test]
fn the_owner_of_a_shared_game_is_a_visitor_whether_the_link_is_old_or_new() {
    let mut sender = another_device();
    let game = sender.play_one(Red);
    sender.send(export::Input::Share(game.id()));
    let old = nameless("human,easy,-,-");
    for (game, link) in [(&game, sender.shared().unwrap()), (&old, old.to_fragment())] {
        let mut browser = Browser::at(&link);
        browser.settle();
        let red = players(&browser, game)[Red].person().unwrap().clone();
        assert!(red.name.as_str() == "Fox" && browser.data().people.is_visitor(&red));
        assert_eq!(everyone(&browser), ["Fox"]);
    }
}

#[test]
fn export_all_moves_the_owner_to_a_new_device_but_not_into_anothers_place() {
    let old = nameless("human,easy,-,-");
    let mut first = device_with(&[&old]);
    first.dice.seed(5);
    let new = first.play_one(Red);
    let file = first.export_all();

    let mut used = another_device();
    used.play_one(Red);
    let devices = [(Browser::at(""), &["Fox"][..]), (used, &["Fox", "Frog"])];
    for (mut browser, people) in devices {
        for _ in 0..2 {
            browser.send(Screen::MyGames);
            browser.import(&file);
            assert_eq!(everyone(&browser), people);
            assert_eq!(
                [&old, &new].map(|game| is_owners(&browser, game, Red)),
                [people.len() == 1; 2]
            );
        }
    }
}

#[test]
fn two_owners_at_one_table_are_told_apart_alike_on_both_devices() {
    let devices = [Browser::at(""), Browser::at("")];
    let [host, guest] = devices.each_ref().map(|device| device.data().people.owner().seat());
    let table = Seats([host, Seat::Empty, guest, Seat::Empty]);
    for device in &devices {
        let seats = device.data().people.seats_today(&table, Timestamp::default());
        assert_eq!(written(&seats), "Fox,-,Frog,-");
        assert_eq!(Face::at(&seats, Colour::Yellow), Face::Animal(Animal::Frog));
    }
}

#[test]
fn a_little_one_shares_a_game_with_an_older_child_and_never_confirms() {
    let mut browser = table_of("Ola,Jan,-,-");
    let little_ones = |browser: &Browser| {
        [Red, Blue].map(|colour| browser.game().seats()[colour].person().unwrap().is_little)
    };
    browser.edit(
        "Jan",
        [
            person::Input::SetHelper(Helper::Confirm, true),
            person::Input::Form(FormInput::SetLittle(true)),
        ],
    );
    browser.send(Screen::Home);
    browser.send(home::Input::Play);
    assert_eq!(little_ones(&browser), [false, true]);
    let (data, game) = (browser.data(), browser.game());
    let helpers =
        helpers_of(game.seats()[Blue].person().unwrap(), None, &data.people, &data.settings);
    assert_eq!(helpers, Helpers::default().with(Helper::AutoMove, true));

    browser.send(Sheet::Seat(Blue));
    browser.send(seat::Input::ChangePerson);
    browser.send(seat::Input::Form(FormInput::SetLittle(false)));
    assert_eq!(little_ones(&browser), [false, false]);
    assert_eq!(browser.game().seat_changes(), []);
}
