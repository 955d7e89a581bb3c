//! Every way to place one colour's pegs, in the order of the table, with the moves between them.

use std::collections::HashMap;
use std::ops::Range;

use pyk_rules::{Choice, Colour, Die, Move, Position, Rules, Step};

const TRACK_HOLES: usize = Step::LAST_ON_TRACK.number() as usize;

/// The taken holes of a finish lane, one bit each. A move never lowers this number.
pub type Finish = u8;
/// The finish of a winner, and the count of all others.
pub const FULL: Finish = 0b1111;

/// Where a placement stands in the order.
#[derive(Clone, Copy)]
pub struct Place {
    pub finish: Finish,
    /// The index of its [`Rank`].
    pub rank: u8,
    /// Its index in that rank.
    pub offset: u16,
}

/// The placements with one finish and one sum of steps on the track. Every move leaves its rank
/// for a higher one or another finish, so a rank's members never depend on each other.
#[derive(Default)]
pub struct Rank {
    /// Their indices among all placements with this finish.
    pub span: Range<usize>,
    /// For each face, their moves.
    pub moves: [Vec<Advance>; 6],
    /// For each step, the members with a peg there.
    victims: [Vec<Victim>; TRACK_HOLES + 1],
}

impl Rank {
    /// The members with a peg on this step of the track.
    #[inline]
    pub fn on(&self, step: Step) -> &[Victim] {
        &self.victims[usize::from(step.number())]
    }
}

/// A move that the colour's own pegs allow.
pub struct Advance {
    /// The offset of the placement that moves.
    pub from: u16,
    /// `None` if the move wins.
    pub to: Option<Place>,
    /// The step on which it would capture, as the opponent counts.
    pub hits: Option<Step>,
}

/// A placement's offset before and after it loses a peg. The rank falls by that peg's step.
pub struct Victim {
    pub before: u16,
    pub after: u16,
}

pub struct Placements {
    ranks: [Vec<Rank>; FULL as usize],
    places: HashMap<u32, Place>,
}

impl Placements {
    pub fn new(rules: Rules) -> Self {
        let mut all = Self { ranks: Default::default(), places: HashMap::new() };
        let positions = alone_on_the_board(rules);
        for position in &positions {
            all.insert(position.occupied(Colour::Red));
        }
        for position in &positions {
            all.connect(position);
        }
        for ranks in &mut all.ranks {
            let mut start = 0;
            for rank in ranks {
                rank.span = start..start + rank.span.len();
                start = rank.span.end;
            }
        }
        all
    }

    fn insert(&mut self, pegs: u32) {
        let finish = finish_of(pegs);
        let sum: usize = track_steps(pegs).sum();
        let ranks = &mut self.ranks[usize::from(finish)];
        if ranks.len() <= sum {
            ranks.resize_with(sum + 1, Rank::default);
        }
        let offset = ranks[sum].span.len() as u16;
        self.places.insert(pegs, Place { finish, rank: sum as u8, offset });
        ranks[sum].span.end += 1;
    }

    fn connect(&mut self, position: &Position) {
        let pegs = position.occupied(Colour::Red);
        let place = self.places[&pegs];
        let rank = &mut self.ranks[usize::from(place.finish)][usize::from(place.rank)];
        for die in Die::ALL {
            for choice in position.choices(die).peg_moves() {
                let to = self.places.get(&choice.after().occupied(Colour::Red)).copied();
                let advance = Advance { from: place.offset, to, hits: step_hit_by(&choice) };
                rank.moves[die.index()].push(advance);
            }
        }
        for step in track_steps(pegs) {
            let after = self.places[&(pegs ^ 1 << (step - 1))].offset;
            rank.victims[step].push(Victim { before: place.offset, after });
        }
    }

    /// The place of a colour's pegs, unless all are home.
    pub fn place(&self, pegs: u32) -> Option<Place> {
        self.places.get(&pegs).copied()
    }

    pub fn ranks(&self, finish: Finish) -> &[Rank] {
        &self.ranks[usize::from(finish)]
    }

    /// How many placements have this finish.
    pub fn count(&self, finish: Finish) -> usize {
        self.ranks(finish).last().map_or(0, |rank| rank.span.end)
    }

    /// How many pairs of placements have these two finishes.
    pub fn cells(&self, [one, other]: [Finish; 2]) -> usize {
        self.count(one) * self.count(other)
    }

    /// This finish and those that it can become, short of winning.
    pub fn finishes_from(&self, first: Finish) -> Vec<Finish> {
        let mut reached = [false; FULL as usize];
        reached[usize::from(first)] = true;
        for finish in first..FULL {
            if reached[usize::from(finish)] {
                let moves = self.ranks(finish).iter().flat_map(|rank| rank.moves.iter().flatten());
                for to in moves.filter_map(|advance| advance.to) {
                    reached[usize::from(to.finish)] = true;
                }
            }
        }
        (first..FULL).filter(|&finish| reached[usize::from(finish)]).collect()
    }
}

pub fn finish_of(pegs: u32) -> Finish {
    (pegs >> TRACK_HOLES) as Finish
}

fn track_steps(pegs: u32) -> impl Iterator<Item = usize> {
    (1..=TRACK_HOLES).filter(move |step| pegs >> (step - 1) & 1 == 1)
}

fn step_hit_by(choice: &Choice) -> Option<Step> {
    let Move::Peg { to, .. } = choice.mv() else { return None };
    to.seen_by(Colour::Red, Colour::Yellow)
}

/// Each placement of red that has not won, with yellow in its base. Those with more pegs in the
/// base come first, which keeps the results of captures close together in memory.
fn alone_on_the_board(rules: Rules) -> Vec<Position> {
    let from = |first: Step| (first.number()..).map_while(Step::new);
    from(Step::BASE)
        .flat_map(|a| from(a).map(move |b| (a, b)))
        .flat_map(|(a, b)| from(b).map(move |c| (a, b, c)))
        .flat_map(|(a, b, c)| from(c).map(move |d| [a, b, c, d]))
        .map(|red| [Some(red), None, Some([Step::BASE; 4]), None])
        .filter_map(|pegs| Position::new(pegs, Colour::Red, 0, rules).ok())
        .filter(|position| position.winner().is_none())
        .collect()
}
