//! What colours, players, places and rules are called.

use pyk_bot::Level;
use pyk_game::{Pace, Seat, Seats};
use pyk_rules::{Colour, Preset, Rule, Rules, Step};

use super::{Message, say};

/// The most room that someone's text takes in one of our sentences: 18 ordinary letters.
const QUOTED_WIDTH: usize = 36;

pub fn colour(colour: Colour) -> &'static str {
    [say::RED, say::BLUE, say::YELLOW, say::GREEN][colour.index()].text()
}

/// A peg as the object of a capture.
pub fn peg(colour: Colour) -> &'static str {
    [say::RED_PEG, say::BLUE_PEG, say::YELLOW_PEG, say::GREEN_PEG][colour.index()].text()
}

/// Text from outside, made fit for a sentence: short, and unable to reorder what surrounds it.
pub fn quoted(text: &str) -> String {
    let steers_direction = |c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let is_right_to_left = |c| {
        matches!(c, '\u{590}'..='\u{8FF}' | '\u{200F}' | '\u{FB1D}'..='\u{FEFC}')
            || matches!(c, '\u{10800}'..='\u{10FFF}' | '\u{1E800}'..='\u{1EFFF}')
    };
    let (mut short, mut width) = (String::new(), 0);
    for c in text.chars().filter(|&c| !steers_direction(c)) {
        width += letter_width(c);
        if width > QUOTED_WIDTH {
            short.push('…');
            break;
        }
        short.push(c);
    }
    if short.chars().any(is_right_to_left) { format!("\u{2068}{short}\u{2069}") } else { short }
}

/// Roughly, in any font. East Asian scripts and emoji are the widest.
const fn letter_width(c: char) -> usize {
    match c {
        'M' | 'W' | 'm' | 'w' | 'Ж' | 'Ш' | 'Щ' | 'Ю' => 3,
        '\u{2E80}'.. => 4,
        _ => 2,
    }
}

/// A person's name, or else the colour.
pub fn holder(seats: &Seats, plays: Colour) -> String {
    seats[plays].name().map_or_else(|| colour(plays).to_owned(), quoted)
}

/// Whose turn it is: a name that holds two colours also says which.
pub fn player(seats: &Seats, plays: Colour) -> String {
    let namesakes =
        seats.0.iter().filter(|seat| seat.name().is_some() && seat.name() == seats[plays].name());
    match namesakes.count() {
        2.. => format!("{} ({})", holder(seats, plays), colour(plays)),
        _ => holder(seats, plays),
    }
}

/// Whoever wins with `lead`: one player, or with two sets perhaps a pair.
pub fn side(seats: &Seats, rules: Rules, lead: Colour) -> String {
    let [first, second] = [lead.min(lead.opposite()), lead.max(lead.opposite())];
    let [one, other] = [first, second].map(|colour| holder(seats, colour));
    match rules.has(Rule::Teams) {
        true if one == other => one,
        true => say::PAIR.with(&[&one, &other]),
        false => player(seats, lead),
    }
}

pub fn seat_kind(seat: &Seat) -> &'static str {
    match seat {
        Seat::Empty => say::NOBODY,
        Seat::Person(_) => say::PERSON,
        Seat::Bot(Level::Easy) => say::EASY_BOT,
        Seat::Bot(Level::Normal) => say::NORMAL_BOT,
        Seat::Bot(_) => say::MASTER_BOT,
    }
    .text()
}

/// Who sits at a table, in one line: `Ola, Normal bot ×3`.
pub fn line_up(seats: &Seats) -> String {
    let label = |colour| match &seats[colour] {
        bot @ Seat::Bot(_) => seat_kind(bot).to_owned(),
        _ => holder(seats, colour),
    };
    let labels: Vec<String> = seats.colours().into_iter().map(label).collect();
    let mut line = Vec::new();
    for (index, label) in labels.iter().enumerate() {
        match labels.iter().filter(|&other| other == label).count() {
            _ if labels[..index].contains(label) => {}
            1 => line.push(label.clone()),
            times => line.push(format!("{label} ×{times}")),
        }
    }
    line.join(", ")
}

pub fn place(step: Step) -> String {
    match step.finish_hole() {
        Some(hole) => say::FINISH_HOLE.with(&[&hole]),
        None => say::STEP.with(&[&step]),
    }
}

pub fn pace(pace: Pace) -> &'static str {
    match pace {
        Pace::Slow => say::SLOW,
        Pace::Fast => say::FAST,
        Pace::Instant => say::INSTANT,
        _ => say::NORMAL,
    }
    .text()
}

/// A rule's name and its explanation.
pub fn rule(rule: Rule) -> (Message, Message) {
    match rule {
        Rule::Teams => (say::TEAMS, say::TEAMS_IS),
        Rule::MustMove => (say::MUST_MOVE, say::MUST_MOVE_IS),
        Rule::MustCapture => (say::MUST_CAPTURE, say::MUST_CAPTURE_IS),
        Rule::EnterOnOne => (say::ENTER_ON_ONE, say::ENTER_ON_ONE_IS),
        Rule::ThreeTries => (say::THREE_TRIES, say::THREE_TRIES_IS),
        Rule::NoJumpInFinish => (say::NO_JUMP, say::NO_JUMP_IS),
        Rule::HeadStart => (say::HEAD_START, say::HEAD_START_IS),
        Rule::SafeStart => (say::SAFE_START, say::SAFE_START_IS),
        Rule::MineStart => (say::MINE_START, say::MINE_START_IS),
        Rule::BounceFinish => (say::BOUNCE, say::BOUNCE_IS),
        _ => (say::GENEROUS, say::GENEROUS_IS),
    }
}

/// A preset's name and its explanation.
pub fn preset(preset: Preset) -> (Message, Message) {
    match preset {
        Preset::Leaflet => (say::LEAFLET, say::LEAFLET_IS),
        Preset::Trouble => (say::TROUBLE, say::TROUBLE_IS),
        Preset::Chinczyk => (say::CHINCZYK, say::CHINCZYK_IS),
        Preset::FinnishStudent => (say::FINNISH, say::FINNISH_IS),
        _ => (say::QUICK, say::QUICK_IS),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_rule_preset_level_and_pace_has_a_name_of_its_own() {
        let distinct = |names: Vec<&str>| names.iter().collect::<HashSet<_>>().len() == names.len();
        assert!(distinct(Rule::ALL.iter().map(|&each| rule(each).0.text()).collect()));
        assert!(distinct(Preset::ALL.iter().map(|&each| preset(each).0.text()).collect()));
        assert!(distinct(Level::ALL.iter().map(|&each| seat_kind(&Seat::Bot(each))).collect()));
        assert!(distinct(Pace::ALL.iter().map(|&each| pace(each)).collect()));
    }

    #[test]
    fn a_name_cannot_stretch_or_reorder_a_sentence() {
        assert_eq!(quoted(&"x".repeat(200)), "x".repeat(18) + "…");
        assert_eq!(quoted(&"W".repeat(200)), "W".repeat(12) + "…");
        assert_eq!(quoted(&"李".repeat(200)), "李".repeat(9) + "…");
        assert_eq!(quoted("Mama Małgorzata"), "Mama Małgorzata");
        assert_eq!(quoted("a\u{202E}b"), "ab");
        assert_eq!(quoted("ليلى"), "\u{2068}ليلى\u{2069}");
    }

    #[test]
    fn a_line_up_counts_equal_bots() {
        assert_eq!(
            line_up(&"human,normal,easy,normal".parse().unwrap()),
            "Red, Normal bot ×2, Easy bot"
        );
    }
}
