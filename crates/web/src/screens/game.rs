//! A game in play. The `data-` attributes are hooks that outside tests rely on.

mod cards;
mod keys;
mod panel;
mod results;
mod stage;

use leptos::ev;
use pyk_game::Command;

use crate::app::App;
use crate::model::settings::Switch;
use crate::model::table::Table;
use crate::platform::page;
use crate::text::say;
use crate::widgets::{Tag, bar, div, fragment, nothing, on_change, tag, tool};

pub fn game(app: App) -> Tag {
    let read = move |read: fn(&Table) -> String| move || app.at_table(read);
    let on_press = move |event: web_sys::PointerEvent| {
        app.begin_press();
        if !page::comes_from(&event, ".top") {
            app.hurry();
        }
    };
    div("")
        .focusable()
        .live_attr("class", move || class(app))
        .live_attr("style", read(tempo))
        .attr("data-game", "")
        .live_attr("data-phase", read(|table| table.phase_hook().into()))
        .live_attr("data-position", read(|table| table.game().position().to_string()))
        .live_attr("data-rolls", read(|table| table.game().pops().to_string()))
        .live_attr(
            "data-die",
            read(|table| table.game().pending().map(|die| die.to_string()).unwrap_or_default()),
        )
        .on(ev::pointerdown, on_press)
        .on(ev::keydown, move |event| keys::press(app, &event))
        .on(ev::keyup, keys::release)
        .child(tag("h1", "unseen").text(say::GAME.text()))
        .child(bar(app, tools(app)))
        .child(stage::stage(app))
        .child(panel::panel(app))
        .child(cards::cards(app))
        .child(results::results(app))
}

fn class(app: App) -> String {
    let table_mode = if app.is_on(Switch::TableMode) { "table-mode" } else { "" };
    app.at_table(|table| {
        let far_side = if table.faces_far_side() { "far-side" } else { "" };
        format!("game {} {table_mode} {far_side}", table.turn_shown())
    })
}

fn tempo(table: &Table) -> String {
    let (toss, hop) = table.tempo();
    format!("--toss:{toss}ms;--hop:{hop}ms")
}

fn tools(app: App) -> Tag {
    let can = move |is_possible: fn(&Table) -> bool| {
        move || app.at_table(|table| !table.is_watching() && is_possible(table))
    };
    // Not `disabled`, which would drop the focus.
    let unless = move |is_possible| move || (!can(is_possible)()).then(|| "true".to_owned());
    let redo = move |can_redo| match can_redo {
        true => tool("redo", say::REDO).hook("redo").does(move || app.act(Command::Redo)),
        false => nothing(),
    };
    fragment(vec![
        on_change(can(|table| table.game().can_redo()), redo),
        tool("undo", say::UNDO)
            .hook("undo")
            .live_attr("aria-disabled", unless(|table| table.game().can_undo()))
            .does(move || app.act(Command::Undo)),
        tool("hint", say::HINT)
            .hook("hint")
            .live_attr("aria-disabled", unless(|table| table.choices().is_some()))
            .does(move || app.hint()),
    ])
}

/// Whether a click may play. One from the keyboard or a screen reader comes from no press.
fn counts(app: App, click: &web_sys::MouseEvent) -> bool {
    app.end_press(false) || click.detail() == 0
}
