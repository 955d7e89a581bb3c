//! Faces to choose from.

use leptos::prelude::*;
use pyk_client::components::face::Face;
use pyk_game::Seat;
use pyk_rules::Colour;
use pyk_text::Text;

use super::{Avatar, Icon, Sends};
use crate::state::say;

/// A face over a name. Its children go under the name.
#[component]
pub fn FaceButton(
    seat: Seat,
    /// Its `data-sit`.
    #[prop(optional_no_strip)]
    hook: Option<&'static str>,
    #[prop(optional)] is_pressed: Option<bool>,
    #[prop(into)] sends: Sends,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <button class="pick" data-sit=hook aria-pressed=is_pressed.map(pressed) on:click=sends.handler()>
            <Avatar face=Face::of(&seat, Colour::Red) />
            <bdi class="label">{say(move |text| text.candidate_name(&seat))}</bdi>
            {children.map(|children| children())}
        </button>
    }
}

#[component]
pub fn NewcomerButton(#[prop(into)] sends: Sends) -> impl IntoView {
    view! {
        <button class="pick newcomer" on:click=sends.handler()>
            <Icon name="plus" />
            <span class="label">{say(Text::people_new)}</span>
        </button>
    }
}

/// The value of `aria-pressed`.
pub const fn pressed(is_pressed: bool) -> &'static str {
    if is_pressed { "true" } else { "false" }
}
