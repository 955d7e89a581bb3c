//! Fails when Master gets weaker. Nothing here is timed or unseeded, so the figures are the same on
//! every run, and each bar stands a little outside today's figure.

mod common;

use common::duel::{Solved, given_away};
use common::matches::{Player, win_rate};
use common::stats::mean;
use common::tables;
use pyk_bot::{Effort, Level, judge};
use pyk_rules::{Preset, Rule, Rules};

#[test]
fn master_gives_away_little_against_perfect_play() {
    let some_games = &Solved::all()[..3000];
    let loss = mean(&given_away(some_games, |c| Level::Master.choose(c, 0).unwrap()));
    assert!(loss < 0.03, "{loss}");
}

#[test]
fn the_shallow_efforts_stay_close_to_the_exact_values() {
    let solved = Solved::all();
    for (effort, most_loss, most_error) in
        [(Effort::Glance, 0.36, 0.16), (Effort::Quick, 0.19, 0.11)]
    {
        let loss = mean(&given_away(&solved, |choices| judge(choices, effort)[0].choice));
        let errors: Vec<f64> = solved.iter().flat_map(|line| line.chance_errors(effort)).collect();
        assert!(loss < most_loss, "{effort:?} gives away {loss}");
        assert!(mean(&errors) < most_error, "{effort:?} is off by {}", mean(&errors));
    }
}

#[test]
fn full_chances_stay_close_to_the_exact_values() {
    let solved = Solved::all();
    let sample = solved.iter().step_by(150).flat_map(|line| line.chance_errors(Effort::Full));
    let error = mean(&sample.collect::<Vec<_>>());
    assert!(error < 0.05, "{error}");
}

/// No exact values exist for these, so the net plays. It does without search, to play enough games.
#[test]
fn the_net_beats_normal_at_every_table_and_under_every_preset() {
    let net = Player::Other(|choices| judge(choices, Effort::Glance)[0].choice);
    let mut by_table = [const { Vec::new() }; 5];
    for preset in Preset::ALL {
        let leads = tables(preset.rules()).map(|start| {
            let sides = if start.rules().has(Rule::Teams) { 2 } else { start.colours().count() };
            win_rate(start, net, Player::Bot(Level::Normal), 36).0 - 100.0 / sides as f64
        });
        assert!(mean(&leads) > 4.0, "{preset:?}: {leads:?}");
        by_table.iter_mut().zip(leads).for_each(|(table, lead)| table.push(lead));
    }
    for (table, leads) in by_table.iter().enumerate() {
        assert!(mean(leads) > 4.0, "table {table}: {leads:?}");
    }
}

/// `pyk arena normal,-,easy,- --games 1000000` counts 63.96%.
#[test]
fn taking_the_luck_out_keeps_the_win_rate() {
    let [duel, ..] = tables(Rules::CLASSIC);
    let (rate, margin) = win_rate(duel, Player::Bot(Level::Normal), Player::Bot(Level::Easy), 800);
    assert!((rate - 63.96).abs() < margin && margin < 1.5, "{rate} ± {margin}");
}
