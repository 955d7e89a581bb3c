use std::ops::Add;

use pyk_bot::Level;

use super::Form;
use super::form::YARDSTICKS;

/// Within this share of the way to the next level, someone is said to be at a level.
const AT_A_LEVEL: f32 = 0.4;
/// In a game or two a level can happen to do no worse than the next stronger one. It is then taken
/// to give away this much more, so that the scale keeps its order.
const LEAST_GAP: f32 = 1.1;

/// How well someone has chosen in their recent games, on the scale of the bots.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// 0 for Gentle, 1 for Easy, 2 for Normal, 3 for Hard and 4 for Master; never below -1.
    pub score: f32,
    /// The chance to win that they gave away in a game, on average.
    pub given_away: f32,
    /// How many games this rests on.
    pub games: usize,
}

/// A [`Rating`] in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rank {
    /// Clearly below Gentle.
    Below,
    /// About as good as this level.
    At(Level),
    /// Between this level and the next stronger one.
    Between(Level, Level),
}

impl Rating {
    /// The most games that a rating rests on.
    pub const RECENT_GAMES: usize = 20;

    /// The rating after `games`, the oldest first, unless none of them counts.
    pub fn of(games: &[Form]) -> Option<Self> {
        let recent = || games.iter().rev().filter(|form| form.counts()).take(Self::RECENT_GAMES);
        let (total, games) = (recent().copied().reduce(Add::add)?, recent().count());
        Some(Self { score: score(&total), given_away: total.given_away() / games as f32, games })
    }

    /// The rating after each of `games` that counts, with that game's index.
    pub fn line(games: &[Form]) -> Vec<(usize, Self)> {
        let counting = (0..games.len()).filter(|&index| games[index].counts());
        counting.filter_map(|index| Some((index, Self::of(&games[..=index])?))).collect()
    }

    /// Where the score lies among the levels.
    pub fn rank(&self) -> Rank {
        let level = |score: f32| YARDSTICKS.get(score as usize).copied().unwrap_or(Level::Master);
        if self.score < -AT_A_LEVEL {
            Rank::Below
        } else if (self.score - self.score.round()).abs() <= AT_A_LEVEL {
            Rank::At(level(self.score.round()))
        } else {
            Rank::Between(level(self.score.floor()), level(self.score.ceil()))
        }
    }
}

/// Walks down from Master to the two levels between which the loss lies.
fn score(total: &Form) -> f32 {
    let [gentle, easy, normal, hard] = total.by_levels;
    let mut stronger = 0.0;
    for (score, loss) in [(4.0, hard), (3.0, normal), (2.0, easy)] {
        let weaker = loss.max(stronger * LEAST_GAP);
        if total.given_away() <= weaker {
            return score - share(total.given_away() - stronger, weaker - stronger);
        }
        stronger = weaker;
    }
    // Easy and Gentle both move at random, and all but a few of their choices would only add noise.
    let towards_gentle = share(total.beyond_easy, total.gentle_beyond_easy);
    let gentle = gentle.max(stronger);
    1.0 - towards_gentle - share(total.given_away() - gentle, gentle)
}

/// From 0 to 1.
fn share(part: f32, whole: f32) -> f32 {
    (part / whole.max(f32::EPSILON)).clamp(0.0, 1.0)
}
