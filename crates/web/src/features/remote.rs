//! The strip under a game that is played across devices.

use leptos::prelude::*;
use pyk_client::Sheet;
use pyk_client::components::face::Face;
use pyk_client::components::gathering::Status;
use pyk_client::features::remote::{self, Input, View};
use pyk_invite::Reaction;
use pyk_text::{Text, Words};

use crate::components::{Avatar, Button, Icon, TableStatus, Tool};
use crate::state::{part, say, use_view};

#[component]
pub fn Remote() -> impl IntoView {
    let view = use_view::<remote::Remote>();
    let is_shown = part(view, |view| view.gathering.is_some());
    move || is_shown.get().then(|| view! { <Strip view /> })
}

#[component]
fn Strip(view: Memo<View>) -> impl IntoView {
    let gathering = part(view, |view| view.gathering.clone().unwrap_or_default());
    let question =
        part(gathering, |gathering| Some(gathering.status).filter(|&it| !answers(it).is_empty()));
    let can_react = part(view, |view| view.can_react);
    let answer = |(icon, label, hook, sends): Answer| {
        view! { <Button class="reply" icon label=say(label) hook sends /> }
    };
    let react = |reaction: Reaction| {
        let (icon, label) = (icon_of(reaction), say(move |text| text.reaction(reaction)));
        view! { <Tool icon label hook=icon sends=Input::React(reaction) /> }
    };
    let controls = move || match question.get() {
        Some(status) => answers(status).into_iter().map(answer).collect_view().into_any(),
        None => can_react.get().then(|| Reaction::ALL.map(react)).into_any(),
    };
    let shown = part(view, |view| view.reaction);
    let bubble = move || {
        let (seats, (colour, reaction)) = (gathering.get_untracked().seats, shown.get()?);
        let face = Face::at(&seats, colour);
        let words = say(move |text| {
            format!("{}: {}", text.holder(&seats, colour), text.reaction(reaction))
        });
        Some(
            view! { <p class=format!("reaction {colour}")><Avatar face /><Icon name=icon_of(reaction) />{words}</p> },
        )
    };
    view! {
        <section class="remote" class:watched=move || !gathering.read().watchers.is_empty() aria-label=say(Text::remote_table)>
            <Tool icon="people" label=say(Text::remote_table) hook="table" sends=Sheet::Invite />
            <TableStatus gathering />
            {controls}
            <div class="reactions" role="status">{bubble}</div>
        </section>
    }
}

/// An icon, a label, a `data-action` and what is sent.
type Answer = (&'static str, Words, &'static str, Input);

fn answers(status: Status) -> Vec<Answer> {
    let yes_or_no = |yes, no| -> Vec<Answer> {
        vec![("check", Text::remote_yes, "agree", yes), ("close", Text::remote_no, "decline", no)]
    };
    match status {
        Status::UndoAsked(_) => yes_or_no(Input::AnswerUndo(true), Input::AnswerUndo(false)),
        Status::TakeOverAsked(visitor, _) => {
            yes_or_no(Input::AnswerTakeOver(visitor, true), Input::AnswerTakeOver(visitor, false))
        }
        Status::Invited => vec![("play", Text::join, "join", Input::Join)],
        Status::Overdue(_) => vec![("fast", Text::remote_stand_in, "stand-in", Input::StandIn)],
        Status::StoodIn(colour) => {
            vec![("hand", Text::remote_take_back, "take-back", Input::TakeSeatBack(colour))]
        }
        Status::Connecting
        | Status::Problem(_)
        | Status::Asking
        | Status::Watching
        | Status::NotSent
        | Status::Asked
        | Status::SeatOpen
        | Status::Awaits(_)
        | Status::OwnTurn
        | Status::AtRest => Vec::new(),
    }
}

const fn icon_of(reaction: Reaction) -> &'static str {
    match reaction {
        Reaction::Laugh => "laugh",
        Reaction::OhNo => "oh-no",
        Reaction::Applause => "applause",
    }
}
