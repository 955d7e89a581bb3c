//! A game in play. The `data-` attributes are hooks that outside programs rely on.

mod cards;
mod log;
mod panel;
mod stage;

use leptos::ev::PointerEvent;
use leptos::prelude::*;
use pyk_client::Switch;
use pyk_client::table::{Awaited, TableInput};
use pyk_game::Game;
use pyk_text::Text;

use self::cards::Cards;
use self::panel::Panel;
use self::stage::Stage;
use super::results::Results;
use crate::components::{Bar, InstallCard, Tool};
use crate::state::{comes_from, on_key, provide_table, say, use_table};

#[component]
pub fn GameScreen() -> impl IntoView {
    let table = provide_table();
    let hook = |read: fn(&Game) -> String| table.slice(move |table, _| read(table.game()));
    let awaited = table.slice(|table, _| table.awaited());
    let shows_results = table.slice(|table, _| table.shows_results());
    on_key(move |key| table.send(TableInput::Key(key)));
    let press = move |event: PointerEvent| {
        if !comes_from(&event, ".top") {
            table.send(TableInput::Press);
        }
    };
    view! {
        <div
            class="game"
            class:ended=shows_results
            class:table-mode=table.slice(|_, cx| cx.settings.is_on(Switch::TableMode))
            class:far-side=table.slice(|table, cx| table.faces_far_side(cx))
            tabindex="-1"
            data-game=""
            data-phase=move || phase_hook(awaited.get())
            data-position=hook(|game| game.position().to_string())
            data-rolls=hook(|game| game.pops().to_string())
            data-die=hook(|game| game.pending().map(|die| die.to_string()).unwrap_or_default())
            data-seats=hook(|game| game.seats().to_string())
            on:pointerdown=press
        >
            <h1 class="unseen">{say(Text::game)}</h1>
            <Bar>
                <Tools />
            </Bar>
            <Stage />
            <Show when=move || shows_results.get() fallback=|| view! { <Panel /> <Cards /> }>
                <div class="ending" class:guarded=move || awaited.get() != Awaited::Results>
                    <Results />
                </div>
                <Show when=move || awaited.get() == Awaited::Results>
                    <InstallCard />
                </Show>
            </Show>
        </div>
    }
}

const fn phase_hook(awaited: Awaited) -> &'static str {
    match awaited {
        Awaited::Nothing => "busy",
        Awaited::Pop => "roll",
        Awaited::Move => "move",
        Awaited::Results => "over",
    }
}

#[component]
fn Tools() -> impl IntoView {
    let table = use_table();
    let can_redo = table.slice(|table, _| table.can_redo());
    view! {
        <Show when=move || can_redo.get()>
            <Tool icon="redo" label=say(Text::redo) hook="redo" on:click=table.sends(TableInput::Redo) />
        </Show>
        <Tool
            icon="undo"
            label=say(Text::undo)
            hook="undo"
            is_usable=table.slice(|table, _| table.can_undo())
            on:click=table.sends(TableInput::Undo)
        />
        <Tool
            icon="hint"
            label=say(Text::hint)
            hook="hint"
            is_usable=table.slice(|table, _| table.choices().is_some())
            on:click=table.sends(TableInput::Hint)
        />
    }
}
