//! Under or beside the board: the prompt, the last moves, and what the thumb is asked for.

use leptos::ev::{FocusEvent, PointerEvent};
use leptos::prelude::*;
use pyk_client::Screen;
use pyk_client::table::{Ask, TableInput};
use pyk_rules::{Choice, Choices, Die};
use pyk_text::Text;

use super::log::{AsideNote, Log};
use crate::components::{Button, DieFace, MoveButton};
use crate::state::{comes_from, say, use_link, use_table, use_words};

/// Past this many characters the prompt is set smaller, to fit its fixed height.
const LONG_PROMPT: usize = 36;

#[component]
pub fn Panel() -> impl IntoView {
    let table = use_table();
    let colour = table.slice(|table, _| table.turn_shown().name());
    let ask = table.slice(|table, _| table.ask());
    // Keyed, so that one pop's buttons are never reused for the next.
    view! {
        <div class="panel">
            <Prompt />
            <div class=move || format!("asked {}", colour.get())>
                <For each=move || [ask.get()] key=|ask| *ask children=asked />
            </div>
            <div class="notes">
                <AsideNote />
                <Log />
            </div>
        </div>
    }
}

#[component]
fn Prompt() -> impl IntoView {
    let (table, text) = (use_table(), use_words());
    let line = table.slice(|table, cx| Some(table.prompt(cx)));
    let words = Memo::new(move |_| {
        line.get().map(|line| text.read().line(&table.seats.read(), &line)).unwrap_or_default()
    });
    let is_long = move || words.read().chars().count() > LONG_PROMPT;
    view! { <p class="prompt" class:long=is_long>{words}</p> }
}

fn asked(ask: Ask) -> AnyView {
    let (link, table) = (use_link(), use_table());
    let button = |icon: &'static str, label, hook, input| {
        view! { <Button class="big" icon label hook on:click=table.sends(input) /> }.into_any()
    };
    let row = match ask {
        Ask::Move(position, die) => {
            return view! { <Moves choices=position.choices(die) /> }.into_any();
        }
        Ask::Nothing => ().into_any(),
        Ask::Hurry => view! { <div class="nudge">{say(Text::tap_to_hurry)}</div> }.into_any(),
        Ask::Pop => view! { <Pad /> }.into_any(),
        Ask::Face => Die::ALL.map(|die| view! { <FaceButton die /> }).collect_view().into_any(),
        Ask::TakeOver => button("play", say(Text::play_here), "take-over", TableInput::TakeOver),
        Ask::Retry => button("again", say(Text::try_once_more), "retry", TableInput::Retry),
        Ask::KeepOrLeave => view! {
            {button("save", say(Text::keep_playing), "keep", TableInput::Keep)}
            <Button
                class="big"
                icon="delete"
                label=say(Text::let_it_go)
                on:click=link.sends(Screen::Home)
            />
        }
        .into_any(),
    };
    view! { <div class="moves">{row}</div> }.into_any()
}

/// A second dome, where the thumb already is.
#[component]
fn Pad() -> impl IntoView {
    view! {
        <Button
            class="pad"
            icon="hand"
            label=say(Text::pop_pad)
            hook="pad"
            on:click=use_table().plays(TableInput::Pop)
        />
    }
}

#[component]
fn FaceButton(die: Die) -> impl IntoView {
    view! {
        <button
            class="enter-face"
            aria-label=die.to_string()
            data-repeats=""
            on:click=use_table().plays(move |by| TableInput::Enter(die, by))
        >
            <DieFace die />
        </button>
    }
}

#[component]
fn Moves(choices: Choices) -> impl IntoView {
    let offer = |(choice, number)| view! { <Offered choice number /> };
    view! {
        <div class="moves">{choices.peg_moves().zip(1..).map(offer).collect_view()}</div>
        {choices.pass().map(|pass| offer((pass, 0)))}
    }
}

/// It has `data-repeats`, since the table guards its moves itself and shows that as `busy`.
#[component]
fn Offered(choice: Choice, number: usize) -> impl IntoView {
    let (table, mv) = (use_table(), choice.mv());
    let offer = table.slice(move |table, _| table.offer(mv));
    // A tap enters, focuses and leaves a button, and none of that should make the page think.
    // One that is being removed loses the focus too, when its offer is already gone.
    let preview = move |is_on: bool| {
        if offer.try_get_untracked().is_some_and(|offer| offer.is_previewed != is_on) {
            table.send(TableInput::Preview(is_on.then_some(mv)));
        }
    };
    view! {
        <MoveButton
            choice
            number
            chance=Memo::new(move |_| offer.get().chance)
            is_hinted=Memo::new(move |_| offer.get().is_hinted)
            is_selected=Memo::new(move |_| offer.get().is_selected)
            attr:data-repeats=""
            on:click=table.plays(move |by| TableInput::Pick(mv, by))
            on:pointerenter=move |event: PointerEvent| preview(event.pointer_type() != "touch")
            on:pointerleave=move |_| preview(false)
            on:focus=move |event: FocusEvent| preview(comes_from(&event, ":focus-visible"))
            on:blur=move |_| preview(false)
        />
    }
}
