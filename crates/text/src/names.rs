//! Text from outside, made fit to stand among our words.

use pyk_game::{MAX_NAME_CHARS, Name};
use unicode_segmentation::UnicodeSegmentation;

/// The most room that someone's text takes in a sentence: 18 ordinary letters.
const QUOTED_WIDTH: usize = 36;
/// The part of that room which shows how a long text ends.
const TAIL_WIDTH: usize = 12;

/// A name in full, unable to reorder or draw over what surrounds it.
pub fn isolated(text: &str) -> String {
    isolate(shown(text))
}

/// As [`isolated`], and short. The middle gives way, since long names tend to differ at the end.
pub fn quoted(text: &str) -> String {
    let shown = shown(text);
    let mut letters: Vec<&str> = shown.graphemes(true).collect();
    if fitting(letters.iter(), QUOTED_WIDTH) < letters.len() {
        let head = fitting(letters.iter(), QUOTED_WIDTH - TAIL_WIDTH - width("…"));
        let tail = fitting(letters.iter().rev(), TAIL_WIDTH);
        letters.splice(head..letters.len() - tail, ["…"]);
    }
    isolate(letters.concat())
}

fn shown(text: &str) -> String {
    let text: String = text.chars().take(MAX_NAME_CHARS).collect();
    Name::new(&text).unwrap_or_default().shown()
}

/// All our languages run from left to right, so only the other scripts need the marks.
fn isolate(text: String) -> String {
    let is_right_to_left = |c| {
        matches!(c, '\u{590}'..='\u{8FF}' | '\u{200F}' | '\u{FB1D}'..='\u{FDFF}')
            || matches!(c, '\u{FE70}'..='\u{FEFC}')
            || matches!(c, '\u{10800}'..='\u{10FFF}' | '\u{1E800}'..='\u{1EFFF}')
    };
    if text.contains(is_right_to_left) { format!("\u{2068}{text}\u{2069}") } else { text }
}

/// How many of `letters` fit into `room`.
fn fitting<'a>(letters: impl Iterator<Item = &'a &'a str>, room: usize) -> usize {
    let mut taken = 0;
    letters
        .take_while(|letter| {
            taken += width(letter);
            taken <= room
        })
        .count()
}

/// Roughly, in any font. East Asian scripts and emoji are the widest.
fn width(letter: &str) -> usize {
    match letter.chars().next() {
        Some('M' | 'W' | 'm' | 'w' | 'Ж' | 'Ш' | 'Щ' | 'Ю') => 3,
        Some('\u{2E80}'..) => 4,
        _ => 2,
    }
}
