//! What each face of one pop would have been worth: the measure of luck.

use pyk_bot::{Chances, Judged, Lookahead};
use pyk_rules::{Choice, Colour, Die};

/// The search goes a pop deeper until it has done this much work for each unit of variance among
/// the faces. The net's error grows with what is at stake, so that is where the time goes.
const WORK_PER_VARIANCE: f32 = 15_000_000.0;
/// No search goes deeper once it has done this much.
const MOST_WORK: f32 = 200_000.0;
const MOST_POPS: u8 = 16;
/// After `n` pops of search, a move is dropped if it is this much over `n` behind the best.
const MARGIN: f32 = 0.006;

/// The best move for every face, and the move that was made, all searched equally deep.
///
/// How deep depends on the position alone, and not on the face that fell. So luck averages zero.
pub(super) struct Faces {
    best: [Chances; 6],
    pub played: Chances,
}

impl Faces {
    /// One pop of search, or with `is_thorough` as many as the stakes are worth.
    pub fn of(played: &Choice, is_thorough: bool) -> Option<Self> {
        let mut search = Lookahead::new();
        let mut moves = Die::ALL.map(|die| played.before().choices(die).iter().collect());
        let mut pops = 1;
        let mut best = best_of_each(&mut search, &mut moves, pops)?;
        let work = (variance(&best) * WORK_PER_VARIANCE).min(MOST_WORK) as u32;
        while is_thorough && search.work() < work && pops < MOST_POPS {
            pops += 1;
            best = best_of_each(&mut search, &mut moves, pops)?;
        }
        Some(Self { best, played: search.chances(&played.after(), pops) })
    }

    pub const fn after(&self, die: Die) -> Chances {
        self.best[die.index()]
    }

    /// The chance of `colour` before the pop.
    pub fn mean(&self, colour: Colour) -> f32 {
        mean(&self.best, colour)
    }
}

fn best_of_each(
    search: &mut Lookahead,
    moves: &mut [Vec<Choice>; 6],
    pops: u8,
) -> Option<[Chances; 6]> {
    let best: Option<Vec<_>> = moves.iter_mut().map(|moves| best_of(search, moves, pops)).collect();
    best?.try_into().ok()
}

/// The chances after the best of `moves`, which keeps only those that are worth a deeper look.
fn best_of(search: &mut Lookahead, moves: &mut Vec<Choice>, pops: u8) -> Option<Chances> {
    let judge =
        |&choice: &Choice| Judged { choice, chances: search.chances(&choice.after(), pops) };
    let judged: Vec<Judged> = moves.iter().map(judge).collect();
    let worth = |judged: &Judged| judged.chances[judged.choice.colour()];
    let best = judged.iter().max_by(|one, other| worth(one).total_cmp(&worth(other)))?;
    let bar = worth(best) - MARGIN / f32::from(pops);
    *moves =
        judged.iter().filter(|judged| worth(judged) >= bar).map(|judged| judged.choice).collect();
    Some(best.chances)
}

fn mean(faces: &[Chances; 6], colour: Colour) -> f32 {
    faces.iter().map(|face| face[colour]).sum::<f32>() / 6.0
}

fn variance(faces: &[Chances; 6]) -> f32 {
    let of_colour = |colour| {
        let mean = mean(faces, colour);
        faces.iter().map(|face| (face[colour] - mean).powi(2)).sum::<f32>() / 6.0
    };
    Colour::ALL.into_iter().map(of_colour).sum()
}
