use pyk_client::Key;
use pyk_client::Notice;
use pyk_client::data::settings::Switch;
use pyk_client::features::play::{Ask, Input};
use pyk_client::speech::Line;
use pyk_client::testing::Worker;
use pyk_game::coach::Hint;
use pyk_rules::Colour;

use super::player::*;

const AGAINST_MASTER: &str = "position=0,0,5,12/-/0,0,2,4/-+r&seats=human,-,master,-&pace=instant";

#[test]
fn an_answer_that_comes_after_an_undo_is_dropped() {
    let mut browser = practise(&format!("{AGAINST_MASTER}&dice=33"));
    browser.key(Key::Space);
    browser.worker = Worker::Takes(500);
    browser.send(Input::Key(Key::Pass));
    assert_eq!(browser.game().pops(), 2);
    browser.key(Key::Undo);
    assert_eq!((browser.game().turns().len(), browser.choices().is_some()), (0, true));
}

#[test]
fn an_answer_for_another_game_is_dropped() {
    let mut browser = practise(&format!("{AGAINST_MASTER}&dice=33"));
    browser.worker = Worker::Takes(500);
    browser.send(Input::Key(Key::Space));
    browser.worker = Worker::Takes(900);
    browser.visit(&format!("#play?{TWO_MOVES}&dice=1&pace=instant"));
    browser.send(Input::Key(Key::Space));
    browser.key(Key::Hint);
    let hint = Hint::of(&browser.choices().unwrap()).unwrap();
    assert_eq!(browser.prompt(), Line::Hint(hint.best, hint.reason));
    assert!(browser.stored().used_hints());
}

#[test]
fn a_dead_worker_is_told_of_and_loses_nothing() {
    let mut browser = practise(&format!("{AGAINST_MASTER}&dice=33"));
    browser.worker = Worker::Dead;
    browser.key(Key::Space);
    assert_eq!(browser.frame().notice, None, "nobody asked for the hint");
    browser.key(Key::Pass);
    assert_eq!(browser.frame().notice, Some(Notice::CannotThink));
    assert_eq!((browser.table().ask, browser.stored().pops()), (Ask::Retry, 2));

    browser.worker = Worker::Takes(10);
    browser.send(Input::Retry);
    browser.settle();
    assert_eq!((browser.table().ask, browser.stored().turns().len()), (Ask::Pop, 2));
}

#[test]
fn live_chances_always_add_up_to_100() {
    let mut browser = practise("position=0,0,0,2/0,0,4,9/0,0,0,3/0,0,0,5+r&pace=instant");
    browser.set(Setting::Switch(Switch::LiveChances, true));
    for _ in 0..100 {
        let percent = |colour| browser.card(colour).percent;
        assert_eq!(Colour::ALL.into_iter().map(percent).sum::<Option<u8>>(), Some(100));
        browser.answer();
    }
}
