//! What the games add up to: each person's figures, the family table and the die.

mod careers;
mod dice;
mod family;
mod players;

use leptos::prelude::*;
use pyk_client::Screen;
use pyk_client::features::statistics::{self, Input, Period};
use pyk_text::{Text, Words};

use crate::components::{Chip, Chips, FamilyTabs};
use crate::state::{say, use_view, use_words};

#[component]
pub fn Statistics() -> impl IntoView {
    let (view, words) = (use_view::<statistics::Statistics>(), use_words());
    let figures = move || {
        let (view, text) = (view.read(), words.read());
        if !view.is_counted {
            return view! { <p class="aside">{text.looking()}</p> }.into_any();
        }
        view! {
            <h2>{text.players()}</h2>
            {careers::all(&view, &text)}
            <h2>{text.the_die()}</h2>
            {dice::report(&view, &text)}
            <p class="aside">{text.dice_counted()}</p>
        }
        .into_any()
    };
    view! {
        <FamilyTabs shown=Screen::Statistics />
        <div class="sheaf statistics">
            {figures}
        </div>
    }
}

#[component]
pub fn Family() -> impl IntoView {
    let (view, words) = (use_view::<statistics::Statistics>(), use_words());
    let chip = move |period: Period, label: Words| {
        let is_chosen = Signal::derive(move || view.read().period == period);
        view! { <Chip name="period" label=say(label) is_chosen sends=Input::ShowPeriod(period) /> }
    };
    view! {
        <FamilyTabs shown=Screen::Family />
        <div class="sheaf statistics family">
            <Chips legend=say(Text::family_when)>
                {chip(Period::Today, Text::family_today)}
                {chip(Period::AllTime, Text::family_all_time)}
            </Chips>
            {move || family::table(&view.read(), &words.read())}
        </div>
    }
}

/// Whether the die has been fair in the game on the screen.
#[component]
pub fn DiceSheet() -> impl IntoView {
    let (view, words) = (use_view::<statistics::Statistics>(), use_words());
    let report = move || dice::report(&view.read(), &words.read());
    view! { <div class="stack statistics">{report}</div> }
}

/// The words for a chart, folded away.
fn figures(in_words: String, text: &Text) -> AnyView {
    view! {
        <details>
            <summary>{text.statistics_figures()}</summary>
            <p class="aside">{in_words}</p>
        </details>
    }
    .into_any()
}
