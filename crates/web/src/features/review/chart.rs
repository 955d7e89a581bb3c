//! The chart of win chances with its marks, and a cursor that follows a finger or the slider.

use std::sync::Arc;

use leptos::ev::{MouseEvent, PointerEvent};
use leptos::html::Div;
use leptos::prelude::*;
use pyk_client::features::review::{CHART_SIZE, Findings, Input, Pin, View};
use pyk_rules::Colour;
use pyk_text::Text;

use super::moments::Emblem;
use super::{Cursor, side_name};
use crate::components::{Piece, Tool};
use crate::state::{part, say, use_app};

/// Lines at 25%, 50% and 75%.
const GRID: &str = "M0 250h1000M0 500h1000M0 750h1000";

#[component]
pub fn Chances(
    view: Memo<View>,
    findings: Memo<Arc<Findings>>,
    cursor: Cursor,
    whereabouts: Signal<String>,
) -> impl IntoView {
    let (chosen, x) = (part(view, |view| view.bookmark.side), part(view, |view| view.cursor));
    let title = say(move |text| match view.read().is_for_places {
        true => text.review_place_chances(),
        false => text.win_chances(),
    });
    let button = move |&side: &Colour| {
        let share = say(move |text| {
            let share =
                view.read().shares.iter().find(|share| share.0 == side).map(|share| share.1);
            share.map(|share| text.percent(share)).unwrap_or_default()
        });
        view! {
            <button
                aria-pressed=move || (chosen.get() == side).to_string()
                on:click=cursor.app.sends(Input::Side(side))
            >
                <Piece colour=side />
                <span class="name">{say(move |text| side_name(text, &findings.read(), side))}</span>
                <span class="share">{share}</span>
            </button>
        }
    };

    view! {
        <div class="chances">
            <p class="captions"><span>{title}</span> <span>{whereabouts}</span></p>
            <Plot findings chosen x cursor />
            <div class="sides">{findings.get_untracked().sides.iter().map(button).collect_view()}</div>
        </div>
    }
}

#[component]
fn Plot(
    findings: Memo<Arc<Findings>>,
    chosen: Memo<Colour>,
    x: Memo<usize>,
    cursor: Cursor,
) -> impl IntoView {
    let plot = NodeRef::<Div>::new();
    let x_of = move |event: &MouseEvent| {
        let area = plot.get_untracked()?.get_bounding_client_rect();
        let share = (f64::from(event.client_x()) - area.left()) / area.width();
        Some((share * CHART_SIZE as f64) as usize)
    };
    let follow = move |event: PointerEvent| {
        if let Some(x) = x_of(&event).filter(|_| event.buttons() == 1) {
            cursor.app.send(Input::Point(x));
        }
    };
    let tap = move |event: MouseEvent| {
        if let Some(x) = x_of(&event) {
            cursor.app.send(Input::Tap(x));
            cursor.bring_the_board_into_view();
        }
    };
    let line = move |(colour, points): &(Colour, Vec<(usize, usize)>)| {
        let points: String = points.iter().map(|(x, y)| format!("{x},{y} ")).collect();
        let chosen = if chosen.get() == *colour { " chosen" } else { "" };
        view! { <polyline class=format!("line {colour}{chosen}") points=points /> }
    };
    let borders = move || -> String {
        findings.read().chart.borders.iter().map(|x| format!("M{x} 0v{CHART_SIZE}")).collect()
    };
    let stem = |Pin { x, y, head, .. }: &Pin| format!("M{x} {y}V{}", head.unwrap_or(*y));
    let dot = |Pin { x, y, .. }: &Pin| format!("M{x} {y}h0");
    let of_each_pin = move |path: fn(&Pin) -> String| {
        move || findings.read().chart.pins.iter().map(path).collect::<String>()
    };
    let mark = move |pin: &Pin| view! { <Mark pin=pin.clone() cursor /> };

    view! {
        <div class="plot" node_ref=plot on:click=tap>
            <svg
                data-chart=""
                role="img"
                aria-label=say(Text::win_chances)
                viewBox=format!("0 0 {CHART_SIZE} {CHART_SIZE}")
                preserveAspectRatio="none"
                on:pointerdown=follow
                on:pointermove=follow
            >
                <path class="grid" d=GRID />
                <path class="border" d=borders />
                {move || findings.read().chart.lines.iter().map(line).collect_view()}
                <path class="stems" d=of_each_pin(stem) />
                <path class="dots" d=of_each_pin(dot) />
                <path class="cursor" d=move || format!("M{} 0v{CHART_SIZE}", x.get()) />
            </svg>
            {move || findings.read().chart.pins.iter().map(mark).collect_view()}
        </div>
    }
}

/// It is no control of its own: the whole chart is one, and Key moments has a button for each.
#[component]
fn Mark(pin: Pin, cursor: Cursor) -> impl IntoView {
    let Pin { moment, x, head, .. } = pin;
    let pop = moment.pop;
    let percent = |units: usize| format!("{}%", units as f32 * 100.0 / CHART_SIZE as f32);
    head.map(|head| {
        view! {
            <span
                class="mark"
                class:shown=move || cursor.pop.get() == pop
                style:left=percent(x)
                style:top=percent(head)
            >
                <Emblem moment />
            </span>
        }
    })
}

#[component]
pub fn Stepper(pop: Memo<usize>, pops: Memo<usize>, whereabouts: Signal<String>) -> impl IntoView {
    let app = use_app();
    let [back, on] = [false, true].map(|is_forward| Input::Skip { is_forward });
    view! {
        <div class="stepper" data-repeats="">
            <span class="mirrored">
                <Tool icon="fast" label=say(Text::review_previous_moment) sends=back />
            </span>
            <Tool icon="back" label=say(Text::previous_pop) sends=Input::Step(-1) />
            <input
                type="range"
                max=pops
                aria-label=say(Text::pop_heading)
                aria-valuetext=whereabouts
                prop:value=pop
                on:input:target=move |event| {
                    app.send(Input::Show(event.target().value_as_number() as usize));
                }
            />
            <Tool icon="next" label=say(Text::next_pop) sends=Input::Step(1) />
            <Tool icon="fast" label=say(Text::review_next_moment) sends=on />
        </div>
    }
}
