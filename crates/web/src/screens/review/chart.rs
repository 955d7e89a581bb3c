//! The chart of win chances, with a cursor that follows a finger or the slider.

use leptos::prelude::*;
use pyk_rules::Colour;

use super::Viewer;
use crate::model::review::CHART_SIZE;
use crate::platform::page;
use crate::text::coaching::{percent, permille};
use crate::text::say;
use crate::widgets::{Button, group, live, peg, span};

/// Lines at 25%, 50% and 75%.
const GRID: &str = "M0 250h1000M0 500h1000M0 750h1000";

#[component]
pub fn Chart(viewer: Viewer) -> impl IntoView {
    let Viewer { study, cursor } = viewer;
    let (sides, pops) = (study.read().sides(), study.read().pops());
    let line = |&(side, _): &(Colour, String)| {
        view! { <path class=format!("line {side}") d=move || study.read().line(side) /> }.into_any()
    };
    let marker = |&(side, _): &(Colour, String)| {
        let height = move || format!("{}%", permille(study.read().chance(cursor.get(), side)) / 10);
        view! { <span style:bottom=height>{peg(side)}</span> }.into_any()
    };
    let key = |(side, name): &(Colour, String)| {
        let side = *side;
        let chance = live(move || span("figure", percent(study.read().chance(cursor.get(), side))));
        group("key", vec![peg(side), span("name", name.clone()), chance])
    };
    let follow = move |event: web_sys::PointerEvent| {
        if let Some((x, _)) = page::pointer_within(&event).filter(|_| event.buttons() == 1) {
            viewer.go_to((x as usize * pops + CHART_SIZE / 2) / CHART_SIZE);
        }
    };
    let whereabouts = move || say::POP_OF.with(&[&cursor.get(), &pops]);
    let slider = view! {
        <input
            type="range"
            max=pops.to_string()
            aria-label=say::POP_HEADING.text()
            aria-valuetext=whereabouts
            prop:value=move || cursor.get().to_string()
            on:input=move |event| viewer.go_to(event_target_value(&event).parse().unwrap_or_default())
        />
    };
    let controls = vec![
        Button::tool("back", say::PREVIOUS_POP).does(move || viewer.step(-1)),
        slider.into_any(),
        Button::tool("next", say::NEXT_POP).does(move || viewer.step(1)),
    ];
    view! {
        <div class="chart">
            {group("chart-title", vec![span("", say::WIN_CHANCES.text()), live(move || span("", whereabouts()))])}
            <div class="plot" on:pointerdown=follow on:pointermove=follow>
                <svg
                    data-chart=""
                    role="img"
                    aria-label=say::WIN_CHANCES.text()
                    viewBox=format!("0 0 {CHART_SIZE} {CHART_SIZE}")
                    preserveAspectRatio="none"
                >
                    <path class="grid" d=GRID />
                    {sides.iter().map(line).collect::<Vec<_>>()}
                </svg>
                <div class="cursor" style:left=move || format!("calc({}%/10)", study.read().chart_x(cursor.get()))>
                    {sides.iter().map(marker).collect::<Vec<_>>()}
                </div>
            </div>
            {group("keys", sides.iter().map(key).collect())}
        </div>
        {group("stepper", controls)}
    }
}
