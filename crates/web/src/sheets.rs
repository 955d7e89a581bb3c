//! What opens over a screen. Bots wait meanwhile.

mod help;
mod menu;
mod settings;
mod transfer;

use leptos::html::Dialog;
use leptos::prelude::*;

use crate::app::App;
use crate::model::route::Sheet;
use crate::platform::page;
use crate::text::{Message, say};
use crate::widgets::{Button, Notices, group, live, nothing};

#[component]
pub fn Sheets(app: App) -> impl IntoView {
    let dialog = NodeRef::<Dialog>::new();
    Effect::new(move |_| {
        let Some(dialog) = dialog.get() else { return };
        if app.sheet.get().is_none() {
            dialog.close();
            page::keep_focus();
        } else if dialog.open() || dialog.show_modal().is_ok() {
            page::focus_home_soon();
        }
    });
    let sheet = move || {
        app.retranslated.track();
        app.sheet.get().map_or_else(nothing, |sheet| live(move || untrack(|| frame(app, sheet))))
    };
    let on_click = move |event: web_sys::MouseEvent| {
        if event.target() == event.current_target() {
            app.close_sheet();
        }
    };
    // The event comes late, and by then the next sheet may be open.
    let on_close = move |_: web_sys::Event| {
        if dialog.get().is_some_and(|dialog| !dialog.open()) {
            app.close_sheet();
        }
    };
    view! {
        <dialog node_ref=dialog aria-labelledby="sheet-title" on:close=on_close on:click=on_click>
            {live(sheet)}
        </dialog>
    }
}

fn frame(app: App, sheet: Sheet) -> AnyView {
    let (title, content) = content(app, sheet);
    view! {
        <div class="top">
            <div class="bar">
                <h2 id="sheet-title" tabindex="-1" data-focus="">{title.text()}</h2>
                {Button::tool("close", say::CLOSE).hook("close").does(move || app.close_sheet())}
            </div>
            <Notices app in_sheet=true />
        </div>
        {group("sheet", content)}
    }
    .into_any()
}

fn content(app: App, sheet: Sheet) -> (Message, Vec<AnyView>) {
    match (sheet, app.current_game()) {
        (Sheet::Settings, _) => (say::SETTINGS, settings::settings(app)),
        (Sheet::Help, game) => {
            let rules = game.map_or(app.settings.read().setup.rules, |game| game.rules());
            (say::HOW_TO_PLAY, help::how_to_play(rules))
        }
        (Sheet::Keys, _) => (say::KEYS, help::keys()),
        (Sheet::Import, _) => (say::IMPORT, transfer::import(app)),
        (Sheet::Install, _) => (say::INSTALL, transfer::install(app)),
        (Sheet::Position, Some(game)) => (say::POSITION, help::position(&game)),
        (Sheet::Dice, Some(game)) => (say::THE_DIE, help::dice(&game)),
        (Sheet::Share, Some(game)) => (say::SHARE_GAME, transfer::share(app, &game)),
        (_, game) => (say::MENU, menu::menu(app, game.map(|game| game.id()))),
    }
}
