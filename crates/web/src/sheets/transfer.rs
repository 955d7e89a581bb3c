//! Sheets for moving games between devices.

use leptos::prelude::*;
use pyk_game::Game;

use crate::app::App;
use crate::platform::files;
use crate::text::say;
use crate::widgets::{Button, icon, paragraph};

pub fn share(app: App, game: &Game) -> Vec<AnyView> {
    let link = App::link_to(game);
    vec![
        paragraph("", say::SHARE_IS.text()),
        view! { <textarea readonly="" rows="4" aria-label=say::LINK.text()>{link.clone()}</textarea> }.into_any(),
        Button::new("big primary", "share", say::COPY_LINK).does(move || app.copy_link(link.clone())),
    ]
}

pub fn import(app: App) -> Vec<AnyView> {
    let pasted = RwSignal::new(String::new());
    let on_file = move |event| {
        if let Some(file) = files::picked(&event) {
            app.import_file(file);
        }
    };
    let file = view! {
        <label class="big file">{icon("out")} {say::IMPORT_FILE.text()} <input type="file" on:change=on_file /></label>
    };
    let text = view! {
        <label class="stack">
            {say::PASTE_LINK.text()}
            <textarea rows="3" spellcheck="false" on:input=move |event| pasted.set(event_target_value(&event)) />
        </label>
    };
    let open = Button::new("big", "next", say::OPEN_LINK)
        .does(move || app.import(pasted.read().as_bytes()));
    vec![file.into_any(), text.into_any(), open]
}

/// iOS has no install prompt.
pub fn install(app: App) -> Vec<AnyView> {
    let steps = [say::INSTALL_ON_IOS, say::INSTALL_KEEPS, say::INSTALL_BRING]
        .map(|step| paragraph("", step.text()));
    steps
        .into_iter()
        .chain([Button::new("big", "save", say::EXPORT_ALL).does(move || app.export_all())])
        .collect()
}
