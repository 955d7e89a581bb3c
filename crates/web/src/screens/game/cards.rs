//! A card for each seat, beside its corner.

use leptos::prelude::*;

use crate::app::App;
use crate::model::settings::Switch;
use crate::model::table::panel::Card;
use crate::text::say;
use crate::widgets::{face, live, nothing, peg, span, unseen};

pub fn cards(app: App) -> Vec<AnyView> {
    let cards =
        Memo::new(move |_| app.at_table(|table| table.cards(app.is_on(Switch::LiveChances))));
    let at = |corner: usize| {
        // A memo each, since a turn changes two cards at most.
        let own = Memo::new(move |_| cards.read()[corner].clone());
        live(move || own.get().map_or_else(nothing, |own| card(corner, own)))
    };
    (0..4).map(at).collect()
}

fn card(corner: usize, card: Card) -> AnyView {
    view! {
        <div
            class=format!("card corner-{corner} {} home-{}", card.colour, card.pegs_home)
            aria-current=card.has_turn.then_some("true")
        >
            {peg(card.colour)}
            <span class="name" dir="auto">{card.name}</span>
            {span(if card.shows_chance { "aside chance" } else { "aside" }, card.detail)}
            {card.die.map_or_else(nothing, face)}
            {span("progress", "")}
            {unseen(say::PEGS_HOME.count(card.pegs_home.into()))}
        </div>
    }
    .into_any()
}
