use js_sys::Array;
use pyk_client::Sound;
use wasm_bindgen::JsValue;

use super::navigator::navigator;

/// Firefox for Android has the method, but it does nothing there, and no feature tells.
pub fn is_felt() -> bool {
    let is_firefox = navigator().user_agent().is_ok_and(|agent| agent.contains("Firefox/"));
    navigator().vibrate_method().is_some() && !is_firefox
}

pub fn vibrate(sound: Sound) {
    // Milliseconds on and off in turn.
    let pattern: &[u32] = match sound {
        Sound::Pop => &[15],
        Sound::Capture => &[90, 40, 30],
        Sound::Home | Sound::AtLast => &[30, 50, 30],
        Sound::Win => &[80, 60, 80, 60, 250],
        Sound::Hop(_) | Sound::Useless | Sound::GameOver => return,
    };
    // Chromium refuses before the first tap, and complains in the console.
    if navigator().user_activation().is_none_or(|user| user.has_been_active()) {
        let pattern: Array = pattern.iter().copied().map(JsValue::from).collect();
        navigator().vibrate_with_pattern(&pattern);
    }
}
