use pyk_rules::Die;

use crate::widgets::{Tag, div, face, fragment, span, tag};

/// The turns about x and y that bring each face to the front; style/dome.css places the faces.
const TURNS: [(i32, i32); 6] = [(0, 0), (0, -90), (-90, 0), (90, 0), (0, 90), (0, 180)];

/// A cube under glass that tumbles to its face whenever the count of tosses changes.
pub fn die_cube(shown: impl Fn() -> (Die, u32) + Copy + Send + 'static) -> Tag {
    let cube = tag("span", "cube").live_attr("style", move || orientation(shown()));
    under_glass(tag("span", "").live_attr("class", move || jump(shown().1)), cube)
}

fn under_glass(die: Tag, cube: Tag) -> Tag {
    let sides = Die::ALL.iter().map(|&die| tag("span", "").child(face(die))).collect();
    fragment(vec![die.child(cube.child(sides)), span("glass", "")])
}

fn orientation((die, tosses): (Die, u32)) -> String {
    let (x, y) = TURNS[die.index()];
    let (spin, skew) = (360 * (tosses % 2) as i32, (tosses * 17 % 29) as i32 - 14);
    format!("transform:rotateZ({skew}deg)rotateX({}deg)rotateY({}deg)", x + spin, y - spin)
}

fn jump(tosses: u32) -> String {
    match tosses {
        0 => "die",
        odd if odd % 2 == 1 => "die jump",
        _ => "die jump again",
    }
    .to_owned()
}

/// A dome that is only a picture.
pub fn still_dome(shown: impl Fn() -> Die + Copy + Send + 'static) -> Tag {
    div("dome").child(die_cube(move || (shown(), 0)))
}
