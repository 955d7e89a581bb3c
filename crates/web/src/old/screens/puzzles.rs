//! The day's puzzles, and their result.

mod quiz;

use leptos::prelude::*;
use pyk_client::Screen;
use pyk_client::coach::{CoachInput, PuzzleStage, Score, Source};
use pyk_text::Text;

pub(super) use self::quiz::{Marks, Quiz};
use crate::components::{Bar, Button, Icon, ScreenTitle};
use crate::state::{say, use_link, use_words};

#[component]
pub fn Puzzles() -> impl IntoView {
    let link = use_link();
    let stage = link.slice(|client| Some(client.coach().puzzles()?.stage()));
    let score = link.slice(|client| client.coach().score(client.context()).unwrap_or_default());
    let draw = move |stage| match stage {
        PuzzleStage::Fetching => view! { <Waiting is_missing=false /> }.into_any(),
        PuzzleStage::Missing => view! { <Waiting is_missing=true /> }.into_any(),
        PuzzleStage::Asking(source) => view! { <Puzzle source score /> }.into_any(),
        PuzzleStage::Result => view! { <DayResult score /> }.into_any(),
    };
    view! {
        <Bar />
        <For each=move || stage.get() key=|stage| *stage children=draw />
    }
}

#[component]
fn Waiting(is_missing: bool) -> impl IntoView {
    view! {
        <div class="outcome">
            <ScreenTitle title=say(Text::title_puzzles) />
            <Show when=move || is_missing fallback=|| view! { <p>{say(Text::puzzles_fetching)}</p> }>
                <Button
                    class="big primary"
                    icon="again"
                    label=say(Text::review_ask_again)
                    on:click=use_link().sends(CoachInput::AskAgain)
                />
            </Show>
        </div>
    }
}

#[component]
fn Puzzle(source: Source, score: Memo<Score>) -> impl IntoView {
    let place = if let Source::Daily(place) = source { Some(place) } else { None };
    let answers = Signal::derive(move || score.read().answers.to_vec());
    view! {
        <Quiz title=say(move |text| text.puzzle_title(source, &score.read()))>
            {place.map(|current| view! { <Marks answers current /> })}
        </Quiz>
    }
}

#[component]
fn DayResult(score: Memo<Score>) -> impl IntoView {
    let (link, text) = (use_link(), use_words());
    let is_today = move || score.read().is_today;
    let share = move |_| link.send(CoachInput::Share(text.read().shared_score(&score.read())));
    let todays = move || {
        view! {
            <Button
                class="big"
                icon="puzzle"
                label=say(Text::puzzles_today)
                on:click=link.sends(Screen::Puzzles(None))
            />
        }
    };
    view! {
        <div class="outcome">
            <p class="aside">{say(Text::title_puzzles)} " · " {move || score.get().date}</p>
            <ScreenTitle title=say(move |text| {
                score.with(|score| text.quiz_score(score.right(), score.answers.len()))
            }) />
            <Marks answers=Signal::derive(move || score.read().answers.to_vec()) />
            <Show when=is_today fallback=todays>
                <p class="streak">
                    <Icon name="flame" />
                    {say(move |text| text.puzzles_streak(score.read().streak))}
                </p>
                <p>{say(Text::puzzles_tomorrow)}</p>
            </Show>
            <Button class="big primary" icon="share" label=say(Text::share) hook="share" on:click=share />
            <Button
                class="big"
                icon="plus"
                label=say(Text::puzzles_more)
                hook="more"
                on:click=link.sends(CoachInput::Next)
            />
            <Button class="quiet" icon="play" label=say(Text::new_game) on:click=link.sends(Screen::Home) />
        </div>
    }
}
