//! The chart of win chances with its marks, and a cursor that follows a finger or the slider.

use leptos::ev::PointerEvent;
use leptos::html::Div;
use leptos::prelude::*;
use pyk_client::coach::{CHART_SIZE, Pin, ReviewInput, Study};
use pyk_rules::Colour;
use pyk_text::Text;

use super::Reviewer;
use super::moments::Emblem;
use crate::components::{Piece, Tool};
use crate::state::say;

/// Lines at 25%, 50% and 75%.
const GRID: &str = "M0 250h1000M0 500h1000M0 750h1000";

#[component]
pub fn Chart() -> impl IntoView {
    let reviewer = expect_context::<Reviewer>();
    let is_for_places = reviewer.slice(Study::is_for_places);
    let sides = reviewer.slice(Study::sides);
    let title = say(move |text| match is_for_places.get() {
        true => text.review_place_chances(),
        false => text.win_chances(),
    });
    view! {
        <div class="chances">
            <p class="captions">
                <span>{title}</span>
                <span>{whereabouts()}</span>
            </p>
            <Plot />
            <div class="sides">
                <For each=move || sides.get() key=|side| *side let:side>
                    <Side side />
                </For>
            </div>
        </div>
    }
}

fn whereabouts() -> Signal<String> {
    let reviewer = expect_context::<Reviewer>();
    let pops = reviewer.slice(Study::pops);
    say(move |text| text.pop_of(reviewer.pop(), pops.get()))
}

#[component]
fn Plot() -> impl IntoView {
    let reviewer = expect_context::<Reviewer>();
    let chart = reviewer.slice(|study| study.chart().clone());
    let cursor = reviewer.slice(|study| study.x(study.place().pop));
    let side = Memo::new(move |_| reviewer.side());
    let plot = NodeRef::<Div>::new();
    let follow = move |event: PointerEvent| {
        if let Some(plot) = plot.get_untracked().filter(|_| event.buttons() == 1) {
            let area = plot.get_bounding_client_rect();
            let share = (f64::from(event.client_x()) - area.left()) / area.width();
            reviewer.send(ReviewInput::Point((share * CHART_SIZE as f64) as usize));
        }
    };
    let line = move |(colour, points): &(Colour, Vec<(usize, usize)>)| {
        let points: String = points.iter().map(|(x, y)| format!("{x},{y} ")).collect();
        let chosen = if side.get() == Some(*colour) { " chosen" } else { "" };
        view! { <polyline class=format!("line {colour}{chosen}") points=points /> }
    };
    let borders = move || -> String {
        chart.read().borders.iter().map(|x| format!("M{x} 0v{CHART_SIZE}")).collect()
    };
    let stem = |Pin { x, y, head, .. }: &Pin| format!("M{x} {y}V{}", head.unwrap_or(*y));
    let dot = |Pin { x, y, .. }: &Pin| format!("M{x} {y}h0");
    let of_each_pin = move |path: fn(&Pin) -> String| {
        move || chart.read().pins.iter().map(path).collect::<String>()
    };
    view! {
        <div class="plot" node_ref=plot>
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
                {move || chart.read().lines.iter().map(line).collect_view()}
                <path class="stems" d=of_each_pin(stem) />
                <path class="dots" d=of_each_pin(dot) />
                <path class="cursor" d=move || format!("M{} 0v{CHART_SIZE}", cursor.get()) />
            </svg>
            {move || chart.get().pins.into_iter().map(|pin| view! { <Mark pin /> }).collect_view()}
        </div>
    }
}

#[component]
fn Mark(pin: Pin) -> impl IntoView {
    let reviewer = expect_context::<Reviewer>();
    let Pin { moment, x, head, .. } = pin;
    let (pop, named) = (moment.pop, moment.clone());
    let percent = |units: usize| format!("{}%", units as f32 * 100.0 / CHART_SIZE as f32);
    head.map(|head| {
        view! {
            <button
                class="mark"
                style:left=percent(x)
                style:top=percent(head)
                aria-label=say(move |text| text.named(text.moment_place(&named), text.moment_title(&named)))
                aria-current=move || (reviewer.pop() == pop).then_some("true")
                on:click=move |_| reviewer.reveal(pop)
            >
                <Emblem moment />
            </button>
        }
    })
}

/// A side's chance at the cursor, and the way to its story.
#[component]
fn Side(side: Colour) -> impl IntoView {
    let reviewer = expect_context::<Reviewer>();
    let share = reviewer.slice(move |study| {
        let mut shares = study.shares(study.place().pop).into_iter();
        shares.find_map(|(colour, share)| (colour == side).then_some(share))
    });
    view! {
        <button
            aria-pressed=move || (reviewer.side() == Some(side)).to_string()
            on:click=move |_| reviewer.send(ReviewInput::Side(side))
        >
            <Piece colour=side />
            <span class="name">{say(move |text| reviewer.side_name(text, side))}</span>
            <span class="share">
                {say(move |text| share.get().map(|share| text.percent(share)).unwrap_or_default())}
            </span>
        </button>
    }
}

#[component]
pub fn Stepper() -> impl IntoView {
    let reviewer = expect_context::<Reviewer>();
    let sends = move |input| move |_| reviewer.send(input);
    view! {
        <div class="stepper" data-repeats="">
            <span class="mirrored">
                <Tool
                    icon="fast"
                    label=say(Text::review_previous_moment)
                    on:click=sends(ReviewInput::Skip { is_forward: false })
                />
            </span>
            <Tool icon="back" label=say(Text::previous_pop) on:click=sends(ReviewInput::Step(-1)) />
            <input
                type="range"
                max=reviewer.slice(Study::pops)
                aria-label=say(Text::pop_heading)
                aria-valuetext=whereabouts()
                prop:value=move || reviewer.pop()
                on:input:target=move |event| {
                    reviewer.send(ReviewInput::Show(event.target().value_as_number() as usize));
                }
            />
            <Tool icon="next" label=say(Text::next_pop) on:click=sends(ReviewInput::Step(1)) />
            <Tool
                icon="fast"
                label=say(Text::review_next_moment)
                on:click=sends(ReviewInput::Skip { is_forward: true })
            />
        </div>
    }
}
