//! What is drawn on the board besides the pegs.

use leptos::prelude::*;
use pyk_client::components::board::{Cue, Picture, Point, Trail, TrailKind};

use super::VIEW_BOX;
use crate::components::pictures::{DieFace, Icon};

/// The outline of the base at the bottom right.
const BASE_ARC: &str = "M440 280A522 522 0 0 1 280 440";

#[component]
pub fn Marks(picture: Signal<Picture>) -> impl IntoView {
    let lit = Memo::new(move |_| {
        let picture = picture.read();
        picture.lit.map(|colour| (colour, picture.layout.corner(colour)))
    });
    // Arrows go above the pegs, which would hide a short one.
    let [flat, arrows] = [false, true].map(|above| {
        let is_here = move |trail: &&Trail| {
            matches!(trail.kind, TrailKind::Better | TrailKind::Worse) == above
        };
        Memo::new(move |_| {
            picture.read().trails.iter().filter(is_here).cloned().collect::<Vec<_>>()
        })
    });
    let glow = move || {
        let (colour, corner) = lit.get()?;
        let transform = format!("rotate({})", 90 * corner);
        Some(view! { <path class=format!("glow {colour}") d=BASE_ARC transform=transform /> })
    };
    view! {
        <svg class="layer marks" viewBox=VIEW_BOX aria-hidden="true">
            {glow}
            <Trails trails=flat />
        </svg>
        <Show when=move || !arrows.read().is_empty()>
            <svg class="layer marks arrows" viewBox=VIEW_BOX aria-hidden="true">
                <Trails trails=arrows />
            </svg>
        </Show>
    }
}

#[component]
fn Trails(trails: Memo<Vec<Trail>>) -> impl IntoView {
    let paths = |trail: Trail| {
        let path = |(class, d)| view! { <path class=format!("{class} {}", trail.colour) d=d /> };
        strokes(&trail).into_iter().map(path).collect_view()
    };
    view! { <For each=move || trails.get() key=Trail::clone children=paths /> }
}

/// The class and the data of each path, from the lowest.
fn strokes(trail: &Trail) -> Vec<(&'static str, String)> {
    let [from, between @ .., to] = &trail.holes[..] else { return Vec::new() };
    let (way, stones) = (line(&trail.holes), ("stepping-stones", dots(between)));
    let arrow = || way.clone() + &arrowhead(*between.last().unwrap_or(from), *to);
    match trail.kind {
        TrailKind::Trace => vec![("trace", way), ("origin", dots(&[*from]))],
        TrailKind::Offer => vec![stones, ("landing-rim", ring(*to)), ("landing", ring(*to))],
        TrailKind::Shown => {
            vec![("way", way), stones, ("landing-rim", ring(*to)), ("landing shown", ring(*to))]
        }
        TrailKind::Counted => {
            let holes = dots(&trail.holes[1..]);
            let ends = ring(*from) + &ring(*to);
            vec![
                ("counted-rim", holes.clone()),
                ("counted", holes),
                ("landing-rim", ends.clone()),
                ("landing counted-end", ends),
            ]
        }
        TrailKind::Worse => vec![("arrow-rim", arrow()), ("arrow worse", arrow())],
        TrailKind::Better => vec![("arrow-rim", arrow()), ("arrow better", arrow())],
    }
}

fn line(holes: &[Point]) -> String {
    let points: Vec<String> = holes.iter().map(|Point(x, y)| format!("{x} {y}")).collect();
    format!("M{}", points.join(" "))
}

/// Lines of no length, which their round ends turn into dots.
fn dots(holes: &[Point]) -> String {
    holes.iter().map(|&hole| line(&[hole, hole])).collect()
}

fn ring(Point(x, y): Point) -> String {
    format!("M{x} {}a42 42 0 0 0 0 84a42 42 0 0 0 0-84", y - 42)
}

/// Two barbs that reach back half way to the hole before the tip.
fn arrowhead(before: Point, tip: Point) -> String {
    let (x, y) = ((before.0 - tip.0) / 2, (before.1 - tip.1) / 2);
    let barb = |side: i32| Point(tip.0 + x - side * y * 3 / 4, tip.1 + y + side * x * 3 / 4);
    line(&[barb(1), tip, barb(-1)])
}

/// The board in small, with one peg on it and the way that it would go.
#[component]
pub fn MoveMap(holes: Vec<Point>) -> impl IntoView {
    let peg = dots(holes.get(..1).unwrap_or_default());
    view! {
        <svg class="map" viewBox="-600 -600 1200 1200" aria-hidden="true">
            <circle r="416" />
            <path class="map-way" d=line(&holes) />
            <path class="map-rim" d=peg.clone() />
            <path class="map-peg" d=peg />
        </svg>
    }
}

/// What a peg needed. It lies along the board's rim, so that it never covers the die.
#[component]
pub fn Bubble(cue: Cue) -> impl IntoView {
    let Cue { at: Point(x, y), faces } = cue;
    let side = match (y.abs() >= x.abs(), x < 0, y < 0) {
        (true, true, _) => "to-right",
        (true, false, _) => "to-left",
        (false, _, true) => "below",
        (false, _, false) => "above",
    };
    view! {
        <div
            class=format!("cue {side}")
            style:left=format!("{}%", (x + 505) / 10)
            style:top=format!("{}%", (y + 505) / 10)
        >
            {faces.is_empty().then(|| view! { <Icon name="blocked" /> })}
            {faces.into_iter().map(|die| view! { <DieFace die /> }).collect_view()}
        </div>
    }
}
