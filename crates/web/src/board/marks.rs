//! What is drawn on the board under the pegs, and the bubble above them.

use std::fmt::Write;

use pyk_rules::Colour;

use crate::model::geometry::Point;
use crate::model::picture::{Cue, Picture, Trail, TrailKind};
use crate::widgets::{Tag, artwork, div, face, fragment, icon, nothing, tag};

/// The outline of the base at the bottom right.
const BASE_ARC: &str = "M440 280A522 522 0 0 1 280 440";
/// Just outside the middle of that base.
const EMBLEM: Point = Point(419, 419);

/// Each colour's shape beside its base.
pub fn emblems(colours: [Option<Colour>; 4]) -> Tag {
    let emblem = |corner: usize| {
        let (colour, Point(x, y)) = (colours[corner]?, EMBLEM.turned(corner));
        let shape = artwork(&format!("emblem {colour}"), &format!("shape-{colour}"));
        Some(shape.attr("transform", &format!("translate({x} {y})scale(.8)")))
    };
    (0..4).filter_map(emblem).collect()
}

pub fn marks(picture: &Picture) -> Tag {
    let glow = picture.lit.map(|colour| {
        let turn = format!("rotate({})", 90 * picture.layout.corner(colour));
        tag("path", &format!("glow {colour}")).attr("d", BASE_ARC).attr("transform", &turn)
    });
    let mut marks = vec![glow.unwrap_or_else(nothing)];
    picture.trails.iter().for_each(|trail| draw(trail, &mut marks));
    fragment(marks)
}

fn draw(trail: &Trail, marks: &mut Vec<Tag>) {
    let [from, between @ .., to] = &trail.holes[..] else { return };
    let mut add = |class: &str, data: String| {
        marks.push(tag("path", &format!("{class} {}", trail.colour)).attr("d", &data));
    };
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

pub fn cue(cue: Option<&Cue>) -> Tag {
    let Some(Cue { at: Point(x, y), faces }) = cue else { return nothing() };
    let content =
        if faces.is_empty() { icon("blocked") } else { faces.iter().copied().map(face).collect() };
    // Beside the peg on its inner side, where it stays on the board.
    let across = if *x < 0 { "from-left" } else { "from-right" };
    let down = if *y < 0 { "from-top" } else { "from-bottom" };
    let place = format!("left:{}%;top:{}%", (x + 505) / 10, (y + 505) / 10);
    div(&format!("cue {across} {down}")).attr("style", &place).child(content)
}
