use std::fmt;

use crate::step::parse_step;
use crate::{Colour, InvalidPosition, Position, Rule, Rules, Step};

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParsePositionError {
    /// The text is not four groups of pegs, a colour and perhaps a count of tries or sixes.
    #[error(
        "a position is four colours' pegs and the colour to pop, as in 0,0,5,26/-/0,3,15,31/- y"
    )]
    Shape,
    /// This colour has more or fewer than four pegs.
    #[error("{0} needs four steps, or - if it does not play")]
    PegCount(Colour),
    /// This is not a number from 0 to 32.
    #[error("a step is a number from 0 to 32, not \"{0}\"")]
    Step(String),
    /// This is not a colour's letter.
    #[error("the colour to pop is r, b, y or g, not \"{0}\"")]
    Turn(String),
    /// The text is well formed, but the position cannot be.
    #[error(transparent)]
    Invalid(#[from] InvalidPosition),
}

impl Position {
    /// Reads a position such as `0,0,5,26/-/0,3,15,31/- y`, to be played under `rules`.
    pub fn parse(text: &str, rules: Rules) -> Result<Self, ParsePositionError> {
        let fields: Vec<&str> = text.split_ascii_whitespace().collect();
        let (board, turn, (tries, sixes)) = match fields[..] {
            [board, turn] => (board, turn, (0, 0)),
            [board, turn, count] => (board, turn, parse_count(count, rules)?),
            _ => return Err(ParsePositionError::Shape),
        };
        if board.split('/').count() != Colour::ALL.len() {
            return Err(ParsePositionError::Shape);
        }
        let mut pegs = [None; 4];
        for (colour, group) in Colour::ALL.into_iter().zip(board.split('/')) {
            if group != "-" {
                pegs[colour.index()] = Some(parse_steps(colour, group)?);
            }
        }
        let turn = Colour::ALL
            .into_iter()
            .find(|colour| turn.chars().eq([colour.letter()]))
            .ok_or_else(|| ParsePositionError::Turn(turn.to_owned()))?;
        let mut position = Self::new(pegs, turn, tries, rules)?;
        position.sixes = sixes;
        Ok(position)
    }
}

/// The tries used and the sixes in a row that the third field stands for.
fn parse_count(field: &str, rules: Rules) -> Result<(u8, u8), InvalidPosition> {
    let counts_sixes = rules.has(Rule::ThreeSixes);
    match field {
        "1" => Ok((1, 0)),
        "2" => Ok((2, 0)),
        "6" if counts_sixes => Ok((0, 1)),
        "66" if counts_sixes => Ok((0, 2)),
        _ if field.starts_with('6') || (counts_sixes && !rules.has(Rule::ThreeTries)) => {
            Err(InvalidPosition::Sixes)
        }
        _ => Err(InvalidPosition::Tries),
    }
}

fn parse_steps(colour: Colour, group: &str) -> Result<[Step; 4], ParsePositionError> {
    let mut steps = [Step::BASE; 4];
    if group.split(',').count() != steps.len() {
        return Err(ParsePositionError::PegCount(colour));
    }
    for (step, text) in steps.iter_mut().zip(group.split(',')) {
        *step = parse_step(text).ok_or_else(|| ParsePositionError::Step(text.to_owned()))?;
    }
    Ok(steps)
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for colour in Colour::ALL {
            match self.steps(colour) {
                Some([a, b, c, d]) => write!(f, "{a},{b},{c},{d}")?,
                None => f.write_str("-")?,
            }
            f.write_str(if colour == Colour::Green { " " } else { "/" })?;
        }
        write!(f, "{}", self.turn.letter())?;
        match (self.tries, self.sixes) {
            (0, 0) => Ok(()),
            (0, 1) => f.write_str(" 6"),
            (0, _) => f.write_str(" 66"),
            (tries, _) => write!(f, " {tries}"),
        }
    }
}
