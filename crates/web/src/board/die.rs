use std::sync::Arc;

use pyk_rules::Die;

use crate::widgets::{Tag, div, face, fragment, on_change, span, tag};

/// A cube under glass that tumbles whenever the count of tosses changes.
///
/// It always comes to rest on the same side, which is given the face to show. So the right number
/// is there even where a browser cannot draw in three dimensions.
pub fn die_cube(shown: impl Fn() -> (Die, u32) + Copy + Send + Sync + 'static) -> Tag {
    cube(Arc::new(shown))
}

fn cube(shown: Arc<dyn Fn() -> (Die, u32) + Send + Sync>) -> Tag {
    let (front, turning) = (shown.clone(), shown.clone());
    let cube = tag("span", "cube")
        .live_attr("style", move || orientation(turning().1))
        .child(on_change(move || front().0, sides));
    let die = tag("span", "").live_attr("class", move || jump(shown().1).to_owned());
    fragment(vec![die.child(cube), span("glass", "")])
}

/// Front, right, top, bottom, left and back. Opposite faces add up to seven.
fn sides(front: Die) -> Tag {
    let [right, top] = [1, 2].map(|offset| (front.index().min(5 - front.index()) + offset) % 3);
    let indices = [front.index(), right, top, 5 - top, 5 - right, 5 - front.index()];
    indices.iter().map(|&index| tag("span", "").child(face(Die::ALL[index]))).collect()
}

fn orientation(tosses: u32) -> String {
    let (spin, skew) = (360 * (tosses % 2), (tosses * 17 % 29) as i32 - 14);
    format!("transform:rotateZ({skew}deg)rotateX({spin}deg)rotateY(-{spin}deg)")
}

const fn jump(tosses: u32) -> &'static str {
    match tosses {
        0 => "die",
        odd if odd % 2 == 1 => "die jump",
        _ => "die jump again",
    }
}

/// A dome that is only a picture.
pub fn still_dome(shown: impl Fn() -> Die + Copy + Send + Sync + 'static) -> Tag {
    div("dome").child(die_cube(move || (shown(), 0)))
}
