use leptos::prelude::*;
use pyk_client::features::statistics::{Input, Listing, Period, Places, Portrait, Rivalry, View};
use pyk_text::Text;

use super::players::{likeness, medals};
use crate::components::paged;

/// Who wins, and who beats whom.
pub fn table(view: &View, text: &Text) -> AnyView {
    if view.ranking.rows.is_empty() {
        let nobody = match view.period {
            _ if !view.is_counted => text.looking(),
            Period::Today => text.family_none_today(),
            Period::AllTime => text.family_none(),
        };
        return view! { <p class="tile">{nobody}</p> }.into_any();
    }
    let rivalries = || {
        let row = |rivalry: &Rivalry| head_to_head(rivalry, text);
        view! {
            <h2>{text.family_rivals()}</h2>
            <p class="aside">{text.family_rivals_are()}</p>
            {paged("tiles", &view.rivalries, Input::ShowMore(Listing::Rivalries), &row)}
        }
    };
    (ranking(view, text), (!view.rivalries.rows.is_empty()).then(rivalries)).into_any()
}

fn ranking(view: &View, text: &Text) -> AnyView {
    let most = |count: fn(Places) -> u32| {
        view.ranking.rows.iter().map(|&(_, places)| count(places)).fold(1, u32::max)
    };
    let (most_games, most_wins) = (most(Places::games), most(|places| places.wins));
    let row = |(portrait, places): &(Portrait, Places)| {
        view! {
            <li>
                {likeness(portrait, places.wins == most_wins)}
                <p class="score">
                    <bdi>{text.who(&portrait.who)}</bdi>
                    <span>{text.wins_count(places.wins)}</span>
                </p>
                {medals(*places, most_games, text)}
            </li>
        }
        .into_any()
    };
    paged("tile ranking", &view.ranking, Input::ShowMore(Listing::People), &row)
}

/// A tug of war.
fn head_to_head(rivalry: &Rivalry, text: &Text) -> AnyView {
    let (ahead, behind) = (rivalry.leader.1, rivalry.other.1);
    let leader_medal = if ahead > behind { "1" } else { "2" };
    let rival = |(portrait, times): &(Portrait, u32)| {
        view! {
            <p class="rival">
                {likeness(portrait, behind < *times)}
                <bdi>{text.who(&portrait.who)}</bdi>
                <b>{times.to_string()}</b>
            </p>
        }
    };
    view! {
        <li class="tile rivalry">
            {rival(&rivalry.leader)}
            {rival(&rivalry.other)}
            <div class="places-bar" aria-hidden="true">
                <span data-medal=leader_medal style:flex=ahead.to_string()></span>
                <span data-medal="2" style:flex=behind.to_string() hidden=behind == 0></span>
            </div>
        </li>
    }
    .into_any()
}
