//! Wherever a helper came from, Settings shows it and turns it off.

use pyk_client::Key;
use pyk_client::data::helpers::Helper;
use pyk_client::features::play::{Input, Tap};
use pyk_client::speech::Tip;
use pyk_client::testing::Browser;
use pyk_game::{Assist, Name, Person, Seat, Setup};
use pyk_rules::Colour::Red;

use super::player::*;

fn sit_down_as(person: Person) -> Browser {
    let mut setup = Setup::default();
    setup.seats[Red] = Seat::Person(person);
    sit_down(setup, 3)
}

/// Answers twenty times, and tells whether any move was made for red meanwhile.
fn is_helped(browser: &mut Browser) -> bool {
    browser.settle();
    let before = browser.game().turns().len();
    for _ in 0..20 {
        browser.answer();
        browser.settle();
    }
    let game = browser.game();
    (before..game.turns().len()).any(|turn| game.assist(turn) == Some(Assist::Automatic))
}

fn assert_settings_turn_it_off(mut browser: Browser) {
    assert!(is_helped(&mut browser) && browser.settings().helpers.auto_move);
    browser.set(Setting::Helper(Helper::AutoMove, false));
    browser.reload();
    assert!(!browser.settings().helpers.auto_move && !is_helped(&mut browser));
}

#[test]
fn a_yes_to_the_offer_is_taken_back_in_settings() {
    for person in [Person::default(), Person::named(Name::new("Ola").unwrap())] {
        let mut browser = sit_down_as(person);
        browser.settle();
        while browser.table().tip != Some(Tip::AutoMove(Red)) {
            browser.send(Input::Answer(false));
            browser.answer();
            browser.settle();
        }
        browser.send(Input::Answer(true));
        assert_settings_turn_it_off(browser);
    }
}

#[test]
fn so_is_what_a_little_one_has_unasked() {
    for person in [Person::default(), Person::named(Name::new("Ola").unwrap())] {
        assert_settings_turn_it_off(sit_down_as(Person { is_little: true, ..person }));
    }
}

#[test]
fn an_only_move_that_sets_the_peg_back_waits_while_passing_is_allowed() {
    for query in [
        "position=0,0,0,12/-/0,0,0,1/-+r&dice=3&rules=start:mine",
        "position=0,0,0,31/-/0,0,0,1/-+r&dice=4&rules=finish:bounce",
    ] {
        for (more_rules, phase) in [("", Tap::Move), (",mustMove", Tap::Pop)] {
            let mut browser = practise(&format!("{query}{more_rules}"));
            browser.set(Setting::Helper(Helper::AutoMove, true));
            browser.key(Key::Space);
            assert_eq!(browser.table().hooks.tap, phase, "{query}{more_rules}");
        }
    }
}
