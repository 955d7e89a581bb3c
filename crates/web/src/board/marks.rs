//! What is drawn on the board under the pegs, and the bubble above them.

use std::fmt::Write;

use leptos::prelude::*;

use crate::model::geometry::Point;
use crate::model::picture::{Cue, Picture, Trail, TrailKind};
use crate::widgets::{face, icon, nothing};

/// The outline of the base at the bottom right.
const BASE_ARC: &str = "M440 280A522 522 0 0 1 280 440";
/// Just outside the middle of that base.
const EMBLEM: Point = Point(413, 413);

pub fn marks(picture: &Picture) -> AnyView {
    let mut marks = Vec::new();
    for corner in 0..4 {
        let colour = picture.layout.colour_at(corner);
        if picture.lit == Some(colour) {
            marks.push(path(format!("glow {colour}"), BASE_ARC.into(), 90 * corner));
        }
        if picture.plays(colour) {
            let Point(x, y) = EMBLEM.turned(corner);
            let (shape, place) =
                (format!("#shape-{colour}"), format!("translate({x} {y})scale(.8)"));
            marks.push(
                view! { <use class=format!("emblem {colour}") href=shape transform=place /> }
                    .into_any(),
            );
        }
    }
    picture.trails.iter().for_each(|trail| draw(trail, &mut marks));
    marks.into_any()
}

fn draw(trail: &Trail, marks: &mut Vec<AnyView>) {
    let [from, between @ .., to] = &trail.holes[..] else { return };
    let mut add =
        |class: &str, data| marks.push(path(format!("{class} {}", trail.colour), data, 0));
    if trail.kind == TrailKind::Trace {
        add("trace", line(&trail.holes));
        return add("origin", dots(&[*from]));
    }
    if trail.kind == TrailKind::Shown {
        add("way", line(&trail.holes));
    }
    add("stepping-stones", dots(between));
    add("landing-rim", ring(*to));
    add(if trail.kind == TrailKind::Shown { "landing shown" } else { "landing" }, ring(*to));
}

fn path(class: String, data: String, degrees: usize) -> AnyView {
    view! { <path class=class d=data transform=format!("rotate({degrees})") /> }.into_any()
}

fn line(holes: &[Point]) -> String {
    holes.iter().fold("M".into(), |mut data, Point(x, y)| {
        let _ = write!(data, "{x} {y} ");
        data
    })
}

/// Lines of no length, which their round ends turn into dots.
fn dots(holes: &[Point]) -> String {
    holes.iter().map(|hole| line(&[*hole, *hole])).collect()
}

fn ring(Point(x, y): Point) -> String {
    format!("M{x} {}a42 42 0 0 0 0 84a42 42 0 0 0 0-84", y - 42)
}

pub fn cue(cue: Option<&Cue>) -> AnyView {
    let Some(Cue { at: Point(x, y), faces }) = cue else { return nothing() };
    let mut content: Vec<AnyView> = faces.iter().copied().map(face).collect();
    if content.is_empty() {
        content.push(icon("blocked"));
    }
    // Beside the peg on its inner side, where it stays on the board and off the dome.
    let class = format!(
        "cue {} {}",
        if *x < 0 { "from-left" } else { "from-right" },
        if *y < 0 { "from-top" } else { "from-bottom" }
    );
    let percent = |units: &i32| format!("{}%", (units + 505) / 10);
    view! { <div class=class style:left=percent(x) style:top=percent(y)>{content}</div> }.into_any()
}
