//! The pops that fell, against what a fair die gives.

use pyk_rules::{Colour, Die};

use crate::Game;

const SIX: f64 = 1.0 / 6.0;
/// What a fair die leaves on each side of its range.
const TAIL: f64 = 0.025;
/// A count this much less likely than the commonest changes no sum.
const NEGLIGIBLE: f64 = 1e-18;

/// The pops of one colour or sitter in one game, without the opening pops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DiceCounts {
    faces: [u32; 6],
    longest_wait: u32,
}

impl DiceCounts {
    pub(super) fn of(game: &Game, colour: Colour) -> Self {
        Self::count(game.each_pop().filter(|&(popper, _)| popper == colour).map(|(_, die)| die))
    }

    pub(super) fn count(pops: impl IntoIterator<Item = Die>) -> Self {
        let (mut counts, mut wait) = (Self::default(), 0);
        for die in pops {
            counts.faces[die.index()] += 1;
            wait = if die == Die::SIX { 0 } else { wait + 1 };
            counts.longest_wait = counts.longest_wait.max(wait);
        }
        counts
    }

    /// The most pops in a row without a six.
    pub const fn longest_wait(&self) -> u32 {
        self.longest_wait
    }

    /// How many pops there were.
    pub fn pops(&self) -> u32 {
        self.faces.iter().sum()
    }
}

/// Someone's pops in one game or in many.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DiceStats {
    total: DiceCounts,
    /// How many pops each of the added counts has. No wait runs from one into the next.
    stretches: Vec<u32>,
}

impl DiceStats {
    /// The pops of `colour` in one game.
    pub fn of(game: &Game, colour: Colour) -> Self {
        let mut stats = Self::default();
        stats.add(&DiceCounts::of(game, colour));
        stats
    }

    /// Adds a colour's pops in one game.
    pub fn add(&mut self, counts: &DiceCounts) {
        for (total, count) in self.total.faces.iter_mut().zip(counts.faces) {
            *total += count;
        }
        self.total.longest_wait = self.total.longest_wait.max(counts.longest_wait);
        self.stretches.push(counts.pops());
    }

    /// How many pops there were.
    pub fn pops(&self) -> u32 {
        self.total.pops()
    }

    /// How often `die` fell.
    pub fn count(&self, die: Die) -> u32 {
        self.total.faces[die.index()]
    }

    /// The least and the most that a fair die gives of one face in as many pops, at least 95 times
    /// in 100.
    pub fn fair_range(&self) -> (u32, u32) {
        let pops = self.pops();
        // Binomial terms relative to the commonest one, since the terms themselves would underflow.
        let next_over = |count: u32| f64::from(pops - count) / (5.0 * f64::from(count + 1));
        let (mut first, mut weight) = (pops / 6, 1.0);
        while first > 0 && weight > NEGLIGIBLE {
            first -= 1;
            weight /= next_over(first);
        }
        let (mut sums, mut total) = (Vec::new(), 0.0);
        for count in first..=pops {
            total += weight;
            sums.push(total);
            weight *= next_over(count);
            if count > pops / 6 && weight < NEGLIGIBLE {
                break;
            }
        }
        let quantile = |share| sums.iter().take_while(|&&sum| sum < share * total).count() as u32;
        (first + quantile(TAIL), first + quantile(1.0 - TAIL))
    }

    /// The most pops in a row without a six.
    pub fn longest_wait(&self) -> u32 {
        self.total.longest_wait
    }

    /// The chance that the next `pops` pops of a fair die hold no six: 0.16 for ten.
    pub fn chance_of_no_six(pops: u32) -> f64 {
        (0..pops).fold(1.0, |chance, _| chance * (1.0 - SIX))
    }

    /// The chance that a fair die gives a wait as long as the longest one somewhere in these pops.
    pub fn chance_of_longest_wait(&self) -> f64 {
        let wait = self.longest_wait() as usize;
        let this_wait = Self::chance_of_no_six(self.longest_wait());
        // `spared[n]` is the chance that `n` pops hold no such wait. The first one either opens
        // them, or follows a six that follows pops without one.
        let mut spared = vec![1.0; wait];
        spared.push(1.0 - this_wait);
        let mut all_spared = 1.0;
        for &pops in &self.stretches {
            for n in spared.len()..=pops as usize {
                spared.push(spared[n - 1] - spared[n - 1 - wait] * SIX * this_wait);
            }
            all_spared *= spared[pops as usize];
        }
        if self.stretches.is_empty() { 1.0 } else { 1.0 - all_spared }
    }
}
