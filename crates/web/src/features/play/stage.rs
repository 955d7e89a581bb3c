//! The board in play: the dome to press, and pegs to tap or drag.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use pyk_client::features::play::{Badge, By, DomeRole, Input, View};
use pyk_text::Text;

use super::pressed_by;
use crate::components::{Board, DieCube, Icon, TouchArea};
use crate::state::{part, say, use_app};

#[component]
pub fn Stage(view: Memo<View>) -> impl IntoView {
    let app = use_app();
    let badge = part(view, |view| view.badge);
    let badge = move || {
        let badge = badge.get()?;
        Some(
            view! { <span class="badge" class:last-round=badge == Badge::LastRound>{say(move |text| text.badge(badge))}</span> },
        )
    };
    view! {
        <div class="stage" role="group" aria-label=say(Text::board)>
            <TouchArea
                on_touch=move |touch| app.send(Input::Touch(touch))
                on_hover=move |point| app.send(Input::Hover(point))
            >
                <Board
                    picture=part(view, |view| view.picture.clone())
                    hop_millis=part(view, |view| view.hop_millis)
                >
                    <DomeButton view />
                </Board>
                {badge}
            </TouchArea>
        </div>
    }
}

#[component]
fn DomeButton(view: Memo<View>) -> impl IntoView {
    let app = use_app();
    let dome = part(view, |view| view.dome);
    let tosses = part(dome, |dome| dome.tosses);
    // A toss keeps its length: a longer one would lift a die that has landed into the air again.
    let toss = move || tosses.with(|_| format!("{}ms", dome.read_untracked().toss_millis));
    // A finger is the touch area's business: one that rests on the dome gives no click.
    let click = move |click: MouseEvent| {
        if pressed_by(&click) == By::Key {
            app.send(Input::Pop(By::Key));
        }
    };
    // The name stays while the focus rests here: a screen reader would read out every change.
    view! {
        <div class=part(view, |view| view.turn.name()) style:--toss=toss>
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
                <DieCube die=part(dome, |dome| dome.die) tosses />
                <Icon name="hand" />
            </button>
        </div>
    }
}
