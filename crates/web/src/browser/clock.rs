use js_sys::{Date, JSON, Promise};
use pyk_client::Clock;
use pyk_game::Timestamp;
use wasm_bindgen::JsValue;
use web_sys::MessageChannel;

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

/// Lets the browser have a turn. Not by a timer, which a hidden tab would hold back.
pub async fn next_task() {
    let channel = MessageChannel::new().expect("the constructor cannot fail");
    let heard = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    channel.port2().post_message(&JsValue::NULL).expect("plain data can be posted");
    heard.await.expect("it is never rejected");
}

/// The day and time, as they are written in the language with this tag.
pub fn in_words(moment: Timestamp, locale: &str) -> String {
    let style = JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).expect("it is JSON");
    date_of(moment).to_locale_string(locale, &style).into()
}

fn date_of(moment: Timestamp) -> Date {
    Date::new(&(moment.millis() as f64).into())
}
