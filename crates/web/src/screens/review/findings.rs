//! What the finished review has to say.

use leptos::prelude::*;

use super::Viewer;
use crate::model::review::{Bookmark, Ledger, Study};
use crate::platform::page;
use crate::text::{Message, say};
use crate::widgets::{Button, group, heading, paragraph, peg, span, subheading};

pub fn findings(viewer: Viewer) -> AnyView {
    let study = viewer.study.read_untracked();
    let bookmarks =
        |bookmarks: Vec<Bookmark>| bookmarks.into_iter().map(move |each| bookmark(viewer, each));
    let mut tiles = Vec::new();
    for (title, tally, moves) in study.mistakes() {
        tiles.push(group(
            "tile",
            [heading(title), paragraph("", tally)].into_iter().chain(bookmarks(moves)).collect(),
        ));
    }
    let mut accounts = vec![
        heading(say::LUCK_AND_SKILL.text()),
        paragraph("", say::LUCK_AND_SKILL_IS.text()),
        paragraph("aside", say::IN_POINTS.text()),
    ];
    accounts.extend(study.ledgers().into_iter().map(ledger));
    tiles.push(group("tile", accounts));

    let turning_points = study.turning_points();
    if !turning_points.is_empty() {
        let title = heading(say::TURNING_POINTS.text());
        tiles.push(group("tile", [title].into_iter().chain(bookmarks(turning_points)).collect()));
    }
    tiles.push(figures(&study));
    tiles.into_any()
}

fn bookmark(viewer: Viewer, bookmark: Bookmark) -> AnyView {
    let Bookmark { pop, colour, title, text } = bookmark;
    let detail = format!("{}. {text}", say::POP_NUMBER.with(&[&pop]));
    Button::holding("bookmark", vec![peg(colour), span("label", title), span("aside", detail)])
        .does(move || {
            viewer.go_to(pop);
            page::scroll_to_top();
        })
}

fn ledger(ledger: Ledger) -> AnyView {
    let row = |(label, figure, size): (Message, String, i32)| {
        // Half the width stands for a whole win.
        let width = format!("{}%", (size.abs() / 20).min(50));
        view! {
            <li>
                {span("", label.text())}
                <span class=if size < 0 { "swing loss" } else { "swing" } style:--size=width />
                {span("figure", figure)}
            </li>
        }
        .into_any()
    };
    let rows = view! { <ul>{ledger.rows.into_iter().map(row).collect::<Vec<_>>()}</ul> }.into_any();
    group(
        "ledger",
        vec![peg(ledger.colour), subheading(ledger.name), paragraph("aside", ledger.story), rows],
    )
}

/// The chart's text equivalent.
fn figures(study: &Study) -> AnyView {
    let names = study.sides();
    let row = |(pop, chances): (usize, Vec<String>)| {
        let chances: Vec<String> = names
            .iter()
            .zip(chances)
            .map(|((_, name), chance)| format!("{name} {chance}"))
            .collect();
        paragraph("aside", say::NAMED.with(&[&say::POP_NUMBER.with(&[&pop]), &chances.join(", ")]))
    };
    let rows: Vec<AnyView> = study.figures().into_iter().map(row).collect();
    view! { <details class="tile"><summary>{say::CHART_IN_FIGURES.text()}</summary>{rows}</details> }.into_any()
}
