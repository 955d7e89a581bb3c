//! A child who cannot read plays by taps on the board alone.

use pyk_client::components::board::{Point, Pose, Touch};
use pyk_client::components::face::Mood;
use pyk_client::data::games::game_key;
use pyk_client::features::play::{Input, Tap};
use pyk_client::testing::Browser;
use pyk_client::{Effect, Key, Sound, Storage};
use pyk_game::{Peg, Person, Seat, Setup};
use pyk_rules::Colour::Red;

use super::player::*;

/// Red is a little one, and yellow an older sibling.
fn with_a_sibling(query: &str) -> Browser {
    let mut browser = practise(query);
    let mut game = browser.game().clone();
    let red = game.seats()[Red].person().cloned().unwrap();
    game.change_seat(Red, Seat::Person(Person { is_little: true, ..red })).unwrap();
    browser.store.set(&game_key(game.id()), &game.to_json()).unwrap();
    browser.reload();
    browser.settle();
    browser
}

fn touch(browser: &mut Browser, down: Point, up: Point) {
    browser.send(Input::Touch(Touch::Down(down)));
    browser.send(Input::Touch(Touch::Up(up)));
    browser.settle();
}

#[test]
fn a_whole_game_is_played_by_clumsy_taps_with_nothing_to_read() {
    let mut setup = Setup::default();
    setup.seats[Red] = Seat::Person(Person { is_little: true, ..Person::default() });
    let mut browser = sit_down(setup, 3);
    browser.settle();
    while browser.table().hooks.tap != Tap::Results {
        let (table, pops) = (browser.table(), browser.game().pops());
        assert!(table.is_simple && !table.can_hint && table.tip.is_none() && table.log.is_empty());
        match table.hooks.tap {
            Tap::Pop => touch(&mut browser, Point(0, 0), Point(0, 0)),
            _ => touch(&mut browser, Point(-480, -480), Point(-300, -480)),
        }
        assert!(browser.game().pops() > pops || browser.game().pending().is_none());
    }
}

#[test]
fn the_nearest_peg_moves_and_the_sibling_gets_the_ordinary_screen() {
    let mut browser = with_a_sibling(&format!("{TWO_MOVES}&dice=3"));
    browser.key(Key::Space);
    browser.key(Key::Hint);
    assert!(browser.table().offers.iter().all(|offer| !offer.is_hinted));
    // On a peg in the base, which cannot move.
    touch(&mut browser, Point(440, 280), Point(440, 280));
    assert_eq!(browser.position(), "0,0,8,12/-/0,0,0,1/- y");
    assert!(!browser.table().is_simple && browser.table().log.len() == 1);
}

#[test]
fn being_sent_back_is_gentle() {
    let mut browser = with_a_sibling("position=0,0,0,1/-/0,0,0,12/-+y&dice=3");
    browser.key(Key::Space);
    browser.send(Input::Key(Key::Digit(pyk_rules::Die::ONE)));
    let mut floats = false;
    while browser.step() {
        let picture = browser.table().picture;
        floats |=
            Peg::all().filter_map(|peg| picture.look(peg)).any(|it| it.pose == Pose::FloatBack);
        assert_eq!((picture.hit, browser.card(Red).mood), (None, Mood::Calm));
    }
    assert!(floats && !browser.take_effects().contains(&Effect::Sound(Sound::Capture)));
}
