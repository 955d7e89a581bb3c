//! Sheets for moving games between devices.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::ev;
use leptos::prelude::event_target_value;
use pyk_game::Game;

use crate::app::App;
use crate::platform::files;
use crate::text::say;
use crate::widgets::{Tag, button, fragment, icon, paragraph, tag};

pub fn share(app: App, game: &Game) -> Tag {
    let link = App::link_to(game);
    fragment(vec![
        paragraph("", say::SHARE_IS.text()),
        tag("textarea", "")
            .attr("readonly", "")
            .attr("rows", "4")
            .named(say::LINK.text())
            .text(&link),
        button("big primary", "share", say::COPY_LINK).does(move || app.copy_link(link.clone())),
    ])
}

pub fn import(app: App) -> Tag {
    let file = tag("input", "").attr("type", "file").on(ev::change, move |event| {
        if let Some(file) = files::picked(&event) {
            app.import_file(file);
        }
    });
    let pasted = Rc::new(RefCell::new(String::new()));
    let typed = pasted.clone();
    let text = tag("textarea", "")
        .attr("rows", "3")
        .attr("spellcheck", "false")
        .on(ev::input, move |event| *typed.borrow_mut() = event_target_value(&event));
    fragment(vec![
        tag("label", "big file").child(icon("out")).text(say::IMPORT_FILE.text()).child(file),
        tag("label", "stack").text(say::PASTE_LINK.text()).child(text),
        button("big", "next", say::OPEN_LINK).does(move || app.import(pasted.borrow().as_bytes())),
    ])
}

/// iOS has no install prompt.
pub fn install(app: App) -> Tag {
    fragment(vec![
        paragraph("", say::INSTALL_ON_IOS.text()),
        paragraph("", say::INSTALL_KEEPS.text()),
        paragraph("", say::INSTALL_BRING.text()),
        button("big", "save", say::EXPORT_ALL).does(move || app.export_all()),
    ])
}
