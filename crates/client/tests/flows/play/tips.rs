use pyk_client::Key;
use pyk_client::data::helpers::helpers_of;
use pyk_client::features::play::{Input, Tap};
use pyk_client::speech::{Line, Tip};
use pyk_client::testing::Browser;
use pyk_game::{Name, Person, Seat, Setup};
use pyk_rules::Colour::{self, Blue, Red};

use super::player::*;

fn shown(browser: &Browser) -> Option<Tip> {
    browser.table().tip
}

fn is_asked(browser: &Browser) -> bool {
    matches!(shown(browser), Some(Tip::AutoMove(_)))
}

fn plays_by_itself(browser: &Browser, colour: Colour) -> bool {
    let (seats, data) = (browser.table().seats, browser.data());
    helpers_of(seats[colour].person().unwrap(), None, &data.people, &data.settings).auto_move
}

/// Plays until `is_done` or the end, with a reload now and then, and gives the tips on the way.
fn play_until(browser: &mut Browser, is_done: impl Fn(&Browser) -> bool) -> Vec<Tip> {
    browser.settle();
    while browser.table().hooks.tap != Tap::Results && !is_done(browser) {
        browser.answer();
        browser.settle();
        if browser.game().pops().is_multiple_of(97) {
            browser.reload();
            browser.settle();
        }
    }
    let tip = |line| if let Line::Tip(tip) = line { Some(tip) } else { None };
    browser.heard().into_iter().flatten().filter_map(tip).collect()
}

#[test]
fn a_first_game_teaches_each_rule_once() {
    let told = play_until(&mut sit_down(Setup::default(), 3), |_| false);
    assert_eq!(told[0], Tip::SixEnters);
    for tip in [
        Tip::SixEnters,
        Tip::PopAgain,
        Tip::Capture,
        Tip::ExactFinish,
        Tip::MayPass,
        Tip::AutoMove(Red),
    ] {
        assert_eq!(told.iter().filter(|&&other| other == tip).count(), 1, "{tip:?}");
    }
}

#[test]
fn tips_can_be_turned_off_where_they_stand() {
    let mut browser = sit_down(Setup::default(), 3);
    play_until(&mut browser, |browser| shown(browser).is_some());
    browser.send(Input::Answer(true));
    assert_eq!(play_until(&mut browser, |_| false), [Tip::AutoMove(Red)]);
}

#[test]
fn no_tip_teaches_what_a_house_rule_overturns() {
    let rules = "mustMove,enterOnOne,finish:generous".parse().unwrap();
    let told = play_until(&mut sit_down(Setup { rules, ..Setup::default() }, 3), |_| false);
    assert!(told.contains(&Tip::OneOrSixEnters));
    assert!([Tip::SixEnters, Tip::ExactFinish, Tip::MayPass].iter().all(|tip| !told.contains(tip)));
}

#[test]
fn taking_up_the_offer_plays_the_only_move_that_waits() {
    let mut browser = sit_down(Setup::default(), 3);
    play_until(&mut browser, is_asked);
    let turns = browser.game().turns().len();
    browser.send(Input::Answer(true));
    browser.settle();
    assert!(browser.game().turns().len() > turns && plays_by_itself(&browser, Red));
    browser.key(Key::Undo);
    assert_eq!(shown(&browser), None);
}

#[test]
fn a_remembered_person_takes_up_the_offer_for_themselves_alone() {
    let mut setup = Setup::default();
    for (colour, name) in [(Red, "Ola"), (Blue, "Jan")] {
        setup.seats[colour] = Seat::Person(Person::named(Name::new(name).unwrap()));
    }
    let mut browser = sit_down(setup, 3);
    play_until(&mut browser, is_asked);
    let (asked, turns) = (browser.game().position().turn(), browser.game().turns().len());
    browser.send(Input::Answer(true));
    browser.settle();
    assert!(browser.game().turns().len() > turns);
    browser.reload();
    for colour in [Red, Blue] {
        assert_eq!(plays_by_itself(&browser, colour), colour == asked);
    }
}

#[test]
fn the_offer_is_for_whoever_has_the_turn_and_ends_with_it() {
    for seats in ["human,human,-,-", "human,easy,-,-"] {
        let mut browser = sit_down(Setup { seats: seats.parse().unwrap(), ..Setup::default() }, 3);
        play_until(&mut browser, is_asked);
        let asked = browser.table().turn;
        assert_eq!(shown(&browser), Some(Tip::AutoMove(asked)));
        while browser.table().turn == asked {
            if !browser.step() {
                browser.answer();
            }
        }
        assert!(!is_asked(&browser), "{seats}");
    }
}

#[test]
fn no_puts_the_offer_away_for_good() {
    let mut browser = sit_down(Setup::default(), 3);
    play_until(&mut browser, is_asked);
    browser.send(Input::Answer(false));
    assert!(!is_asked(&browser) && !plays_by_itself(&browser, Red));
    assert!(!play_until(&mut browser, |_| false).contains(&Tip::AutoMove(Red)));
}
