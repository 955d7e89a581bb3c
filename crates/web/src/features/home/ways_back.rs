//! The button that leads back to a game, a series or a podium.

use leptos::prelude::*;
use pyk_client::Screen;
use pyk_client::components::face::Face;
use pyk_client::features::home::{Destination, Input, WayBack};
use pyk_text::{Text, Words};

use crate::components::{Avatar, Icon, Sends};
use crate::state::say;

#[component]
pub fn GoOn(way: WayBack) -> impl IntoView {
    let to_game = Screen::Game(way.game);
    let (hook, icon, label, sends): (_, _, Words, Sends) = match way.to {
        Destination::Table { .. } => ("continue", "next", Text::continue_game, to_game.into()),
        Destination::Podium => ("podium", "podium", Text::home_last_game, to_game.into()),
        Destination::Series { .. } => {
            ("continue-series", "cup", Text::home_resume_series, Input::GoOnAfter(way.game).into())
        }
    };
    let face = |colour| view! { <Avatar face=Face::at(&way.seats, colour) /> };
    let faces = way.seats.colours().into_iter().map(face).collect_view();
    view! {
        <button class="go-on" data-action=hook on:click=sends.handler()>
            <Icon name=icon />
            <span class="who">
                <span class="label">{say(label)}</span>
                <span class="aside">{say(move |text| text.way_back(&way))}</span>
            </span>
            <span class="huddle">{faces}</span>
        </button>
    }
}
