//! The ways into play across devices: Invite, a seat's offer, and the games that wait for a move.

use leptos::prelude::*;
use pyk_client::Screen;
use pyk_client::components::face::Face;
use pyk_client::features::tables::{AllTables, Input};
use pyk_game::{GameId, Seats};
use pyk_rules::Colour;
use pyk_text::Text;

use crate::components::{Avatar, Button, Icon};
use crate::state::{say, use_app, use_view};

#[component]
pub fn InviteButton() -> impl IntoView {
    view! { <Button class="answer" icon="invite" label=say(Text::invite) hook="invite" sends=Input::Invite /> }
}

#[component]
pub fn OfferSeat(colour: Colour) -> impl IntoView {
    let view = use_view::<AllTables>();
    move || {
        view.read().can_offer[colour.index()].then(|| {
            view! {
                <button class="big offer" data-sit="invite" on:click=use_app().sends(Input::Offer(colour))>
                    <Icon name="invite" />
                    <span class="label">{say(Text::invite_seat)}</span>
                </button>
            }
        })
    }
}

#[component]
pub fn OwnTurns() -> impl IntoView {
    let view = use_view::<AllTables>();
    move || view.get().turns.into_iter().map(own_turn).collect_view()
}

fn own_turn((game, seats): (GameId, Seats)) -> impl IntoView {
    let face = |colour| view! { <Avatar face=Face::at(&seats, colour) /> };
    let faces = seats.colours().into_iter().map(face).collect_view();
    view! {
        <button class="go-on" data-action="your-turn" on:click=use_app().sends(Screen::Game(game))>
            <Icon name="hand" />
            <span class="who">
                <span class="label">{say(Text::remote_own_turn)}</span>
                <span class="aside">{say(move |text| text.line_up(&seats))}</span>
            </span>
            <span class="huddle">{faces}</span>
        </button>
    }
}
