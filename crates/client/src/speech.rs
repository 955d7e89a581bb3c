//! What a table says, on the screen and to a screen reader, before it is put into words.

use pyk_game::coach::Reason;
use pyk_game::{Game, Seats};
use pyk_rules::{Choice, Choices, Colour, Die, Position, Rule, Rules, Step};

#[derive(Clone, Debug, PartialEq)]
pub enum Announcement {
    UpdateWaits,
    Table(Box<Seats>, Vec<Line>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    /// A person is to pop, or with `is_real` to enter what anyone's real die showed.
    Pop {
        colour: Colour,
        purpose: Purpose,
        is_real: bool,
    },
    /// A person is to pick one of these. `at_last` if this pop ends a long wait in the base.
    Pick {
        choices: Choices,
        at_last: bool,
    },
    /// One of the moves, with its key and after a hint its chance to win.
    Offer {
        choice: Choice,
        number: usize,
        chance: Option<f32>,
    },
    Confirm(Choice),
    Hint(Choice, Reason),
    /// Why the mover's peg on this step cannot be played.
    PegStays(Choices, Step),
    GuestExpected,
    WhoBegins,
    Tie,
    Begins(Colour),
    Popped(Colour, Die),
    Turn(Choice),
    TurnOf(Colour),
    BotsPlay,
    Victory(Colour, Rules),
    /// That of the only person who has played.
    OwnVictory,
    PlayedOn,
    Placed(Colour, usize),
    Undone,
    Redone,
    Position(Position),
    Watching,
    Deleted,
    LastRound,
    LastRoundCancelled,
    TimeUp,
    Tip(Tip),
}

/// What a pop is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Opening,
    Turn,
    /// This move earned it.
    Further(Choice),
}

/// Something that is said once on a device, beside the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tip {
    Aim,
    SixEnters,
    PopAgain,
    Capture,
    SentBack,
    ExactFinish,
    MayPass,
    HouseRule(Rule),
    /// The offer to play this colour's only move for them.
    AutoMove(Colour),
}

impl Line {
    /// It goes by who gets the results, since someone whom a bot stands in for may be looking on.
    pub(crate) fn victory(winner: Colour, game: &Game) -> Self {
        match game.credited().people() == [winner] {
            true => Self::OwnVictory,
            false => Self::Victory(winner, game.rules()),
        }
    }
}
