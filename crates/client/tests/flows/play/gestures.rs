//! One gesture does one thing, and the thing that was meant.

use pyk_client::components::board::{Point, Pose, Touch};
use pyk_client::data::helpers::Helper;
use pyk_client::features::play::{By, Input, Tap};
use pyk_client::speech::Line;
use pyk_client::testing::Browser;
use pyk_client::{GUARD_MS, Key};
use pyk_game::{DiceSource, Pace, Setup};
use pyk_rules::{Colour, Die, Step};

use super::player::*;

const PACES: [&str; 2] = ["normal", "instant"];

fn pick(mv: &str) -> Input {
    Input::Pick(mv.parse().unwrap(), By::Pointer)
}

fn twice(browser: &mut Browser, tap: impl Fn(&mut Browser)) {
    tap(browser);
    browser.run_for(140);
    tap(browser);
    browser.settle();
    browser.run_for(GUARD_MS.into());
}

#[test]
fn a_double_tap_on_the_dome_pops_once_and_the_guard_shows_as_busy() {
    for pace in PACES {
        let mut browser = practise(&format!("position=0,0,0,0/-/0,0,0,0/-+r&dice=111&pace={pace}"));
        twice(&mut browser, Browser::tap_dome);
        assert_eq!(browser.game().pops(), 1, "{pace}");
        browser.tap_dome();
        assert_eq!((browser.game().pops(), browser.table().hooks.tap), (2, Tap::Nothing));
    }
}

#[test]
fn a_double_tap_on_the_pad_plays_no_move_nor_one_on_a_move_a_pop() {
    for pace in PACES {
        let mut browser = practise(&format!("{TWO_MOVES}&dice=33&pace={pace}"));
        let under_thumb = |browser: &mut Browser| match browser.choices() {
            Some(_) => browser.tap_guarded(0.0, pick("5-8")),
            None => browser.tap(0.0, Input::Pop(By::Pointer)),
        };
        twice(&mut browser, under_thumb);
        assert_eq!((browser.game().pops(), browser.game().turns().len()), (1, 0), "{pace}");
        twice(&mut browser, under_thumb);
        assert_eq!((browser.game().pops(), browser.game().turns().len()), (1, 1), "{pace}");
    }
}

#[test]
fn at_the_instant_pace_the_dome_and_the_moves_need_no_wait() {
    let mut browser = practise(&format!("{TWO_MOVES}&dice=33&pace=instant"));
    browser.tap_dome();
    browser.tap_guarded(0.0, pick("5-8"));
    browser.tap_dome();
    assert_eq!(browser.game().pops(), 2);
}

#[test]
fn a_double_tap_undoes_one_move_and_a_later_tap_the_next() {
    let mut browser = practise(&format!("{TWO_MOVES}&dice=321&pace=instant"));
    for mv in ["5-8", "1-3", "8-9"] {
        browser.key(Key::Space);
        browser.play(mv);
    }
    twice(&mut browser, |browser| browser.tap(0.0, Input::Undo));
    assert_eq!(browser.game().turns().len(), 2);
    browser.tap(0.0, Input::Undo);
    assert_eq!((browser.game().turns().len(), browser.table().hooks.tap), (1, Tap::Nothing));
}

#[test]
fn a_double_tap_enters_one_face() {
    let mut browser = sit_down(Setup { dice: DiceSource::Real, ..Setup::default() }, 1);
    browser.set(Setting::Pace(Pace::Instant));
    twice(&mut browser, |browser| browser.tap_guarded(0.0, Input::Enter(Die::ONE, By::Pointer)));
    assert_eq!(browser.game().opening().unwrap().pops(), [Die::ONE]);
}

#[test]
fn a_double_tap_does_not_confirm_a_move() {
    let mut browser = practise(&format!("{TWO_MOVES}&dice=3&pace=instant"));
    browser.set(Setting::Helper(Helper::Confirm, true));
    browser.key(Key::Space);
    twice(&mut browser, |browser| browser.tap_guarded(0.0, pick("5-8")));
    assert!(matches!(browser.prompt(), Line::Confirm(_)));
    twice(&mut browser, |browser| browser.tap_guarded(99.0, pick("12-15")));
    assert!(browser.game().turns().is_empty());
    browser.tap_guarded(99.0, pick("12-15"));
    assert_eq!(browser.position(), "0,0,5,15/-/0,0,0,0/- y");
}

