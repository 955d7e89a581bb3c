//! Text from outside, made fit to stand among our words.

use unicode_segmentation::UnicodeSegmentation;

/// The most room that someone's text takes in a sentence: 18 ordinary letters.
const QUOTED_WIDTH: usize = 36;
/// The part of that room which shows how a long text ends.
const TAIL_WIDTH: usize = 12;
/// Vietnamese needs two accents on a letter. More only draw over the lines above.
const MOST_ACCENTS: usize = 2;
/// The longest emoji.
const MOST_CHARS_IN_A_LETTER: usize = 10;

/// The whole of `text`, unable to reorder or draw over what surrounds it.
pub fn isolated(text: &str) -> String {
    isolate(letters(text).concat())
}

/// As [`isolated`], and short. The middle gives way, since long names tend to differ at the end.
pub fn quoted(text: &str) -> String {
    let mut letters = letters(text);
    if fitting(letters.iter(), QUOTED_WIDTH) < letters.len() {
        let head = fitting(letters.iter(), QUOTED_WIDTH - TAIL_WIDTH - width("…"));
        let tail = fitting(letters.iter().rev(), TAIL_WIDTH);
        letters.splice(head..letters.len() - tail, ["…".to_owned()]);
    }
    isolate(letters.concat())
}

fn letters(text: &str) -> Vec<String> {
    let steers_direction = |c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let plain = text.replace(steers_direction, "").replace(char::is_whitespace, " ");
    plain.graphemes(true).map(without_piled_accents).collect()
}

fn without_piled_accents(letter: &str) -> String {
    let mut accents = 0;
    let is_kept = |&c: &char| {
        let is_accent =
            matches!(c, '\u{300}'..='\u{36F}' | '\u{1AB0}'..='\u{1AFF}' | '\u{1DC0}'..='\u{1DFF}');
        accents += usize::from(is_accent);
        !is_accent || accents <= MOST_ACCENTS
    };
    letter.chars().filter(is_kept).take(MOST_CHARS_IN_A_LETTER).collect()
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
fn fitting<'a>(letters: impl Iterator<Item = &'a String>, room: usize) -> usize {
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
