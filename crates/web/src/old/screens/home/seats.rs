//! The board, with a seat at each corner.

use leptos::prelude::*;
use pyk_client::Sheet;
use pyk_client::lobby::LobbyInput;
use pyk_game::Seat;
use pyk_rules::{Colour, Die};
use pyk_text::Text;

use crate::components::{Avatar, Board, Icon, StillDome};
use crate::state::{say, use_link};

#[component]
pub fn SeatedBoard() -> impl IntoView {
    let link = use_link();
    let picture = link.slice(|client| client.lobby().picture(client.context()));
    // A child will press the dome before finding Play, so the dome starts the game too.
    view! {
        <div class="home-table" role="group" aria-label=say(Text::home_seats)>
            <Board picture>
                <StillDome die=Die::SIX on:click=link.sends(LobbyInput::Play) />
            </Board>
            {Colour::ALL.map(|colour| view! { <SeatCard colour /> })}
        </div>
    }
}

#[component]
fn SeatCard(colour: Colour) -> impl IntoView {
    let link = use_link();
    let sitter = link.slice(move |client| client.lobby().sitter(client.context(), colour));
    let is_you = link.slice(move |client| client.lobby().is_you(client.context(), colour));
    let name =
        say(
            move |text| {
                if is_you.get() { text.you() } else { text.candidate_name(&sitter.read().seat) }
            },
        );
    let level = say(move |text| match sitter.read().seat {
        Seat::Bot(level) => text.level_name(level),
        Seat::Person(_) | Seat::Empty => String::new(),
    });
    view! {
        <button
            class=format!("seat-card {colour}")
            class:free=move || sitter.read().seat == Seat::Empty
            data-seat=colour.letter().to_string()
            aria-haspopup="dialog"
            on:click=link.sends(Sheet::Seat(colour))
        >
            <Avatar face=Signal::derive(move || sitter.read().face) />
            <span class="who">
                <span class="unseen">{say(move |text| text.colour(colour))}</span>
                <bdi class="label">{name}</bdi>
                <span class="aside">{level}</span>
            </span>
            <Icon name="edit" />
        </button>
    }
}
