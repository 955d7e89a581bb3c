//! Expectimax over the net: the mean over the faces of the move that is best for whoever pops.

use pyk_rules::{Choices, Colour, Die, Position};

use crate::Chances;
use crate::net::Net;

/// Inside the tree a move is searched only if the net puts it this close to its favourite.
const REPLY_MARGIN: f32 = 0.003;
/// The work of scoring one colour's view, where visiting a node is 1.
const WORK_PER_VIEW: u32 = 16;

#[derive(Clone, Copy)]
struct Known {
    position: Position,
    pops: u8,
    chances: Chances,
}

/// One search, with its count of work and its memory of positions met by another order of moves.
pub(crate) struct Search<'a> {
    net: &'a Net,
    known: Vec<Option<Known>>,
    work: u32,
}

impl<'a> Search<'a> {
    /// `slots` is a power of two.
    pub fn new(net: &'a Net, slots: usize) -> Self {
        Self { net, known: vec![None; slots], work: 0 }
    }

    /// The work done so far.
    pub fn work(&self) -> u32 {
        self.work
    }

    /// The net's own opinion.
    pub fn glance(&mut self, position: &Position) -> Chances {
        self.recall(position, 0).unwrap_or_else(|| {
            let views = position.colours().count() as u32;
            self.work = self.work.saturating_add(WORK_PER_VIEW * views);
            self.remember(position, 0, self.net.chances(position, None))
        })
    }

    /// The chances by a search `pops` deep, or `None` if the work so far passes `limit` first.
    pub fn look_ahead(&mut self, position: &Position, pops: u8, limit: u32) -> Option<Chances> {
        if pops == 0 || position.winner().is_some() {
            return Some(self.glance(position));
        }
        if let Some(chances) = self.recall(position, pops) {
            return Some(chances);
        }
        if self.work > limit {
            return None;
        }
        let mut faces = [Chances([0.0; 4]); 6];
        for die in Die::ALL {
            faces[die.index()] = self.best_reply(&position.choices(die), pops - 1, limit)?;
        }
        Some(self.remember(position, pops, Chances::mean(&faces)))
    }

    fn best_reply(&mut self, choices: &Choices, pops: u8, limit: u32) -> Option<Chances> {
        let mover = choices.position().turn();
        let mut replies = [(*choices.position(), 0.0); 5];
        let mut favourite = Chances([-1.0; 4]);
        for (reply, choice) in replies.iter_mut().zip(choices.iter()) {
            let after = choice.after();
            if choices.len() == 1 {
                return self.look_ahead(&after, pops, limit);
            }
            let chances = self.glance(&after);
            *reply = (after, chances[mover]);
            favourite = better(mover, favourite, chances);
        }
        if pops == 0 {
            return Some(favourite);
        }
        let bar = favourite[mover] - REPLY_MARGIN * stakes(favourite[mover]);
        let mut best = Chances([-1.0; 4]);
        for (after, _) in replies[..choices.len()].iter().filter(|reply| reply.1 >= bar) {
            best = better(mover, best, self.look_ahead(after, pops, limit)?);
        }
        Some(best)
    }

    fn recall(&mut self, position: &Position, pops: u8) -> Option<Chances> {
        self.work = self.work.saturating_add(1);
        let known = self.known[self.slot(position, pops)].as_ref()?;
        (known.pops == pops && known.position == *position).then_some(known.chances)
    }

    fn remember(&mut self, position: &Position, pops: u8, chances: Chances) -> Chances {
        let slot = self.slot(position, pops);
        self.known[slot] = Some(Known { position: *position, pops, chances });
        chances
    }

    fn slot(&self, position: &Position, pops: u8) -> usize {
        (fingerprint(position, pops) >> 48) as usize & (self.known.len() - 1)
    }
}

/// Hashes a position and a small number. Not with the standard hasher: play depends on the result,
/// so it must be the same everywhere.
pub(crate) fn fingerprint(position: &Position, number: u8) -> u64 {
    let start = [number, position.tries(), position.sixes(), position.turn() as u8];
    Colour::ALL.iter().fold(u32::from_le_bytes(start).into(), |hash: u64, &colour| {
        (hash.rotate_left(32) ^ u64::from(position.occupied(colour)))
            .wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}

fn better(mover: Colour, held: Chances, other: Chances) -> Chances {
    if other[mover] > held[mover] { other } else { held }
}

/// Scales a margin: in a game that is nearly decided, gaps and errors are both small.
pub(crate) fn stakes(chance: f32) -> f32 {
    0.1 + 3.6 * chance * (1.0 - chance)
}
