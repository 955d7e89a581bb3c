//! Learning from a game's mistakes.

use leptos::prelude::*;
use pyk_client::Screen;
use pyk_client::coach::{self, LearnStage};
use pyk_text::Text;

use super::puzzles::{Marks, Quiz};
use super::review::Progress;
use crate::components::{Bar, Button, ScreenTitle};
use crate::state::{say, use_link};

type Answers = Memo<Vec<Option<bool>>>;

#[component]
pub fn Learn() -> impl IntoView {
    let link = use_link();
    let stage = link.slice(|client| client.coach().learn_stage());
    let answers =
        link.slice(|client| client.coach().learn().map(coach::Learn::answers).unwrap_or_default());
    let draw = move |stage| match stage {
        LearnStage::Asking(current) => view! { <Lesson current answers /> }.into_any(),
        LearnStage::Result => view! { <Learnt answers /> }.into_any(),
        LearnStage::Reviewing | LearnStage::Preparing | LearnStage::Stuck => {
            view! { <Waiting stage /> }.into_any()
        }
    };
    view! {
        <Bar />
        <For each=move || stage.get() key=|stage| *stage children=draw />
    }
}

#[component]
fn Waiting(stage: LearnStage) -> impl IntoView {
    view! {
        <div class="outcome">
            <ScreenTitle title=say(Text::review_learn) />
            {(stage != LearnStage::Preparing).then(|| view! { <Progress /> })}
        </div>
    }
}

#[component]
fn Lesson(current: usize, answers: Answers) -> impl IntoView {
    view! {
        <Quiz title=say(move |text| text.learn_number(current + 1, answers.read().len()))>
            <Marks answers current />
        </Quiz>
    }
}

#[component]
fn Learnt(answers: Answers) -> impl IntoView {
    let link = use_link();
    let right = move || answers.read().iter().filter(|&&answer| answer == Some(true)).count();
    let title = say(move |text| match answers.read().len() {
        0 => text.no_mistakes(),
        total => text.quiz_score(right(), total),
    });
    let review = move |_| {
        let game = link.peek(|client| client.context().route.screen.game());
        game.inspect(|&id| link.send(Screen::Review(id)));
    };
    view! {
        <div class="outcome">
            <ScreenTitle title />
            <Marks answers />
            <Show when=move || right() != answers.read().len()>
                <p>{say(Text::learn_come_back)}</p>
            </Show>
            <Button class="big primary" icon="play" label=say(Text::new_game) on:click=link.sends(Screen::Home) />
            <Button
                class="big"
                icon="puzzle"
                label=say(Text::puzzles_today)
                on:click=link.sends(Screen::Puzzles(None))
            />
            <Button class="quiet" icon="chart" label=say(Text::review) on:click=review />
        </div>
    }
}
