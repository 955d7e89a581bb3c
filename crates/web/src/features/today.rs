//! The first screen's card: today's puzzles, and the next rung of the ladder.

use leptos::prelude::*;
use pyk_client::Screen;
use pyk_client::components::face::Face;
use pyk_client::data::ladder::Rung;
use pyk_client::features::today::{self, View};
use pyk_text::Text;

use crate::components::{Avatar, Icon};
use crate::state::{part, say, use_app, use_view};

#[component]
pub fn Today() -> impl IntoView {
    let view = use_view::<today::Today>();
    let rung = part(view, |view| view.rung);
    view! {
        <div class="today">
            <button data-action="puzzle" on:click=use_app().sends(Screen::Puzzles(None))>
                <Icon name="puzzle" />
                <span class="lines">
                    <span class="label">{say(Text::puzzles_today)}</span>
                    {move || view! { <Tally today=view.get() /> }}
                </span>
            </button>
            {move || rung.get().map(|rung| view! { <NextRung rung /> })}
        </div>
    }
}

/// A hole for each puzzle, the mistakes that wait, and the streak.
#[component]
fn Tally(today: View) -> impl IntoView {
    let hole = |answer: Option<bool>| {
        let class = answer.map(|is_right| if is_right { "right" } else { "wrong" });
        view! { <i class=class></i> }
    };
    let count = |icon: &'static str, count: usize| {
        (count > 0).then(|| view! { <b class=icon><Icon name=icon />{count.to_string()}</b> })
    };
    let in_words = || view! { <span class="unseen">{say(move |text| text.today(&today))}</span> };
    view! {
        <span class="tally" aria-hidden="true">
            {today.answers.into_iter().map(hole).collect_view()}
            {count("flame", today.streak as usize)}
            {count("again", today.mistakes)}
        </span>
        {(today != View::default()).then(in_words)}
    }
}

#[component]
fn NextRung(rung: Rung) -> impl IntoView {
    view! {
        <button data-action="ladder" on:click=use_app().sends(Screen::Ladder)>
            <Avatar face=Face::Bot(rung.level) />
            <span class="lines">
                <span class="label">{say(Text::title_ladder)}</span>
                " "
                <span class="aside">{say(move |text| text.rung(rung))}</span>
            </span>
        </button>
    }
}
