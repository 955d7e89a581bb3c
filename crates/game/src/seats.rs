use std::{fmt, ops::Index, ops::IndexMut, str::FromStr};

use pyk_bot::Level;
use pyk_rules::{Colour, Position};
use serde::{Deserialize, Serialize};

use crate::quoting::excerpt;
use crate::{MAX_NAME_CHARS, Person};

/// Who plays a colour.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// Nobody: the colour is not in the game.
    #[default]
    Empty,
    /// Someone at the table.
    Person(Person),
    /// A bot of this level.
    Bot(Level),
}

impl Seat {
    /// How the kind of seat is written: `-`, `human` or a bot level.
    pub const fn kind(&self) -> &'static str {
        match self {
            Self::Empty => "-",
            Self::Person(_) => "human",
            Self::Bot(level) => level.name(),
        }
    }

    /// Whether someone at the table plays here.
    pub const fn is_person(&self) -> bool {
        matches!(self, Self::Person(_))
    }

    /// Who plays here, if it is a person.
    pub const fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            Self::Empty | Self::Bot(_) => None,
        }
    }

    /// The person's name, if this is a person who gave one that can be seen.
    pub fn name(&self) -> Option<&str> {
        let name = &self.person()?.name;
        name.is_visible().then(|| name.as_str())
    }
}

impl FromStr for Seat {
    type Err = SeatsError;

    fn from_str(kind: &str) -> Result<Self, Self::Err> {
        match kind.trim_ascii() {
            "-" => Ok(Self::Empty),
            "human" => Ok(Self::Person(Person::default())),
            level => level.parse().map(Self::Bot).map_err(|_| SeatsError::Unknown(excerpt(level))),
        }
    }
}

/// The seats of red, blue, yellow and green, written `human,-,normal,-` without the people.
/// Serde keeps the people too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct Seats(pub [Seat; 4]);

/// Why seats cannot be read, or do not fit their position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SeatsError {
    /// There are more or fewer than four.
    #[error("there must be four seats, for red, blue, yellow and green")]
    Count,
    /// This is no kind of seat.
    #[error("a seat is human, gentle, easy, normal, hard, master or -, not \"{0}\"")]
    Unknown(String),
    /// This colour has pegs and no seat, or a seat and no pegs.
    #[error("the seats and the position disagree on whether {0} plays")]
    Mismatch(Colour),
    /// A name is past the limit.
    #[error("a name may have at most {MAX_NAME_CHARS} characters")]
    NameTooLong,
}

impl Seats {
    /// The colours that someone plays, clockwise from red.
    pub fn colours(&self) -> Vec<Colour> {
        Colour::ALL.into_iter().filter(|&colour| self[colour] != Seat::Empty).collect()
    }

    /// The colours that people play, clockwise from red.
    pub fn people(&self) -> Vec<Colour> {
        Colour::ALL.into_iter().filter(|&colour| self[colour].is_person()).collect()
    }

    /// How many bots of the same level come before the one at `colour`. Red is counted last, since
    /// it is mostly a person's, whose stand-in should not rename the others.
    pub fn bots_before(&self, colour: Colour) -> usize {
        let order = [Colour::Blue, Colour::Yellow, Colour::Green, Colour::Red];
        let earlier = order.into_iter().take_while(|&other| other != colour);
        earlier
            .filter(|&other| matches!(self[other], Seat::Bot(_)) && self[other] == self[colour])
            .count()
    }

    pub(crate) fn check_against(&self, position: &Position) -> Result<(), SeatsError> {
        let disagrees = |&colour: &Colour| position.plays(colour) == (self[colour] == Seat::Empty);
        Colour::ALL.into_iter().find(disagrees).map(SeatsError::Mismatch).map_or(Ok(()), Err)
    }
}

impl Index<Colour> for Seats {
    type Output = Seat;

    fn index(&self, colour: Colour) -> &Seat {
        &self.0[colour.index()]
    }
}

impl IndexMut<Colour> for Seats {
    fn index_mut(&mut self, colour: Colour) -> &mut Seat {
        &mut self.0[colour.index()]
    }
}

impl fmt::Display for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, blue, yellow, green] = self.0.each_ref().map(Seat::kind);
        write!(f, "{red},{blue},{yellow},{green}")
    }
}

impl FromStr for Seats {
    type Err = SeatsError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut seats = Self::default();
        if text.split(',').count() != seats.0.len() {
            return Err(SeatsError::Count);
        }
        for (seat, kind) in seats.0.iter_mut().zip(text.split(',')) {
            *seat = kind.parse()?;
        }
        Ok(seats)
    }
}
