//! Fails when Master gets weaker. Nothing here is timed or unseeded, so the figures are the same on
//! every run, and each bar stands a little outside today's figure.

mod common;

use common::duel::{Solved, given_away};
use common::stats::mean;
use common::{game, tables};
use pyk_bot::{Effort, Level, judge};
use pyk_rules::{Choice, Choices, Position, Preset};

#[test]
fn master_gives_away_little_against_perfect_play() {
    let loss = mean(&given_away(&Solved::all(), |c| Level::Master.choose(c, 0).unwrap()));
    assert!(loss < 0.12, "{loss}");
}

#[test]
fn the_shallow_efforts_stay_close_to_the_exact_values() {
    let solved = Solved::all();
    for (effort, most_loss, most_error) in
        [(Effort::Glance, 1.05, 0.35), (Effort::Quick, 0.55, 0.28)]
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
    let sample = solved.iter().step_by(50).flat_map(|line| line.chance_errors(Effort::Full));
    let error = mean(&sample.collect::<Vec<_>>());
    assert!(error < 0.2, "{error}");
}

/// No exact values exist for these, so the net plays. It does without search, to play enough games.
#[test]
fn the_net_beats_normal_at_every_table_and_under_every_preset() {
    let mut by_table = [const { Vec::new() }; 5];
    for preset in Preset::ALL {
        let leads = tables(preset.rules()).map(lead_over_normal);
        assert!(mean(&leads) > 3.0, "{preset:?}: {leads:?}");
        by_table.iter_mut().zip(leads).for_each(|(table, lead)| table.push(lead));
    }
    for (table, leads) in by_table.iter().enumerate() {
        assert!(mean(leads) > 4.0, "table {table}: {leads:?}");
    }
}

/// By how many points the side that begins wins more often with the net than with Normal.
fn lead_over_normal(start: Position) -> f64 {
    const GAMES: u64 = 500;
    let wins = |choose: &dyn Fn(&Choices) -> Option<Choice>| {
        let play = |choices: &Choices, seed| {
            let is_ours = start.allied(start.turn(), choices.position().turn());
            if is_ours && choices.len() > 1 {
                choose(choices)
            } else {
                Level::Normal.choose(choices, seed)
            }
        };
        let ends =
            (0..GAMES).map(|seed| game(start, seed, play).take(3000).last().unwrap().after());
        ends.filter(|end| end.has_won(start.turn())).count() as f64
    };
    let net = wins(&|choices| Some(judge(choices, Effort::Glance)[0].choice));
    100.0 * (net - wins(&|choices| Level::Normal.choose(choices, 0))) / GAMES as f64
}
