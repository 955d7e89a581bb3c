//! What is different when some seats are on other devices.

use pyk_game::Command;
use pyk_invite::Order;
use pyk_rules::Colour;

use super::{Needs, Play};
use crate::notice::{Notice, TableNotice};

/// What the table allows this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Across {
    pub own_colour: Option<Colour>,
    pub allows_hints: bool,
    pub can_ask_undo: bool,
}

impl Play {
    /// Who plays what changes with each move, since bots are played by the next person's device.
    pub(super) fn follow_table(&mut self, needs: &Needs) {
        let table = needs.tables.of(self.table.game().id());
        let across = table.map(|table| Across {
            own_colour: table.own_colour(),
            allows_hints: table.view().allows_hints,
            can_ask_undo: table.view().can_ask_undo,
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
