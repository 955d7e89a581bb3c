//! Under or beside the board: the prompt, the last moves, and what the thumb is asked for.

use leptos::prelude::*;
use pyk_client::Screen;
use pyk_client::features::play::{Ask, Input, View};
use pyk_rules::{Choice, Choices, Die};
use pyk_text::{Text, Words};

use super::log::{Log, TipNote};
use super::pressed_by;
use crate::components::{Avatar, Button, DieFace, Icon, MoveButton};
use crate::state::{part, say, use_app, use_words};

/// Past this many characters the prompt is set smaller, to fit its fixed height.
const LONG_PROMPT: usize = 36;

#[component]
pub fn Panel(view: Memo<View>) -> impl IntoView {
    let ask = part(view, |view| view.ask);
    let is_simple = part(view, |view| view.is_simple);
    // Keyed, so that one pop's buttons are never reused for the next.
    view! {
        <div class="panel">
            {move || match is_simple.get() {
                true => view! { <WhoseTurn view /> }.into_any(),
                false => view! { <Prompt view /> }.into_any(),
            }}
            <div class=part(view, |view| format!("asked {}", view.turn))>
                <For each=move || [ask.get()] key=|ask| *ask children=move |ask| asked(view, ask) />
            </div>
            <div class="notes">
                <TipNote view />
                <Log view />
            </div>
        </div>
    }
}

/// A little one's prompt.
#[component]
fn WhoseTurn(view: Memo<View>) -> impl IntoView {
    let card =
        Memo::new(move |_| view.with(|view| view.cards[view.turn.index()]).unwrap_or_default());
    let turn = part(view, |view| (view.seats.clone(), view.turn));
    view! {
        <p class=move || format!("whose-turn {}", turn.read().1)>
            <Avatar face=part(card, |card| card.face) mood=part(card, |card| card.mood) />
            <bdi class="name">{say(move |text| turn.with(|(seats, turn)| text.name_at(seats, *turn)))}</bdi>
        </p>
    }
}

#[component]
fn Prompt(view: Memo<View>) -> impl IntoView {
    let (text, line) = (use_words(), part(view, |view| (view.prompt, view.seats.clone())));
    let words = Memo::new(move |_| line.with(|(line, seats)| text.read().line(seats, line)));
    let is_long = move || words.read().chars().count() > LONG_PROMPT;
    view! { <p class="prompt" class:long=is_long>{words}</p> }
}

fn asked(view: Memo<View>, ask: Ask) -> AnyView {
    let button = |icon: &'static str, label: Words, hook, sends: Input| {
        view! { <Button class="big" icon label=say(label) hook sends /> }.into_any()
    };
    let row = match ask {
        Ask::Move(position, die) => {
            return view! { <Moves view choices=position.choices(die) /> }.into_any();
        }
        Ask::Nothing => ().into_any(),
        Ask::Hurry => view! { <div class="nudge">{say(Text::tap_to_hurry)}</div> }.into_any(),
        Ask::Pop => view! { <Pad /> }.into_any(),
        Ask::Face => Die::ALL.map(|die| view! { <FaceButton die /> }).collect_view().into_any(),
        Ask::TakeOver => button("play", Text::play_here, "take-over", Input::TakeOver),
        Ask::Retry => button("again", Text::try_once_more, "retry", Input::Retry),
        Ask::KeepOrLeave => view! {
            {button("save", Text::keep_playing, "keep", Input::Keep)}
            <Button class="big" icon="delete" label=say(Text::let_it_go) sends=Screen::Home />
        }
        .into_any(),
    };
    view! { <div class="moves">{row}</div> }.into_any()
}

/// A second dome, where the thumb already is.
#[component]
fn Pad() -> impl IntoView {
    let app = use_app();
    view! {
        <button
            class="pad"
            data-action="pad"
            on:click=move |click| app.send(Input::Pop(pressed_by(&click)))
        >
            <Icon name="hand" />
            <span class="label">{say(Text::pop_pad)}</span>
        </button>
    }
}

#[component]
fn FaceButton(die: Die) -> impl IntoView {
    let app = use_app();
    view! {
        <button
            class="enter-face"
            aria-label=die.to_string()
            data-repeats=""
            on:click=move |click| app.send(Input::Enter(die, pressed_by(&click)))
        >
            <DieFace die />
        </button>
    }
}

#[component]
fn Moves(view: Memo<View>, choices: Choices) -> impl IntoView {
    let offer = |(index, choice)| view! { <Offered view choice index /> };
    view! {
        <div class="moves">{choices.peg_moves().enumerate().map(offer).collect_view()}</div>
        {choices.pass().map(|pass| offer((choices.len() - 1, pass)))}
    }
}

#[component]
fn Offered(view: Memo<View>, choice: Choice, index: usize) -> impl IntoView {
    let (app, mv) = (use_app(), choice.mv());
    let offer = Memo::new(move |_| view.read().offers.get(index).copied().unwrap_or_default());
    // A button that is being removed loses the focus too, when its offer is already gone.
    let preview = move |is_on: bool| {
        if offer.try_get_untracked().is_some_and(|offer| offer.is_previewed != is_on) {
            app.send(Input::Preview(is_on.then_some(mv)));
        }
    };
    view! {
        <MoveButton
            choice
            number=index + 1
            layout=view.read_untracked().picture.layout
            chance=part(offer, |offer| offer.chance)
            is_hinted=part(offer, |offer| offer.is_hinted)
            is_selected=part(offer, |offer| offer.is_selected)
            is_guarded=true
            on_pick=move |click| app.send(Input::Pick(mv, pressed_by(&click)))
            on_preview=preview
        />
    }
}
