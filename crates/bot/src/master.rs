//! Master: how deep to look at which move.

use pyk_rules::{Choice, Choices, Position};
use serde::{Deserialize, Serialize};

use crate::net::Net;
use crate::search::{Search, stakes};
use crate::{Chances, leaning, stalling};

/// The most work for one answer, which bounds its time without a clock.
const WORK_LIMIT: u32 = 240_000;
/// A further pop multiplies the work by about this.
const GROWTH: u32 = 4;
/// How close to the best a move must be after 1, 2, … pops to be searched one pop deeper.
const MARGINS: [f32; 6] = [0.01, 0.005, 0.0025, 0.0012, 0.0006, 0.0003];

/// How hard to think.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effort {
    /// The net alone.
    Glance,
    /// One pop of search.
    Quick,
    /// What Master plays with: as many pops as a fixed amount of work allows.
    Full,
}

impl Effort {
    pub(crate) fn search(self) -> Search<'static> {
        let slots = match self {
            Self::Glance => 1,
            Self::Quick => 64,
            Self::Full => 16_384,
        };
        Search::new(Net::shipped(), slots)
    }

    fn most_pops(self) -> u8 {
        match self {
            Self::Glance => 0,
            Self::Quick => 1,
            Self::Full => MARGINS.len() as u8 + 1,
        }
    }
}

/// A legal move and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judged {
    /// The move.
    pub choice: Choice,
    /// Everyone's chances once it is played.
    pub chances: Chances,
}

impl Judged {
    pub(crate) fn worth(&self) -> f32 {
        self.chances[self.choice.colour()]
    }
}

/// A move as Master weighs it.
struct Candidate {
    judged: Judged,
    penalty: f32,
}

impl Candidate {
    fn merit(&self) -> f32 {
        self.judged.worth() - self.penalty
    }
}

/// Everyone's chances before the pop, if all play well. They are exact in a won position.
pub fn chances(position: &Position, effort: Effort) -> Chances {
    let mut search = effort.search();
    let mut chances = search.glance(position);
    for pops in 1..=effort.most_pops() {
        match search.look_ahead(position, pops, WORK_LIMIT) {
            Some(deeper) => chances = deeper,
            None => break,
        }
        if search.work() * GROWTH > WORK_LIMIT {
            break;
        }
    }
    chances
}

/// Every legal move with its chances, best first for the mover.
///
/// At [`Effort::Full`] the first is Master's move. Only close moves are searched deeply there, and
/// a move that is set aside never shows a better chance than one before it. With more than two
/// sides, the first may be up to half a point worse than another, if it does better against
/// ordinary play.
pub fn judge(choices: &Choices, effort: Effort) -> Vec<Judged> {
    let mut search = effort.search();
    let first_pops = effort.most_pops().min(1);
    let mut moves = Vec::with_capacity(choices.len());
    for choice in choices.iter() {
        let chances = search.look_ahead(&choice.after(), first_pops, u32::MAX);
        moves.extend(chances.map(|chances| Judged { choice, chances }));
    }
    rank(&mut moves, Judged::worth);
    if effort == Effort::Full && moves.len() > 1 {
        let penalties = leaning::penalties(Net::shipped(), &moves);
        let candidate = |(judged, penalty)| Candidate { judged, penalty };
        let mut candidates: Vec<_> = moves.into_iter().zip(penalties).map(candidate).collect();
        deepen(&mut search, &mut candidates);
        moves = candidates.into_iter().map(|candidate| candidate.judged).collect();
        if let Some(index) = stalling::move_instead(&mut search, &moves) {
            moves[..=index].rotate_right(1);
        }
        for index in 1..moves.len() {
            if moves[index].worth() > moves[index - 1].worth() {
                moves[index].chances = moves[index - 1].chances;
            }
        }
    }
    moves
}

pub(crate) fn choose(choices: &Choices) -> Option<Choice> {
    match choices.len() {
        0 | 1 => choices.get(0),
        _ => judge(choices, Effort::Full).first().map(|best| best.choice),
    }
}

/// Searches the moves that are close to the best a pop deeper, until one is left or work runs out.
fn deepen(search: &mut Search, moves: &mut [Candidate]) {
    rank(moves, Candidate::merit);
    let mut close = moves.len();
    let mut work_per_move = 0;
    for (pops, margin) in (2..).zip(MARGINS) {
        let bar = moves[0].merit() - margin * stakes(moves[0].judged.worth());
        close = moves[..close].iter().take_while(|candidate| candidate.merit() >= bar).count();
        let work_before = search.work();
        if close < 2 || work_before + 2 * work_per_move * GROWTH > WORK_LIMIT {
            return;
        }
        for index in 0..close {
            let after = moves[index].judged.choice.after();
            let Some(chances) = search.look_ahead(&after, pops, WORK_LIMIT) else {
                // Only moves searched equally deep can be compared.
                return rank(&mut moves[..index], Candidate::merit);
            };
            moves[index].judged.chances = chances;
        }
        rank(&mut moves[..close], Candidate::merit);
        work_per_move = (search.work() - work_before) / close as u32;
    }
}

/// A stable insertion sort: the library's sort would add kilobytes to the site for five moves.
fn rank<T>(moves: &mut [T], worth: fn(&T) -> f32) {
    for mut index in 1..moves.len() {
        while index > 0 && worth(&moves[index]) > worth(&moves[index - 1]) {
            moves.swap(index, index - 1);
            index -= 1;
        }
    }
}
