//! The speaker. Every sound is synthesised from the few voices in `score`.

mod score;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use pyk_client::Sound;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::{
    AudioBuffer, AudioContext, AudioContextState, AudioNode, AudioParam, AudioScheduledSourceNode,
    BiquadFilterType, OscillatorType,
};

use self::score::{Note, Voice};
use super::{detach, page};

/// A running context keeps the phone's audio hardware awake, so it rests after this much silence.
const IDLE_MS: u32 = 15_000;
/// A sound that would begin later than this no longer belongs to what is on the screen.
const LATE_MS: f64 = 250.0;
const NOISE_SAMPLES: u32 = 8192;
/// An exponential ramp cannot reach zero.
const SILENT: f32 = 0.001;

#[derive(Default)]
pub struct Speaker {
    output: RefCell<Option<Output>>,
    rest: Cell<Option<Timeout>>,
}

#[derive(Clone)]
struct Output {
    context: AudioContext,
    noise: AudioBuffer,
}

impl Speaker {
    pub fn new() -> Rc<Self> {
        let speaker = Rc::<Self>::default();
        // On iOS a context can stay dead after the app was in the background, so a new one is made.
        let hidden = speaker.clone();
        page::on_hidden(move || {
            if let Some(output) = hidden.output.take() {
                detach(output.context.close());
            }
        });
        speaker
    }

    /// Browsers let sound begin only during a gesture, so call this from one.
    pub fn wake(&self) {
        if let Some(output) = self.output().filter(|output| !output.is_running()) {
            detach(output.context.resume());
        }
    }

    pub fn play(&self, sound: Sound) {
        let Some(output) = self.output() else { return };
        if output.is_running() {
            return output.play(sound);
        }
        let (asked, Ok(resuming)) = (js_sys::Date::now(), output.context.resume()) else { return };
        spawn_local(async move {
            // A context that waits for a gesture would otherwise play all that it had missed.
            if resuming.await.is_ok() && js_sys::Date::now() - asked < LATE_MS {
                output.play(sound);
            }
        });
    }

    /// None while the page is hidden, or if the browser has no audio.
    fn output(&self) -> Option<Output> {
        let mut output = self.output.borrow_mut();
        if output.is_none() && !page::is_hidden() {
            *output = Output::new().ok();
        }
        let context = output.as_ref()?.context.clone();
        self.rest.set(Some(Timeout::new(IDLE_MS, move || detach(context.suspend()))));
        output.clone()
    }
}

impl Output {
    fn new() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let noise = context.create_buffer(1, NOISE_SAMPLES, context.sample_rate())?;
        let mut random = fastrand::Rng::with_seed(0);
        let samples: Vec<f32> = (0..NOISE_SAMPLES).map(|_| random.f32() * 2.0 - 1.0).collect();
        noise.copy_to_channel(&samples, 0)?;
        Ok(Self { context, noise })
    }

    fn is_running(&self) -> bool {
        self.context.state() == AudioContextState::Running
    }

    fn play(&self, sound: Sound) {
        let now = self.context.current_time();
        let _ = score::notes(sound).iter().try_for_each(|note| self.strike(note, now));
    }

    fn strike(&self, note: &Note, now: f64) -> Result<(), JsValue> {
        let start = now + f64::from(note.at_ms) / 1000.0;
        let end = start + f64::from(note.length_ms) / 1000.0;
        let slide = |parameter: AudioParam, from, to| {
            parameter.set_value_at_time(from, start)?.exponential_ramp_to_value_at_time(to, end)
        };
        let (source, output, pitch) = self.instrument(note.voice)?;
        let envelope = self.context.create_gain()?;
        slide(pitch, note.hertz.0.into(), note.hertz.1.into())?;
        slide(envelope.gain(), note.volume, SILENT)?;
        output.connect_with_audio_node(&envelope)?;
        envelope.connect_with_audio_node(&self.context.destination())?;
        source.start_with_when(start)?;
        source.stop_with_when(end)
    }

    /// What is started, where its sound comes out, and what sets its pitch.
    fn instrument(
        &self,
        voice: Voice,
    ) -> Result<(AudioScheduledSourceNode, AudioNode, AudioParam), JsValue> {
        let wave = match voice {
            Voice::Soft => OscillatorType::Triangle,
            Voice::Hard => OscillatorType::Square,
            Voice::Noise => {
                let source = self.context.create_buffer_source()?;
                source.set_buffer(Some(&self.noise));
                source.set_loop(true);
                let filter = self.context.create_biquad_filter()?;
                filter.set_type(BiquadFilterType::Bandpass);
                source.connect_with_audio_node(&filter)?;
                return Ok((source.into(), filter.clone().into(), filter.frequency()));
            }
        };
        let tone = self.context.create_oscillator()?;
        tone.set_type(wave);
        Ok((tone.clone().into(), tone.clone().into(), tone.frequency()))
    }
}
