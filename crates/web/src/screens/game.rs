//! A game in play. The `data-` attributes are hooks that outside tests rely on.

mod cards;
mod keys;
mod panel;
mod results;
mod stage;

use leptos::prelude::*;
use pyk_game::{Command, DiceSource};

use self::cards::cards;
use self::panel::Panel;
use self::results::results;
use self::stage::Stage;
use crate::app::App;
use crate::model::settings::Switch;
use crate::model::table::Table;
use crate::platform::page;
use crate::text::say;
use crate::widgets::{Bar, Button, live, nothing, span};

#[component]
pub fn GameScreen(app: App) -> impl IntoView {
    let hook = move |read: fn(&Table) -> String| move || app.at_table(read);
    let class = move || {
        let table_mode = if app.is_on(Switch::TableMode) { "table-mode" } else { "" };
        app.at_table(|table| {
            let (turn, corner) = (table.turn_shown(), table.layout().corner(table.turn_shown()));
            let is_far = corner >= 2 && table.game().seats()[turn].is_person();
            format!("game {turn} {table_mode} {}", if is_far { "far-side" } else { "" })
        })
    };
    let on_press = move |event: web_sys::PointerEvent| {
        app.begin_press();
        if !page::comes_from(&event, ".top") {
            app.hurry();
        }
    };
    view! {
        <div
            class=class
            tabindex="-1"
            data-game=""
            data-phase=hook(|table| table.phase_hook().into())
            data-position=hook(|table| table.game().position().to_string())
            data-rolls=hook(|table| table.game().pops().to_string())
            data-die=hook(|table| table.game().pending().map(|die| die.to_string()).unwrap_or_default())
            style:--toss=hook(|table| format!("{}ms", table.tempo().0))
            style:--hop=hook(|table| format!("{}ms", table.tempo().1))
            on:pointerdown=on_press
            on:keydown=move |event| keys::press(app, &event)
            on:keyup=keys::release
        >
            <h1 class="unseen">{say::GAME.text()}</h1>
            <Bar app tools=tools(app) />
            <Stage app />
            <Panel app />
            {cards(app)}
            {results(app)}
        </div>
    }
}

fn tools(app: App) -> Vec<AnyView> {
    let badge = app.at_table(|table| match table.game().setup().dice {
        DiceSource::Set => Some(say::DICE_ARE_SET),
        _ => table.game().is_practice().then_some(say::PRACTICE),
    });
    let tool = move |can: fn(&Table) -> bool, draw: fn(App, bool) -> AnyView| {
        let is_possible =
            Memo::new(move |_| app.at_table(|table| !table.is_watching() && can(table)));
        live(move || draw(app, is_possible.get()))
    };
    vec![
        badge.map_or_else(nothing, |badge| span("badge", badge.text())),
        tool(
            |table| table.game().can_redo(),
            |app, can| match can {
                true => Button::tool("redo", say::REDO)
                    .hook("redo")
                    .does(move || app.act(Command::Redo)),
                false => nothing(),
            },
        ),
        tool(
            |table| table.game().can_undo(),
            |app, can| {
                Button::tool("undo", say::UNDO)
                    .hook("undo")
                    .disabled_if(!can)
                    .does(move || app.act(Command::Undo))
            },
        ),
        tool(
            |table| table.choices().is_some(),
            |app, can| {
                Button::tool("hint", say::HINT)
                    .hook("hint")
                    .disabled_if(!can)
                    .does(move || app.hint())
            },
        ),
    ]
}

/// Whether a click may play. One from the keyboard or a screen reader comes from no press.
fn counts(app: App, click: &web_sys::MouseEvent) -> bool {
    app.end_press(false) || click.detail() == 0
}
