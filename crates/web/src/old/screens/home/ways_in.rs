//! Play, and the games that wait to be continued.

use leptos::prelude::*;
use pyk_client::Screen;
use pyk_client::lobby::{Bookmark, LobbyInput, OpenSeries};
use pyk_client::people::Sitter;
use pyk_text::Text;

use crate::components::{Avatar, Button, Icon};
use crate::state::{say, use_link};

/// Always in view. What was left unfinished comes before a new game.
#[component]
pub fn Dock() -> impl IntoView {
    let link = use_link();
    let latest = link.slice(|client| client.lobby().ways_in().latest.clone());
    let series = link.slice(|client| client.lobby().ways_in().series.clone());
    let is_fresh = link.slice(|client| !client.lobby().ways_in().has_unfinished());
    let first = move || match (latest.get(), series.get()) {
        (Some(game), _) => Some(view! { <ContinueGame game class="big primary" /> }.into_any()),
        (_, Some(series)) => Some(view! { <ResumeSeries series class="big primary" /> }.into_any()),
        (None, None) => None,
    };
    view! {
        <div class="dock">
            {first}
            <Button
                class=Signal::derive(move || if is_fresh.get() { "big primary" } else { "big" })
                icon="play"
                label=say(move |text| if is_fresh.get() { text.play() } else { text.new_game() })
                hook="start"
                on:click=link.sends(LobbyInput::Play)
            />
            <ToPuzzles />
        </div>
    }
}

#[component]
fn ToPuzzles() -> impl IntoView {
    let link = use_link();
    let streak = link.slice(|client| client.coach().today(client.context()).streak);
    view! {
        <button class="big" data-action="puzzle" on:click=link.sends(Screen::Puzzles(None))>
            <Icon name="puzzle" />
            <span class="label">{say(Text::title_puzzles)}</span>
            <Show when=move || streak.get() != 0>
                <span class="days" aria-hidden="true"><Icon name="flame" />{streak}</span>
                <span class="unseen">{say(move |text| text.puzzles_streak(streak.get()))}</span>
            </Show>
        </button>
    }
}

/// What waits too, and has no room in the dock.
#[component]
pub fn OtherGames() -> impl IntoView {
    let link = use_link();
    let games = link.slice(|client| client.lobby().ways_in().others.clone());
    let series = link.slice(|client| {
        let ways_in = client.lobby().ways_in();
        ways_in.series.clone().filter(|_| ways_in.latest.is_some())
    });
    view! {
        {move || series.get().map(|series| view! { <ResumeSeries series class="" /> })}
        <For each=move || games.get() key=Bookmark::clone let:game>
            <ContinueGame game class="" />
        </For>
    }
}

#[component]
fn ContinueGame(game: Bookmark, class: &'static str) -> impl IntoView {
    let Bookmark { id, seats, sitters, pops } = game;
    let face = |sitter: Sitter| view! { <Avatar face=sitter.face /> };
    view! {
        <button
            class=format!("go-on {class}")
            data-action="continue"
            on:click=use_link().sends(Screen::Game(id))
        >
            <Icon name="next" />
            <span class="who">
                <span class="label">{say(Text::continue_game)}</span>
                <span class="aside">
                    {say(move |text| format!("{} · {}", text.line_up(&seats), text.pops(pops)))}
                </span>
            </span>
            <span class="huddle">{sitters.into_iter().map(face).collect_view()}</span>
        </button>
    }
}

#[component]
fn ResumeSeries(series: OpenSeries, class: &'static str) -> impl IntoView {
    let faces = series.score.iter().map(|(sitter, _)| view! { <Avatar face=sitter.face /> });
    let faces = faces.collect_view();
    view! {
        <button
            class=format!("go-on {class}")
            data-action="continue-series"
            on:click=use_link().sends(LobbyInput::ResumeSeries)
        >
            <Icon name="cup" />
            <span class="who">
                <span class="label">{say(Text::home_resume_series)}</span>
                <span class="aside">{say(move |text| text.series_score(&series))}</span>
            </span>
            <span class="huddle">{faces}</span>
        </button>
    }
}
