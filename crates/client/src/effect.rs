//! What the client asks the page to do.

use std::sync::atomic::{AtomicU32, Ordering};

use pyk_game::GameId;
use pyk_invite::Request;

use crate::route::Route;
use crate::speech::Announcement;
use crate::think::{Answer, Question};

/// Names one request, so that its answer finds whoever waits for it. An answer that nobody waits
/// for any more is dropped, so nothing needs cancelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ticket(u32);

impl Ticket {
    pub(crate) fn next() -> Self {
        static ISSUED: AtomicU32 = AtomicU32::new(0);
        Self(ISSUED.fetch_add(1, Ordering::Relaxed))
    }
}

/// The answer to an effect. It goes to the feature that asked, and to no other.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Woke,
    /// There is none if the worker cannot be started. Asking anew makes another attempt.
    Answered(Option<Answer>),
    /// The asset's text, if it could be had.
    Fetched(Option<String>),
    /// Whether sharing or copying worked.
    Done(bool),
    Picture(Handover),
}

/// What became of the podium's picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handover {
    /// The system's share sheet had it, with the link.
    Shared,
    Downloaded,
    /// The browser could not paint it.
    Failed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Answered by `Reply::Woke`. A timer, never an animation frame: hidden tabs get no frames.
    Wake {
        ticket: Ticket,
        millis: u32,
    },
    /// For the worker. Answered by `Reply::Answered`.
    Think {
        ticket: Ticket,
        question: Question,
    },
    /// Answered by `Reply::Fetched`.
    Fetch {
        ticket: Ticket,
        asset: Asset,
    },
    /// Offers a link to the system's share sheet. `Reply::Done` tells whether there is one.
    Share {
        ticket: Ticket,
        text: Option<String>,
        link: String,
    },
    /// Offers the podium's picture and a link to the system's share sheet, or else downloads the
    /// picture. Answered by `Reply::Picture`.
    SharePicture {
        ticket: Ticket,
        name: String,
        link: String,
    },
    /// Answered by `Reply::Done`.
    Copy {
        ticket: Ticket,
        text: String,
    },
    Download {
        name: String,
        text: String,
    },
    /// Gives up any earlier claim. `Input::Lock` answers, and again whenever the holder changes.
    Claim(GameId, Claim),
    Release,
    /// For the worker of play across devices, which answers by `Input::Live`.
    Live(Request),
    History(History),
    /// Another screen is shown: from its top, or if Back or Forward led here, where it was left.
    Arrive {
        is_return: bool,
    },
    Focus(Focus),
    Announce(Announcement),
    /// Makes the audio ready, which a browser allows only during a gesture.
    WakeAudio,
    Sound(Sound),
    Vibrate(Sound),
    StayAwake(bool),
    /// Asks the browser not to clear the games when it is short of space. Answered by
    /// `install::Input::Persisted`.
    AskToPersist,
    /// Shows the browser's offer to install the app.
    Install,
    /// Reloads into the version that waits.
    Update,
}

impl Effect {
    /// The ticket that its reply will carry, if it gets one.
    pub const fn ticket(&self) -> Option<Ticket> {
        let (Self::Wake { ticket, .. }
        | Self::Think { ticket, .. }
        | Self::Fetch { ticket, .. }
        | Self::Share { ticket, .. }
        | Self::SharePicture { ticket, .. }
        | Self::Copy { ticket, .. }) = self
        else {
            return None;
        };
        Some(*ticket)
    }
}

/// A file of the site that is fetched when it is first needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asset {
    PuzzleBook,
}

/// How a tab asks for the right to play a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// Take it if it is free, and otherwise queue.
    Ask,
    /// Take it from the tab that has it, which then queues.
    Steal,
}

/// `is_over_its_screen` marks a sheet whose bare screen is the entry before it, so that Back closes
/// it. The mark comes back with `Input::Address`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum History {
    Push { route: Route, is_over_its_screen: bool },
    Replace { route: Route, is_over_its_screen: bool },
    Back,
}

/// Where the focus goes once the page has been drawn. Its home is the last `data-focus` element in
/// the open sheet, or else on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Home,
    /// Home, but only if what had it has vanished.
    Keep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Pop,
    /// Counted from 0, so that the pitch can rise.
    Hop(u8),
    Capture,
    /// A peg reaches the finish, or a puzzle is solved.
    Home,
    /// The six that ends a long wait.
    AtLast,
    /// A pop that no peg can use, or a wrong answer.
    Useless,
    /// A person wins.
    Win,
    /// A bot wins.
    GameOver,
}
