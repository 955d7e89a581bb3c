//! The figures, for those who unfold them.

use leptos::prelude::*;
use pyk_client::coach::{Ledger, ReviewInput, Study};
use pyk_rules::Colour;
use pyk_text::{Text, Words};

use super::Reviewer;
use crate::components::Piece;
use crate::state::say;

#[component]
pub fn Ledgers() -> impl IntoView {
    let reviewer = expect_context::<Reviewer>();
    let (ledgers, figures) = (reviewer.slice(Study::ledgers), reviewer.slice(Study::figures));
    let is_unfolded = reviewer.slice(|study| study.place().is_unfolded);
    let row = move |(pop, shares): (usize, Vec<(Colour, f32)>)| {
        let words = say(move |text| {
            let share = |&(side, share): &(Colour, f32)| {
                format!("{} {}", reviewer.side_name(text, side), text.percent(share))
            };
            text.named(
                text.pop_number(pop),
                shares.iter().map(share).collect::<Vec<_>>().join(", "),
            )
        });
        view! { <p class="aside">{words}</p> }
    };
    view! {
        <details
            class="tile"
            open=is_unfolded
            on:toggle:target=move |event| reviewer.send(ReviewInput::Unfold(event.target().open()))
        >
            <summary>{say(Text::luck_and_skill)}</summary>
            <div class="stack">
                <p>{say(Text::luck_and_skill_is)}</p>
                <p class="aside">{say(Text::in_points)}</p>
                {move || ledgers.get().into_iter().map(|ledger| view! { <Account ledger /> }).collect_view()}
            </div>
        </details>
        <details class="tile">
            <summary>{say(Text::chart_in_figures)}</summary>
            {move || figures.get().into_iter().map(row).collect_view()}
        </details>
    }
}

#[component]
fn Account(ledger: Ledger) -> impl IntoView {
    let reviewer = expect_context::<Reviewer>();
    let Ledger { side, accuracy, .. } = ledger;
    view! {
        <div class="ledger">
            <Piece colour=side />
            <h3>{say(move |text| reviewer.side_name(text, side))}</h3>
            <p class="aside">{accuracy.map(|percent| say(move |text| text.accuracy(percent)))}</p>
            <ul>
                <Balance label=Text::at_start tenths=ledger.start />
                <Change label=Text::luck tenths=ledger.luck />
                <Change label=Text::own_choices tenths=ledger.own_choices />
                <Change label=Text::others_choices tenths=ledger.others_choices />
                <Change label=Text::remainder tenths=ledger.remainder />
                <Balance label=Text::result tenths=ledger.result />
            </ul>
        </div>
    }
}

#[component]
fn Balance(label: Words, tenths: i32) -> impl IntoView {
    view! {
        <li>
            <span>{say(label)}</span>
            <span></span>
            <span class="amount">{say(move |text| text.tenths(tenths))}</span>
        </li>
    }
}

#[component]
fn Change(label: Words, tenths: i32) -> impl IntoView {
    // Half the width stands for a whole win.
    let size = format!("{}%", (tenths.abs() / 20).min(50));
    view! {
        <li>
            <span>{say(label)}</span>
            <span class="swing" class:loss=tenths.is_negative() style=("--size", size)></span>
            <span class="amount">{say(move |text| text.signed_tenths(tenths))}</span>
        </li>
    }
}
