use leptos::prelude::*;
use pyk_client::components::face::Mood;
use pyk_client::features::statistics::{Places, Portrait};
use pyk_text::Text;

use crate::components::{Avatar, Icon};

/// Someone's face, or the sign of a group.
pub fn likeness(portrait: &Portrait, is_ahead: bool) -> AnyView {
    let mood = if is_ahead { Mood::Happy } else { Mood::Calm };
    match portrait.face {
        Some(face) => view! { <Avatar face mood /> }.into_any(),
        None => view! { <span class="crowd"><Icon name="people" /></span> }.into_any(),
    }
}

/// Someone's games as one bar in the medals' colours, which is full at `scale` games, and below it
/// how often they took each place.
pub fn medals(places: Places, scale: u32, text: &Text) -> AnyView {
    let taken = || (1..).zip(places.counts).filter(|&(_, games)| games > 0);
    let part = |(place, games): (u32, u32)| {
        let width = format!("{}%", f64::from(games) * 100.0 / f64::from(scale));
        view! { <span data-medal=place.to_string() style:width=width></span> }
    };
    let medal = |(place, games): (u32, u32)| {
        view! {
            <li>
                <span class="medal" data-medal=place.to_string() aria-hidden="true"></span>
                <span aria-hidden="true">{format!("×{games}")}</span>
                <span class="unseen">{text.statistics_place(text.games(games), place)}</span>
            </li>
        }
    };
    view! {
        <div class="places-bar" aria-hidden="true">{taken().map(part).collect_view()}</div>
        <ul class="medals">{taken().map(medal).collect_view()}</ul>
    }
    .into_any()
}
