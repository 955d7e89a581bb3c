//! A table across devices: who sits where, and how it stands.

use leptos::prelude::*;
use pyk_client::Input;
use pyk_client::components::face::Face;
use pyk_client::components::gathering::{Chair, Gathering, Problem, Status};
use pyk_client::features::tables;
use pyk_game::Seats;
use pyk_rules::Colour;
use pyk_text::{Text, Words};

use super::{Avatar, Button, Icon, Piece};
use crate::state::{part, say, use_app, use_words};

/// What can be done with a seat, if anything: a label, and what its button sends.
type Offer = Box<dyn Fn(Colour, Chair) -> Option<(Words, Input)> + Send + Sync>;

#[component]
pub fn Chairs(gathering: Memo<Gathering>, offer: Offer) -> impl IntoView {
    let seated = part(gathering, |all| (all.seats.clone(), all.chairs.clone()));
    let chairs = move || {
        let (seats, chairs) = seated.get();
        let draw = |(colour, chair)| seat(&seats, colour, chair, offer(colour, chair));
        chairs.into_iter().map(draw).collect_view()
    };
    let watchers = say(move |text| match &gathering.read().watchers[..] {
        [] => String::new(),
        people => text.watchers(people),
    });
    view! {
        <ul class="chairs">{chairs}</ul>
        <p class="aside watchers">{watchers}</p>
    }
}

fn seat(seats: &Seats, colour: Colour, chair: Chair, offer: Option<(Words, Input)>) -> AnyView {
    let (app, text) = (use_app(), use_words().read());
    let (name, place) = text.chair(seats, colour, chair);
    let picture = match chair {
        Chair::Open => view! { <Icon name="invite" /> }.into_any(),
        Chair::Here | Chair::There | Chair::StoodIn | Chair::Bot => {
            view! { <Avatar face=Face::at(seats, colour) /> }.into_any()
        }
    };
    let button = offer.map(|(label, input)| {
        let label = label(&text);
        view! {
            <button class="quiet" aria-label=format!("{label}: {name}") on:click=app.sends(input)>
                {label.clone()}
            </button>
        }
    });
    view! {
        <li class=colour.name() class:open=chair == Chair::Open>
            {picture}
            <Piece colour />
            <bdi class="name">{name}</bdi>
            <span class="aside">{place}</span>
            {button}
        </li>
    }
    .into_any()
}

/// One sentence. A screen reader is told of problems and questions, and not of each move's way.
#[component]
pub fn TableStatus(gathering: Memo<Gathering>) -> impl IntoView {
    let status = part(gathering, |gathering| gathering.status);
    let line = move |role: &'static str| {
        let words = say(move |text| match status.get() {
            status if role_of(status) == role => text.table_status(&gathering.read().seats, status),
            _ => String::new(),
        });
        view! { <p role=role>{words}</p> }
    };
    let retry = move || {
        (status.get() == Status::Problem(Problem::CutOff)).then(|| {
            view! { <Button class="quiet" icon="again" label=say(Text::try_once_more) sends=tables::Input::Retry /> }
        })
    };
    view! { <div class="table-status">{["alert", "status", "paragraph"].map(line)} {retry}</div> }
}

const fn role_of(status: Status) -> &'static str {
    match status {
        Status::Problem(_) => "alert",
        Status::NotSent | Status::Awaits(_) | Status::OwnTurn | Status::AtRest => "paragraph",
        Status::Connecting
        | Status::TakeOverAsked(..)
        | Status::UndoAsked(_)
        | Status::Asking
        | Status::Invited
        | Status::Watching
        | Status::StoodIn(_)
        | Status::Overdue(_)
        | Status::Asked
        | Status::SeatOpen => "status",
    }
}
