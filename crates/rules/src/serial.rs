//! The plain forms that serde writes. Each is read back through the notation or the move generator,
//! so that whatever is read is valid.

use crate::{Choice, Choices, Colour, Die, IllegalMove, InvalidDie, Move, Position, Rules, Step};
use crate::{ParseMoveError, ParsePositionError, ParseRulesError};

impl From<Colour> for char {
    fn from(colour: Colour) -> Self {
        colour.letter()
    }
}

impl TryFrom<char> for Colour {
    type Error = &'static str;

    fn try_from(letter: char) -> Result<Self, Self::Error> {
        let colour = Self::ALL.into_iter().find(|colour| colour.letter() == letter);
        colour.ok_or("a colour is r, b, y or g")
    }
}

impl From<Step> for u8 {
    fn from(step: Step) -> Self {
        step.number()
    }
}

impl TryFrom<u8> for Step {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("a step is a number from 0 to 32")
    }
}

impl From<Die> for u8 {
    fn from(die: Die) -> Self {
        die.pips()
    }
}

impl TryFrom<u8> for Die {
    type Error = InvalidDie;

    fn try_from(pips: u8) -> Result<Self, Self::Error> {
        Self::new(pips)
    }
}

impl From<Move> for String {
    fn from(mv: Move) -> Self {
        mv.to_string()
    }
}

impl TryFrom<String> for Move {
    type Error = ParseMoveError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Rules> for String {
    fn from(rules: Rules) -> Self {
        rules.to_string()
    }
}

impl TryFrom<String> for Rules {
    type Error = ParseRulesError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Position> for (String, Rules) {
    fn from(position: Position) -> Self {
        (position.to_string(), position.rules())
    }
}

impl TryFrom<(String, Rules)> for Position {
    type Error = ParsePositionError;

    fn try_from((text, rules): (String, Rules)) -> Result<Self, Self::Error> {
        Self::parse(&text, rules)
    }
}

impl From<Choices> for (Position, Die) {
    fn from(choices: Choices) -> Self {
        (*choices.position(), choices.die())
    }
}

impl From<(Position, Die)> for Choices {
    fn from((position, die): (Position, Die)) -> Self {
        position.choices(die)
    }
}

impl From<Choice> for (Position, Die, Move) {
    fn from(choice: Choice) -> Self {
        (*choice.before(), choice.die(), choice.mv())
    }
}

impl TryFrom<(Position, Die, Move)> for Choice {
    type Error = IllegalMove;

    fn try_from((position, die, mv): (Position, Die, Move)) -> Result<Self, Self::Error> {
        position.choices(die).find(mv)
    }
}
