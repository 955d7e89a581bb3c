use leptos::prelude::*;
use pyk_rules::Die;

use super::buttons::Sends;

use super::pictures::DieFace;

/// A cube under glass that tumbles whenever the count of tosses changes.
///
/// It always comes to rest on the same side, which is given the face to show. So the right number
/// is there even where a browser cannot draw in three dimensions.
#[component]
pub fn DieCube(
    #[prop(into)] die: Signal<Die>,
    #[prop(into, optional)] tosses: Signal<u32>,
) -> impl IntoView {
    let side = move |side: usize| {
        view! { <span><DieFace die=Signal::derive(move || sides(die.get())[side]) /></span> }
    };
    view! {
        <span class=move || jump(tosses.get())>
            <span class="cube" style:transform=move || orientation(tosses.get())>
                {(0..6).map(side).collect_view()}
            </span>
        </span>
        <span class="glass"></span>
    }
}

/// A dome that is only a picture.
#[component]
pub fn StillDome(
    #[prop(into)] die: Signal<Die>,
    #[prop(into, optional)] sends: Sends,
) -> impl IntoView {
    view! { <div class="dome" on:click=sends.handler()><DieCube die /></div> }
}

/// Front, right, top, bottom, left and back. Opposite faces add up to seven.
fn sides(front: Die) -> [Die; 6] {
    let [right, top] = [1, 2].map(|offset| (front.index().min(5 - front.index()) + offset) % 3);
    [front.index(), right, top, 5 - top, 5 - right, 5 - front.index()].map(|index| Die::ALL[index])
}

fn orientation(tosses: u32) -> String {
    let (spin, skew) = (360 * (tosses % 2), (tosses * 17 % 29) as i32 - 14);
    format!("rotateZ({skew}deg) rotateX({spin}deg) rotateY(-{spin}deg)")
}

/// Only a change of name starts an animation again.
const fn jump(tosses: u32) -> &'static str {
    match tosses {
        0 => "die",
        odd if odd % 2 == 1 => "die jump",
        _ => "die jump again",
    }
}
