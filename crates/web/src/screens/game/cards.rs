//! A card for each seat, beside its corner.

use crate::app::App;
use crate::model::settings::Switch;
use crate::model::table::panel::Card;
use crate::text::say;
use crate::widgets::{Tag, div, face, nothing, on_change, peg, span, unseen};

pub fn cards(app: App) -> Tag {
    let at = |corner| {
        on_change(
            move || app.at_table(|table| table.card(corner, app.is_on(Switch::LiveChances))),
            move |own| own.map_or_else(nothing, |own| card(corner, &own)),
        )
    };
    (0..4).map(at).collect()
}

fn card(corner: usize, card: &Card) -> Tag {
    let detail = match card.shows_chance {
        true => span("aside chance", &card.detail).child(span("more", say::TO_WIN.text())),
        false => span("aside", &card.detail),
    };
    div(&format!("card corner-{corner} {} home-{}", card.colour, card.pegs_home))
        .attr_if(card.has_turn, "aria-current", "true")
        .child(peg(card.colour))
        .child(span("name", &card.name).attr("dir", "auto"))
        .child(detail)
        .child(card.die.map_or_else(nothing, face))
        .child(span("progress", ""))
        .child(unseen(&say::PEGS_HOME.count(card.pegs_home.into())))
}
