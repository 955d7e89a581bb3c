//! The pops that fell, against what a fair die gives.

use pyk_game::DiceSource;
use pyk_game::coach::{DiceStats, Summary};
use pyk_rules::Die;

use super::roster::{Portrait, Roster, Sitter};
use crate::people::People;

/// Five of each face are the fewest that the test can judge.
const FEWEST_POPS: u32 = 30;
/// How many standard deviations one value in 20, and one in 1,000, lies above the mean.
const ONE_IN_20: f64 = 1.645;
const ONE_IN_1000: f64 = 3.09;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DiceReport {
    pub source: DiceSource,
    pub verdict: Verdict,
    pub pops: u32,
    pub charts: Vec<DiceChart>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    #[default]
    TooFewPops,
    /// A link chose the pops, so there is no die to judge.
    Set,
    Fair,
    /// A fair die falls so unevenly less than one time in 20.
    Uneven,
    /// Less than one time in 1,000.
    VeryUneven,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DiceChart {
    pub portrait: Portrait,
    pub counts: [u32; 6],
    pub fair_range: (u32, u32),
    /// The most pops in a row without a six.
    pub longest_wait: u32,
    /// In millionths, so that charts compare exactly.
    chance_of_wait: u32,
}

impl DiceChart {
    fn of((portrait, stats): (Portrait, DiceStats)) -> Self {
        Self {
            portrait,
            counts: Die::ALL.map(|die| stats.count(die)),
            fair_range: stats.fair_range(),
            longest_wait: stats.longest_wait(),
            chance_of_wait: ((stats.chance_of_longest_wait() * 1e6) as u32).clamp(1, 999_999),
        }
    }

    /// The chance of the longest wait somewhere in these pops.
    pub fn chance_of_wait(&self) -> f32 {
        self.chance_of_wait as f32 / 1e6
    }

    pub fn pops(&self) -> u32 {
        self.counts.iter().sum()
    }

    /// Pearson's chi-squared.
    fn unevenness(&self) -> f64 {
        let expected = f64::from(self.pops()) / 6.0;
        self.counts.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum()
    }
}

impl DiceReport {
    pub fn of_game(people: &People, game: &Summary) -> Self {
        let mut roster = Roster::<DiceStats>::default();
        for stint in &game.stints {
            roster.entry(&Sitter::within(people, game, stint.colour, &stint.seat)).add(&stint.dice);
        }
        Self::of(game.dice_source, roster)
    }

    pub(super) fn of(source: DiceSource, roster: Roster<DiceStats>) -> Self {
        let popped = roster.entries.into_iter().filter(|(_, stats)| stats.pops() > 0);
        let charts: Vec<DiceChart> = popped.map(DiceChart::of).collect();
        let pops = charts.iter().map(DiceChart::pops).sum();
        let verdict = match pops {
            _ if source == DiceSource::Set => Verdict::Set,
            ..FEWEST_POPS => Verdict::TooFewPops,
            _ => judge(&charts),
        };
        Self { source, verdict, pops, charts }
    }
}

/// Each chart is tested by itself and the results are added, so that a die which favoured one
/// player and spited another would not pass as even.
fn judge(charts: &[DiceChart]) -> Verdict {
    let freedom = 5.0 * charts.len() as f64;
    let unevenness: f64 = charts.iter().map(DiceChart::unevenness).sum();
    // Wilson and Hilferty: the cube root of chi-squared is nearly normal.
    let variance = 2.0 / (9.0 * freedom);
    match ((unevenness / freedom).cbrt() - (1.0 - variance)) / variance.sqrt() {
        ONE_IN_1000.. => Verdict::VeryUneven,
        ONE_IN_20.. => Verdict::Uneven,
        _ => Verdict::Fair,
    }
}
