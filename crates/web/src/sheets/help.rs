//! Sheets that explain: the rules, the keys, the position and the die.

use pyk_game::{DiceSource, Game};
use pyk_rules::Rules;

use crate::board::{board, still_dome};
use crate::model::lessons::{Lesson, lessons};
use crate::model::statistics::dice_in_game;
use crate::text::{Message, narration, say, terms};
use crate::widgets::{Tag, dice_charts, div, paragraph, span, subheading};

pub fn how_to_play(rules: Rules) -> Tag {
    lessons(rules).iter().map(lesson).collect()
}

fn lesson(lesson: &Lesson) -> Tag {
    let (picture, die) = (lesson.picture.clone(), lesson.die);
    let house_rule = |(name, explanation): &(Message, Message)| {
        paragraph("advice", &say::NAMED.with(&[&name.text(), &explanation.text()]))
    };
    let words = div("")
        .child(subheading(lesson.title))
        .child(paragraph("", &lesson.text))
        .child(lesson.house_rules.iter().map(house_rule).collect());
    let board = board(Box::new(move || picture.clone()), still_dome(move || die));
    div("lesson").child(words).child(div("excerpt").child(board))
}

pub fn keys() -> Tag {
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
    keys.iter()
        .map(|(key, does)| div("shortcut").child(span("keycap", key)).child(span("", does.text())))
        .collect()
}

pub fn position(game: &Game) -> Tag {
    let mut lines = narration::position(game.seats(), game.position());
    lines.extend(
        game.phase()
            .awaited()
            .map(|colour| say::TURN_OF.with(&[&terms::player(game.seats(), colour)])),
    );
    lines.extend(game.pending().map(|die| say::DIE_SHOWS.with(&[&die])));
    let lines: Tag = lines.iter().map(|line| paragraph("", line)).collect();
    lines.child(paragraph("aside", say::POSITION_LEGEND.text()))
}

pub fn dice(game: &Game) -> Tag {
    let source = match game.setup().dice {
        DiceSource::Set => say::FROM_LINK,
        DiceSource::Real => say::FROM_REAL,
        _ => say::FROM_RANDOM,
    };
    dice_charts(source, &dice_in_game(game))
}
