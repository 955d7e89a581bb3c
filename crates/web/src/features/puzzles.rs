//! The day's puzzles, and their result.

use leptos::prelude::*;
use pyk_client::Screen;
use pyk_client::features::puzzles::{self, DayScore, Input, PuzzleSource, PuzzleStage};
use pyk_text::Text;

use crate::components::{AnswerMarks, Bar, Button, Icon, Marks, Quiz, ScreenTitle, Sends};
use crate::state::{part, say, use_view, use_words};

#[component]
pub fn Puzzles() -> impl IntoView {
    let view = use_view::<puzzles::Puzzles>();
    let (stage, score) = (part(view, |view| view.stage), part(view, |view| view.score.clone()));
    let marks = part(view, |view| match view.stage {
        PuzzleStage::Asking(PuzzleSource::Daily(place)) => {
            (view.score.answers.to_vec(), Some(place))
        }
        PuzzleStage::Result => (view.score.answers.to_vec(), None),
        PuzzleStage::Asking(_) | PuzzleStage::Fetching | PuzzleStage::Missing => Marks::default(),
    });
    let quiz = part(view, |view| view.quiz.clone());
    let title = say(move |text| text.puzzle_title(stage.get(), &score.read()));
    let waiting = move |what: AnyView| {
        view! { <div class="outcome"><ScreenTitle title /> {what}</div> }.into_any()
    };
    let around = move || match stage.get() {
        PuzzleStage::Asking(_) => None,
        PuzzleStage::Result => Some(view! { <DayResult score marks /> }.into_any()),
        PuzzleStage::Fetching => {
            Some(waiting(view! { <p>{say(Text::puzzles_fetching)}</p> }.into_any()))
        }
        PuzzleStage::Missing => {
            let label = say(Text::review_ask_again);
            let again =
                view! { <Button class="big primary" icon="again" label sends=Input::FetchAgain /> };
            Some(waiting(again.into_any()))
        }
    };

    view! {
        <Bar />
        <Quiz quiz title marks wrap=|input| Input::Quiz(input).into() />
        {around}
    }
}

#[component]
fn DayResult(score: Memo<DayScore>, marks: Memo<Marks>) -> impl IntoView {
    let text = use_words();
    let title = say(move |text| text.quiz_score(score.read().right(), score.read().answers.len()));
    let streak = |days| {
        let words = say(move |text| text.puzzles_streak(days));
        view! { <p class="streak"><Icon name="flame" /> {words}</p> }
    };
    let what_comes = move || match score.read().is_today {
        true => view! { <p>{say(Text::puzzles_tomorrow)}</p> }.into_any(),
        false => {
            let label = say(Text::puzzles_today);
            view! { <Button class="big" icon="puzzle" label sends=Input::Today /> }.into_any()
        }
    };
    let share = Sends::at_the_tap(move || {
        Input::Share(text.read_untracked().shared_score(&score.read_untracked()))
    });

    view! {
        <div class="outcome">
            <p class="aside">{say(Text::title_puzzles)} " · " {move || score.get().date}</p>
            <ScreenTitle title />
            <AnswerMarks marks />
            {move || score.read().streak.map(streak)}
            {what_comes}
            <Button class="big primary" icon="share" label=say(Text::share) hook="share" sends=share />
            <Button
                class="big"
                icon="plus"
                label=say(move |text| text.more_puzzles(score.read().mistakes))
                hook="more"
                sends=Input::More
            />
            <Button class="quiet" icon="play" label=say(Text::new_game) sends=Screen::Home />
        </div>
    }
}
