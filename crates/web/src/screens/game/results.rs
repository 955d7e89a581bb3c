//! The win: standings, and a rematch as the one obvious thing to do.

use pyk_rules::Colour;

use crate::app::App;
use crate::model::route::Screen;
use crate::model::table::Table;
use crate::model::table::panel::Results;
use crate::platform::page;
use crate::text::say;
use crate::widgets::{Tag, button, div, fragment, icon, nothing, on_change, peg, span, tag};

const CONFETTI: usize = 28;

pub fn results(app: App) -> Tag {
    on_change(
        move || app.at_table(Table::results),
        move |results| results.map_or_else(nothing, |results| sheet(app, &results)),
    )
}

fn sheet(app: App, results: &Results) -> Tag {
    page::focus_home_soon();
    let id = results.id;
    let row = |(place, colour, name, score): &(usize, Colour, String, String)| {
        tag("li", "")
            .child(span("place", &place.to_string()))
            .child(peg(*colour))
            .child(span("name", name))
            .child(span("aside", score))
    };
    let others = div("links")
        .child(
            button("quiet", "chart", say::REVIEW)
                .hook("review")
                .does(move || app.go(Screen::Review(id))),
        )
        .child(
            button("quiet", "save", say::SAVE_FILE).hook("export").does(move || app.export(&[id])),
        )
        .child(button("quiet", "share", say::SHARE).hook("share").does(move || app.share()));
    let sheet = div("results")
        .child(tag("h2", "").focusable().focus_home().child(icon("cup")).text(&results.title))
        .child(
            tag("ol", "")
                .named(say::STANDINGS.text())
                .child(results.rows.iter().map(row).collect()),
        )
        .child(
            button("big primary", "again", say::REMATCH)
                .hook("rematch")
                .does(move || app.rematch()),
        )
        .child(others);
    fragment(vec![div("confetti").child((0..CONFETTI).map(confetto).collect()), sheet])
}

/// Scattered by multiples of primes, which looks random enough.
fn confetto(index: usize) -> Tag {
    let style = format!("left:{}%;animation-delay:{}ms", index * 37 % 100, index * 211 % 900);
    tag("span", Colour::Red.clockwise(index).name()).attr("style", &style)
}
