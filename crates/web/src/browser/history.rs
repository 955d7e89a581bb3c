use std::cell::RefCell;

use gloo_events::EventListener;
use leptos::prelude::{location, window};
use pyk_client::{History, Input, Route};
use web_sys::ScrollRestoration;

thread_local! {
    /// The fragment that was read last, until the app has changed the address.
    static READ: RefCell<Option<String>> = const { RefCell::new(None) };
}

fn fragment() -> String {
    location().hash().unwrap_or_default()
}

/// The page's own address, without query or fragment.
pub fn site() -> String {
    location().origin().unwrap_or_default() + &location().pathname().unwrap_or_default()
}

/// Where the browser is now.
pub fn address() -> Input {
    let mark = window().history().and_then(|history| history.state());
    READ.set(Some(fragment()));
    Input::Address {
        fragment: fragment(),
        is_over_its_screen: mark.is_ok_and(|mark| mark.is_truthy()),
    }
}

pub fn change(change: History) {
    READ.set(None);
    // Between two entries that differ in more than the fragment, Back would give no `hashchange`.
    let bare = site() + &location().search().unwrap_or_default();
    let url = |route: Route| if route == Route::default() { bare } else { route.to_string() };
    // Safari refuses too many changes in a row. The next one puts the address right.
    let _ = window().history().and_then(|history| match change {
        History::Push { route, is_over_its_screen } => {
            history.push_state_with_url(&is_over_its_screen.into(), "", Some(&url(route)))
        }
        History::Replace { route, is_over_its_screen } => {
            history.replace_state_with_url(&is_over_its_screen.into(), "", Some(&url(route)))
        }
        History::Back => history.back(),
    });
}

/// After Back, Forward or a link. The event can come after the app has read the new address while
/// starting, and a link must not be opened twice.
pub fn on_change(listener: impl Fn() + 'static) {
    EventListener::new(&window(), "hashchange", move |_| {
        if READ.with_borrow(|read| *read != Some(fragment())) {
            listener();
        }
    })
    .forget();
}

pub fn leave_scrolling_to_us() {
    let _ = window()
        .history()
        .and_then(|history| history.set_scroll_restoration(ScrollRestoration::Manual));
}

pub fn reload() {
    let _ = location().reload();
}
