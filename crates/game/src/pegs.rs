use pyk_rules::{Choice, Colour, Effect, Move, Position, Step};

use crate::Turn;

/// One particular peg, the same from the first pop to the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Peg {
    colour: Colour,
    number: u8,
}

impl Peg {
    /// All sixteen pegs, red's first.
    pub fn all() -> impl Iterator<Item = Self> {
        Colour::ALL.into_iter().flat_map(|colour| (0..4).map(move |number| Self { colour, number }))
    }

    /// Its colour.
    pub const fn colour(self) -> Colour {
        self.colour
    }

    /// Which of its colour's four it is, 0 to 3; also its place in the base.
    pub const fn number(self) -> usize {
        self.number as usize
    }
}

/// Which peg stands where. A position knows only that some peg does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pegs([Option<[Step; 4]>; 4]);

impl Pegs {
    /// The pegs of a position, numbered from the rearmost on.
    pub fn of(position: &Position) -> Self {
        Self(Colour::ALL.map(|colour| position.steps(colour)))
    }

    /// Where a peg stands, if its colour plays.
    pub fn step(&self, peg: Peg) -> Option<Step> {
        Some(self.0[peg.colour.index()]?[peg.number()])
    }

    /// The peg of `colour` on `step`; in the base, the one that enters next.
    pub fn at(&self, colour: Colour, step: Step) -> Option<Peg> {
        let number = self.0[colour.index()]?.iter().rposition(|&place| place == step)?;
        Some(Peg { colour, number: number as u8 })
    }

    /// The turn that `choice` would be, with the pegs that it concerns.
    pub fn turn(&self, choice: Choice) -> Turn {
        let Move::Peg { from, to } = choice.mv() else {
            return Turn { choice, peg: None, sent_back: None };
        };
        let peg = self.at(choice.colour(), from);
        let sent_back = match choice.effect() {
            Effect::Capture(victim) => {
                to.seen_by(choice.colour(), victim).and_then(|step| self.at(victim, step))
            }
            Effect::Mine(_) => peg,
            _ => None,
        };
        Turn { choice, peg, sent_back }
    }

    /// Moves the pegs as `turn` did.
    pub fn follow(&mut self, turn: &Turn) {
        if let (Some(peg), Move::Peg { to, .. }) = (turn.peg, turn.choice.mv()) {
            self.place(peg, to);
        }
        if let Some(peg) = turn.sent_back {
            self.place(peg, Step::BASE);
        }
    }

    fn place(&mut self, peg: Peg, step: Step) {
        if let Some(steps) = &mut self.0[peg.colour.index()] {
            steps[peg.number()] = step;
        }
    }
}
