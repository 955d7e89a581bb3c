use leptos::prelude::*;
use pyk_client::library::{DiceChart, List, Verdict};
use pyk_rules::Die;
use pyk_text::Text;

use super::{Likeness, Paged};
use crate::components::{DieFace, Icon};
use crate::state::{say, use_link};

/// The verdict on the die, then each player's faces against the range of a fair one.
#[component]
pub fn DiceCharts() -> impl IntoView {
    let link = use_link();
    let verdict = link.slice(|client| client.library().dice().verdict);
    let source = link.slice(|client| client.library().dice().source);
    let page =
        link.slice(|client| client.library().page(List::Dice, &client.library().dice().charts));
    let icon = Signal::derive(move || if verdict.get() == Verdict::Fair { "check" } else { "die" });
    view! {
        <p class="dice-verdict" class:fair=move || verdict.get() == Verdict::Fair>
            <Icon name=icon />
            {say(move |text| text.dice_verdict(verdict.get()))}
        </p>
        <Paged list=List::Dice class="tiles" page let:chart>
            <Chart chart />
        </Paged>
        <Show when=move || !page.read().rows.is_empty()>
            <p class="aside">{say(Text::dice_band)}</p>
        </Show>
        <h3>{say(Text::dice_source)}</h3>
        <p>{say(move |text| text.dice_origin(source.get()))}</p>
    }
}

#[component]
fn Chart(chart: DiceChart) -> impl IntoView {
    let (least, most) = chart.fair_range;
    let scale = chart.counts.into_iter().fold(most, u32::max) + 1;
    let share = |count: u32| format!("{:.1}%", f64::from(count) * 100.0 / f64::from(scale));
    let column = |die: Die| {
        let count = chart.counts[die.index()];
        view! {
            <li>
                <span class="unseen">{format!("{die}: ")}</span>
                <span class="count">{count}</span>
                <span
                    class="column"
                    style=("--size", share(count))
                    style=("--least", share(least))
                    style=("--most", share(most))
                ></span>
                <DieFace die />
            </li>
        }
    };
    let (columns, who, pops) = (Die::ALL.map(column), chart.portrait.who.clone(), chart.pops());
    view! {
        <li class="tile dice-chart">
            <h3 class="titled">
                <Likeness face=chart.portrait.face />
                {say(move |text| text.named(text.who(&who), text.pops(pops)))}
            </h3>
            <ul class="columns">{columns}</ul>
            <details>
                <summary>{say(Text::statistics_figures)}</summary>
                <p class="aside">{say(move |text| text.dice_figures(&chart))}</p>
            </details>
        </li>
    }
}
