use std::cmp::Ordering;

use pyk_bot::Level;
use pyk_client::data::rating::{Helped, WhyUnrated};
use pyk_client::features::debrief::{Debrief, Remark, View};
use pyk_client::testing::Worker;
use pyk_game::coach::{Report, Verdict};
use pyk_game::{Command, Game};
use pyk_rules::Colour;

use crate::coach_support::*;

/// On the podium of the last of `games`, none of which has been judged before.
fn after(games: &[Game]) -> View {
    let mut browser = open(games, &format!("#game/{}", games.last().unwrap().id()));
    browser.settle();
    browser.view::<Debrief>()
}

#[test]
fn a_level_is_celebrated_once() {
    let games = [1, 100].map(|from| rated_duel(from, Level::Master));
    assert_eq!(after(&games[..1]).remark, Some(Remark::NewLevel(Level::Master)));
    let as_usual = Remark::Chose(Verdict::Excellent, Some(Ordering::Equal));
    assert_eq!(after(&games).remark, Some(as_usual));
}

#[test]
fn a_game_is_set_beside_the_recent_ones_with_the_verdict_of_its_review() {
    let levels = [(1, Level::Master), (100, Level::Gentle), (200, Level::Master)];
    let games = levels.map(|(from, level)| rated_duel(from, level));
    let verdict = Report::of(&games[1]).side_accuracy(Colour::Red).verdict().unwrap();
    assert_eq!(after(&games[..2]).remark, Some(Remark::Chose(verdict, Some(Ordering::Less))));
    let better = Remark::Chose(Verdict::Excellent, Some(Ordering::Greater));
    assert_eq!(after(&games).remark, Some(better));
}

#[test]
fn hints_are_named_and_earn_no_praise() {
    let game = replayed(&rated_duel(1, Level::Master), |game| drop(game.apply(Command::Hint)));
    let hints = Helped::ByHints(game.helped_moves(Colour::Red));
    assert_eq!(after(&[game]).remark, Some(Remark::Unrated(WhyUnrated::Helped(hints))));
}

#[test]
fn its_room_is_known_before_the_judgement_and_a_worker_that_fails_alarms_nobody() {
    let game = duel(1, "Ola", Level::Normal);
    let mut browser = browser_with(std::slice::from_ref(&game));
    browser.worker = Worker::Dead;
    browser.open_tab(&format!("#game/{}", game.id()));
    browser.settle();
    let view = browser.view::<Debrief>();
    assert_eq!((view.player.unwrap().name.as_str(), view.remark), ("Ola", None));
    assert_eq!(browser.frame().notice, None);
}

#[test]
fn neither_a_little_one_nor_a_practice_game_is_judged() {
    let mut little = duel(1, "Ola", Level::Normal);
    little.update_people(|person| person.is_little = true);
    for game in [little, two_blunders()] {
        assert_eq!(after(&[game]), View::default());
    }
}
