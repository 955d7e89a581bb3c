//! Everything that the board draws, as plain data.

use pyk_game::{Hindrance, Peg, Pegs, Turn};
use pyk_rules::{Colour, Die, Move, Rule, Step};

use super::geometry::{Layout, Point};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub layout: Layout,
    /// In the order of [`Peg::all`], for the colours that play.
    pub pegs: [Option<PegLook>; 16],
    pub trails: Vec<Trail>,
    pub cue: Option<Cue>,
    /// The colour whose corner lights up.
    pub lit: Option<Colour>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PegLook {
    pub at: Point,
    pub pose: Pose,
    /// The number of the move that this peg can make.
    pub number: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Still,
    /// The flag alternates, so that each hop starts the animation anew.
    Hop(bool),
    FlyBack,
    Cheer,
    Dance,
    Refuse,
    Movable,
    Chosen,
    Threatened,
}

/// A move drawn on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trail {
    pub kind: TrailKind,
    pub colour: Colour,
    /// From where the peg stands to where it lands.
    pub holes: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrailKind {
    /// A colour's last move.
    Trace,
    /// A move on offer.
    Offer,
    /// The move in focus, or the one to recommend.
    Shown,
}

/// What a peg needed, without words: these faces, or with none, a free way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cue {
    pub at: Point,
    pub faces: Vec<Die>,
}

pub const fn slot(peg: Peg) -> usize {
    4 * peg.colour().index() + peg.number()
}

impl Picture {
    pub fn of(layout: Layout, pegs: &Pegs) -> Self {
        let mut picture = Self { layout, ..Self::default() };
        for peg in Peg::all() {
            if let Some(step) = pegs.step(peg) {
                picture.put(peg, step, Pose::Still);
            }
        }
        picture
    }

    /// The colours that play, from the bottom right on.
    pub fn colours_by_corner(&self) -> [Option<Colour>; 4] {
        let plays = |colour: &Colour| self.pegs[4 * colour.index()].is_some();
        [0, 1, 2, 3].map(|corner| Some(self.layout.colour_at(corner)).filter(plays))
    }

    pub fn put(&mut self, peg: Peg, step: Step, pose: Pose) {
        self.pegs[slot(peg)] =
            Some(PegLook { at: self.layout.place(peg, step), pose, number: None });
    }

    pub fn pose(&mut self, peg: Option<Peg>, pose: Pose) {
        if let Some(look) = peg.and_then(|peg| self.pegs[slot(peg)].as_mut()) {
            look.pose = pose;
        }
    }

    pub fn draw(&mut self, turn: &Turn, kind: TrailKind) {
        let (Some(peg), Move::Peg { from, .. }) = (turn.peg, turn.choice.mv()) else { return };
        let steps = [from].into_iter().chain(turn.choice.path());
        let holes = steps.map(|step| self.layout.place(peg, step)).collect();
        self.trails.push(Trail { kind, colour: peg.colour(), holes });
    }

    /// Draws a move that is yet to be made, with its peg raised and its victim marked.
    pub fn preview(&mut self, turn: &Turn) {
        self.draw(turn, TrailKind::Shown);
        self.pose(turn.sent_back, Pose::Threatened);
        self.pose(turn.peg, Pose::Chosen);
    }

    /// Shakes the pegs that could not use their pop, and shows what the foremost would have needed.
    pub fn explain(&mut self, stuck: &Turn, pegs: &Pegs) {
        let (position, colour) = (stuck.choice.before(), stuck.choice.colour());
        for (step, hindrance) in stuck.hindrances() {
            let can_use =
                |&die: &Die| position.choices(die).obstacles().all(|(held, _)| held != step);
            let faces = match hindrance {
                Hindrance::NeedsEntry if position.rules().has(Rule::EnterOnOne) => {
                    vec![Die::ONE, Die::SIX]
                }
                Hindrance::NeedsEntry => vec![Die::SIX],
                Hindrance::NeedsExactCount => Die::ALL.into_iter().filter(can_use).collect(),
                _ => Vec::new(),
            };
            self.pose(pegs.at(colour, step), Pose::Refuse);
            self.cue = Some(Cue { at: self.layout.hole(colour, step), faces });
        }
    }
}
