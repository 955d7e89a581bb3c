use pyk_game::{Command, DiceSource, Event, Game, Refusal};
use pyk_rules::Colour;

use crate::{Awaited, Controller};

/// A game, and who may act in it from here.
#[derive(Clone, Debug)]
pub struct Table {
    pub(crate) game: Game,
    pub(crate) elsewhere: Vec<Colour>,
    pub(crate) log: Vec<Entry>,
}

/// Something that has happened at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// How many turns had been finished before the command that led to it.
    pub turn: usize,
    /// After [`Event::Undone`] and [`Event::Redone`] the game must be drawn afresh.
    pub event: Event,
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refused {
    /// The seat that it is for, or every seat, is played elsewhere.
    #[error("that is for another device to do")]
    Elsewhere,
    /// The game does not allow it.
    #[error(transparent)]
    Game(#[from] Refusal),
}

impl Table {
    /// A table whose seats are all played here.
    pub const fn new(game: Game) -> Self {
        Self { game, elsewhere: Vec::new(), log: Vec::new() }
    }

    /// The truth, which may be ahead of what is shown.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// Leaves these colours to another tab or device, and takes all others.
    pub fn set_elsewhere(&mut self, colours: &[Colour]) {
        colours.clone_into(&mut self.elsewhere);
    }

    /// Carries out a command of a person or a bot that is here.
    pub fn play(&mut self, command: Command) -> Result<(), Refused> {
        let is_allowed = match command {
            Command::Pop(_) | Command::Move(_) | Command::AutomaticMove(_) | Command::Hint => {
                !matches!(self.awaited(), Awaited::Elsewhere(_))
            }
            Command::Undo
            | Command::Redo
            | Command::PlayOn
            | Command::LastRound
            | Command::CancelLastRound => self.has_a_seat_here(),
        };
        if !is_allowed {
            return Err(Refused::Elsewhere);
        }
        self.apply(command)?;
        // With a real die undo goes back one entry, and the pops of bots that raced on alone were none.
        while command == Command::Undo
            && self.game.setup().dice == DiceSource::Real
            && self.are_bots_finishing()
            && self.game.apply(command).is_ok()
        {}
        Ok(())
    }

    /// Changes what the record says beside its pops and moves, such as a name or its date.
    pub fn annotate(&mut self, annotate: impl FnOnce(&mut Game)) {
        annotate(&mut self.game);
    }

    /// What has happened since this was last asked.
    pub fn take_log(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.log)
    }

    pub(crate) fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        let turn = self.game.turns().len();
        let events = self.game.apply(command)?;
        self.log.extend(events.into_iter().map(|event| Entry { turn, event }));
        Ok(())
    }

    fn has_a_seat_here(&self) -> bool {
        let mut controllers = Colour::ALL.into_iter().filter_map(|colour| self.controller(colour));
        controllers.any(|controller| controller != Controller::Elsewhere)
    }
}
