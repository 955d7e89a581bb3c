//! A setting works at once, wherever it is set.

use pyk_client::speech::Line;
use pyk_client::table::Awaited;
use pyk_client::{Effect, Input, Key, Screen, Setting, Sheet, Switch};
use pyk_game::{Pace, Setup};
use pyk_rules::Colour;

use crate::player::*;

#[test]
fn what_was_chosen_on_the_first_screen_holds_in_the_game_that_is_continued() {
    let mut browser = practise(&format!("{TWO_MOVES}&dice=3&pace=slow"));
    browser.key(Key::Space);
    let id = browser.game().id();
    browser.send(Screen::Home);
    browser.send(Setting::Pace(Pace::Fast));
    browser.send(Setting::AutoMove(true));
    browser.reload();
    browser.send(Screen::Game(id));
    let stored = browser.stored();
    assert_eq!((stored.setup().pace, stored.setup().auto_move), (Pace::Fast, true));

    browser.visit(&format!("#play?{TWO_MOVES}&pace=slow"));
    assert_eq!(browser.stored().setup().pace, Pace::Slow, "a later link keeps its own");
}

#[test]
fn an_only_move_waits_unless_the_player_chose_otherwise_and_always_after_an_undo() {
    let mut browser = practise("position=0,0,0,5/-/0,0,0,5/-+r&dice=33");
    browser.key(Key::Space);
    assert_eq!(browser.table().awaited(), Awaited::Move);
    browser.send(Sheet::Settings);
    browser.send(Setting::AutoMove(true));
    browser.send(Input::CloseSheet);
    browser.settle();
    assert_eq!(browser.position(), "0,0,0,8/-/0,0,0,5/- y");
    browser.key(Key::Undo);
    assert_eq!((browser.table().awaited(), browser.game().turns().len()), (Awaited::Move, 0));
}

#[test]
fn turning_confirmation_off_ends_its_question() {
    let mut browser = practise(&format!("{TWO_MOVES}&dice=3"));
    browser.send(Setting::Switch(Switch::ConfirmMoves, true));
    browser.key(Key::Space);
    browser.play("5-8");
    assert!(matches!(browser.prompt(), Line::Confirm(_)));
    browser.send(Setting::Switch(Switch::ConfirmMoves, false));
    assert!(matches!(browser.prompt(), Line::Pick { .. }));
}

#[test]
fn turning_the_sound_on_wakes_the_audio() {
    let mut browser = practise(TWO_MOVES);
    for is_on in [false, true] {
        browser.take_effects();
        browser.send(Setting::Switch(Switch::Sound, is_on));
        assert_eq!(browser.take_effects().contains(&Effect::WakeAudio), is_on);
    }
}

#[test]
fn on_the_table_two_who_hold_two_sets_sit_face_to_face() {
    for (rules, far) in [("teams", [false, true, false, true]), ("", [false, false, true, true])] {
        let mut setup = Setup::default();
        (setup.seats, setup.rules) =
            ("human,human,human,human".parse().unwrap(), rules.parse().unwrap());
        let mut browser = sit_down(setup, 1);
        browser.send(Setting::Switch(Switch::TableMode, true));
        let is_far =
            |colour| browser.table().card(browser.client().context(), colour).faces_far_side;
        assert_eq!(Colour::ALL.map(is_far), far);
    }
}
