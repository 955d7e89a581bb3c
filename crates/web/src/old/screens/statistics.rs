//! Each person's figures over all games, and the die's.

use leptos::prelude::*;
use pyk_client::library::{Figures, List, Portrait};
use pyk_text::Text;

use crate::components::library::{DiceCharts, Likeness, Medals, Paged, PlacesBar};
use crate::components::{Bar, ScreenTitle};
use crate::state::{say, use_link};

#[component]
pub fn Statistics() -> impl IntoView {
    let is_counted = use_link().slice(|client| client.library().statistics().is_some());
    view! {
        <Bar />
        <div class="sheaf library">
            <ScreenTitle title=say(Text::statistics) />
            <Show
                when=move || is_counted.get()
                fallback=|| view! { <p class="aside">{say(Text::looking)}</p> }
            >
                <People />
                <h2>{say(Text::the_die)}</h2>
                <DiceCharts />
                <p class="aside">{say(Text::dice_counted)}</p>
            </Show>
        </div>
    }
}

#[component]
fn People() -> impl IntoView {
    let link = use_link();
    let page = link.slice(|client| {
        let library = client.library();
        library.statistics().map(|all| library.page(List::People, &all.people)).unwrap_or_default()
    });
    let is_judging = link.slice(|client| client.coach().is_judging());
    view! {
        <h2>{say(Text::players)}</h2>
        <Show when=move || page.read().rows.is_empty()>
            <p class="tile">{say(Text::no_players)}</p>
        </Show>
        <Paged list=List::People class="tiles" page let((portrait, figures))>
            <Person portrait figures />
        </Paged>
        <p class="aside">
            {say(Text::statistics_are)} " "
            <Show when=move || is_judging.get()>{say(Text::judging)}</Show>
        </p>
    }
}

#[component]
fn Person(portrait: Portrait, figures: Figures) -> impl IntoView {
    let (places, history) = (figures.places, figures.history.clone());
    let figures = StoredValue::new(figures);
    view! {
        <li class="tile career">
            <h3 class="titled">
                <Likeness face=portrait.face />
                <bdi>{say(move |text| text.who(&portrait.who))}</bdi>
            </h3>
            <PlacesBar places scale=places.games() />
            <Medals places />
            <p>{say(move |text| text.career(&figures.read_value()))}</p>
            <p>{say(move |text| text.judged_accuracy(&figures.read_value()).unwrap_or_default())}</p>
            {(history.len() > 1).then(|| view! { <History history /> })}
        </li>
    }
}

/// The accuracy game by game.
#[component]
fn History(history: Vec<u8>) -> impl IntoView {
    let column =
        |percent| view! { <span class="column" style=("--size", format!("{percent}%"))></span> };
    let columns = history.iter().map(column).collect_view();
    let in_words = say(move |text| {
        let percents: Vec<_> = history.iter().map(|&percent| text.percentage(percent)).collect();
        text.accuracy_over_time(percents.join(", "))
    });
    view! {
        <div class="history">{columns}</div>
        <details>
            <summary>{say(Text::statistics_figures)}</summary>
            <p class="aside">{in_words}</p>
        </details>
    }
}
