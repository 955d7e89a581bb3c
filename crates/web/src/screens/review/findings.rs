//! What the finished review has to say.

use leptos::prelude::*;

use super::Viewer;
use crate::model::review::{Bookmark, Ledger};
use crate::platform::page;
use crate::text::{Message, say};
use crate::widgets::{Tag, div, fragment, heading, nothing, paragraph, peg, span, subheading, tag};

pub fn findings(viewer: Viewer) -> Tag {
    let study = viewer.study.read();
    let bookmarks =
        |bookmarks: &[Bookmark]| bookmarks.iter().map(|each| bookmark(viewer, each)).collect();
    let mistakes = |(title, tally, moves): &(String, String, Vec<Bookmark>)| {
        div("tile").child(heading(title)).child(paragraph("", tally)).child(bookmarks(moves))
    };
    let accounts = div("tile")
        .child(heading(say::LUCK_AND_SKILL.text()))
        .child(paragraph("", say::LUCK_AND_SKILL_IS.text()))
        .child(paragraph("aside", say::IN_POINTS.text()))
        .child(study.ledgers().iter().map(ledger).collect());
    let turning_points = match &study.turning_points()[..] {
        [] => nothing(),
        points => div("tile").child(heading(say::TURNING_POINTS.text())).child(bookmarks(points)),
    };
    let figures = tag("details", "tile")
        .child(tag("summary", "").text(say::CHART_IN_FIGURES.text()))
        .child(study.figures().iter().map(|row| paragraph("aside", row)).collect());
    fragment(vec![
        study.mistakes().iter().map(mistakes).collect(),
        accounts,
        turning_points,
        figures,
    ])
}

fn bookmark(viewer: Viewer, bookmark: &Bookmark) -> Tag {
    let pop = bookmark.pop;
    tag("button", "bookmark")
        .child(peg(bookmark.colour))
        .child(span("label", &bookmark.title))
        .child(span("aside", &format!("{}. {}", say::POP_NUMBER.with(&[&pop]), bookmark.text)))
        .does(move || {
            viewer.go_to(pop);
            page::scroll_to_top();
        })
}

fn ledger(ledger: &Ledger) -> Tag {
    let row = |(label, figure, size): &(Message, String, i32)| {
        // Half the width stands for a whole win.
        let width = format!("--size:{}%", (size.abs() / 20).min(50));
        tag("li", "")
            .child(span("", label.text()))
            .child(
                tag("span", if *size < 0 { "swing loss" } else { "swing" }).attr("style", &width),
            )
            .child(span("figure", figure))
    };
    div("ledger")
        .child(peg(ledger.colour))
        .child(subheading(&ledger.name))
        .child(paragraph("aside", &ledger.story))
        .child(tag("ul", "").child(ledger.rows.iter().map(row).collect()))
}
