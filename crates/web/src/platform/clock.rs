use js_sys::Date;
use leptos::prelude::window;
use pyk_game::Timestamp;

use super::js;
use crate::text::Language;

/// A slice may end with a step as long as one of Master's moves, and must still stay under 50 ms
/// on a slow phone.
const SLICE_MS: f64 = 5.0;

pub fn now() -> Timestamp {
    Timestamp::from_millis(Date::now() as u64).unwrap_or_default()
}

/// The day and time, as the reader writes them.
pub fn in_words(moment: Timestamp) -> String {
    let date = Date::new(&(moment.millis() as f64).into());
    let locale = Language::current().tag();
    let day = date.to_locale_date_string(locale, &js::option("dateStyle", &"medium".into()));
    let time =
        date.to_locale_time_string_with_options(locale, &js::option("timeStyle", &"short".into()));
    format!("{}, {}", String::from(day), String::from(time))
}

#[derive(Clone, Copy)]
pub struct Timer(f64);

impl Timer {
    pub fn cancel(self) {
        js::call(&window(), "clearTimeout", &[&self.0.into()]);
    }
}

/// A timer, never an animation frame: hidden tabs get no frames.
pub fn after(millis: u32, task: Box<dyn FnOnce()>) -> Timer {
    let task = std::cell::Cell::new(Some(task));
    let callback = js::function(Box::new(move |nothing| {
        if let Some(task) = task.take() {
            task();
        }
        nothing
    }));
    let handle = js::call(&window(), "setTimeout", &[&callback, &millis.into()]);
    Timer(handle.and_then(|handle| handle.as_f64()).unwrap_or_default())
}

/// Repeats `step` for a few milliseconds, and tells whether it has more to do.
pub fn slice(step: &mut dyn FnMut() -> bool) -> bool {
    let began = Date::now();
    while step() {
        if (Date::now() - began).abs() >= SLICE_MS {
            return true;
        }
    }
    false
}

/// Runs `task` again and again while it returns true, and lets the page breathe in between.
pub fn keep_doing(mut task: Box<dyn FnMut() -> bool>) {
    after(
        0,
        Box::new(move || {
            if task() {
                keep_doing(task);
            }
        }),
    );
}
