use leptos::prelude::*;
use pyk_rules::Die;

use crate::widgets::{face, group, span};

/// The turns about x and y that bring each face to the front; style/dome.css places the faces.
const TURNS: [(i32, i32); 6] = [(0, 0), (0, -90), (-90, 0), (90, 0), (0, 90), (0, 180)];

/// A cube under glass that tumbles to its face whenever the count of tosses changes.
pub fn die_cube(shown: impl Fn() -> (Die, u32) + Copy + Send + 'static) -> Vec<AnyView> {
    let orientation = move || {
        let (die, tosses) = shown();
        let (x, y) = TURNS[die.index()];
        let (spin, skew) = (360 * (tosses % 2) as i32, (tosses * 17 % 29) as i32 - 14);
        format!("rotateZ({skew}deg)rotateX({}deg)rotateY({}deg)", x + spin, y - spin)
    };
    let jump = move || match shown().1 {
        0 => "die",
        tosses if tosses % 2 == 1 => "die jump",
        _ => "die jump again",
    };
    cube(Box::new(jump), Box::new(orientation))
}

fn cube(
    jump: Box<dyn Fn() -> &'static str + Send>,
    orientation: Box<dyn Fn() -> String + Send>,
) -> Vec<AnyView> {
    let sides: Vec<AnyView> =
        Die::ALL.into_iter().map(|die| view! { <span>{face(die)}</span> }.into_any()).collect();
    let die = view! { <span class=jump><span class="cube" style:transform=orientation>{sides}</span></span> };
    vec![die.into_any(), span("glass", "")]
}

/// A dome that is only a picture.
pub fn still_dome(shown: impl Fn() -> Die + Copy + Send + 'static) -> AnyView {
    group("dome", die_cube(move || (shown(), 0)))
}
