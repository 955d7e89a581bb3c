//! What opens over a screen. Bots wait meanwhile.

mod help;
mod menu;
mod settings;
mod transfer;

use leptos::ev;
use leptos::prelude::*;

use crate::app::App;
use crate::model::route::Sheet;
use crate::platform::page;
use crate::text::{Message, say};
use crate::widgets::{Tag, afresh, div, fragment, heading, live, nothing, notices, tag, tool};

pub fn sheets(app: App) -> Tag {
    let sheet = move || {
        app.retranslated.track();
        app.sheet.get().map_or_else(nothing, |sheet| afresh(move || frame(app, sheet)))
    };
    // Not a click alone, which also ends a selection of text that was dragged out of the sheet.
    let began_on_backdrop = RwSignal::new(false);
    let on_down = move |event: web_sys::PointerEvent| {
        began_on_backdrop.set(event.target() == event.current_target())
    };
    let on_click = move |event: web_sys::MouseEvent| {
        if began_on_backdrop.get() && event.target() == event.current_target() {
            app.close_sheet();
        }
    };
    // The event comes late, and by then the next sheet may be open.
    let on_close = move |_: web_sys::Event| {
        if !page::is_dialog_open() {
            app.close_sheet();
        }
    };
    tag("dialog", "")
        .attr("aria-labelledby", "sheet-title")
        .on(ev::close, on_close)
        .on(ev::pointerdown, on_down)
        .on(ev::click, on_click)
        .child(live(sheet))
}

fn frame(app: App, sheet: Sheet) -> Tag {
    let (title, content) = content(app, sheet);
    let bar = div("bar")
        .child(heading(title.text()).attr("id", "sheet-title").focusable().focus_home())
        .child(tool("close", say::CLOSE).hook("close").does(move || app.close_sheet()));
    fragment(vec![div("top").child(bar).child(notices(app, true)), div("sheet").child(content)])
}

fn content(app: App, sheet: Sheet) -> (Message, Tag) {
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
