use leptos::ev::{self, EventDescriptor, KeyboardEvent};
use leptos::prelude::*;
use leptos::web_sys::Event;
use pyk_client::Key;

use super::app::use_app;
use crate::browser::page::within;

/// Space works these as it does anywhere.
const OTHER_CONTROLS: &str = "button:not(.dome), summary, input";

/// Hears keys for as long as the calling component lives, wherever the focus is, unless a sheet is
/// open or the key is a shortcut of the browser's.
fn listen(
    kind: impl EventDescriptor<EventType = KeyboardEvent> + 'static,
    hear: impl Fn(KeyboardEvent) + 'static,
) {
    let app = use_app();
    let listener = window_event_listener(kind, move |event| {
        let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
        let is_under_sheet = app.route().sheet.is_some();
        if !is_shortcut && !is_under_sheet {
            hear(event);
        }
    });
    on_cleanup(move || listener.remove());
}

/// Hears the keys that play.
pub fn on_key(press: impl Fn(Key) + 'static) {
    let key_of = |event: &KeyboardEvent| {
        let key = Key::of(&event.key(), &event.code());
        key.filter(|&key| key != Key::Space || !comes_from(event, OTHER_CONTROLS))
    };
    listen(ev::keydown, move |event| {
        let Some(key) = key_of(&event) else { return };
        event.prevent_default();
        // A key that is held down must not play turn after turn.
        if !event.repeat() {
            press(key);
        }
    });
    // Firefox clicks a button when Space is let go, even if the press was handled.
    listen(ev::keyup, move |event| {
        if key_of(&event) == Some(Key::Space) {
            event.prevent_default();
        }
    });
}

/// Hears the left and right arrows as a step back or on.
pub fn on_arrow(step: impl Fn(isize) + 'static) {
    listen(ev::keydown, move |event| {
        let by = match event.key().as_str() {
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            _ => return,
        };
        // A slider would otherwise take a step of its own.
        event.prevent_default();
        step(by);
    });
}

/// Whether an event comes from inside something that matches `selector`.
pub fn comes_from(event: &Event, selector: &str) -> bool {
    within(event, selector).is_some()
}
