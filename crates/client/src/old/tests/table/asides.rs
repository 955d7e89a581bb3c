use pyk_client::Key;
use pyk_client::speech::{Aside, Line};
use pyk_client::table::{Awaited, TableInput};
use pyk_client::testing::Browser;
use pyk_game::{Name, Seat, Setup};
use pyk_rules::Colour::{Blue, Red};

use crate::player::*;

fn shown(browser: &Browser) -> Option<Aside> {
    browser.table().aside(browser.client().context())
}

/// Plays until `is_done` or the end, with a reload now and then, and gives the asides on the way.
fn play_until(browser: &mut Browser, is_done: impl Fn(&Browser) -> bool) -> Vec<Aside> {
    browser.settle();
    while browser.table().awaited() != Awaited::Results && !is_done(browser) {
        browser.answer();
        browser.settle();
        if browser.game().pops().is_multiple_of(97) {
            browser.reload();
            browser.settle();
        }
    }
    let aside = |line| if let Line::Aside(aside) = line { Some(aside) } else { None };
    browser.heard().into_iter().flatten().filter_map(aside).collect()
}

#[test]
fn a_first_game_teaches_each_rule_once() {
    let told = play_until(&mut sit_down(Setup::default(), 3), |_| false);
    assert_eq!(told[0], Aside::SixEnters);
    for aside in [
        Aside::SixEnters,
        Aside::PopAgain,
        Aside::Capture,
        Aside::ExactFinish,
        Aside::MayPass,
        Aside::AutoMove,
    ] {
        assert_eq!(told.iter().filter(|&&other| other == aside).count(), 1, "{aside:?}");
    }
}

#[test]
fn tips_can_be_turned_off_where_they_stand() {
    let mut browser = sit_down(Setup::default(), 3);
    play_until(&mut browser, |browser| shown(browser).is_some());
    browser.send(TableInput::Reply(true));
    assert_eq!(play_until(&mut browser, |_| false), [Aside::AutoMove]);
}

#[test]
fn no_tip_teaches_what_a_house_rule_overturns() {
    let mut setup = Setup::default();
    setup.rules = "mustMove,enterOnOne,finish:generous".parse().unwrap();
    let told = play_until(&mut sit_down(setup, 3), |_| false);
    assert!(told.contains(&Aside::OneOrSixEnters));
    assert!(
        [Aside::SixEnters, Aside::ExactFinish, Aside::MayPass]
            .iter()
            .all(|tip| !told.contains(tip))
    );
}

#[test]
fn taking_up_the_offer_plays_the_only_move_that_waits() {
    let mut browser = sit_down(Setup::default(), 3);
    play_until(&mut browser, |browser| shown(browser) == Some(Aside::AutoMove));
    let turns = browser.game().turns().len();
    browser.send(TableInput::Reply(true));
    browser.settle();
    assert!(browser.game().turns().len() > turns && browser.stored().setup().auto_move);
    browser.key(Key::Undo);
    assert_eq!(shown(&browser), None);
}

#[test]
fn a_remembered_person_takes_up_the_offer_for_themselves_alone() {
    let mut setup = Setup::default();
    for (colour, name) in [(Red, "Ola"), (Blue, "Jan")] {
        setup.seats[colour] = Seat::Person(Name::new(name).unwrap());
    }
    let mut browser = sit_down(setup, 3);
    play_until(&mut browser, |browser| shown(browser) == Some(Aside::AutoMove));
    let (asked, turns) = (browser.game().position().turn(), browser.game().turns().len());
    browser.send(TableInput::Reply(true));
    browser.settle();
    assert!(browser.game().turns().len() > turns && !browser.stored().setup().auto_move);
    browser.reload();
    for colour in [Red, Blue] {
        let helpers = browser.client().context().people.helpers(browser.game(), colour);
        assert_eq!(helpers.auto_move, colour == asked);
    }
}
