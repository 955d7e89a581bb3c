use leptos::prelude::*;
use pyk_client::features::statistics::{DiceChart, Fairness, Input, Listing, View};
use pyk_rules::Die;
use pyk_text::Text;

use super::figures;
use super::players::likeness;
use crate::components::{DieFace, Icon, paged};

/// The verdict on the die, then each player's faces against the range of a fair one.
pub fn report(view: &View, text: &Text) -> AnyView {
    let is_fair = view.dice.fairness == Fairness::Fair;
    let (class, icon) =
        if is_fair { ("dice-verdict fair", "check") } else { ("dice-verdict", "die") };
    view! {
        <p class=class><Icon name=icon /> {text.dice_verdict(view.dice.fairness)}</p>
        {paged("tiles", &view.charts, Input::ShowMore(Listing::Dice), &|one| chart(one, text))}
        {(!view.charts.rows.is_empty()).then(|| view! { <p class="aside">{text.dice_band()}</p> })}
        <h3>{text.dice_source()}</h3>
        <p>{text.dice_origin(view.dice.source)}</p>
    }
    .into_any()
}

fn chart(chart: &DiceChart, text: &Text) -> AnyView {
    let (least, most) = chart.fair_range;
    let scale = chart.counts.into_iter().fold(most, u32::max) + 1;
    let share = |count: u32| format!("{}%", u64::from(count) * 100 / u64::from(scale));
    let column = |die: Die| {
        let count = chart.counts[die.index()];
        view! {
            <li>
                <span class="unseen">{format!("{die}: ")}</span>
                <span class="count">{count.to_string()}</span>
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
    view! {
        <li class="tile dice-chart">
            <h3 class="titled">
                {likeness(&chart.portrait, false)}
                {text.named(text.who(&chart.portrait.who), text.pops(chart.pops()))}
            </h3>
            <ul class="columns">{Die::ALL.into_iter().map(column).collect_view()}</ul>
            {figures(text.dice_figures(chart), text)}
        </li>
    }
    .into_any()
}
