//! The win: standings, and a rematch as the one obvious thing to do.

use leptos::prelude::*;
use pyk_rules::Colour;

use crate::app::App;
use crate::model::route::Screen;
use crate::model::table::Table;
use crate::model::table::panel::Results;
use crate::platform::page;
use crate::text::say;
use crate::widgets::{Button, group, icon, live, nothing, peg, span};

const CONFETTI: usize = 28;

pub fn results(app: App) -> AnyView {
    let results = Memo::new(move |_| app.at_table(Table::results));
    live(move || results.get().map_or_else(nothing, |results| sheet(app, results)))
}

fn sheet(app: App, results: Results) -> AnyView {
    let Results { id, setup, title, rows } = results;
    page::focus_home_soon();
    let row = |(place, colour, name, score): (usize, Colour, String, String)| {
        view! { <li>{span("place", place.to_string())} {peg(colour)} {span("name", name)} {span("aside", score)}</li> }.into_any()
    };
    let others = vec![
        Button::new("quiet", "chart", say::REVIEW)
            .hook("review")
            .does(move || app.go(Screen::Review(id))),
        Button::new("quiet", "save", say::SAVE_FILE).hook("export").does(move || app.export(&[id])),
        Button::new("quiet", "share", say::SHARE).hook("share").does(move || app.share()),
    ];
    view! {
        {group("confetti", (0..CONFETTI).map(confetto).collect())}
        <div class="results">
            <h2 tabindex="-1" data-focus="">{icon("cup")} {title}</h2>
            <ol aria-label=say::STANDINGS.text()>{rows.into_iter().map(row).collect::<Vec<_>>()}</ol>
            {Button::new("big primary", "again", say::REMATCH).hook("rematch").does(move || app.start(setup.clone()))}
            {group("links", others)}
        </div>
    }
    .into_any()
}

/// Scattered by multiples of primes, which looks random enough.
fn confetto(index: usize) -> AnyView {
    let (left, delay) = (format!("{}%", index * 37 % 100), format!("{}ms", index * 211 % 900));
    view! { <span class=Colour::Red.clockwise(index).name() style:left=left style:animation-delay=delay /> }.into_any()
}
