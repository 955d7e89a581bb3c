//! The top of every screen: the way home, the menu, and whatever the player must be told.

use leptos::prelude::*;

use super::{Tag, button, div, fragment, live, nothing, on_change, paragraph, tag, tool};
use crate::app::{App, Remedy};
use crate::model::route::{Screen, Sheet};
use crate::model::store::StoreFault;
use crate::platform::offline;
use crate::text::say;

pub fn bar(app: App, tools: Tag) -> Tag {
    let home = tag("button", "logo").text("Pyk!").named(say::FIRST_SCREEN.text());
    let update = |can_update| match can_update {
        true => tool("update", say::UPDATE).hook("update").does(offline::update),
        false => nothing(),
    };
    let row = div("bar")
        .child(home.does(move || app.go(Screen::Home)))
        .child(on_change(move || app.can_update(), update))
        .child(tools)
        .child(tool("menu", say::MENU).hook("menu").does(move || app.open_sheet(Sheet::Menu)));
    div("top").child(row).child(notices(app, false))
}

/// A sheet makes the screen inert, so while one is open the notices are in the sheet.
pub fn notices(app: App, in_sheet: bool) -> Tag {
    // The shelf changes with every pop, and an alert is read out whenever it is drawn.
    let unsaved = on_change(
        move || app.shelf.read().fault().filter(|_| !in_sheet),
        move |fault| fault.map_or_else(nothing, |fault| unsaved(app, fault)),
    );
    let of_kind = |is_problem| live(move || notice(app, in_sheet, is_problem));
    fragment(vec![
        div("problems").attr("role", "alert").child(unsaved).child(of_kind(true)),
        div("").attr("role", "status").child(of_kind(false)),
    ])
}

fn unsaved(app: App, fault: StoreFault) -> Tag {
    let text = if fault == StoreFault::Full { say::STORAGE_FULL } else { say::STORAGE_BLOCKED };
    div("notice")
        .child(paragraph("", text.text()))
        .child(button("quiet", "save", say::SAVE_FILE).does(move || app.export_unsaved()))
}

fn notice(app: App, in_sheet: bool, is_problem: bool) -> Tag {
    let (notice, is_here) = (app.notice.read(), app.sheet.read().is_some() == in_sheet);
    let Some(notice) = notice.as_ref().filter(|notice| is_here && notice.is_problem == is_problem)
    else {
        return nothing();
    };
    let remedy = notice.remedy.as_ref().map(|remedy| match remedy {
        Remedy::Download(_) => button("quiet", "save", say::SAVE_FILE),
        Remedy::Restore(_) => button("quiet", "undo", say::RESTORE),
    });
    div("notice")
        .child(paragraph("", &notice.text))
        .child(remedy.map_or_else(nothing, |remedy| remedy.does(move || app.remedy())))
        .child(tool("close", say::CLOSE).does(move || app.dismiss()))
}
