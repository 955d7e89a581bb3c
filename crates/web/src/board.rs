//! Draws a [`Picture`]: the fixed artwork, the marks on it, and the pegs above them.

mod die;
mod marks;

use leptos::prelude::*;
use pyk_game::Peg;

pub use self::die::{die_cube, still_dome};
use crate::model::geometry::Point;
use crate::model::picture::{Picture, Pose, slot};
use crate::widgets::{self, live};

const VIEW_BOX: &str = "-500 -500 1000 1000";

/// `dome` goes in the middle.
#[component]
pub fn Board(picture: Memo<Picture>, dome: AnyView) -> impl IntoView {
    let corner = move |corner| {
        move || {
            let picture = picture.read();
            let colour = picture.layout.colour_at(corner);
            format!("var(--{})", if picture.plays(colour) { colour.name() } else { "unused" })
        }
    };
    let pegs: Vec<AnyView> = Peg::all().map(|peg| standing_peg(picture, peg)).collect();
    view! {
        <div class="board">
            <svg
                class="layer"
                viewBox=VIEW_BOX
                aria-hidden="true"
                style:--corner-0=corner(0)
                style:--corner-1=corner(1)
                style:--corner-2=corner(2)
                style:--corner-3=corner(3)
            >
                <use href="#board" />
            </svg>
            <svg class="layer marks" viewBox=VIEW_BOX aria-hidden="true">
                {live(move || marks::marks(&picture.read()))}
            </svg>
            {pegs}
            {live(move || marks::cue(picture.read().cue.as_ref()))}
            {dome}
        </div>
    }
}

/// A peg keeps its element for the whole game, so that the browser can slide it from hole to hole.
fn standing_peg(picture: Memo<Picture>, peg: Peg) -> AnyView {
    let look = move || picture.read().pegs[slot(peg)];
    let class = move || format!("peg {}", look().map_or("absent", |look| pose_class(look.pose)));
    // A peg's box is 100 units wide, so one percent of it is one unit.
    let place = move || {
        let Point(x, y) = look().map(|look| look.at).unwrap_or_default();
        format!("translate({x}%,{y}%)")
    };
    let number = move || look().and_then(|look| look.number).map(|number| number.to_string());
    view! {
        <div class=class style:transform=place data-number=number aria-hidden="true">
            {widgets::peg(peg.colour())}
        </div>
    }
    .into_any()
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
