//! How many people play here: each answer shows who would sit down.

use leptos::prelude::*;
use pyk_client::components::face::Face;
use pyk_client::features::together::{Input, Together};
use pyk_game::Seats;

use crate::components::Avatar;
use crate::state::{say, use_app, use_view};

#[component]
pub fn HowMany() -> impl IntoView {
    let view = use_view::<Together>();
    move || view.get().map(|seats| view! { <Party seats /> })
}

#[component]
fn Party(seats: Seats) -> impl IntoView {
    let count = seats.people().len();
    let face = |colour| view! { <Avatar face=Face::at(&seats, colour) /> };
    let faces = seats.people().into_iter().map(face).collect_view();
    view! {
        <button class="pick party" data-people=count.to_string() on:click=use_app().sends(Input::Seat(count))>
            <span class="count">{count.to_string()}</span>
            <span class="guests">{faces}</span>
            <span class="unseen">{say(move |text| text.line_up(&seats))}</span>
        </button>
    }
}
