use pyk_bot::Level;
use pyk_client::Screen;
use pyk_client::features::review;
use pyk_client::features::today::{Today, View};

use crate::coach_support::*;

#[test]
fn a_newcomer_is_offered_the_puzzles_alone_and_a_player_the_first_rung_too() {
    let mut browser = open(&[], "#");
    browser.settle();
    assert_eq!(browser.view::<Today>(), View::default());

    let mut browser = open(&[duel(1, "Ola", Level::Normal)], "#");
    browser.settle();
    assert_eq!(browser.view::<Today>().rung.unwrap().level, Level::Gentle);
}

#[test]
fn it_follows_the_answers_the_streak_and_the_mistakes_into_the_next_day() {
    let mut browser = reviewing(&two_blunders());
    browser.send(review::Input::Learn);
    answer(&mut browser, &["27-29", "pass"]);
    open_puzzles(&mut browser);
    answer(&mut browser, &[RIGHT, WRONG, RIGHT, RIGHT, RIGHT]);
    browser.send(Screen::Home);
    let answers = [true, false, true, true, true].map(Some);
    assert_eq!(browser.view::<Today>(), View { answers, streak: 1, ..View::default() });

    browser.run_for(DAY);
    browser.send(pyk_client::Input::Tick);
    assert_eq!(browser.view::<Today>(), View { streak: 1, mistakes: 1, ..View::default() });
}
