//! Everything that the board draws, as plain data.

use pyk_game::{Peg, Pegs, Turn};
use pyk_rules::{Choices, Colour, Die, Move, Obstacle, Step};

use super::geometry::{Layout, Point};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub layout: Layout,
    /// In the order of [`Peg::all`], for the colours that play.
    pegs: [Option<PegLook>; 16],
    pub trails: Vec<Trail>,
    pub cue: Option<Cue>,
    /// The colour whose corner lights up.
    pub lit: Option<Colour>,
    /// Where a peg is being struck.
    pub hit: Option<Point>,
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
    /// A little one's peg goes back to its base in a bubble.
    FloatBack,
    Cheer,
    Dance,
    Refuse,
    Movable,
    Chosen,
    Threatened,
    /// Under a finger that drags it.
    Carried,
}

/// A move drawn on the board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Trail {
    pub kind: TrailKind,
    pub colour: Colour,
    /// From where the peg stands to where it lands.
    pub holes: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TrailKind {
    /// A colour's last move.
    Trace,
    /// A move on offer.
    Offer,
    /// The move in focus, or the one to recommend.
    Shown,
    /// An arrow for a move that was not the best.
    Worse,
    /// An arrow for the best move.
    Better,
    /// Holes to count, which make a reason.
    Counted,
}

/// Faces beside a peg: those that it needed, or that a reason counts. None stands for a free way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cue {
    pub at: Point,
    pub faces: Vec<Die>,
}

const fn slot(peg: Peg) -> usize {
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

    pub const fn look(&self, peg: Peg) -> Option<PegLook> {
        self.pegs[slot(peg)]
    }

    /// Takes a colour's pegs off the board.
    pub fn remove(&mut self, colour: Colour) {
        self.pegs[4 * colour.index()..][..4].fill(None);
    }

    pub fn carry(&mut self, peg: Peg, at: Point) {
        self.pegs[slot(peg)] = Some(PegLook { at, pose: Pose::Carried, number: None });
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

    /// Numbers the pegs that can move and rings their landing holes. The move `shown` stands out.
    pub fn offer(&mut self, choices: &Choices, pegs: &Pegs, shown: Option<Move>) {
        for (choice, number) in choices.peg_moves().zip(1..) {
            let turn = pegs.turn(choice);
            if let Some(look) = turn.peg.and_then(|peg| self.pegs[slot(peg)].as_mut()) {
                (look.pose, look.number) = (Pose::Movable, Some(number));
            }
            match shown == Some(choice.mv()) {
                true => self.preview(&turn),
                false => self.draw(&turn, TrailKind::Offer),
            }
        }
    }

    /// Shakes the mover's peg on `step`, and shows which faces it could have used.
    pub fn refuse(&mut self, choices: &Choices, pegs: &Pegs, step: Step) {
        let (position, colour) = (choices.position(), choices.position().turn());
        let obstacle = |die| position.choices(die).obstacles().find(|&(held, _)| held == step);
        let lacks_the_face = obstacle(choices.die()).is_some_and(|(_, obstacle)| {
            let stays_on_track =
                step.number() + choices.die().pips() <= Step::LAST_ON_TRACK.number();
            obstacle == Obstacle::CannotEnter || !stays_on_track
        });
        let enters_but_for_a_peg =
            |die| step == Step::BASE && obstacle(die) != obstacle(choices.die());
        let would_do = |&die: &Die| obstacle(die).is_none() || enters_but_for_a_peg(die);
        let faces = Die::ALL.into_iter().filter(|_| lacks_the_face).filter(would_do).collect();
        self.pose(pegs.at(colour, step), Pose::Refuse);
        self.cue = Some(Cue { at: self.layout.hole(colour, step), faces });
    }
}
