//! What each sound is made of.

use pyk_client::Sound;

#[derive(Clone, Copy)]
pub enum Voice {
    Soft,
    /// Rich in overtones, so that a phone's small speaker can carry a low note.
    Hard,
    /// A band of noise around the pitch: plastic striking plastic.
    Noise,
}

/// One tone that slides in pitch and dies away.
#[derive(Clone, Copy)]
pub struct Note {
    pub voice: Voice,
    pub at_ms: u16,
    pub length_ms: u16,
    pub hertz: (u16, u16),
    pub volume: f32,
}

const fn tone(at_ms: u16, length_ms: u16, hertz: (u16, u16), volume: f32) -> Note {
    Note { voice: Voice::Soft, at_ms, length_ms, hertz, volume }
}

const fn bell(at_ms: u16, hertz: u16) -> Note {
    tone(at_ms, 420, (hertz, hertz), 0.2)
}

const fn voiced(voice: Voice, note: Note) -> Note {
    Note { voice, ..note }
}

/// The spring's snap, then the die rattling to rest.
const POP: &[Note] = &[
    tone(0, 110, (620, 110), 0.6),
    tone(0, 25, (2400, 900), 0.2),
    tone(150, 30, (1900, 1300), 0.12),
    tone(235, 30, (1600, 1200), 0.09),
    tone(295, 25, (2100, 1500), 0.05),
];
/// A crack and a thud, a whistle as the peg flies, and its clatter in the base.
const CAPTURE: &[Note] = &[
    voiced(Voice::Noise, tone(0, 130, (3200, 700), 0.9)),
    voiced(Voice::Hard, tone(0, 110, (220, 55), 0.2)),
    tone(0, 240, (170, 45), 0.5),
    tone(90, 430, (1500, 260), 0.2),
    voiced(Voice::Noise, tone(520, 50, (1800, 1200), 0.4)),
    voiced(Voice::Noise, tone(600, 35, (2200, 1600), 0.2)),
];
const HOME: &[Note] = &[bell(0, 659), bell(90, 784), bell(180, 1047)];
/// A whoop, and a ring at its top.
const AT_LAST: &[Note] = &[tone(0, 260, (330, 990), 0.3), bell(170, 988), bell(170, 1319)];
const USELESS: &[Note] = &[tone(0, 120, (294, 277), 0.16), tone(140, 200, (247, 220), 0.16)];
const WIN: &[Note] = &[
    bell(0, 523),
    bell(130, 659),
    bell(260, 784),
    bell(390, 1047),
    bell(600, 784),
    bell(730, 1047),
    bell(730, 1319),
];
/// Comes to rest on a major chord: the game is over, and nobody is mocked.
const GAME_OVER: &[Note] = &[bell(0, 587), bell(200, 494), bell(400, 392), bell(400, 494)];
/// A major scale, one step a hole, to count along with.
const HOP_HERTZ: [u16; 6] = [523, 587, 659, 698, 784, 880];

pub fn notes(sound: Sound) -> Vec<Note> {
    match sound {
        Sound::Pop => POP.into(),
        Sound::Hop(hop) => {
            let hertz = HOP_HERTZ[usize::from(hop) % HOP_HERTZ.len()];
            vec![tone(0, 90, (hertz, hertz), 0.22)]
        }
        Sound::Capture => CAPTURE.into(),
        Sound::Home => HOME.into(),
        Sound::AtLast => AT_LAST.into(),
        Sound::Useless => USELESS.into(),
        Sound::Win => WIN.into(),
        Sound::GameOver => GAME_OVER.into(),
    }
}
