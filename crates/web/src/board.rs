//! Draws a [`Picture`]: the fixed artwork, the marks on it, and the pegs above them.

mod die;
mod marks;

use leptos::prelude::*;
use pyk_game::Peg;
use pyk_rules::Colour;

pub use self::die::{die_cube, still_dome};
use crate::model::geometry::Point;
use crate::model::picture::{Picture, Pose, slot};
use crate::widgets::{self, Tag, artwork, div, live, memo, on_change};

const VIEW_BOX: &str = "-500 -500 1000 1000";

/// `dome` goes in the middle.
pub fn board(picture: Box<dyn Fn() -> Picture + Send + Sync>, dome: Tag) -> Tag {
    let picture = memo(move |_| picture());
    let colours = move || picture.read().colours_by_corner();
    let ground = widgets::picture("layer", VIEW_BOX)
        .live_attr("style", move || corner_colours(colours()))
        .child(artwork("", "board"))
        .child(on_change(colours, marks::emblems));
    div("board")
        .child(ground)
        .child(
            widgets::picture("layer marks", VIEW_BOX)
                .child(live(move || marks::marks(&picture.read()))),
        )
        .child(Peg::all().map(|peg| standing_peg(picture, peg)).collect())
        .child(live(move || marks::cue(picture.read().cue.as_ref())))
        .child(dome)
}

/// The artwork's corners are all alike, so the board is turned by colouring them anew.
fn corner_colours(colours: [Option<Colour>; 4]) -> String {
    let declaration = |corner: usize| {
        format!("--corner-{corner}:var(--{});", colours[corner].map_or("unused", Colour::name))
    };
    (0..4).map(declaration).collect()
}

/// A peg keeps its element for the whole game, so that the browser can slide it from hole to hole.
fn standing_peg(picture: Memo<Picture>, peg: Peg) -> Tag {
    let look = move || picture.read().pegs[slot(peg)];
    // A peg's box is 100 units wide, so one percent of it is one unit.
    let place = |Point(x, y)| format!("transform:translate({x}%,{y}%)");
    div("")
        .live_attr("class", move || {
            format!("peg {}", look().map_or("absent", |look| pose_class(look.pose)))
        })
        .live_attr("style", move || look().map(|look| place(look.at)))
        .live_attr("data-number", move || Some(look()?.number?.to_string()))
        .attr("aria-hidden", "true")
        .child(widgets::peg(peg.colour()))
}

const fn pose_class(pose: Pose) -> &'static str {
    match pose {
        Pose::Still => "",
        Pose::Hop(true) => "hop",
        Pose::Hop(false) => "hop again",
        Pose::FlyBack => "fly-back",
        Pose::Cheer => "cheer",
        Pose::Dance => "dance",
        Pose::Refuse => "refuse",
        Pose::Movable => "movable",
        Pose::Chosen => "movable chosen",
        Pose::Threatened => "threatened",
    }
}
