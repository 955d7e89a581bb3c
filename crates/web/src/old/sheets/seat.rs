//! Who plays one colour, before a game or in the middle of one.

use leptos::prelude::*;
use pyk_bot::Level;
use pyk_client::lobby::{Candidate, Editor, LobbyInput, PeopleInput, SeatPicker};
use pyk_client::people::{Person, PersonId};
use pyk_client::table::Table;
use pyk_game::Seat;
use pyk_rules::Colour;
use pyk_text::{Text, quoted};

use crate::components::lobby::{FaceButton, HelperToggles, NewcomerForm, PersonForm, pressed};
use crate::components::{Button, Icon, Piece, Toggle};
use crate::state::{say, use_link};

#[component]
pub fn SeatSheet(colour: Colour) -> impl IntoView {
    let link = use_link();
    let editor = link.slice(|client| client.lobby().editor());
    let picker = link.slice(move |client| {
        client.lobby().seat_picker(client.context(), client.table().map(Table::game), colour)
    });
    let is_open = Memo::new(move |_| !picker.read().people.is_empty());
    let content = move || match editor.get() {
        _ if !is_open.get() => view! { <p>{say(Text::seat_race_over)}</p> }.into_any(),
        None => view! { <Candidates colour picker /> }.into_any(),
        Some(Editor::Newcomer) => view! { <NewcomerForm /> }.into_any(),
        Some(Editor::Person(id)) => view! { <PersonForm id /> }.into_any(),
    };
    view! { <div class=format!("seat-sheet stack {colour}")>{content}</div> }
}

#[component]
fn Candidates(colour: Colour, picker: Memo<SeatPicker>) -> impl IntoView {
    let link = use_link();
    let seated = Memo::new(move |_| picker.read().seated);
    let helps_children = Memo::new(move |_| picker.read().helps_children);
    // Once turned off, the switch stays for as long as the sheet, so that it can be turned back.
    let children = helps_children.get_untracked().then(|| {
        view! {
            <Toggle
                label=say(Text::seat_children)
                is_on=helps_children
                on_turn=move |on| link.send(LobbyInput::HelpChildren(on))
            />
        }
    });
    view! {
        <div class="picks" role="group" aria-label=say(Text::title_people)>
            <For each=move || picker.get().people key=Candidate::clone let:candidate>
                <Sit colour candidate />
            </For>
            <button class="pick newcomer" on:click=link.sends(LobbyInput::People(PeopleInput::Open(Editor::Newcomer)))>
                <Icon name="plus" />
                <span class="label">{say(Text::people_new)}</span>
            </button>
        </div>
        <div class="picks bots" role="group" aria-label=say(Text::bots)>
            <For each=move || picker.get().bots key=Candidate::clone let:candidate>
                <Sit colour candidate />
            </For>
        </div>
        {children}
        {move || seated.get().map(|id| view! { <Seated id has_own_helpers=!helps_children.get() /> })}
    }
}

#[component]
fn Sit(colour: Colour, candidate: Candidate) -> impl IntoView {
    let Candidate { seat, face, is_seated, elsewhere, is_usual } = candidate;
    let level = if let Seat::Bot(level) = seat { Some(level) } else { None };
    let (hook, sit) = (is_usual.then(|| seat.kind()), LobbyInput::Sit(colour, seat.clone()));
    let badge = move |other: Colour| {
        view! {
            <Piece colour=other />
            <span class="unseen">{say(move |text| text.colour(other))}</span>
        }
    };
    view! {
        <FaceButton
            face
            label=say(move |text| text.candidate_name(&seat))
            attr:data-sit=hook
            attr:aria-pressed=pressed(is_seated)
            on:click=use_link().sends(sit)
        >
            {elsewhere.map(badge)}
            {level.map(|level| view! { <Strength level /> })}
        </FaceButton>
    }
}

#[component]
fn Strength(level: Level) -> impl IntoView {
    let rank = Level::ALL.iter().position(|&other| other == level);
    let pip = |place| view! { <span class:lit={Some(place) <= rank}></span> };
    view! {
        <span class="aside">{say(move |text| text.level_name(level))}</span>
        <span class="strength">{(0..Level::ALL.len()).map(pip).collect_view()}</span>
    }
}

#[component]
fn Seated(id: PersonId, has_own_helpers: bool) -> impl IntoView {
    let link = use_link();
    let name = link.slice(move |client| client.context().people.get(id).map(Person::name));
    view! {
        {has_own_helpers.then(|| view! { <HelperToggles id /> })}
        <Button
            class="quiet"
            icon="edit"
            label=say(move |text| text.people_edit(quoted(name.get().unwrap_or_default().as_str())))
            on:click=link.sends(LobbyInput::People(PeopleInput::Open(Editor::Person(id))))
        />
    }
}
