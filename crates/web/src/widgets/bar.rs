//! The top of every screen: the way home, the menu, and whatever the player must be told.

use leptos::prelude::*;

use super::{Button, group, live, nothing, paragraph, span};
use crate::app::{App, Remedy};
use crate::model::route::{Screen, Sheet};
use crate::model::store::StoreFault;
use crate::text::say;

#[component]
pub fn Bar(app: App, #[prop(optional)] tools: Vec<AnyView>) -> impl IntoView {
    let home = Button::holding("logo", vec![span("", "Pyk!")]).named(say::FIRST_SCREEN.with(&[]));
    let update = move || match app.update_waits.get() {
        true => Button::new("tool update", "update", say::UPDATE)
            .named(say::UPDATE.with(&[]))
            .hook("update")
            .does(move || app.update()),
        false => nothing(),
    };
    let mut row = vec![home.does(move || app.go(Screen::Home)), live(update)];
    row.extend(tools);
    row.push(
        Button::tool("menu", say::MENU).hook("menu").does(move || app.open_sheet(Sheet::Menu)),
    );
    view! { <div class="top">{group("bar", row)} <Notices app in_sheet=false /></div> }
}

/// A sheet makes the screen inert, so while one is open the notices are in the sheet.
#[component]
pub fn Notices(app: App, in_sheet: bool) -> impl IntoView {
    let notice = move |of_problems: bool| {
        let is_here = app.sheet.read().is_some() == in_sheet;
        let Some(notice) =
            app.notice.get().filter(|notice| is_here && notice.is_problem == of_problems)
        else {
            return nothing();
        };
        let remedy = notice.remedy.map_or_else(nothing, |remedy| {
            match remedy {
                Remedy::Download(_) => Button::new("quiet", "save", say::SAVE_FILE),
                Remedy::Restore(..) => Button::new("quiet", "undo", say::RESTORE),
            }
            .does(move || app.remedy())
        });
        let dismiss = Button::tool("close", say::CLOSE).does(move || app.dismiss());
        group("notice", vec![paragraph("", notice.text), remedy, dismiss])
    };
    // A memo, since the shelf changes with every pop and an alert is read out whenever it is drawn.
    let fault = Memo::new(move |_| app.shelf.read().fault().filter(|_| !in_sheet));
    let unsaved = move || {
        let Some(fault) = fault.get() else { return nothing() };
        let text = if fault == StoreFault::Full { say::STORAGE_FULL } else { say::STORAGE_BLOCKED };
        let save = Button::new("quiet", "save", say::SAVE_FILE).does(move || app.export_unsaved());
        group("notice", vec![paragraph("", text.text()), save])
    };
    let role = move |role| (app.sheet.read().is_some() || !in_sheet).then_some(role);
    view! {
        <div class="problems" role=move || role("alert")>{live(unsaved)} {live(move || notice(true))}</div>
        <div role=move || role("status")>{live(move || notice(false))}</div>
    }
}
