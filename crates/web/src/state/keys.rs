use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use leptos::web_sys::Event;
use pyk_client::Key;

use super::link::use_link;
use crate::browser::page::within;

/// Space works these as it does anywhere.
const OTHER_CONTROLS: &str = "button:not(.dome), summary, input";

/// Hears the keys that play for as long as the calling component lives, wherever the focus is,
/// unless a sheet is open.
pub fn on_key(press: impl Fn(Key) + 'static) {
    let link = use_link();
    let key_of = move |event: &KeyboardEvent| {
        let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
        let is_under_sheet = link.peek(|client| client.context().route.sheet.is_some());
        let key = Key::of(&event.key(), &event.code()).filter(|_| !is_shortcut && !is_under_sheet);
        key.filter(|&key| key != Key::Space || !comes_from(event, OTHER_CONTROLS))
    };
    let down = window_event_listener(ev::keydown, move |event| {
        let Some(key) = key_of(&event) else { return };
        event.prevent_default();
        // A key that is held down must not play turn after turn.
        if !event.repeat() {
            press(key);
        }
    });
    // Firefox clicks a button when Space is let go, even if the press was handled.
    let up = window_event_listener(ev::keyup, move |event| {
        if key_of(&event) == Some(Key::Space) {
            event.prevent_default();
        }
    });
    on_cleanup(move || {
        down.remove();
        up.remove();
    });
}

/// Whether an event comes from inside something that matches `selector`.
pub fn comes_from(event: &Event, selector: &str) -> bool {
    within(event, selector).is_some()
}
