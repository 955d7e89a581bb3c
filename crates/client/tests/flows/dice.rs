//! Whether the die is fair.

use fastrand::Rng;
use pyk_client::features::statistics::{Fairness, Statistics, View, Who};
use pyk_client::testing::Browser;
use pyk_game::{Command, Game, Phase};
use pyk_rules::{Colour, Die, Move};
use serde_json::json;

use crate::records::{game, id, person};
use crate::visitor::open;

/// Two people who pass and pass, with these pops.
fn popped(pops: usize, mut face: impl FnMut(Colour) -> usize) -> Game {
    let mut game = game(1, json!({ "start": "0,0,0,0/-/0,0,0,0/- r", "plays": "" }));
    while game.pops() < pops {
        game.apply(Command::Pop(Die::ALL[face(game.position().turn()) - 1])).unwrap();
        if matches!(game.phase(), Phase::Move(_)) {
            game.apply(Command::Move(Move::Pass)).unwrap();
        }
    }
    game
}

fn report(game: Game) -> View {
    open(&format!("#game/{}/dice", id(1)), &[game]).view::<Statistics>()
}

#[test]
fn ten_pops_without_a_six_are_common_and_too_few_to_judge() {
    let report = report(popped(20, |_| 1));
    let red = &report.charts.rows[0];
    assert_eq!((&red.portrait.who, red.counts), (&Who::Named("Fox".into()), [10, 0, 0, 0, 0, 0]));
    assert_eq!((red.longest_wait, (red.chance_of_wait * 100.0).round()), (10, 16.0));
    assert_eq!(report.dice.fairness, Fairness::TooFewPops);
}

#[test]
fn a_fair_die_is_called_uneven_about_one_time_in_20() {
    let mut rng = Rng::with_seed(1);
    let mut verdict = |pops| report(popped(pops, |_| rng.usize(1..=6))).dice.fairness;
    for pops in [30, 120] {
        let verdicts: Vec<Fairness> = (0..1000).map(|_| verdict(pops)).collect();
        let count = |kind| verdicts.iter().filter(|&&verdict| verdict == kind).count();
        assert!((25..75).contains(&count(Fairness::Uneven)), "{}", count(Fairness::Uneven));
        assert!(count(Fairness::VeryUneven) < 6);
    }
}

#[test]
fn a_die_that_favours_one_player_is_caught_though_its_totals_are_even() {
    let mut rng = Rng::with_seed(1);
    let game = popped(120, |colour| rng.usize(if colour == Colour::Red { 4..=6 } else { 1..=3 }));
    assert_eq!(report(game).dice.fairness, Fairness::VeryUneven);
}

#[test]
fn set_dice_are_not_judged() {
    let browser = &mut Browser::at("#play?position=0,0,0,0/-/0,0,0,0/-+r&dice=111");
    browser.send(pyk_client::Sheet::Dice);
    assert_eq!(browser.view::<Statistics>().dice.fairness, Fairness::Set);
}

#[test]
fn pops_go_to_whoever_sat_there() {
    let mut game = popped(20, |_| 1);
    game.change_seat(Colour::Red, person("Ola")).unwrap();
    game.apply(Command::Pop(Die::ALL[1])).unwrap();
    let charts: Vec<_> = report(game)
        .charts
        .rows
        .iter()
        .map(|chart| (chart.portrait.who.clone(), chart.pops()))
        .collect();
    assert_eq!(charts[..2], [(Who::Named("Fox".into()), 10), (Who::Named("Ola".into()), 1)]);
}
