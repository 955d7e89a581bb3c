use pyk_bot::Level;
use pyk_rules::{Colour, InvalidPosition, Position, Rules};
use serde::{Deserialize, Serialize};

use crate::{Person, Seat, Seats, Series};

/// How quickly a game is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    /// For counting along.
    Slow,
    /// The usual.
    #[default]
    Normal,
    /// For those who know the game.
    Fast,
    /// No animation and no waiting.
    Instant,
}

impl Pace {
    /// Every pace, from the slowest.
    pub const ALL: &[Self] = &[Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    /// How the pace is written in links and settings.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Normal => "normal",
            Self::Fast => "fast",
            Self::Instant => "instant",
        }
    }

    /// The pace with this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|pace| pace.name() == name)
    }
}

/// Where a game's pops come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum DiceSource {
    /// The device's random generator.
    #[default]
    Random,
    /// A practice link set the first pops; later ones are random.
    Set,
    /// People enter the pops of a real die.
    Real,
}

impl DiceSource {
    /// How the source is written in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Set => "set",
            Self::Real => "real",
        }
    }

    /// The source with this name.
    pub fn from_name(name: &str) -> Option<Self> {
        [Self::Random, Self::Set, Self::Real].into_iter().find(|source| source.name() == name)
    }
}

/// What people choose before a game. The default is red against three Normal bots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Who plays each colour.
    pub seats: Seats,
    /// The house rules, and whether two sets are played.
    pub rules: Rules,
    /// Where the pops come from.
    pub dice: DiceSource,
    /// The series that the game belongs to.
    pub series: Option<Series>,
}

impl Default for Setup {
    fn default() -> Self {
        let bot = || Seat::Bot(Level::Normal);
        Self {
            seats: Seats([Seat::Person(Person::default()), bot(), bot(), bot()]),
            rules: Rules::CLASSIC,
            dice: DiceSource::Random,
            series: None,
        }
    }
}

impl Setup {
    /// The board before the opening pop. It needs two colours, and with two sets all four.
    pub fn position(&self) -> Result<Position, InvalidPosition> {
        let colours = self.seats.colours();
        Position::start(&colours, colours.first().copied().unwrap_or(Colour::Red), self.rules)
    }
}
