use serde::{Deserialize, Serialize};

use crate::step::{HOLES_BETWEEN_STARTS, TRACK_HOLES};
use crate::{Colour, Rule, Rules, Step};

/// Steps 1 to 28 as a set.
pub(crate) const TRACK: u32 = (1 << TRACK_HOLES) - 1;
/// Steps 29 to 32 as a set.
pub(crate) const FINISH: u32 = !TRACK;
/// Under three tries, the most that can have been used with one still to come.
pub(crate) const MOST_TRIES_USED: u8 = 2;
/// Under three sixes, the most in a row that count.
pub(crate) const MOST_SIXES: u8 = 2;

/// Where every peg stands, whose pop it is, and the rules in force. Always valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(into = "(String, Rules)", try_from = "(String, Rules)")]
pub struct Position {
    /// For each colour, bit `s - 1` is set when a peg stands on step `s`.
    pub(crate) occupied: [u32; 4],
    /// Bit `c` is set when colour `c` plays.
    playing: u8,
    pub(crate) turn: Colour,
    pub(crate) tries: u8,
    pub(crate) sixes: u8,
    pub(crate) rules: Rules,
}

/// Why pegs, a colour to pop and rules do not make a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidPosition {
    /// Fewer than two colours play.
    #[error("at least two colours must play")]
    TooFewColours,
    /// The colour to pop does not play.
    #[error("{0} is to pop, but does not play")]
    AbsentTurn(Colour),
    /// This colour's step holds a second peg.
    #[error("two pegs stand on one hole, step {1} of {0}")]
    SharedHole(Colour, Step),
    /// Two sets need all four colours.
    #[error("the rule teams needs all four colours")]
    TeamsNeedFourColours,
    /// Tries are counted without the rule, or past two.
    #[error("the count of tries must be 1 or 2, and needs the rule threeTries")]
    Tries,
    /// The game would have ended with the first of them.
    #[error("more than one side has all its pegs home")]
    TwoWinners,
    /// Sixes in a row are counted without the rule, or past two.
    #[error("sixes in a row are written 6 or 66, and need the rule threeSixes")]
    Sixes,
}

impl Position {
    /// Checks and builds a position from the steps of red, blue, yellow and green, in any order.
    pub fn new(
        pegs: [Option<[Step; 4]>; 4],
        turn: Colour,
        tries: u8,
        rules: Rules,
    ) -> Result<Self, InvalidPosition> {
        let mut position = Self { occupied: [0; 4], playing: 0, turn, tries, sixes: 0, rules };
        for (colour, steps) in Colour::ALL.into_iter().zip(pegs) {
            let Some(steps) = steps else { continue };
            position.playing |= 1 << colour.index();
            for step in steps {
                if position.occupant(colour, step).is_some() {
                    return Err(InvalidPosition::SharedHole(colour, step));
                }
                position.occupied[colour.index()] |= step.bit();
            }
        }
        position.check_table().map(|()| position)
    }

    fn check_table(&self) -> Result<(), InvalidPosition> {
        let colours = self.playing.count_ones();
        let most_tries = if self.rules.has(Rule::ThreeTries) { MOST_TRIES_USED } else { 0 };
        let has_beaten =
            |winner| self.colours().all(|c| self.allied(winner, c) || !self.has_won(c));
        if colours < 2 {
            Err(InvalidPosition::TooFewColours)
        } else if !self.plays(self.turn) {
            Err(InvalidPosition::AbsentTurn(self.turn))
        } else if self.rules.has(Rule::Teams) && colours < 4 {
            Err(InvalidPosition::TeamsNeedFourColours)
        } else if self.tries > most_tries {
            Err(InvalidPosition::Tries)
        } else if !self.winner().is_none_or(has_beaten) {
            Err(InvalidPosition::TwoWinners)
        } else {
            Ok(())
        }
    }

    /// The position in which `colours` begin a game, with `first` to pop.
    pub fn start(colours: &[Colour], first: Colour, rules: Rules) -> Result<Self, InvalidPosition> {
        let leader = if rules.has(Rule::HeadStart) { Step::START } else { Step::BASE };
        let [third, fourth] =
            if rules.has(Rule::TwoPegs) { [Step(31), Step::LAST] } else { [Step::BASE; 2] };
        let steps = [Step::BASE, leader, third, fourth];
        Self::new(Colour::ALL.map(|c| colours.contains(&c).then_some(steps)), first, 0, rules)
    }

