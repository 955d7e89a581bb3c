//! The document around the app: its language, theme, focus, live region and comings and goings.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::{document, window};
use pyk_client::data::settings::Theme;
use pyk_client::{Focus, Input, Language};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusOptions, HtmlElement, PageTransitionEvent};

/// A few, so that a screen reader finds each still there when it comes to it.
const ANNOUNCEMENTS_KEPT: u32 = 3;

fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

fn find_last(selector: &str) -> Option<HtmlElement> {
    let all = document().query_selector_all(selector).ok()?;
    Some(all.get(all.length().checked_sub(1)?)?.unchecked_into())
}

fn part(selector: &str) -> HtmlElement {
    find(selector).unwrap_or_else(|| panic!("index.html should have {selector}"))
}

/// The element that the app lives in, cleared of the first screen that was painted while it loaded.
pub fn take_over() -> HtmlElement {
    let root = part("#app");
    root.set_text_content(None);
    root
}

pub fn set_language(language: Language, description: &str) {
    set_on_root("lang", language.tag());
    let _ = part("meta[name=description]").set_attribute("content", description);
}

pub fn set_theme(theme: Theme) {
    set_on_root("data-theme", theme.name());
}

/// Writing it, even unchanged, has the whole page restyled.
fn set_on_root(attribute: &str, value: &str) {
    let root = part("html");
    if root.get_attribute(attribute).as_deref() != Some(value) {
        let _ = root.set_attribute(attribute, value);
    }
}

/// Says something to a screen reader.
pub fn announce(speech: &str) {
    let (region, line) =
        (part("#speech"), document().create_element("p").expect("p is an element"));
    line.set_text_content(Some(speech));
    region.append_child(&line).expect("a log can hold a line");
    if region.child_element_count() > ANNOUNCEMENTS_KEPT
        && let Some(oldest) = region.first_element_child()
    {
        oldest.remove();
    }
}

/// Notes what has the focus now, and gives the step that moves it once the page has been drawn.
pub fn prepare_focus(focus: Focus) -> impl FnOnce() {
    let id = document().active_element().map(|element| element.id()).unwrap_or_default();
    move || {
        let target = match focus {
            Focus::Home => focus_home(),
            Focus::Keep if is_anything_focused() => None,
            Focus::Keep => {
                let successor = document().get_element_by_id(&id);
                successor.map(JsCast::unchecked_into).or_else(focus_home)
            }
        };
        if let Some(target) = target {
            let options = FocusOptions::new();
            options.set_prevent_scroll(true);
            let _ = target.focus_with_options(&options);
        }
    }
}

fn focus_home() -> Option<HtmlElement> {
    find_last("dialog[open] [data-focus]").or_else(|| find_last("main [data-focus]"))
}

fn is_anything_focused() -> bool {
    let focused = document().active_element().filter(|element| element.tag_name() != "BODY");
    focused
        .is_some_and(|element| !element.matches(":disabled, dialog:not([open]) *").unwrap_or(true))
}

pub fn scrolled() -> f64 {
    window().scroll_y().unwrap_or_default()
}

pub fn scroll_to(top: f64) {
    window().scroll_to_with_x_and_y(0.0, top);
}

/// The nearest element around the target of `event` that matches `selector`.
pub fn within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Hears an event before any element does, and may stop it.
pub fn intercept<E: JsCast>(name: &'static str, listener: impl Fn(&E) + 'static) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), name, options, move |event| {
        listener(event.unchecked_ref());
    })
    .forget();
}

/// During each tap and key press, when browsers allow what they allow only to the user.
pub fn on_gesture(listener: impl Fn() + Clone + 'static) {
    for name in ["click", "pointerup", "keydown"] {
        let listener = listener.clone();
        intercept(name, move |_: &Event| listener());
    }
}

pub fn is_hidden() -> bool {
    document().hidden()
}

pub fn on_visible(listener: impl Fn() + 'static) {
    on_becoming(false, listener);
}

pub fn on_hidden(listener: impl Fn() + 'static) {
    on_becoming(true, listener);
}

fn on_becoming(hidden: bool, listener: impl Fn() + 'static) {
    EventListener::new(&document(), "visibilitychange", move |_| {
        if is_hidden() == hidden {
            listener();
        }
    })
    .forget();
}

/// Tells when the page is left, and when the browser brings it back as it was.
pub fn on_presence(tell: impl Fn(Input) + Clone + 'static) {
    let tell_leaving = tell.clone();
    EventListener::new(&window(), "pagehide", move |_| tell_leaving(Input::Leaving)).forget();
    EventListener::new(&window(), "pageshow", move |event| {
        if event.unchecked_ref::<PageTransitionEvent>().persisted() {
            tell(Input::Returned);
        }
    })
    .forget();
}
