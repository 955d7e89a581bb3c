use leptos::prelude::*;
use pyk_client::features::statistics::{Career, Input, Listing, Portrait, View};
use pyk_text::Text;

use super::figures;
use super::players::{likeness, medals};
use crate::components::paged;

/// Each person's figures.
pub fn all(view: &View, text: &Text) -> AnyView {
    let row = |(portrait, career): &(Portrait, Career)| one(portrait, career, text);
    let judging = if view.is_judging { text.judging() } else { String::new() };
    view! {
        {view.careers.rows.is_empty().then(|| view! { <p class="tile">{text.no_players()}</p> })}
        {paged("tiles", &view.careers, Input::ShowMore(Listing::People), &row)}
        <p class="aside">{format!("{} {judging}", text.statistics_are())}</p>
    }
    .into_any()
}

fn one(portrait: &Portrait, career: &Career, text: &Text) -> AnyView {
    view! {
        <li class="tile career">
            <h3 class="titled">{likeness(portrait, false)} <bdi>{text.who(&portrait.who)}</bdi></h3>
            {medals(career.places, career.places.games(), text)}
            <p>{text.career(career)}</p>
            {text.judged_accuracy(career).map(|accuracy| view! { <p>{accuracy}</p> })}
            {(career.history.len() > 1).then(|| history(&career.history, text))}
        </li>
    }
    .into_any()
}

/// The accuracy game by game.
fn history(percents: &[u8], text: &Text) -> AnyView {
    let column =
        |percent| view! { <span class="column" style=("--size", format!("{percent}%"))></span> };
    let in_words: Vec<String> = percents.iter().map(|&percent| text.percentage(percent)).collect();
    view! {
        <div class="history">{percents.iter().map(column).collect_view()}</div>
        {figures(text.accuracy_over_time(in_words.join(", ")), text)}
    }
    .into_any()
}
