//! Learning from a game's mistakes.

use leptos::prelude::*;
use pyk_client::Screen;
use pyk_client::features::learn::{self, Input, LearnStage};
use pyk_game::GameId;
use pyk_text::Text;

use crate::components::{AnalysisProgress, AnswerMarks, Bar, Button, Marks, Quiz, ScreenTitle};
use crate::state::{part, say, use_view};

#[component]
pub fn Learn() -> impl IntoView {
    let view = use_view::<learn::Learn>();
    let (stage, progress) = (part(view, |view| view.stage), part(view, |view| view.progress));
    let marks = part(view, |view| {
        let current = if let LearnStage::Asking(number) = view.stage { Some(number) } else { None };
        (view.answers.clone(), current)
    });
    let quiz = part(view, |view| view.quiz.clone());
    let title = say(move |text| {
        let (answers, current) = &*marks.read();
        text.learn_number(current.unwrap_or_default() + 1, answers.len())
    });
    let around = move || match stage.get() {
        LearnStage::Asking(_) => None,
        LearnStage::Result => {
            Some(view! { <Learnt game=view.read_untracked().game marks /> }.into_any())
        }
        stage @ (LearnStage::Reviewing | LearnStage::Preparing) => {
            let bar = || view! { <AnalysisProgress progress ask_again=Input::AskAgain.into() /> };
            let waiting = view! {
                <div class="outcome">
                    <ScreenTitle title=say(Text::review_learn) />
                    {(stage == LearnStage::Reviewing).then(bar)}
                </div>
            };
            Some(waiting.into_any())
        }
    };

    view! {
        <Bar />
        <Quiz quiz title marks wrap=|input| Input::Quiz(input).into() />
        {around}
    }
}

#[component]
fn Learnt(game: GameId, marks: Memo<Marks>) -> impl IntoView {
    let (answers, _) = marks.get_untracked();
    let (right, total) =
        (answers.iter().filter(|&&answer| answer == Some(true)).count(), answers.len());
    let title = say(
        move |text| if total == 0 { text.no_mistakes() } else { text.quiz_score(right, total) },
    );
    let todays = Screen::Puzzles(None);

    view! {
        <div class="outcome">
            <ScreenTitle title />
            <AnswerMarks marks />
            {(right != total).then(|| view! { <p>{say(Text::learn_come_back)}</p> })}
            <Button class="big primary" icon="play" label=say(Text::new_game) sends=Screen::Home />
            <Button class="big" icon="puzzle" label=say(Text::puzzles_today) sends=todays />
            <Button class="quiet" icon="chart" label=say(Text::review) sends=Screen::Review(game) />
        </div>
    }
}
