//! Who plays one colour, before a game or in the middle of one.

use leptos::prelude::*;
use pyk_bot::Level;
use pyk_client::components::person_form::FormView;
use pyk_client::features::seat::{Candidate, Input, SeatSheet, View};
use pyk_game::Seat;
use pyk_rules::Colour;
use pyk_text::Text;

use crate::components::{Button, FaceButton, NewcomerButton, PersonFields, Piece};
use crate::state::{part, say, use_view};

#[component]
pub fn SeatChoices(colour: Colour) -> impl IntoView {
    let view = use_view::<SeatSheet>();
    let is_open = part(view, |view| view.candidates.is_some());
    let has_form = part(view, |view| view.form.is_some());
    view! {
        <div class=format!("seat-sheet stack {colour}")>
            {move || (!is_open.get()).then(|| view! { <p>{say(Text::seat_race_over)}</p> })}
            {move || (is_open.get() && !has_form.get()).then(|| view! { <Offer view /> })}
            {move || (is_open.get() && has_form.get()).then(|| view! { <Form view /> })}
        </div>
    }
}

#[component]
fn Form(view: Memo<View>) -> impl IntoView {
    // The form closes a moment before it is taken off the page.
    let form = Memo::new(move |last: Option<&FormView>| {
        view.get().form.or_else(|| last.cloned()).expect("it is drawn only while it is open")
    });
    let is_new = form.read_untracked().is_new;
    let cancel = || view! { <Button class="quiet" icon="back" label=say(Text::people_cancel) sends=Input::CloseForm /> };
    view! {
        <PersonFields form adds=Text::people_sit sends=|input| Input::Form(input).into() />
        {is_new.then(cancel)}
    }
}

#[component]
fn Offer(view: Memo<View>) -> impl IntoView {
    let row = move |are_bots: bool| {
        move || {
            let row = view.get().candidates.map(|all| if are_bots { all.bots } else { all.people });
            row.into_iter().flatten().map(|candidate| view! { <Sit candidate /> }).collect_view()
        }
    };
    let change = |member: Seat| {
        let label = say(move |text| text.people_edit(text.candidate_name(&member)));
        view! { <Button class="big" icon="edit" label sends=Input::ChangePerson /> }
    };
    view! {
        {move || view.get().member.map(change)}
        <div class="picks" role="group" aria-label=say(Text::title_people)>
            {row(false)}
            <NewcomerButton sends=Input::AddPerson />
        </div>
        <div class="picks bots" role="group" aria-label=say(Text::bots)>{row(true)}</div>
    }
}

#[component]
fn Sit(candidate: Candidate) -> impl IntoView {
    let Candidate { seat, is_seated, elsewhere, is_usual } = candidate;
    let level = if let Seat::Bot(level) = seat { Some(level) } else { None };
    let (hook, sends) = (is_usual.then(|| seat.kind()), Input::Sit(seat.clone()));
    let badge = move |other: Colour| {
        view! {
            <Piece colour=other />
            <span class="unseen">{say(move |text| text.colour(other))}</span>
        }
    };
    view! {
        <FaceButton seat hook is_pressed=is_seated sends>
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
