//! Sound, vibration, and keeping the screen awake.

use std::cell::{Cell, RefCell};

use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::js;
use crate::model::table::Sound;

/// One tone that slides in pitch and dies away.
#[derive(Clone, Copy)]
struct Note {
    at_ms: u16,
    length_ms: u16,
    hertz: (u16, u16),
    volume: f32,
}

const fn note(at_ms: u16, length_ms: u16, from: u16, to: u16, volume: f32) -> Note {
    Note { at_ms, length_ms, hertz: (from, to), volume }
}

const fn bell(at_ms: u16, hertz: u16) -> Note {
    note(at_ms, 420, hertz, hertz, 0.2)
}

/// The spring's snap, then the die rattling to rest.
const POP: &[Note] = &[
    note(0, 110, 620, 110, 0.6),
    note(0, 25, 2400, 900, 0.2),
    note(150, 30, 1900, 1300, 0.12),
    note(235, 30, 1600, 1200, 0.09),
    note(295, 25, 2100, 1500, 0.05),
];
const CAPTURE: &[Note] = &[note(0, 90, 240, 70, 0.6), note(60, 420, 1200, 220, 0.22)];
const HOME: &[Note] = &[bell(0, 659), bell(90, 784), bell(180, 1047)];
const USELESS: &[Note] = &[note(0, 120, 294, 277, 0.16), note(140, 200, 247, 220, 0.16)];
const WIN: &[Note] = &[
    bell(0, 523),
    bell(130, 659),
    bell(260, 784),
    bell(390, 1047),
    bell(600, 784),
    bell(730, 1047),
    bell(730, 1319),
];
/// A major scale, one step a hole, to count along with.
const HOP_HERTZ: [u16; 6] = [523, 587, 659, 698, 784, 880];

thread_local! {
    static AUDIO: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
    static WAKE_LOCK: RefCell<Option<JsValue>> = const { RefCell::new(None) };
    static STAY_AWAKE: Cell<bool> = const { Cell::new(false) };
}

/// Browsers let sound begin only inside a gesture, so call this again from one.
pub fn wake_audio() {
    AUDIO.with_borrow_mut(|audio| match audio {
        Some(audio) if is_running(audio) => {}
        Some(audio) => js::detach(js::call(audio, "resume", &[])),
        None => *audio = AudioContext::new().ok(),
    });
}

fn is_running(audio: &AudioContext) -> bool {
    js::get(audio, "state").is_some_and(|state| state == "running")
}

pub fn play(sound: Sound) {
    let notes = match sound {
        Sound::Pop => POP,
        Sound::Hop(hop) => {
            let hertz = HOP_HERTZ[usize::from(hop) % HOP_HERTZ.len()];
            &[note(0, 90, hertz, hertz, 0.22)]
        }
        Sound::Capture => CAPTURE,
        Sound::Home => HOME,
        Sound::Useless => USELESS,
        Sound::Win => WIN,
    };
    AUDIO.with_borrow(|audio| {
        // A suspended context would save the notes up and play them all at once.
        let _ = audio
            .as_ref()
            .filter(|audio| is_running(audio))
            .map(|audio| notes.iter().try_for_each(|note| strike(audio, note)));
    });
}

fn strike(audio: &AudioContext, note: &Note) -> Result<(), JsValue> {
    let start = audio.current_time() + f64::from(note.at_ms) / 1000.0;
    let end = start + f64::from(note.length_ms) / 1000.0;
    let (tone, envelope) = (audio.create_oscillator()?, audio.create_gain()?);
    tone.set_type(OscillatorType::Triangle);
    let slides = [
        (tone.frequency(), note.hertz.0.into(), note.hertz.1.into()),
        (envelope.gain(), note.volume, 0.001),
    ];
    for (parameter, from, to) in slides {
        parameter.set_value_at_time(from, start)?.exponential_ramp_to_value_at_time(to, end)?;
    }
    tone.connect_with_audio_node(&envelope)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}

pub fn vibrate(sound: Sound) {
    let millis = match sound {
        Sound::Pop => 15,
        Sound::Capture | Sound::Home => 60,
        Sound::Win => 250,
        Sound::Hop(_) | Sound::Useless => return,
    };
    let navigator = js::navigator();
    let has_been_touched =
        js::get(&navigator, "userActivation").and_then(|user| js::get(&user, "hasBeenActive"));
    if has_been_touched.is_none_or(|touched| touched.is_truthy()) {
        js::call(&navigator, "vibrate", &[&millis.into()]);
    }
}

pub fn can_vibrate() -> bool {
    js::get(&js::navigator(), "vibrate").is_some()
}

pub fn stay_awake(wanted: bool) {
    if STAY_AWAKE.replace(wanted) != wanted {
        renew_wake_lock();
    }
}

/// The browser drops the lock whenever the page is hidden.
pub fn renew_wake_lock() {
    hold_wake_lock(None);
    if STAY_AWAKE.get() {
        let request = js::get(&js::navigator(), "wakeLock")
            .and_then(|api| js::call(&api, "request", &[&"screen".into()]));
        spawn_local(async move {
            hold_wake_lock(js::settled(request).await);
            if !STAY_AWAKE.get() {
                hold_wake_lock(None);
            }
        });
    }
}

fn hold_wake_lock(lock: Option<JsValue>) {
    if let Some(old) = WAKE_LOCK.replace(lock) {
        js::detach(js::call(&old, "release", &[]));
    }
}
