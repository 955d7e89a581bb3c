use std::sync::Arc;

use leptos::prelude::*;
use pyk_client::components::face::Face;
use pyk_client::features::results::{CountedOver, Outcome, Step};
use pyk_text::Text;

use crate::components::{Avatar, Icon};
use crate::state::say;

#[component]
pub fn Podium(outcome: Arc<Outcome>) -> impl IntoView {
    let steps = outcome.podium.iter().map(|&step| draw_step(step, &outcome)).collect_view();
    let legend = |over: CountedOver| {
        view! { <p class="aside tally"><Icon name="star" />{say(move |text| text.counted_over(over))}</p> }
    };
    view! {
        <div class="podium">
            <ol aria-label=say(Text::standings)>{steps}</ol>
            {outcome.counted_over.filter(|_| outcome.has_figures).map(legend)}
        </div>
    }
}

fn draw_step(step: Step, outcome: &Outcome) -> impl IntoView + use<> {
    let Step { place, colour, mood, award, wins } = step;
    let (face, seats) = (Face::at(&outcome.seats, colour), outcome.seats.clone());
    let name = say(move |text| text.name_at(&seats, colour));
    let score = outcome.counted_over.filter(|_| outcome.has_figures).map(|_| {
        view! {
            <span class="wins" class:none={wins == 0} aria-hidden="true"><Icon name="star" />{wins.to_string()}</span>
            <span class="unseen">{say(move |text| text.wins_count(wins))}</span>
        }
    });
    let mark = match place {
        _ if outcome.has_figures => place.to_string().into_any(),
        1 => view! { <Icon name="cup" /> }.into_any(),
        _ => view! { <Icon name="star" /> }.into_any(),
    };
    view! {
        <li class=colour.name() data-place=place.to_string() data-colour=colour.letter().to_string()>
            <span class="stand">
                <span class="unseen">
                    {say(move |text| text.named(text.results_place(place), text.colour(colour)))}
                </span>
                <Avatar face mood />
                <bdi class="label">{name}</bdi>
                {score}
                <b aria-hidden="true">{mark}</b>
            </span>
            <span class="award">{say(move |text| text.award(award))}</span>
        </li>
    }
}
