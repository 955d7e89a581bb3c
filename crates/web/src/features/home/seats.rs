//! The board, with a seat at each corner.

use leptos::prelude::*;
use pyk_client::Sheet;
use pyk_client::components::face::Face;
use pyk_client::features::home::{Input, View};
use pyk_game::Seat;
use pyk_rules::{Colour, Die};
use pyk_text::Text;

use crate::components::{Avatar, Board, Icon, StillDome};
use crate::state::{part, say, use_app};

#[component]
pub fn SeatedBoard(view: Memo<View>) -> impl IntoView {
    // A child will press the dome before finding Play, so the dome starts the game too.
    view! {
        <div class="home-table" role="group" aria-label=say(Text::home_board)>
            <Board picture=part(view, |view| view.picture.clone())>
                <StillDome die=Die::SIX sends=Input::Play />
            </Board>
            {Colour::ALL.map(|colour| view! { <SeatCard colour view /> })}
        </div>
    }
}

#[component]
fn SeatCard(colour: Colour, view: Memo<View>) -> impl IntoView {
    let seat = move || view.read().seats[colour].clone();
    let face = Signal::derive(move || Face::at(&view.read().seats, colour));
    let name = say(move |text| match seat() {
        Seat::Empty => text.seat_free(),
        Seat::Person(_) | Seat::Bot(_) => text.name_at(&view.read().seats, colour),
    });
    let level = say(move |text| match seat() {
        Seat::Bot(level) => text.level_name(level),
        Seat::Person(_) | Seat::Empty => String::new(),
    });
    view! {
        <button
            class=format!("seat-card {colour}")
            class:free=move || seat() == Seat::Empty
            data-seat=colour.letter().to_string()
            aria-haspopup="dialog"
            on:click=use_app().sends(Sheet::Seat(colour))
        >
            <Avatar face />
            <span class="who">
                <span class="unseen">{say(move |text| text.colour(colour))}</span>
                <bdi class="label">{name}</bdi>
                <span class="aside">{level}</span>
            </span>
            <Icon name="edit" />
        </button>
    }
}
