//! The picture of a podium that is shared, as plain data for a browser to paint.

use pyk_client::components::face::{Face, Mood};
use pyk_client::features::results::{Outcome, Step};
use pyk_rules::Colour;

use crate::Text;

const MIDDLE: usize = Poster::SIZE / 2;
const MARGIN: usize = 40;
const FLOOR: usize = 990;
const HIGHEST_STEP: usize = 590;
const RISE: usize = 62;
const WIDEST_STEP: usize = 300;
const GAP: usize = 12;
const LETTERS_IN_A_LINE: usize = 13;
const CONFETTI: usize = 26;

const NAVY: &str = "#1a2547";
const WHITE: &str = "#fff";
const FAINT: &str = "#aeb7d2";
const DARK: &str = "#101833";

/// A square picture: a drawing, with words over it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Poster {
    /// SVG elements, which use the page's faces and wordmark. They hold no words, and so nothing
    /// that anyone has typed.
    pub drawing: String,
    /// The words.
    pub captions: Vec<Caption>,
}

/// One line of words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    /// Plain text.
    pub words: String,
    /// Its middle.
    pub x: usize,
    /// Its baseline.
    pub y: usize,
    /// The type is made smaller than this if the line would be wider than its `room`.
    pub size: usize,
    /// The most width that it may take.
    pub room: usize,
    /// Its colour, as in CSS.
    pub ink: &'static str,
}

impl Text {
    /// The podium of `outcome`, with faces, places and awards.
    pub fn poster(&self, outcome: &Outcome) -> Poster {
        // Whoever is sent the picture is not the "you" who won.
        let outcome = &Outcome { lone: None, closest: None, ..outcome.clone() };
        let mut poster = Poster { drawing: backdrop(), captions: Vec::new() };
        let page = (MIDDLE, Poster::SIZE - 2 * MARGIN);
        poster.write(self.results_headline(outcome), page, 250, 80, WHITE);
        poster.write(self.results_note(outcome), page, 304, 32, FAINT);
        poster.write(self.tagline(), page, 1046, 32, FAINT);

        let mut steps = outcome.podium.clone();
        // The runner-up stands on the winner's left.
        if steps.get(1).is_some_and(|second| second.place > 1) {
            steps.swap(0, 1);
        }
        let width = (page.1 / steps.len().max(1)).min(WIDEST_STEP);
        let first = MIDDLE + width / 2 - width * steps.len() / 2;
        for (index, step) in steps.iter().enumerate() {
            let x = first + index * width;
            let (top, column) = (HIGHEST_STEP + (step.place - 1) * RISE, (x, width - 3 * GAP));
            poster.drawing += &stand(step, Face::at(&outcome.seats, step.colour), x, top, width);
            poster.write(self.name_at(&outcome.seats, step.colour), column, top - 20, 44, WHITE);
            if outcome.has_figures {
                poster.write(step.place.to_string(), column, top + 78, 76, DARK);
            }
            for (line, words) in lines(&self.award(step.award)).into_iter().rev().enumerate() {
                poster.write(words, column, FLOOR - 28 - line * 36, 31, DARK);
            }
        }
        poster
    }
}

impl Poster {
    /// Its width and height, in pixels.
    pub const SIZE: usize = 1080;

    fn write(
        &mut self,
        words: String,
        (x, room): (usize, usize),
        y: usize,
        size: usize,
        ink: &'static str,
    ) {
        self.captions.push(Caption { words, x, y, size, room, ink });
    }
}

/// The night, the wordmark, and confetti on either side of it.
fn backdrop() -> String {
    let mut drawing = format!(
        "<rect width='100%' height='100%' fill='{NAVY}'/>\
         <use href='#wordmark' color='{WHITE}' transform='translate(435 46)scale(2.5)'/>"
    );
    for index in 0..CONFETTI {
        let (x, y) =
            (index * 149 % 350 + if index % 2 == 0 { 30 } else { 700 }, 24 + index * 53 % 124);
        let (paint, turn) = (paint(Colour::Red.clockwise(index / 2)), index * 67);
        drawing += &format!(
            "<rect width='13' height='22' rx='4' fill='{paint}' transform='translate({x} {y})rotate({turn})'/>"
        );
    }
    drawing
}

/// A step, and the face above it. The moods are those of style/components/faces.css.
fn stand(step: &Step, face: Face, x: usize, top: usize, width: usize) -> String {
    let (width, height, paint) = (width - GAP, FLOOR - top, paint(step.colour));
    let (left, nose, face) = (x - width / 2, top - 162, face.name());
    let mood = match step.mood {
        Mood::Calm => "",
        Mood::Happy => "--open:none;--calm:none;--happy:inline",
        Mood::Sad => "--calm:none;--sad:inline",
    };
    format!(
        "<rect x='{left}' y='{top}' width='{width}' height='{height}' rx='28' fill='{paint}'/>\
         <use href='#avatar-{face}' transform='translate({x} {nose})scale(3)' color='#2b2140' \
         stroke-linecap='round' stroke-linejoin='round' style='--colour:{paint};{mood}'/>"
    )
}

const fn paint(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "#ea4b50",
        Colour::Blue => "#3b8cf5",
        Colour::Yellow => "#f8c52e",
        Colour::Green => "#22b076",
    }
}

/// Breaks between words. A canvas has no use for soft hyphens.
fn lines(words: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words.split(' ') {
        let word: String = word.chars().filter(|&letter| letter != '\u{AD}').collect();
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < LETTERS_IN_A_LINE => {
                *line = format!("{line} {word}");
            }
            Some(_) | None => lines.push(word),
        }
    }
    lines
}
