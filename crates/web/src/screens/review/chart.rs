//! The chart of win chances, with a cursor that follows a finger or the slider.

use leptos::ev;
use leptos::prelude::*;
use pyk_rules::Colour;

use super::Viewer;
use crate::model::review::CHART_SIZE;
use crate::platform::page;
use crate::text::coaching::{percent, permille};
use crate::text::say;
use crate::widgets::{Tag, div, fragment, live, peg, span, tag, tool};

/// Lines at 25%, 50% and 75%.
const GRID: &str = "M0 250h1000M0 500h1000M0 750h1000";

pub fn chart(viewer: Viewer) -> Tag {
    let Viewer { study, cursor } = viewer;
    let key = move |(side, name): &(Colour, String)| {
        let chance = percent(study.read().chance(cursor.get(), *side));
        div("key").child(peg(*side)).child(span("name", name)).child(span("figure", &chance))
    };
    let title = div("chart-title")
        .child(span("", say::WIN_CHANCES.text()))
        .child(live(move || span("", &whereabouts(viewer))));
    let keys = div("keys").child(live(move || study.read().sides().iter().map(key).collect()));
    fragment(vec![div("chart").child(title).child(plot(viewer)).child(keys), stepper(viewer)])
}

fn whereabouts(viewer: Viewer) -> String {
    say::POP_OF.with(&[&viewer.cursor.get(), &viewer.study.read().pops()])
}

fn plot(viewer: Viewer) -> Tag {
    let Viewer { study, cursor } = viewer;
    let sides = study.read().sides();
    let line = |&(side, _): &(Colour, String)| {
        tag("path", &format!("line {side}")).live_attr("d", move || study.read().line(side))
    };
    let marker = |&(side, _): &(Colour, String)| {
        let height =
            move || format!("bottom:{}%", permille(study.read().chance(cursor.get(), side)) / 10);
        tag("span", "").live_attr("style", height).child(peg(side))
    };
    let follow = move |event: web_sys::PointerEvent| {
        if let Some((x, _)) = page::pointer_within(&event).filter(|_| event.buttons() == 1) {
            viewer.go_to((x as usize * study.read().pops() + CHART_SIZE / 2) / CHART_SIZE);
        }
    };
    let lines = tag("svg", "")
        .attr("data-chart", "")
        .attr("role", "img")
        .named(say::WIN_CHANCES.text())
        .attr("viewBox", &format!("0 0 {CHART_SIZE} {CHART_SIZE}"))
        .attr("preserveAspectRatio", "none")
        .child(tag("path", "grid").attr("d", GRID))
        .child(sides.iter().map(line).collect());
    let cursor = div("cursor")
        .live_attr("style", move || {
            format!("left:calc({}%/10)", study.read().chart_x(cursor.get()))
        })
        .child(sides.iter().map(marker).collect());
    div("plot").on(ev::pointerdown, follow).on(ev::pointermove, follow).child(lines).child(cursor)
}

fn stepper(viewer: Viewer) -> Tag {
    let slider = tag("input", "")
        .attr("type", "range")
        .attr("max", &viewer.study.read().pops().to_string())
        .named(say::POP_HEADING.text())
        .live_attr("aria-valuetext", move || whereabouts(viewer))
        .live_prop("value", Box::new(move || viewer.cursor.get().into()))
        .on(ev::input, move |event| {
            viewer.go_to(event_target_value(&event).parse().unwrap_or_default())
        });
    div("stepper")
        .child(tool("back", say::PREVIOUS_POP).does(move || viewer.step(-1)))
        .child(slider)
        .child(tool("next", say::NEXT_POP).does(move || viewer.step(1)))
}
