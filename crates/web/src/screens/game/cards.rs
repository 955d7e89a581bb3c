//! A card for each seat, beside its corner.

use pyk_rules::Colour;

use crate::app::App;
use crate::model::settings::Switch;
use crate::model::table::panel::Card;
use crate::text::say;
use crate::widgets::{Tag, div, face, fragment, nothing, on_change, peg, span, unseen};

pub fn cards(app: App) -> Tag {
    let at = |corner| app.at_table(|table| Some(card(app, corner, table.seated_at(corner)?)));
    (0..4).filter_map(at).collect()
}

/// Each part is drawn again by itself, since most turns change only the die.
fn card(app: App, corner: usize, colour: Colour) -> Tag {
    let has_turn = move || app.at_table(|table| table.turn_shown() == colour);
    let facts =
        move || app.at_table(|table| Some(table.card(colour, app.is_on(Switch::LiveChances))));
    let die = move || app.at_table(|table| table.last_pop(colour));
    div(&format!("card corner-{corner} {colour}"))
        .live_attr("aria-current", move || has_turn().then(|| "true".to_owned()))
        .child(peg(colour))
        .child(on_change(facts, |card| card.as_ref().map_or_else(nothing, words)))
        .child(on_change(die, |die| die.map_or_else(nothing, face)))
}

fn words(card: &Card) -> Tag {
    let detail = match card.shows_chance {
        true => span("aside chance", &card.detail).child(span("more", say::TO_WIN.text())),
        false => span("aside", &card.detail),
    };
    fragment(vec![
        span("name", &card.name).attr("dir", "auto"),
        detail,
        span("progress", "").attr("style", &format!("--home:{}", card.pegs_home)),
        unseen(&say::PEGS_HOME.count(card.pegs_home.into())),
    ])
}
