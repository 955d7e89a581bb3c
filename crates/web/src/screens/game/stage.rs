//! The board in play: the dome to press, and pegs to tap.

use leptos::prelude::*;
use pyk_rules::Die;
use web_sys::{MouseEvent, PointerEvent};

use super::counts;
use crate::app::App;
use crate::board::{Board, die_cube};
use crate::model::geometry::Point;
use crate::model::table::Table;
use crate::model::table::panel::DomeRole;
use crate::platform::page;
use crate::text::say;
use crate::widgets::icon;

fn point(event: &MouseEvent) -> Option<Point> {
    page::pointer_within(event).map(|(x, y)| Point(x - 500, y - 500))
}

#[component]
pub fn Stage(app: App) -> impl IntoView {
    let picture = Memo::new(move |_| app.at_table(Table::picture));
    let is_pressed = RwSignal::new(false);
    let move_near = move |event: &MouseEvent| app.at_table(|table| table.move_near(point(event)?));

    let on_down = move |event: PointerEvent| {
        is_pressed.set(event.button() == 0 && page::comes_from(&event, ".dome"))
    };
    // On release and not on click, since a finger that rests on the dome gives no click.
    let on_up = move |event: PointerEvent| {
        if is_pressed.get() && app.end_press(true) && point(&event).is_some_and(Point::is_on_dome) {
            app.pop(None);
        }
        is_pressed.set(false);
    };
    let on_click = move |event: MouseEvent| match move_near(&event) {
        _ if !counts(app, &event) => {}
        _ if page::comes_from(&event, ".dome") => {
            app.hurry();
            app.pop(None);
        }
        Some(mv) => app.pick(mv),
        None => {}
    };
    let on_move = move |event: PointerEvent| {
        if event.pointer_type() == "mouse" {
            app.preview(move_near(&event));
        }
    };
    let on_leave = move |_| {
        is_pressed.set(false);
        app.preview(None);
    };
    view! {
        <div class="stage" role="group" aria-label=say::BOARD.text()>
            <div
                class="square"
                on:pointerdown=on_down
                on:pointerup=on_up
                on:pointermove=on_move
                on:pointerleave=on_leave
                on:click=on_click
            >
                <Board picture dome=dome(app, is_pressed) />
            </div>
        </div>
    }
}

fn dome(app: App, is_pressed: RwSignal<bool>) -> AnyView {
    let role = move || app.at_table(Table::dome_role);
    let die = move || app.at_table(|table| Some(table.die_shown())).unwrap_or((Die::SIX, 0));
    let class = move || match role() {
        DomeRole::Pop if is_pressed.get() => "dome ready pressed",
        DomeRole::Pop => "dome ready",
        _ => "dome",
    };
    // The name stays while the focus rests here: a screen reader would read out every change.
    view! {
        <button
            type="button"
            class=class
            data-action="roll"
            data-focus=""
            aria-label=say::POP.text()
            aria-disabled=move || (role() == DomeRole::Idle).then_some("true")
        >
            {die_cube(die)}
            {icon("hand")}
        </button>
    }
    .into_any()
}
