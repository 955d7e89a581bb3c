//! A game in play. The `data-` attributes are hooks that outside programs rely on.

mod cards;
mod log;
mod panel;
mod stage;

use leptos::ev::{MouseEvent, PointerEvent};
use leptos::prelude::*;
use pyk_client::features::play::{self, By, Input, Tap, View};
use pyk_text::Text;

use self::cards::Cards;
use self::panel::Panel;
use self::stage::Stage;
use crate::components::{Bar, Tool};
use crate::state::{comes_from, on_key, part, say, use_app, use_view};

/// Its children are the results.
#[component]
pub fn Play(children: ChildrenFn) -> impl IntoView {
    let (app, view) = (use_app(), use_view::<play::Play>());
    let hook = |read| part::<View, String>(view, read);
    let flag = |read| part::<View, bool>(view, read);
    let shows_results = flag(|view| view.shows_results);
    let is_guarded = flag(|view| view.hooks.tap != Tap::Results);
    on_key(move |key| app.send(Input::Key(key)));
    let press = move |event: PointerEvent| {
        if !comes_from(&event, ".top") {
            app.send(Input::Press);
        }
    };
    let beside_the_board = move || match shows_results.get() {
        true => {
            view! { <div class="ending" class:guarded=is_guarded>{children()}</div> }.into_any()
        }
        false => view! { <Panel view /> <Cards view /> }.into_any(),
    };
    view! {
        <div
            class="game"
            class:ended=shows_results
            class:simple=flag(|view| view.is_simple)
            class:table-mode=flag(|view| view.is_on_a_table)
            class:far-side=flag(|view| view.faces_far_side)
            tabindex="-1"
            data-game=""
            data-phase=hook(|view| phase_hook(view.hooks.tap).into())
            data-position=hook(|view| view.hooks.position.to_string())
            data-rolls=hook(|view| view.hooks.pops.to_string())
            data-die=hook(|view| view.hooks.die.map(|die| die.to_string()).unwrap_or_default())
            data-seats=hook(|view| view.seats.to_string())
            on:pointerdown=press
        >
            <h1 class="unseen">{say(Text::game)}</h1>
            <Bar>
                <Tools view />
            </Bar>
            <Stage view />
            {beside_the_board}
        </div>
    }
}

const fn phase_hook(tap: Tap) -> &'static str {
    match tap {
        Tap::Nothing => "busy",
        Tap::Pop => "roll",
        Tap::Move => "move",
        Tap::Results => "over",
    }
}

#[component]
fn Tools(view: Memo<View>) -> impl IntoView {
    let can_redo = part(view, |view| view.can_redo);
    let shows_hint = part(view, |view| view.shows_hint);
    let redo =
        || view! { <Tool icon="redo" label=say(Text::redo) hook="redo" sends=Input::Redo /> };
    view! {
        {move || can_redo.get().then(redo)}
        <Tool
            icon="undo"
            label=say(Text::undo)
            hook="undo"
            is_usable=part(view, |view| view.can_undo)
            sends=Input::Undo
        />
        <Tool
            icon=Signal::derive(move || if shows_hint.get() { "chart" } else { "hint" })
            label=say(move |text| if shows_hint.get() { text.win_chances() } else { text.hint() })
            hook="hint"
            is_usable=part(view, |view| view.can_hint)
            sends=Input::Hint
        />
    }
}

/// A click that no pointer made has no count.
fn pressed_by(click: &MouseEvent) -> By {
    if click.detail() == 0 { By::Key } else { By::Pointer }
}
