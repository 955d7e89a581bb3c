use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// A departure from the leaflet's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// Two sets: red and yellow against blue and green.
    Teams,
    /// Passing is legal only when no peg can move.
    MustMove,
    /// When some move captures, only capturing moves are legal.
    MustCapture,
    /// A 1 also enters a peg, without a further pop.
    EnterOnOne,
    /// A colour with no peg on the track has three pops to find a move.
    ThreeTries,
    /// No peg passes over an occupied finish hole.
    NoJumpInFinish,
    /// A new game begins with one peg of each colour on its start hole.
    HeadStart,
    /// No move ends on an opponent that stands on its own start hole.
    SafeStart,
    /// A peg that ends on an opponent standing on its own start hole goes back to base itself.
    MineStart,
    /// A count past finish hole 4 turns back.
    BounceFinish,
    /// A count past finish hole 4 goes to the furthest free finish hole within reach.
    GenerousFinish,
    /// When a peg can enter, that is the only legal move.
    MustEnter,
    /// While a peg waits in the base, the peg on the start hole must move if it can.
    ClearStart,
    /// A capture gives another pop.
    CaptureAgain,
    /// A colour's third 6 in a row is void and ends its turn.
    ThreeSixes,
    /// A new game begins with two pegs of each colour home, in finish holes 3 and 4.
    TwoPegs,
}

impl Rule {
    /// Every rule, in the order of the notation.
    pub const ALL: &[Self] = &[
        Self::Teams,
        Self::MustMove,
        Self::MustCapture,
        Self::EnterOnOne,
        Self::ThreeTries,
        Self::NoJumpInFinish,
        Self::HeadStart,
        Self::SafeStart,
        Self::MineStart,
        Self::BounceFinish,
        Self::GenerousFinish,
        Self::MustEnter,
        Self::ClearStart,
        Self::CaptureAgain,
        Self::ThreeSixes,
        Self::TwoPegs,
    ];

    /// How the rule is written in a link or a flag.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Teams => "teams",
            Self::MustMove => "mustMove",
            Self::MustCapture => "mustCapture",
            Self::EnterOnOne => "enterOnOne",
            Self::ThreeTries => "threeTries",
            Self::NoJumpInFinish => "noJumpInFinish",
            Self::HeadStart => "headStart",
            Self::SafeStart => "start:safe",
            Self::MineStart => "start:mine",
            Self::BounceFinish => "finish:bounce",
            Self::GenerousFinish => "finish:generous",
            Self::MustEnter => "mustEnter",
            Self::ClearStart => "clearStart",
            Self::CaptureAgain => "captureAgain",
            Self::ThreeSixes => "threeSixes",
            Self::TwoPegs => "twoPegs",
        }
    }

    /// The rule that cannot hold together with this one.
    pub const fn rival(self) -> Option<Self> {
        match self {
            Self::SafeStart => Some(Self::MineStart),
            Self::MineStart => Some(Self::SafeStart),
            Self::BounceFinish => Some(Self::GenerousFinish),
            Self::GenerousFinish => Some(Self::BounceFinish),
            _ => None,
        }
    }

    #[inline]
    const fn bit(self) -> u16 {
        1 << self as u16
    }
}

/// A set of rules that can hold together, written `mustMove,start:mine`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(into = "String", try_from = "String")]
pub struct Rules(u16);

impl Rules {
    /// The leaflet's game, with no house rule.
    pub const CLASSIC: Self = Self(0);

    /// Whether `rule` holds.
    #[inline]
    pub const fn has(self, rule: Rule) -> bool {
        self.0 & rule.bit() != 0
    }

    /// These rules and `rule`, which replaces the other value of `start` or `finish`.
    #[must_use]
    pub const fn with(self, rule: Rule) -> Self {
        let rest = match rule.rival() {
            Some(rival) => self.without(rival),
            None => self,
        };
        Self(rest.0 | rule.bit())
    }

    /// These rules less `rule`.
    #[must_use]
    pub const fn without(self, rule: Rule) -> Self {
        Self(self.0 & !rule.bit())
    }

    /// The rules that hold, in the order of [`Rule::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Rule> {
        Rule::ALL.iter().copied().filter(move |&rule| self.has(rule))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, rule) in self.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { "," })?;
            f.write_str(rule.name())?;
        }
        Ok(())
    }
}

/// Why a text is not a set of rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseRulesError {
    /// No rule has this name.
    #[error("there is no rule \"{0}\"; the rules are {names}", names = known_names())]
    Unknown(String),
    /// Both values of `start` or of `finish` were given.
    #[error("the rules {} and {} exclude each other", .0.name(), .1.name())]
    Conflict(Rule, Rule),
}

fn known_names() -> String {
    Rule::ALL.iter().map(|rule| rule.name()).collect::<Vec<_>>().join(", ")
}

impl FromStr for Rules {
    type Err = ParseRulesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut rules = Self::CLASSIC;
        for name in text.split(',').map(str::trim_ascii).filter(|name| !name.is_empty()) {
            let Some(&rule) = Rule::ALL.iter().find(|rule| rule.name() == name) else {
                return Err(ParseRulesError::Unknown(name.to_owned()));
            };
            if let Some(rival) = rule.rival().filter(|&rival| rules.has(rival)) {
                return Err(ParseRulesError::Conflict(rival, rule));
            }
            rules = rules.with(rule);
        }
        Ok(rules)
    }
}
