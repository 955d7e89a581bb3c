use leptos::prelude::*;
use pyk_client::library::Places;
use pyk_client::people::{Face, Mood};

use crate::components::{Avatar, Icon};
use crate::state::say;

/// Someone's face, or the sign of a group.
#[component]
pub fn Likeness(face: Option<Face>, #[prop(into, optional)] mood: Signal<Mood>) -> impl IntoView {
    match face {
        Some(face) => view! { <Avatar face mood /> }.into_any(),
        None => view! { <span class="crowd"><Icon name="people" /></span> }.into_any(),
    }
}

/// Each place that was taken, with how often.
fn taken(places: Places) -> impl Iterator<Item = (usize, u32)> {
    (1..).zip(places.0).filter(|&(_, games)| games > 0)
}

/// Someone's games as one bar in the medals' colours. It is full at `scale` games.
#[component]
pub fn PlacesBar(places: Places, #[prop(into)] scale: Signal<u32>) -> impl IntoView {
    let part = |(place, games): (usize, u32)| {
        let width = move || format!("{}%", f64::from(games) * 100.0 / f64::from(scale.get()));
        view! { <span data-medal=place style:width=width></span> }
    };
    view! { <div class="places-bar" aria-hidden="true">{taken(places).map(part).collect_view()}</div> }
}

#[component]
pub fn Medals(places: Places) -> impl IntoView {
    let medal = |(place, games): (usize, u32)| {
        view! {
            <li>
                <span class="medal" data-medal=place aria-hidden="true"></span>
                <span aria-hidden="true">"×"{games}</span>
                <span class="unseen">
                    {say(move |text| text.statistics_place(text.games(games), place))}
                </span>
            </li>
        }
    };
    view! { <ul class="medals">{taken(places).map(medal).collect_view()}</ul> }
}
