use leptos::prelude::*;
use pyk_client::lobby::{Place, Results, Tally};
use pyk_text::Text;

use crate::components::{Avatar, Icon};
use crate::state::say;

#[component]
pub fn Podium(results: Memo<Results>) -> impl IntoView {
    let tally = Memo::new(move |_| results.read().tally);
    let places = Memo::new(move |_| results.read().places.clone());
    let step = move |place| view! { <Step place tally=tally.get() /> };
    view! {
        <div class="podium">
            <ol aria-label=say(Text::standings)>
                {move || places.get().into_iter().map(step).collect_view()}
            </ol>
            <Show when=move || tally.get().is_some()>
                <p class="aside tally">
                    <Icon name="star" />
                    {say(move |text| tally.get().map(|tally| text.tally(tally)).unwrap_or_default())}
                </p>
            </Show>
        </div>
    }
}

#[component]
fn Step(place: Place, tally: Option<Tally>) -> impl IntoView {
    let Place { place, sitter, is_you, mood, award, wins } = place;
    let colour = sitter.colour;
    let score = tally.map(|_| {
        view! {
            <span class="wins" class:none={wins == 0} aria-hidden="true"><Icon name="star" />{wins}</span>
            <span class="unseen">{say(move |text| text.wins_count(wins))}</span>
        }
    });
    view! {
        <li class=colour.name() data-place=place data-colour=colour.letter().to_string()>
            <span class="unseen">
                {say(move |text| text.named(text.results_place(place), text.colour(colour)))}
            </span>
            <Avatar face=sitter.face mood />
            <bdi class="label">{say(move |text| if is_you { text.you() } else { text.sitter_name(&sitter.seat, colour) })}</bdi>
            {score}
            <span class="block">
                <b aria-hidden="true">{place}</b>
                <span class="award">{say(move |text| text.award(award))}</span>
            </span>
        </li>
    }
}
