//! A setting works at once, wherever it is set.

use pyk_client::data::helpers::Helper;
use pyk_client::data::settings::Switch;
use pyk_client::features::menu::{self, Menu};
use pyk_client::features::play::Tap;
use pyk_client::speech::Line;
use pyk_client::{Effect, Key, Screen, Sheet};
use pyk_game::{Pace, Setup};
use pyk_rules::Colour;

use super::player::*;

#[test]
fn what_was_chosen_on_the_first_screen_holds_in_the_game_that_is_continued() {
    let mut browser = practise(&format!("{TWO_MOVES}&dice=3&pace=slow"));
    browser.key(Key::Space);
    let id = browser.game().id();
    browser.send(Screen::Home);
    browser.set(Setting::Pace(Pace::Fast));
    browser.set(Setting::Helper(Helper::AutoMove, true));
    browser.reload();
    browser.send(Screen::Game(id));
    let settings = browser.settings();
    assert_eq!((settings.pace, settings.helpers.auto_move), (Pace::Fast, true));

    browser.visit(&format!("#play?{TWO_MOVES}&pace=slow"));
    assert_eq!(browser.settings().pace, Pace::Slow, "a later link keeps its own");
    assert!(browser.settings().helpers.auto_move, "and turns no helper off");
    browser.send(Screen::Home);
    assert_eq!(browser.settings().pace, Pace::Fast, "for that game alone");
}

#[test]
fn an_only_move_waits_unless_the_player_chose_otherwise_and_always_after_an_undo() {
    let mut browser = practise("position=0,0,0,5/-/0,0,0,5/-+r&dice=33");
    browser.key(Key::Space);
    assert_eq!(browser.table().hooks.tap, Tap::Move);
    browser.set(Setting::Helper(Helper::AutoMove, true));
    browser.settle();
    assert_eq!(browser.position(), "0,0,0,8/-/0,0,0,5/- y");
    browser.key(Key::Undo);
    assert_eq!((browser.table().hooks.tap, browser.game().turns().len()), (Tap::Move, 0));
}

#[test]
fn turning_confirmation_off_ends_its_question() {
    let mut browser = practise(&format!("{TWO_MOVES}&dice=3"));
    browser.set(Setting::Helper(Helper::Confirm, true));
    browser.key(Key::Space);
    browser.play("5-8");
    assert!(matches!(browser.prompt(), Line::Confirm(_)));
    browser.set(Setting::Helper(Helper::Confirm, false));
    assert!(matches!(browser.prompt(), Line::Pick { .. }));
}

#[test]
fn turning_the_sound_on_wakes_the_audio() {
    let mut browser = practise(TWO_MOVES);
    for is_on in [false, true] {
        browser.take_effects();
        browser.set(Setting::Switch(Switch::Sound, is_on));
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
        browser.set(Setting::Switch(Switch::TableMode, true));
        let is_far = |colour| browser.card(colour).faces_far_side;
        assert_eq!(Colour::ALL.map(is_far), far);
    }
}

#[test]
fn the_menu_mutes_the_game() {
    let mut browser = practise(&format!("{TWO_MOVES}&dice=3"));
    browser.send(Sheet::Menu);
    browser.send(menu::Input::ToggleSound);
    assert!(!browser.view::<Menu>().has_sound);
    browser.back();
    browser.take_effects();
    browser.key(Key::Space);
    assert!(!browser.take_effects().iter().any(|effect| matches!(effect, Effect::Sound(_))));
    assert_eq!(browser.game().pops(), 1);
}
