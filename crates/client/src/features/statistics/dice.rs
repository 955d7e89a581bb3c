//! The pops that fell, against what a fair die gives.

use pyk_game::DiceSource;
use pyk_game::coach::DiceStats;
use pyk_rules::Die;

use super::players::{ByPlayer, Portrait};

/// Five of each face are the fewest that the test can judge.
const FEWEST_POPS: u32 = 30;
/// How many standard deviations one value in 20, and one in 1,000, lies above the mean.
const ONE_IN_20: f64 = 1.645;
const ONE_IN_1000: f64 = 3.09;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DiceReport {
    pub source: DiceSource,
    pub fairness: Fairness,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fairness {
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

#[derive(Clone, Debug, PartialEq)]
pub struct DiceChart {
    pub portrait: Portrait,
    pub counts: [u32; 6],
    pub fair_range: (u32, u32),
    /// The most pops in a row without a six.
    pub longest_wait: u32,
    /// The chance of so long a wait somewhere in these pops. It is never a certainty.
    pub chance_of_wait: f32,
}

impl DiceChart {
    /// One for each player who has popped.
    pub(super) fn all(pops: ByPlayer<DiceStats>) -> Vec<Self> {
        let chart = |(portrait, stats): (Portrait, DiceStats)| Self {
            portrait,
            counts: Die::ALL.map(|die| stats.count(die)),
            fair_range: stats.fair_range(),
            longest_wait: stats.longest_wait(),
            chance_of_wait: (stats.chance_of_longest_wait() as f32).clamp(1e-6, 1.0 - 1e-6),
        };
        pops.entries.into_iter().filter(|(_, stats)| stats.pops() > 0).map(chart).collect()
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
    pub(super) fn of(source: DiceSource, charts: &[DiceChart]) -> Self {
        let fairness = match charts.iter().map(DiceChart::pops).sum() {
            _ if source == DiceSource::Set => Fairness::Set,
            ..FEWEST_POPS => Fairness::TooFewPops,
            _ => judge(charts),
        };
        Self { source, fairness }
    }
}

/// Each chart is tested by itself and the results are added, so that a die which favoured one
/// player and spited another would not pass as even.
fn judge(charts: &[DiceChart]) -> Fairness {
    let freedom = 5.0 * charts.len() as f64;
    let unevenness: f64 = charts.iter().map(DiceChart::unevenness).sum();
    // Wilson and Hilferty: the cube root of chi-squared is nearly normal.
    let variance = 2.0 / (9.0 * freedom);
    match ((unevenness / freedom).cbrt() - (1.0 - variance)) / variance.sqrt() {
        ONE_IN_1000.. => Fairness::VeryUneven,
        ONE_IN_20.. => Fairness::Uneven,
        _ => Fairness::Fair,
    }
}
