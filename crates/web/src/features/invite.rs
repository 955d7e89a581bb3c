//! The sheet of a table: its QR code, who is there, and how to end it.

use leptos::prelude::*;
use pyk_client::components::gathering::{Chair, Gathering};
use pyk_client::features::invite::{self, Input, Parting, View};
use pyk_invite::Standing;
use pyk_text::{Text, Words};

use crate::components::{Button, Chairs, Question, TableStatus, Toggle};
use crate::state::{part, say, use_app, use_view};

/// The white squares that a camera needs around a code.
const QUIET_ZONE: usize = 4;

#[component]
pub fn Invite() -> impl IntoView {
    let (app, view) = (use_app(), use_view::<invite::Invite>());
    if view.read_untracked().gathering.is_none() {
        return view! { <p>{say(Text::invite_none)}</p> }.into_any();
    }
    let gathering = part(view, |view| view.gathering.clone().unwrap_or_default());
    let flag = move |read| part::<View, bool>(view, read);
    let (has_link, is_inviter) =
        (flag(|view| view.link.is_some()), flag(|view| view.allows_hints.is_some()));
    let is_seated = flag(|view| view.standing == Standing::Seated);
    let is_watching = flag(|view| view.standing == Standing::Watching);
    let offer = Box::new(move |colour, chair| {
        let (label, input): (Words, _) = match chair {
            Chair::Bot if is_seated.get() => (Text::invite, Input::Open(colour)),
            Chair::Open if is_seated.get() => (Text::chair_fill, Input::Fill(colour)),
            Chair::There | Chair::StoodIn if is_watching.get() => {
                (Text::chair_mine, Input::TakeOver(colour))
            }
            Chair::Here | Chair::There | Chair::StoodIn | Chair::Open | Chair::Bot => return None,
        };
        Some((label, input.into()))
    });
    let hints = move || {
        view! {
            <Toggle
                label=say(Text::invite_hints)
                is_on=flag(|view| view.allows_hints == Some(true))
                on_turn=move |on| app.send(Input::AllowHints(on))
            />
        }
    };
    let item = |is_shown: Signal<bool>, icon: &'static str, label: Words, hook, sends: Input| {
        move || {
            is_shown
                .get()
                .then(|| view! { <Button class="item" icon label=say(label) hook sends /> })
        }
    };
    let parting = part(view, |view| view.parting);
    // At a full table the seats matter more than the code.
    let is_full = part(gathering, Gathering::is_full);
    let code = move |when_full: bool| {
        move || (has_link.get() && is_full.get() == when_full).then(|| view! { <Code view /> })
    };
    view! {
        {code(false)}
        <TableStatus gathering />
        <Chairs gathering offer />
        {code(true)}
        {move || is_inviter.get().then(hints)}
        <Toggle
            label=say(Text::invite_reactions)
            is_on=flag(|view| view.shows_reactions)
            on_turn=move |on| app.send(Input::ShowReactions(on))
        />
        <details>
            <summary>{say(Text::invite_more)}</summary>
            <div class="stack">
                <textarea
                    readonly
                    rows="2"
                    aria-label=say(Text::link)
                    prop:value=move || view.get().link.unwrap_or_default()
                    on:focus:target=|event| event.target().select()
                ></textarea>
                {item(has_link.into(), "copy", Text::copy_link, "copy-invitation", Input::Copy)}
                {item(is_inviter.into(), "again", Text::invite_renew, "renew", Input::Renew)}
                {item(true.into(), "home", Text::invite_leave, "finish-here", Input::Ask(Some(Parting::Leave)))}
                {item(is_seated.into(), "blocked", Text::invite_end, "end-table", Input::Ask(Some(Parting::End)))}
                {move || parting.get().map(question)}
            </div>
        </details>
    }
    .into_any()
}

fn question(parting: Parting) -> AnyView {
    let (words, yes): (Words, Words) = match parting {
        Parting::End => (Text::invite_end_question, Text::invite_end_yes),
        Parting::Leave => (Text::invite_leave_question, Text::invite_leave_yes),
    };
    let (yes, no) = ((yes, Input::Part.into()), Input::Ask(None).into());
    view! { <Question words=say(words) yes no=(Text::people_cancel, no) /> }.into_any()
}

#[component]
fn Code(view: Memo<View>) -> impl IntoView {
    let frame = move || {
        let side = view.read().code.as_ref().map_or(0, |code| code.size) + 2 * QUIET_ZONE;
        format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")
    };
    view! {
        <div class="invitation" data-invite=move || view.read().link.clone()>
            <svg viewBox=frame role="img" aria-label=say(Text::invite_code)>
                <path d=move || view.get().code.map(|code| code.path) />
            </svg>
            <p>{say(Text::invite_is)}</p>
            <Button class="big primary" icon="share" label=say(Text::share) hook="share-invitation" sends=Input::Share />
        </div>
    }
}
