//! The figures, for those who unfold them.

use std::sync::Arc;

use leptos::prelude::*;
use pyk_client::features::review::{Findings, Ledger, Shares};
use pyk_rules::Colour;
use pyk_text::{Text, Words};

use super::side_name;
use crate::components::Piece;
use crate::state::say;

#[component]
pub fn Ledgers(findings: Memo<Arc<Findings>>) -> impl IntoView {
    let account = move |&ledger: &Ledger| {
        let name = say(move |text| side_name(text, &findings.read(), ledger.side));
        view! { <Account ledger name /> }
    };
    view! {
        <div class="stack">
            <p>{say(Text::luck_and_skill_is)}</p>
            <p class="aside">{say(Text::in_points)}</p>
            {move || findings.read().ledgers.iter().map(account).collect_view()}
        </div>
    }
}

/// The chart in words.
#[component]
pub fn Figures(findings: Memo<Arc<Findings>>) -> impl IntoView {
    let row = move |(pop, shares): (usize, Shares)| {
        let words = say(move |text| {
            let share = |&(side, share): &(Colour, f32)| {
                format!("{} {}", side_name(text, &findings.read(), side), text.percent(share))
            };
            text.named(
                text.pop_number(pop),
                shares.iter().map(share).collect::<Vec<_>>().join(", "),
            )
        });
        view! { <p class="aside">{words}</p> }
    };
    move || findings.read().figures.iter().cloned().map(row).collect_view()
}

#[component]
fn Account(ledger: Ledger, name: Signal<String>) -> impl IntoView {
    let Ledger { side, accuracy, .. } = ledger;
    view! {
        <div class="ledger">
            <Piece colour=side />
            <h3>{name}</h3>
            <p class="aside">{accuracy.map(|percent| say(move |text| text.graded(percent, text.accuracy(percent))))}</p>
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