#[test]
fn a_press_that_began_before_its_phase_does_not_count() {
    let mut browser = practise(&format!("{TWO_MOVES}&dice=3"));
    browser.send(Input::Key(Key::Space));
    browser.send(Input::Press);
    browser.settle();
    browser.send(pick("5-8"));
    assert_eq!(browser.table().hooks.tap, Tap::Move);
}

fn touch(browser: &mut Browser, touch: fn(Point) -> Touch, step: u8) {
    let hole = browser.table().picture.layout.hole(Colour::Red, Step::new(step).unwrap());
    browser.send(Input::Touch(touch(hole)));
}

#[test]
fn a_dragged_peg_follows_the_finger_and_plays_on_its_hole() {
    let mut browser = practise(&format!("{TWO_MOVES}&dice=3"));
    browser.key(Key::Space);
    let peg = browser.game().pegs().at(Colour::Red, Step::new(5).unwrap()).unwrap();
    for (drop, turns) in [(15, 0), (8, 1)] {
        touch(&mut browser, Touch::Down, 5);
        touch(&mut browser, Touch::Move, 7);
        assert_eq!(browser.table().picture.look(peg).unwrap().pose, Pose::Carried);
        touch(&mut browser, Touch::Up, drop);
        assert_eq!(browser.game().turns().len(), turns);
    }
}

#[test]
fn a_peg_that_cannot_move_says_why() {
    let mut browser = practise(&format!("{TWO_MOVES}&dice=3"));
    browser.key(Key::Space);
    touch(&mut browser, Touch::Down, 0);
    touch(&mut browser, Touch::Up, 0);
    assert!(matches!(browser.prompt(), Line::PegStays(_, Step::BASE)));
    assert_eq!(browser.table().picture.cue.unwrap().faces, [Die::SIX]);
    assert!(browser.game().turns().is_empty());
}

#[test]
fn no_button_plays_while_a_peg_is_being_carried() {
    let mut browser = practise(&format!("{TWO_MOVES}&dice=3"));
    browser.key(Key::Space);
    touch(&mut browser, Touch::Down, 5);
    touch(&mut browser, Touch::Move, 7);
    browser.tap_guarded(0.0, pick("12-15"));
    touch(&mut browser, Touch::Up, 8);
    assert_eq!(browser.position(), "0,0,8,12/-/0,0,0,1/- y");
}

#[test]
fn a_slow_or_sloppy_double_tap_on_a_move_does_not_pop_for_the_next_player() {
    for pace in ["slow", "normal", "fast"] {
        for (millis, pixels) in [(330, 0.0), (480, 0.0), (140, 28.0), (250, 28.0), (330, 60.0)] {
            let mut browser =
                practise(&format!("position=0,0,0,5/-/0,0,0,3/-+r&dice=2345&pace={pace}"));
            browser.key(Key::Space);
            browser.tap_guarded(0.0, pick("5-7"));
            browser.run_for(millis);
            browser.tap(pixels, Input::Pop(By::Pointer));
            browser.settle();
            assert_eq!(browser.game().pops(), 1, "{pace}, {millis} ms, {pixels} px");
            browser.tap_dome();
            assert_eq!(browser.game().pops(), 2, "the next tap counts");
        }
    }
}

#[test]
fn a_key_counts_as_soon_as_the_moves_are_shown() {
    for key in [Key::Digit(Die::ONE), Key::Pass] {
        let mut browser = practise(&format!("{TWO_MOVES}&dice=3"));
        browser.send(Input::Key(Key::Space));
        while browser.choices().is_none() {
            browser.step();
        }
        assert_eq!(browser.table().hooks.tap, Tap::Nothing, "a tap would not count yet");
        browser.send(Input::Key(key));
        assert_eq!(browser.game().turns().len(), 1);
    }
}

#[test]
fn the_results_ignore_hurrying_taps_for_a_second_and_no_longer() {
    let mut browser =
        Browser::at("#play?position=0,0,0,0/-/26,30,31,32/-+y&seats=human,-,normal,-&dice=3");
    let mut locked_for = 0;
    while browser.table().hooks.tap != Tap::Results && locked_for < 5000 {
        browser.tap(0.0, Input::Press);
        browser.run_for(200);
        locked_for += if browser.table().shows_results { 200 } else { 0 };
    }
    assert_eq!(locked_for, 1200);
}
