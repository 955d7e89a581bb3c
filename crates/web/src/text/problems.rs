//! Why something from outside was refused, as a clause for a sentence of ours.

use pyk_game::{
    ImportError, MAX_FILE_BYTES, MAX_FILE_GAMES, MAX_NAME_CHARS, MAX_POPS, MAX_SET_POPS,
    PracticeError, RecordError, SeatsError,
};
use pyk_rules::{InvalidPosition, ParsePositionError, ParseRulesError};

use super::say;
use super::terms::{colour, quoted};

pub fn invalid_position(error: &InvalidPosition) -> String {
    match *error {
        InvalidPosition::TooFewColours => say::TOO_FEW_COLOURS.with(&[]),
        InvalidPosition::AbsentTurn(absent) => say::ABSENT_TURN.with(&[&colour(absent)]),
        InvalidPosition::SharedHole(owner, step) => say::SHARED_HOLE.with(&[&colour(owner), &step]),
        InvalidPosition::TeamsNeedFourColours => say::TEAMS_NEED_FOUR.with(&[]),
        InvalidPosition::Tries => say::BAD_TRIES.with(&[]),
        InvalidPosition::TwoWinners => say::TWO_WINNERS.with(&[]),
        _ => say::BAD_POSITION.with(&[]),
    }
}

fn position(error: &ParsePositionError) -> String {
    match error {
        ParsePositionError::PegCount(owner) => say::PEG_COUNT.with(&[&colour(*owner)]),
        ParsePositionError::Step(step) => say::BAD_STEP.with(&[&quoted(step)]),
        ParsePositionError::Turn(turn) => say::BAD_TURN.with(&[&quoted(turn)]),
        ParsePositionError::Invalid(invalid) => invalid_position(invalid),
        _ => say::BAD_POSITION.with(&[]),
    }
}

fn rules(error: &ParseRulesError) -> String {
    match error {
        ParseRulesError::Unknown(name) => say::UNKNOWN_RULE.with(&[&quoted(name)]),
        ParseRulesError::Conflict(one, other) => {
            say::RULES_CONFLICT.with(&[&one.name(), &other.name()])
        }
        _ => say::BAD_FIELD.with(&[&"rules"]),
    }
}

fn seats(error: &SeatsError) -> String {
    match error {
        SeatsError::Unknown(kind) => say::UNKNOWN_SEAT.with(&[&quoted(kind)]),
        SeatsError::Mismatch(seat) => say::SEAT_MISMATCH.with(&[&colour(*seat)]),
        SeatsError::NameTooLong => say::NAME_TOO_LONG.with(&[&MAX_NAME_CHARS]),
        _ => say::SEAT_COUNT.with(&[]),
    }
}

pub fn practice(error: &PracticeError) -> String {
    match error {
        PracticeError::UnknownPart(part) => say::UNKNOWN_PART.with(&[&quoted(part)]),
        PracticeError::Repeated(part) => say::REPEATED_PART.with(&[part]),
        PracticeError::TooLong(part) => say::PART_TOO_LONG.with(&[part]),
        PracticeError::Position(error) => position(error),
        PracticeError::Rules(error) => rules(error),
        PracticeError::Seats(error) => seats(error),
        PracticeError::Die(digit) => say::BAD_DIE.with(&[&quoted(&digit.to_string())]),
        PracticeError::TooManyDice => say::TOO_MANY_DICE.with(&[&MAX_SET_POPS]),
        PracticeError::Pace(pace) => say::BAD_PACE.with(&[&quoted(pace)]),
        _ => say::NO_POSITION.with(&[]),
    }
}

pub fn record(error: &RecordError) -> String {
    match error {
        RecordError::NotJson { line, column } => say::NOT_JSON.with(&[line, column]),
        RecordError::CutShort => say::CUT_SHORT.with(&[]),
        RecordError::Newer(format) => say::NEWER_FORMAT.with(&[format]),
        RecordError::MissingField(field) => say::MISSING_FIELD.with(&[field]),
        RecordError::BadField(field) => say::BAD_FIELD.with(&[field]),
        RecordError::UnknownField(field) => say::UNKNOWN_FIELD.with(&[&quoted(field)]),
        RecordError::Rules(error) => rules(error),
        RecordError::Position(error) => position(error),
        RecordError::Seats(error) => seats(error),
        RecordError::IllegalPlay(pop) => say::ILLEGAL_PLAY.with(&[pop]),
        RecordError::TooManyPops => say::TOO_MANY_POPS.with(&[&MAX_POPS]),
        _ => say::NOT_A_GAME.with(&[]),
    }
}

pub fn import(error: &ImportError) -> String {
    match error {
        ImportError::Empty => say::EMPTY.with(&[]),
        ImportError::TooLarge => say::TOO_LARGE.with(&[&(MAX_FILE_BYTES / 1_000_000)]),
        ImportError::TooManyGames => say::TOO_MANY_GAMES.with(&[&MAX_FILE_GAMES]),
        ImportError::NotText => say::NOT_TEXT.with(&[]),
        ImportError::DamagedLink => say::DAMAGED_LINK.with(&[]),
        ImportError::Record(error) => record(error),
        _ => say::NOT_A_GAME.with(&[]),
    }
}
