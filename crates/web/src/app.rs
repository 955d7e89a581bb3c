//! The root: the screen that the address names, and the sheet over it.

mod screens;
mod sheets;

use leptos::ev;
use leptos::prelude::*;

use self::sheets::Sheets;
use crate::browser::page;
use crate::state::{comes_from, part, use_app, use_words};

#[component]
pub fn App() -> impl IntoView {
    let (frame, text) = (use_app().frame(), use_words());
    let (screen, theme) =
        (part(frame, |frame| frame.route.screen), part(frame, |frame| frame.theme));
    let is_awaited = part(frame, |frame| frame.is_awaited);
    Effect::new(move || {
        let (text, title) = (text.read(), screens::title(screen.get()));
        let call = if is_awaited.get() { text.remote_own_turn() + " · " } else { String::new() };
        document().set_title(&format!("{call}Pyk! · {}", title(&text)));
        page::set_theme(theme.get());
    });
    let has_keyboard = RwSignal::new(false);
    let listener = window_event_listener(ev::keydown, move |event| {
        // A phone's own keyboard sends keys too, but only to a text box.
        if !has_keyboard.get_untracked() && !comes_from(&event, "input, textarea") {
            has_keyboard.set(true);
        }
    });
    on_cleanup(move || listener.remove());
    // Keyed, so that one game's elements are never reused for the next.
    view! {
        <main tabindex="-1" class:keyboard=has_keyboard>
            <For each=move || [screen.get()] key=|screen| *screen children=screens::draw />
        </main>
        <Sheets />
    }
}
