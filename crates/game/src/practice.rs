use std::str::FromStr;

use pyk_rules::{Colour, Die, ParsePositionError, ParseRulesError, Position, Rules};

use crate::quoting::{MAX_NOTATION_BYTES, excerpt};
use crate::{Pace, Person, Seat, Seats, SeatsError};

/// The most pops that a practice link may set.
pub const MAX_SET_POPS: usize = 2_000;

/// What a practice link asks for, read from the part after `#play?`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    pub(crate) position: Position,
    pub(crate) seats: Seats,
    pub(crate) dice: Vec<Die>,
    pub(crate) pace: Option<Pace>,
}

/// Why a practice link makes no sense.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PracticeError {
    /// The link has no `position`.
    #[error("the link needs a position")]
    NoPosition,
    /// The link has a part of this name, which no link has.
    #[error("a link has position, seats, rules, dice and pace, not \"{0}\"")]
    UnknownPart(String),
    /// The link has this part twice.
    #[error("the link gives {0} twice")]
    Repeated(&'static str),
    /// This part is far longer than any value that it can have.
    #[error("the link's {0} is too long")]
    TooLong(&'static str),
    /// The position cannot be read.
    #[error(transparent)]
    Position(#[from] ParsePositionError),
    /// The rules cannot be read.
    #[error(transparent)]
    Rules(#[from] ParseRulesError),
    /// The seats cannot be read, or do not fit the position.
    #[error(transparent)]
    Seats(#[from] SeatsError),
    /// This is among the dice.
    #[error("the dice are digits from 1 to 6, not \"{0}\"")]
    Die(char),
    /// There are more than [`MAX_SET_POPS`] dice.
    #[error("a link may set at most {MAX_SET_POPS} pops")]
    TooManyDice,
    /// This is no pace.
    #[error("the pace is slow, normal, fast or instant, not \"{0}\"")]
    Pace(String),
}

impl Practice {
    /// The pace that the link names. It is no part of the game.
    pub const fn pace(&self) -> Option<Pace> {
        self.pace
    }
}

impl FromStr for Practice {
    type Err = PracticeError;

    fn from_str(query: &str) -> Result<Self, Self::Err> {
        let [position, seats, rules, dice, pace] = parts(query)?;
        let rules: Rules = rules.unwrap_or_default().parse()?;
        let position = Position::parse(&position.ok_or(PracticeError::NoPosition)?, rules)?;
        let seats = seats.map_or_else(|| Ok(people_for(&position)), |seats| seats.parse())?;
        seats.check_against(&position)?;
        let pace = pace.map(|name| Pace::from_name(&name).ok_or(PracticeError::Pace(name)));
        Ok(Self {
            position,
            seats,
            dice: set_pops(&dice.unwrap_or_default())?,
            pace: pace.transpose()?,
        })
    }
}

fn parts(query: &str) -> Result<[Option<String>; 5], PracticeError> {
    const NAMES: [&str; 5] = ["position", "seats", "rules", "dice", "pace"];
    let mut values = [const { None }; 5];
    for (name, value) in form_urlencoded::parse(query.as_bytes()) {
        let Some(index) = NAMES.iter().position(|&known| known == name) else {
            return Err(PracticeError::UnknownPart(excerpt(&name)));
        };
        if name != "dice" && value.len() > MAX_NOTATION_BYTES {
            return Err(PracticeError::TooLong(NAMES[index]));
        }
        // No value holds a plus, so an encoded one also stands for a space.
        let value = value.chars().map(|c| if c == '+' { ' ' } else { c }).collect();
        if values[index].replace(value).is_some() {
            return Err(PracticeError::Repeated(NAMES[index]));
        }
    }
    Ok(values)
}

fn people_for(position: &Position) -> Seats {
    let seat = |colour| match position.plays(colour) {
        true => Seat::Person(Person::default()),
        false => Seat::Empty,
    };
    Seats(Colour::ALL.map(seat))
}

fn set_pops(digits: &str) -> Result<Vec<Die>, PracticeError> {
    if digits.chars().nth(MAX_SET_POPS).is_some() {
        return Err(PracticeError::TooManyDice);
    }
    digits.chars().map(|digit| Die::from_digit(digit).ok_or(PracticeError::Die(digit))).collect()
}
