//! Why something from outside was refused, as the `$cause` of a sentence.

use pyk_game::{
    ImportError, MAX_EXTRAS_BYTES, MAX_FILE_BYTES, MAX_FILE_GAMES, MAX_NAME_CHARS, MAX_POPS,
    MAX_RECORD_BYTES, MAX_SEAT_CHANGES, MAX_SET_POPS, PracticeError, RecordError, SeatsError,
};
use pyk_rules::{InvalidPosition, ParsePositionError, ParseRulesError};

use crate::{Text, quoted};

impl Text {
    /// Why pegs cannot stand so.
    pub fn invalid_position(&self, error: &InvalidPosition) -> String {
        match *error {
            InvalidPosition::TooFewColours => self.too_few_colours(),
            InvalidPosition::AbsentTurn(absent) => self.absent_turn(self.colour(absent)),
            InvalidPosition::SharedHole(owner, step) => {
                self.shared_hole(self.colour(owner), step.number())
            }
            InvalidPosition::TeamsNeedFourColours => self.teams_need_four(),
            InvalidPosition::Tries => self.bad_tries(),
            InvalidPosition::Sixes => self.bad_sixes(),
            InvalidPosition::TwoWinners => self.two_winners(),
        }
    }

    /// Why a position cannot be read.
    pub fn position_error(&self, error: &ParsePositionError) -> String {
        match error {
            ParsePositionError::Shape => self.bad_position(),
            ParsePositionError::PegCount(owner) => self.peg_count(self.colour(*owner)),
            ParsePositionError::Step(step) => self.bad_step(quoted(step)),
            ParsePositionError::Turn(turn) => self.bad_turn(quoted(turn)),
            ParsePositionError::Invalid(invalid) => self.invalid_position(invalid),
        }
    }

    /// Why rules cannot be read.
    pub fn rules_error(&self, error: &ParseRulesError) -> String {
        match error {
            ParseRulesError::Unknown(name) => self.unknown_rule(quoted(name)),
            ParseRulesError::Conflict(one, other) => self.rules_conflict(one.name(), other.name()),
        }
    }

    /// Why seats cannot be read or used.
    pub fn seats_error(&self, error: &SeatsError) -> String {
        match error {
            SeatsError::Count => self.seat_count(),
            SeatsError::Unknown(kind) => self.unknown_seat(quoted(kind)),
            SeatsError::Mismatch(seat) => self.seat_mismatch(self.colour(*seat)),
            SeatsError::NameTooLong => self.name_too_long(MAX_NAME_CHARS),
        }
    }

    /// Why a practice link cannot be opened.
    pub fn practice_error(&self, error: &PracticeError) -> String {
        match error {
            PracticeError::NoPosition => self.no_position(),
            PracticeError::UnknownPart(part) => self.unknown_part(quoted(part)),
            PracticeError::Repeated(part) => self.repeated_part(*part),
            PracticeError::TooLong(part) => self.part_too_long(*part),
            PracticeError::Position(error) => self.position_error(error),
            PracticeError::Rules(error) => self.rules_error(error),
            PracticeError::Seats(error) => self.seats_error(error),
            PracticeError::Die(digit) => self.bad_die(quoted(&digit.to_string())),
            PracticeError::TooManyDice => self.too_many_dice(MAX_SET_POPS),
            PracticeError::Pace(pace) => self.bad_pace(quoted(pace)),
        }
    }

    /// Why a game's record cannot be read.
    pub fn record_error(&self, error: &RecordError) -> String {
        match error {
            RecordError::NotJson { line, column } => self.not_json(column, line),
            RecordError::TooLarge => self.too_large(MAX_RECORD_BYTES / 1_000_000),
            RecordError::TooManySeatChanges => {
                self.too_many_seat_changes(self.number(MAX_SEAT_CHANGES))
            }
            RecordError::CutShort => self.cut_short(),
            RecordError::NotAGame => self.not_a_game(),
            RecordError::Newer(format) => self.newer_format(format.to_string()),
            RecordError::MissingField(field) => self.missing_field(field),
            RecordError::BadField(field) => self.bad_field(quoted(field)),
            RecordError::UnknownField(field) => self.unknown_field(quoted(field)),
            RecordError::Rules(error) => self.rules_error(error),
            RecordError::Position(error) => self.position_error(error),
            RecordError::Seats(error) => self.seats_error(error),
            RecordError::IllegalPlay(pop) => self.illegal_play(pop),
            RecordError::TooManyPops => self.too_many_pops(MAX_POPS),
        }
    }

    /// Why a file or a link cannot be imported.
    pub fn import_error(&self, error: &ImportError) -> String {
        match error {
            ImportError::Empty => self.file_empty(),
            ImportError::TooLarge => self.too_large(MAX_FILE_BYTES / 1_000_000),
            ImportError::TooManyGames => self.too_many_games(MAX_FILE_GAMES),
            ImportError::ExtrasTooLarge => self.extras_too_large(MAX_EXTRAS_BYTES / 1_000_000),
            ImportError::Encoding(encoding) => self.bad_encoding(*encoding),
            ImportError::NotText => self.not_text(),
            ImportError::Unrecognised => self.not_a_game(),
            ImportError::DamagedLink => self.damaged_link(),
            ImportError::Record(error) => self.record_error(error),
        }
    }
}
