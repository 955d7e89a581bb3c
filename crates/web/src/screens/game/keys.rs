//! Playing by keyboard. The listener is on the game, so the keys act nowhere else.

use pyk_game::Command;
use pyk_rules::{Die, Move};
use web_sys::KeyboardEvent;

use crate::app::App;
use crate::model::route::Sheet;
use crate::model::table::Table;
use crate::platform::page;
use crate::text::narration;

/// Space works these as it does anywhere.
const OTHER_BUTTONS: &str = "button:not(.dome)";

pub fn press(app: App, event: &KeyboardEvent) {
    let key = event.key();
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return;
    }
    // A key that is held down must not play turn after turn.
    if event.repeat() && (key == " " || key == "Enter") {
        return event.prevent_default();
    }
    let Some(key) = key.parse::<char>().ok().filter(|_| !event.repeat()) else { return };
    match key.to_ascii_lowercase() {
        ' ' if page::comes_from(event, OTHER_BUTTONS) => return,
        ' ' => {
            app.hurry();
            app.pop(None);
        }
        digit @ '1'..='6' => press_digit(app, digit),
        'p' => app.pick(Move::Pass),
        'u' => app.act(Command::Undo),
        'r' => app.act(Command::Redo),
        'h' => app.hint(),
        'b' => page::announce(&app.at_table(|table| {
            narration::position(table.game().seats(), table.game().position()).join(" ")
                + " "
                + &table.spoken_prompt()
        })),
        '?' => app.open_sheet(Sheet::Keys),
        _ => return,
    }
    event.prevent_default();
}

fn press_digit(app: App, digit: char) {
    let Some(face) = Die::from_digit(digit) else { return };
    match app.at_table(|table: &Table| table.numbered_move(face.pips().into())) {
        Some(mv) => app.pick(mv),
        None => app.pop(Some(face)),
    }
}

/// Firefox clicks a button when Space is let go, even if the press was handled.
pub fn release(event: KeyboardEvent) {
    if event.key() == " " && !page::comes_from(&event, OTHER_BUTTONS) {
        event.prevent_default();
    }
}
