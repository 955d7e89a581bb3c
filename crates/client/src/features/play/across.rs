//! What is different when some seats are on other devices.

use pyk_game::Command;
use pyk_invite::{Order, Place};
use pyk_rules::Colour;

use super::{Needs, Play};
use crate::notice::{Notice, TableNotice};

/// What the table allows this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Across {
    pub own_colour: Option<Colour>,
    pub allows_hints: bool,
    pub can_ask_undo: bool,
    pub whereabouts: [Whereabouts; 4],
}

/// Where the player of a colour is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Whereabouts {
    #[default]
    Here,
    Elsewhere,
    /// The seat waits for a guest.
    Expected,
}

impl Whereabouts {
    const fn of(place: &Place) -> Self {
        match place {
            Place::Here(_) | Place::Nobody => Self::Here,
            Place::There(_) => Self::Elsewhere,
            Place::Open => Self::Expected,
        }
    }
}

impl Play {
    /// Who plays what changes with each move, since bots are played by the next person's device.
    pub(super) fn follow_table(&mut self, needs: &Needs) {
        let table = needs.tables.of(self.table.game().id());
        let across = table.map(|table| Across {
            own_colour: table.own_colour(),
            allows_hints: table.view().allows_hints,
            can_ask_undo: table.view().can_ask_undo,
            whereabouts: table.view().places.each_ref().map(Whereabouts::of),
        });
        let before = std::mem::replace(&mut self.across, across);
        if before.is_none() && across.is_none() {
            return;
        }
        if before.map(|across| across.allows_hints) != across.map(|across| across.allows_hints) {
            self.take_up_comforts(needs);
        }
        if self.is_playing() {
            let awaited = self.table.awaited();
            let elsewhere = table.map(|table| table.view().elsewhere(self.table.game()));
            self.table.set_elsewhere(&elsewhere.unwrap_or_default());
            if self.table.awaited() != awaited {
                self.begin_phase();
            }
        }
    }

    pub(super) fn whereabouts(&self, colour: Colour) -> Whereabouts {
        self.across.map(|across| across.whereabouts[colour.index()]).unwrap_or_default()
    }

    pub(super) fn expects_a_guest(&self) -> bool {
        self.across.is_some_and(|across| across.whereabouts.contains(&Whereabouts::Expected))
    }

    pub(super) fn allows_hints(&self) -> bool {
        self.across.is_none_or(|across| across.allows_hints)
    }

    /// Stops a command that is not for one device to decide, and asks the others where they can agree.
    pub(super) fn clear_with_table(
        &self,
        command: Command,
        needs: &mut Needs,
    ) -> Result<(), Option<Notice>> {
        let Some(across) = self.across else { return Ok(()) };
        if command == Command::Undo && across.can_ask_undo {
            needs.tables.order(self.table.game().id(), Order::AskUndo);
        }
        if command == Command::Hint && !across.allows_hints {
            return Err(Some(Notice::Table(TableNotice::HintsOff)));
        }
        if matches!(command, Command::Undo | Command::Redo) { Err(None) } else { Ok(()) }
    }
}
