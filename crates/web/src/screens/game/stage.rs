//! The board in play: the dome to press, and pegs to tap.

use leptos::ev;
use leptos::prelude::*;
use pyk_rules::Die;
use web_sys::{MouseEvent, PointerEvent};

use super::counts;
use crate::app::App;
use crate::board::{board, die_cube};
use crate::model::geometry::Point;
use crate::model::table::Table;
use crate::model::table::panel::DomeRole;
use crate::platform::page;
use crate::text::say;
use crate::widgets::{Tag, div, icon, nothing, span, tag};

fn point(event: &MouseEvent) -> Option<Point> {
    page::pointer_within(event).map(|(x, y)| Point(x - 500, y - 500))
}

pub fn stage(app: App) -> Tag {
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
    let square = div("square")
        .on(ev::pointerdown, on_down)
        .on(ev::pointerup, on_up)
        .on(ev::pointermove, on_move)
        .on(ev::pointerleave, on_leave)
        .on(ev::click, on_click)
        .child(board(Box::new(move || app.at_table(Table::picture)), dome(app, is_pressed)))
        .child(
            app.at_table(Table::badge).map_or_else(nothing, |badge| span("badge", badge.text())),
        );
    div("stage").attr("role", "group").named(say::BOARD.text()).child(square)
}

fn dome(app: App, is_pressed: RwSignal<bool>) -> Tag {
    let role = move || app.at_table(Table::dome_role);
    let die = move || app.at_table(|table| Some(table.die_shown())).unwrap_or((Die::SIX, 0));
    let class = move || match role() {
        DomeRole::Pop if is_pressed.get() => "dome ready pressed",
        DomeRole::Pop => "dome ready",
        _ => "dome",
    };
    // The name stays while the focus rests here: a screen reader would read out every change.
    tag("button", "")
        .hook("roll")
        .focus_home()
        .named(say::POP.text())
        .live_attr("class", move || class().to_owned())
        .live_attr("aria-disabled", move || (role() == DomeRole::Idle).then(|| "true".to_owned()))
        .child(die_cube(die))
        .child(icon("hand"))
}
