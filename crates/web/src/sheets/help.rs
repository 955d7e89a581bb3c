//! Sheets that explain: the rules, the keys, the position and the die.

use leptos::prelude::*;
use pyk_game::{DiceSource, Game};
use pyk_rules::Rules;

use crate::board::{Board, still_dome};
use crate::model::lessons::{Lesson, lessons};
use crate::model::statistics::dice_in_game;
use crate::text::{Message, narration, say, terms};
use crate::widgets::{dice_charts, group, paragraph, span, subheading};

pub fn how_to_play(rules: Rules) -> Vec<AnyView> {
    lessons(rules).into_iter().map(lesson).collect()
}

fn lesson(lesson: Lesson) -> AnyView {
    let Lesson { title, text, house_rules, picture, die } = lesson;
    let picture = Memo::new(move |_| picture.clone());
    let board = view! { <Board picture dome=still_dome(move || die) /> }.into_any();
    let mut words = vec![subheading(title), paragraph("", text)];
    let house_rule = |(name, explanation): (Message, Message)| {
        paragraph("advice", say::NAMED.with(&[&name.text(), &explanation.text()]))
    };
    words.extend(house_rules.into_iter().map(house_rule));
    group("lesson", vec![group("excerpt", vec![board]), group("", words)])
}

pub fn keys() -> Vec<AnyView> {
    let keys = [
        (say::KEY_SPACE.text(), say::POP),
        (say::KEY_SPACE.text(), say::HURRY),
        ("1–4", say::KEY_PICK),
        ("P", say::PASS),
        ("U", say::UNDO),
        ("R", say::REDO),
        ("H", say::HINT),
        ("B", say::KEY_READ),
        ("1–6", say::KEY_OWN_DIE),
        ("?", say::KEY_LIST),
    ];
    keys.into_iter()
        .map(|(key, does)| group("shortcut", vec![span("keycap", key), span("", does.text())]))
        .collect()
}

pub fn position(game: &Game) -> Vec<AnyView> {
    let mut lines = narration::position(game.seats(), game.position());
    lines.extend(
        game.phase()
            .awaited()
            .map(|colour| say::TURN_OF.with(&[&terms::player(game.seats(), colour)])),
    );
    lines.extend(game.pending().map(|die| say::DIE_SHOWS.with(&[&die])));
    let lines = lines.into_iter().map(|line| paragraph("", line));
    lines.chain([paragraph("aside", say::POSITION_LEGEND.text())]).collect()
}

pub fn dice(game: &Game) -> Vec<AnyView> {
    let source = match game.setup().dice {
        DiceSource::Set => say::FROM_LINK,
        DiceSource::Real => say::FROM_REAL,
        _ => say::FROM_RANDOM,
    };
    dice_charts(source, dice_in_game(game))
}
