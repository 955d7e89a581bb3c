//! Draws a [`Picture`]: the fixed artwork, the marks on it, and the pegs above them.

mod marks;
mod touch;

use leptos::prelude::*;
use pyk_client::components::board::{Picture, Point, Pose};
use pyk_game::Peg;
use pyk_rules::Colour;

pub use self::marks::MoveMap;
use self::marks::{Bubble, Marks};
pub use self::touch::TouchArea;
use super::pictures::Piece;

const VIEW_BOX: &str = "-500 -500 1000 1000";
const HOP_MILLIS: u32 = 150;
/// Just outside the middle of the base at the bottom right.
const EMBLEM: Point = Point(419, 419);

/// Its children go on top: the dome, at least.
#[component]
pub fn Board(
    #[prop(into)] picture: Signal<Picture>,
    #[prop(into, default = HOP_MILLIS.into())] hop_millis: Signal<u32>,
    children: Children,
) -> impl IntoView {
    let corners = Memo::new(move |_| picture.read().colours_by_corner());
    let cue = Memo::new(move |_| picture.read().cue.clone());
    let hit = Memo::new(move |_| picture.read().hit);
    let blow = move |at| view! { <div class="hit" style:transform=shift(at) style:--hop=hop(hop_millis)></div> };
    view! {
        <div class="board">
            <svg
                class="layer"
                viewBox=VIEW_BOX
                aria-hidden="true"
                style=move || corner_colours(corners.get())
            >
                <use href="#board" />
                {move || corners.get().into_iter().zip(0..).map(emblem).collect_view()}
            </svg>
            <Marks picture />
            {Peg::all().map(|peg| view! { <StandingPeg picture peg hop_millis /> }).collect_view()}
            {move || hit.get().map(blow)}
            {move || cue.get().map(|cue| view! { <Bubble cue /> })}
            {children()}
        </div>
    }
}

/// The artwork's corners are all alike, so the board is turned by colouring them anew.
fn corner_colours(colours: [Option<Colour>; 4]) -> String {
    let declaration = |corner: usize| {
        format!("--corner-{corner}:var(--{});", colours[corner].map_or("unused", Colour::name))
    };
    (0..4).map(declaration).collect()
}

/// A colour's shape beside its base.
fn emblem((colour, corner): (Option<Colour>, usize)) -> Option<impl IntoView> {
    let (colour, Point(x, y)) = (colour?, EMBLEM.turned(corner));
    Some(view! {
        <use
            class=format!("emblem {colour}")
            href=format!("#shape-{colour}")
            transform=format!("translate({x} {y})scale(.8)")
        />
    })
}

/// A peg keeps its element for the whole game, so that the browser can slide it from hole to hole.
#[component]
fn StandingPeg(picture: Signal<Picture>, peg: Peg, hop_millis: Signal<u32>) -> impl IntoView {
    let look = Memo::new(move |_| picture.read().look(peg));
    view! {
        <div
            class=move || look.get().map_or("peg absent", |look| pose_class(look.pose))
            style:transform=move || look.get().map(|look| shift(look.at))
            style:--hop=move || look.get().map(|_| hop(hop_millis))
            data-number=move || look.get().and_then(|look| look.number)
            aria-hidden="true"
        >
            <Piece colour=peg.colour() />
        </div>
    }
}

/// Untracked: the tempo changes with most turns, and only what moves should be restyled for it.
fn hop(millis: Signal<u32>) -> String {
    format!("{}ms", millis.get_untracked())
}

/// For a box 100 units wide, so that one percent of it is one unit.
fn shift(Point(x, y): Point) -> String {
    format!("translate({x}%, {y}%)")
}

const fn pose_class(pose: Pose) -> &'static str {
    match pose {
        Pose::Still => "peg",
        Pose::Hop(true) => "peg hop",
        Pose::Hop(false) => "peg hop again",
        Pose::FlyBack => "peg fly-back",
        Pose::FloatBack => "peg float-back",
        Pose::Cheer => "peg cheer",
        Pose::Dance => "peg dance",
        Pose::Refuse => "peg refuse",
        Pose::Movable => "peg movable",
        Pose::Chosen => "peg movable chosen",
        Pose::Threatened => "peg threatened",
        Pose::Carried => "peg carried",
    }
}
