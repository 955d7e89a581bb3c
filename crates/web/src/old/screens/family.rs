//! The family table: who wins, and who beats whom.

use leptos::prelude::*;
use pyk_client::Client;
use pyk_client::library::{
    FamilyTable, LibraryInput, List, Page, Period, Places, Portrait, Rivalry,
};
use pyk_client::people::Mood;
use pyk_text::{Text, Words};

use crate::components::library::{Likeness, Medals, Paged, PlacesBar};
use crate::components::{Bar, Chip, Chips, ScreenTitle};
use crate::state::{say, use_link};

#[component]
pub fn Family() -> impl IntoView {
    let link = use_link();
    let period = link.slice(|client| client.library().period());
    let is_empty = link.slice(|client| table(client).map(|table| table.people.is_empty()));
    let chip = move |choice: Period, label: Words| {
        view! {
            <Chip
                name="period"
                label=say(label)
                is_chosen=Signal::derive(move || period.get() == choice)
                on:change=link.sends(LibraryInput::ShowPeriod(choice))
            />
        }
    };
    let nobody = say(move |text| match (is_empty.get(), period.get()) {
        (None, _) => text.looking(),
        (_, Period::Today) => text.family_none_today(),
        (_, Period::AllTime) => text.family_none(),
    });
    view! {
        <Bar />
        <div class="sheaf library family">
            <ScreenTitle title=say(Text::title_family) />
            <Chips legend=say(Text::family_when)>
                {chip(Period::Today, Text::family_today)}
                {chip(Period::AllTime, Text::family_all_time)}
            </Chips>
            <Show
                when=move || is_empty.get() == Some(false)
                fallback=move || view! { <p class="tile">{nobody}</p> }
            >
                <Ranking />
                <Rivalries />
            </Show>
        </div>
    }
}

fn table(client: &Client) -> Option<&FamilyTable> {
    Some(client.library().family()?.table(client.library().period()))
}

fn page_of<T: Clone>(client: &Client, list: List, rows: fn(&FamilyTable) -> &[T]) -> Page<T> {
    client.library().page(list, table(client).map(rows).unwrap_or_default())
}

#[component]
fn Ranking() -> impl IntoView {
    let page = use_link().slice(|client| page_of(client, List::People, |table| &table.people));
    let most = move |count: fn(Places) -> u32| {
        Memo::new(move |_| page.read().rows.iter().map(|row| count(row.1)).fold(1, u32::max))
    };
    let (most_games, most_wins) = (most(Places::games), most(Places::wins));
    view! {
        <Paged list=List::People class="tile ranking" page let((portrait, places))>
            <Ranked portrait places most_games most_wins />
        </Paged>
    }
}

#[component]
fn Ranked(
    portrait: Portrait,
    places: Places,
    most_games: Memo<u32>,
    most_wins: Memo<u32>,
) -> impl IntoView {
    let mood = Signal::derive(move || mood_of(places.wins() == most_wins.get()));
    view! {
        <li>
            <Likeness face=portrait.face mood />
            <p class="score">
                <bdi>{say(move |text| text.who(&portrait.who))}</bdi>
                <span>{say(move |text| text.wins_count(places.wins()))}</span>
            </p>
            <PlacesBar places scale=most_games />
            <Medals places />
        </li>
    }
}

const fn mood_of(is_ahead: bool) -> Mood {
    if is_ahead { Mood::Happy } else { Mood::Calm }
}

#[component]
fn Rivalries() -> impl IntoView {
    let page = use_link().slice(|client| page_of(client, List::Rivalries, |all| &all.rivalries));
    view! {
        <Show when=move || !page.read().rows.is_empty()>
            <h2>{say(Text::family_rivals)}</h2>
            <p class="aside">{say(Text::family_rivals_are)}</p>
            <Paged list=List::Rivalries class="tiles" page let:rivalry>
                <HeadToHead rivalry />
            </Paged>
        </Show>
    }
}

/// A tug of war.
#[component]
fn HeadToHead(rivalry: Rivalry) -> impl IntoView {
    let (ahead, behind) = (rivalry.leader.1, rivalry.other.1);
    let leader_medal = if ahead > behind { 1 } else { 2 };
    let rival = |(portrait, times): (Portrait, u32)| {
        view! {
            <p class="rival">
                <Likeness face=portrait.face mood=mood_of(behind < times) />
                <bdi>{say(move |text| text.who(&portrait.who))}</bdi>
                <b>{times}</b>
            </p>
        }
    };
    view! {
        <li class="tile rivalry">
            {rival(rivalry.leader)}
            {rival(rivalry.other)}
            <div class="places-bar" aria-hidden="true">
                <span data-medal=leader_medal style:flex=ahead.to_string()></span>
                <span data-medal="2" style:flex=behind.to_string() hidden=behind == 0></span>
            </div>
        </li>
    }
}
