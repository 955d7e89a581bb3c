//! The document around the app: its language, theme, focus and live region.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::{clock, js};
use crate::model::settings::Theme;
use crate::text::Language;

/// Marks where the focus belongs when a screen or sheet opens. The last one on the page counts.
const FOCUS_HOME: &str = "[data-focus]";
/// A few, so that a screen reader finds each still there when it comes to it.
const ANNOUNCEMENTS_KEPT: u32 = 3;

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// The element that the app lives in, cleared of the board that was painted while it loaded.
pub fn take_over() -> Option<HtmlElement> {
    let root = find("#app")?;
    root.set_text_content(None);
    Some(root.unchecked_into())
}

/// The first of the browser's languages that we speak.
pub fn preferred_language() -> Language {
    let tags = js::get(&js::navigator(), "languages").map(|tags| js_sys::Array::from(&tags));
    tags.and_then(|tags| tags.iter().find_map(|tag| Language::from_tag(&tag.as_string()?)))
        .unwrap_or_default()
}

pub fn dress(language: Language, theme: Theme) {
    if let Some(root) = find("html") {
        let _ = root.set_attribute("lang", language.tag());
        let _ = root.set_attribute("data-theme", theme.name());
    }
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn announce(speech: &str) {
    let (Some(region), Ok(line)) = (find("#speech"), document().create_element("p")) else {
        return;
    };
    line.set_text_content(Some(speech));
    let _ = region.append_child(&line);
    if let Some(oldest) =
        region.first_element_child().filter(|_| region.child_element_count() > ANNOUNCEMENTS_KEPT)
    {
        oldest.remove();
    }
}

fn focus(element: Option<Element>) {
    element.and_then(|element| {
        js::call(&element, "focus", &[&js::option("preventScroll", &true.into())])
    });
}

/// Moves the focus to its home on the screen, or in the sheet if one is open.
pub fn focus_home() {
    let within = |scope| find(&format!("{scope} {FOCUS_HOME}"));
    focus(within("dialog[open]").or_else(|| within(".results")).or_else(|| within("main")));
}

/// The same, once the page has been drawn.
pub fn focus_home_soon() {
    clock::after(0, Box::new(focus_home));
}

/// If what has the focus is about to be redrawn, gives the focus to its successor, or else home.
pub fn keep_focus() {
    let id = document().active_element().map(|element| element.id()).unwrap_or_default();
    clock::after(
        0,
        Box::new(move || {
            if find(":focus").is_none() {
                match document().get_element_by_id(&id) {
                    None => focus_home(),
                    successor => focus(successor),
                }
            }
        }),
    );
}

/// Opens the sheets' dialog over the screen, or closes it.
pub fn show_dialog(is_wanted: bool) {
    if is_dialog_open() != is_wanted {
        find("dialog").and_then(|dialog| {
            js::call(&dialog, if is_wanted { "showModal" } else { "close" }, &[])
        });
    }
}

pub fn is_dialog_open() -> bool {
    find("dialog[open]").is_some()
}

pub fn scroll_to_top() {
    js::call(&window(), "scrollTo", &[&0.into(), &0.into()]);
}

pub fn is_visible() -> bool {
    !document().hidden()
}

pub fn on_visible(listener: impl Fn() + 'static) {
    js::listen(
        &document(),
        "visibilitychange",
        Box::new(move |_| {
            if is_visible() {
                listener();
            }
        }),
    );
}

/// Tells `false` when the page is left, and `true` if the browser later brings it back as it was.
pub fn on_presence(listener: impl Fn(bool) + Copy + 'static) {
    js::listen(&window(), "pagehide", Box::new(move |_| listener(false)));
    js::listen(
        &window(),
        "pageshow",
        Box::new(move |event| {
            if js::get(&event, "persisted").is_some_and(|persisted| persisted.is_truthy()) {
                listener(true);
            }
        }),
    );
}

/// Where a pointer is within the element that listens, from 0 to 1000 each way.
pub fn pointer_within(event: &web_sys::MouseEvent) -> Option<(i32, i32)> {
    let area = event.current_target()?.unchecked_into::<Element>().get_bounding_client_rect();
    let share = |at: i32, from: f64, size: f64| {
        ((f64::from(at) - from) / size * 1000.0).clamp(0.0, 1000.0) as i32
    };
    Some((
        share(event.client_x(), area.left(), area.width()),
        share(event.client_y(), area.top(), area.height()),
    ))
}

/// Whether an event comes from inside something that matches `selector`.
pub fn comes_from(event: &web_sys::Event, selector: &str) -> bool {
    let target = event.target().map(|target| target.unchecked_into::<Element>());
    target.is_some_and(|target| target.closest(selector).is_ok_and(|found| found.is_some()))
}
