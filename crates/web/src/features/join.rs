//! An opened invitation.

use leptos::prelude::*;
use pyk_client::components::face::Face;
use pyk_client::components::gathering::Chair;
use pyk_client::features::join::{self, Input, View};
use pyk_rules::Colour;
use pyk_text::{Text, Words};

use crate::components::{Avatar, Bar, Chairs, ScreenTitle, TableStatus};
use crate::state::{part, say, use_app, use_view};

#[component]
pub fn Join() -> impl IntoView {
    let view = use_view::<join::Join>();
    let gathering = part(view, |view| view.gathering.clone());
    let can_join = part(view, |view| view.invitation.is_some());
    let can_take_over = part(view, |view| view.can_take_over);
    let title = say(move |text| match view.read().invitation {
        Some((inviter, _)) => text.join_invites(text.holder(&gathering.read().seats, inviter)),
        None => text.join_title(),
    });
    let kind = say(move |text| match view.read().invitation {
        Some(_) if view.read().is_for_children => text.kind_children(),
        invitation => invitation.map(|(_, rules)| text.rules_name(rules)).unwrap_or_default(),
    });
    let offer = Box::new(move |colour, chair| {
        let is_held = matches!(chair, Chair::There | Chair::StoodIn) && can_take_over.get();
        is_held.then(|| (Text::chair_mine as Words, Input::TakeOver(colour).into()))
    });
    view! {
        <Bar />
        <div class="join stack">
            <ScreenTitle title />
            <p class="aside">{kind}</p>
            <Chairs gathering offer />
            <TableStatus gathering />
            {move || can_join.get().then(|| view! { <JoinButton view /> })}
        </div>
    }
}

#[component]
fn JoinButton(view: Memo<View>) -> impl IntoView {
    let face = Signal::derive(move || Face::of(&view.read().guest, Colour::Red));
    let name = say(move |text| text.join_as(text.candidate_name(&view.read().guest)));
    view! {
        <button class="big primary" data-action="join" on:click=use_app().sends(Input::Join)>
            <Avatar face />
            <span class="label">{say(Text::join)} <span class="aside">{name}</span></span>
        </button>
    }
}
