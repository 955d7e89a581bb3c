//! The board in play: the dome to press, and pegs to tap or drag.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use pyk_client::table::{Badge, By, DomeRole, TableInput};
use pyk_text::Text;

use crate::components::{Board, DieCube, Icon, TouchArea};
use crate::state::{say, use_table};

#[component]
pub fn Stage() -> impl IntoView {
    let table = use_table();
    let badge = table.slice(|table, _| table.badge());
    let badge = move || {
        let label = match badge.get()? {
            Badge::DiceAreSet => Text::dice_are_set,
            Badge::Practice => Text::practice,
        };
        Some(view! { <span class="badge">{say(label)}</span> })
    };
    view! {
        <div class="stage" role="group" aria-label=say(Text::board)>
            <TouchArea
                on_touch=move |touch| table.send(TableInput::Touch(touch))
                on_hover=move |point| table.send(TableInput::Hover(point))
            >
                <Board
                    picture=table.slice(|table, _| table.picture())
                    hop_millis=table.slice(|table, _| table.tempo().hop)
                >
                    <DomeButton />
                </Board>
                {badge}
            </TouchArea>
        </div>
    }
}

#[component]
fn DomeButton() -> impl IntoView {
    let table = use_table();
    let dome = table.slice(|table, _| table.dome());
    let tosses = Memo::new(move |_| dome.get().tosses);
    let toss_millis = table.slice(|table, _| table.tempo().toss);
    // A toss keeps its length: a longer one would lift a die that has landed into the air again.
    let toss = move || tosses.with(|_| format!("{}ms", toss_millis.get_untracked()));
    // A finger is the touch area's business: one that rests on the dome gives no click.
    let click = move |click: MouseEvent| {
        if click.detail() == 0 {
            table.send(TableInput::Pop(By::Key));
        }
    };
    // The name stays while the focus rests here: a screen reader would read out every change.
    view! {
        <div class=table.slice(|table, _| table.turn_shown().name()) style:--toss=toss>
            <button
                class="dome"
                class:ready=move || dome.get().role == DomeRole::Pop
                class:pressed=move || dome.get().is_pressed
                class:at-last=move || dome.get().at_last
                data-action="roll"
                data-focus=""
                aria-label=say(Text::pop)
                aria-disabled=move || (dome.get().role == DomeRole::Idle).then_some("true")
                on:click=click
            >
                <DieCube die=Memo::new(move |_| dome.get().die) tosses />
                <Icon name="hand" />
            </button>
        </div>
    }
}