    /// The rules in force.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The colour to pop; in a won position, the one that made the last move.
    #[inline]
    pub const fn turn(&self) -> Colour {
        self.turn
    }

    /// How many of its three tries the colour to pop has used.
    #[inline]
    pub const fn tries(&self) -> u8 {
        self.tries
    }

    /// How many sixes in a row the colour to pop has had. Only [`Rule::ThreeSixes`] counts them.
    #[inline]
    pub const fn sixes(&self) -> u8 {
        self.sixes
    }

    /// Whether `colour` is in the game.
    #[inline]
    pub const fn plays(&self, colour: Colour) -> bool {
        self.playing >> colour.index() & 1 == 1
    }

    /// The colours in the game, clockwise from red.
    #[inline]
    pub fn colours(&self) -> impl Iterator<Item = Colour> + use<> {
        let position = *self;
        Colour::ALL.into_iter().filter(move |&colour| position.plays(colour))
    }

    /// The steps of a colour's pegs, ascending, if it plays.
    pub fn steps(&self, colour: Colour) -> Option<[Step; 4]> {
        let mut steps = [Step::BASE; 4];
        let mut rest = self.occupied(colour);
        for step in steps.iter_mut().rev() {
            *step = Step((u32::BITS - rest.leading_zeros()) as u8);
            rest &= !step.bit();
        }
        self.plays(colour).then_some(steps)
    }

    /// A colour's pegs outside its base, as a set: bit `s - 1` stands for step `s`.
    #[inline]
    pub const fn occupied(&self, colour: Colour) -> u32 {
        self.occupied[colour.index()]
    }

    /// The track pegs of `owner` as a set like [`Position::occupied`], in the steps of `viewer`.
    #[inline]
    pub const fn track_seen_by(&self, owner: Colour, viewer: Colour) -> u32 {
        let pegs = self.occupied(owner) & TRACK;
        let shift = HOLES_BETWEEN_STARTS * ((owner as u8 + 4 - viewer as u8) % 4);
        (pegs << shift | pegs >> (TRACK_HOLES - shift)) & TRACK
    }

    /// The colour of the peg on the hole that `viewer` counts as `step`.
    #[inline]
    pub fn occupant(&self, viewer: Colour, step: Step) -> Option<Colour> {
        if self.occupied(viewer) & step.bit() != 0 {
            return Some(viewer);
        }
        (1..4)
            .map(|seats| viewer.clockwise(seats))
            .find(|&owner| self.track_seen_by(owner, viewer) & step.bit() != 0)
    }

    /// How many of a colour's pegs are in the finish.
    #[inline]
    pub const fn pegs_home(&self, colour: Colour) -> u8 {
        (self.occupied(colour) & FINISH).count_ones() as u8
    }

    /// Whether two colours win together: they are the same, or partners in a game of two sets.
    #[inline]
    pub fn allied(&self, one: Colour, other: Colour) -> bool {
        one == other || (self.rules.has(Rule::Teams) && one.opposite() == other)
    }

    /// Whether the side of `colour` has all its pegs home.
    #[inline]
    pub fn has_won(&self, colour: Colour) -> bool {
        self.is_all_home(colour)
            && (!self.rules.has(Rule::Teams) || self.is_all_home(colour.opposite()))
    }

    /// The colour that won, once the game is over. Its partner, if any, won too.
    #[inline]
    pub fn winner(&self) -> Option<Colour> {
        if !self.occupied.contains(&FINISH) {
            return None;
        }
        (0..4).map(|seats| self.turn.clockwise(seats)).find(|&colour| self.has_won(colour))
    }

    /// The position in which the others play on for places: the winner is absent, and the next
    /// colour clockwise pops. `None` before a win, with two sets, or if only one other is left.
    pub fn play_on(&self) -> Option<Self> {
        let winner = self.winner()?;
        let pegs = Colour::ALL.map(|colour| self.steps(colour).filter(|_| colour != winner));
        let next = (1..4).map(|seats| winner.clockwise(seats)).find(|&c| self.plays(c))?;
        // Too few colours, for a game or for two sets, make no position.
        Self::new(pegs, next, 0, self.rules).ok()
    }

    #[inline]
    pub(crate) const fn is_all_home(&self, colour: Colour) -> bool {
        self.occupied(colour) == FINISH
    }
}
