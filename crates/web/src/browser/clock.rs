use js_sys::Date;
use pyk_client::{Clock, Language};
use pyk_game::Timestamp;
use serde::Serialize;

const MILLIS_A_MINUTE: f64 = 60_000.0;
const MILLIS_A_DAY: f64 = 24.0 * 60.0 * MILLIS_A_MINUTE;

pub struct DeviceClock;

impl Clock for DeviceClock {
    fn now(&self) -> Timestamp {
        Timestamp::from_millis(Date::now() as u64).unwrap_or_default()
    }

    fn day(&self, moment: Timestamp) -> i64 {
        let date = date_of(moment);
        let local_millis = date.get_time() - date.get_timezone_offset() * MILLIS_A_MINUTE;
        (local_millis / MILLIS_A_DAY).floor() as i64
    }
}

/// The options of `Intl.DateTimeFormat`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Style {
    date_style: &'static str,
    time_style: Option<&'static str>,
    time_zone: Option<&'static str>,
}

/// The day and time, as the reader writes them.
pub fn in_words(moment: Timestamp, language: Language) -> String {
    let style = Style { date_style: "medium", time_style: Some("short"), time_zone: None };
    format(&date_of(moment), &style, language)
}

/// A calendar day, counted from 1970-01-01, as the reader writes it.
pub fn day_in_words(day: i64, language: Language) -> String {
    let style = Style { date_style: "long", time_style: None, time_zone: Some("UTC") };
    format(&Date::new(&(day as f64 * MILLIS_A_DAY).into()), &style, language)
}

fn date_of(moment: Timestamp) -> Date {
    Date::new(&(moment.millis() as f64).into())
}

fn format(date: &Date, style: &Style, language: Language) -> String {
    let options = serde_wasm_bindgen::to_value(style).expect("a style is plain data");
    date.to_locale_string(language.tag(), &options).into()
}
