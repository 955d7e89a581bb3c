//! A position that asks for a move: a puzzle, or a mistake from a game.

use leptos::prelude::*;
use pyk_client::Input;
use pyk_client::components::quiz::{Feedback, QuizInput, QuizView};
use pyk_rules::{Choice, Choices, Rules};
use pyk_text::Text;

use super::{Board, Button, Icon, MoveButton, StillDome, TouchArea};
use crate::state::{on_key, part, say, use_app, use_words};

/// For each question whether it was answered right, and which one is asked.
pub type Marks = (Vec<Option<bool>>, Option<usize>);

/// Each position gets elements of its own, so that no peg slides over from the last.
#[component]
pub fn Quiz(
    quiz: Memo<Option<QuizView>>,
    title: Signal<String>,
    marks: Memo<Marks>,
    /// Makes an input of the feature that asks.
    wrap: fn(QuizInput) -> Input,
) -> impl IntoView {
    let choices = part(quiz, |quiz| quiz.as_ref().map(|quiz| quiz.choices));
    let draw = move |_| {
        let first = quiz.get_untracked()?;
        let quiz = Memo::new(move |last: Option<&QuizView>| {
            let own = quiz.get().filter(|quiz| quiz.choices == first.choices);
            own.unwrap_or_else(|| last.unwrap_or(&first).clone())
        });
        Some(view! { <Asked quiz title marks wrap /> })
    };
    let key = |choices: &Choices| (*choices.position(), choices.die());
    view! { <For each=move || choices.get() key children=draw /> }
}

#[component]
fn Asked(
    quiz: Memo<QuizView>,
    title: Signal<String>,
    marks: Memo<Marks>,
    wrap: fn(QuizInput) -> Input,
) -> impl IntoView {
    let (app, text) = (use_app(), use_words());
    let choices = quiz.read_untracked().choices;
    let (position, rules) = (*choices.position(), choices.position().rules());
    let is_right = part(quiz, |quiz| quiz.verdict().map(|verdict| verdict.is_right));
    let words = Memo::new(move |_| text.read().quiz_words(&quiz.read()));
    let pegs =
        say(move |text| text.position_in_words(&quiz.read_untracked().seats, &position).join(" "));
    let offer = move |(choice, number): (Choice, usize)| {
        let mv = choice.mv();
        let is_selected = move || quiz.read().feedback == Some(Feedback::Confirm(choice));
        view! {
            <MoveButton
                choice
                number
                is_neutral=true
                chance=Signal::derive(move || quiz.read().chance(mv))
                is_selected=Signal::derive(is_selected)
                attr:data-standing=move || quiz.read().standing(mv).map(right_or_wrong)
                on_pick=move |_| app.send(wrap(QuizInput::Pick(mv)))
            />
        }
    };
    let next = move |_| {
        view! {
            <button
                data-action="chances"
                aria-pressed=move || (!quiz.read().chances.is_empty()).to_string()
                on:click=move |_| app.send(wrap(QuizInput::ToggleChances))
            >
                {say(Text::quiz_chances)}
            </button>
            <Button
                class="big primary"
                icon="next"
                label=say(Text::quiz_next)
                hook="next"
                attr:data-focus=""
                sends=wrap(QuizInput::Next)
            />
        }
    };
    on_key(move |key| app.send(wrap(QuizInput::Key(key))));

    view! {
        <div
            class=format!("coached quiz {}", position.turn())
            data-puzzle=""
            data-position=position.to_string()
            data-die=choices.die().to_string()
            data-rules=rules.to_string()
            data-verdict=move || is_right.get().map(right_or_wrong)
        >
            <div class="before">
                <h1 tabindex="-1" data-focus="" aria-describedby="question pegs">{title}</h1>
                <AnswerMarks marks />
                {(rules != Rules::CLASSIC).then(|| house_rules(rules))}
            </div>
            <div class="exhibit">
                <TouchArea on_touch=move |touch| app.send(wrap(QuizInput::Touch(touch)))>
                    <Board picture=part(quiz, |quiz| quiz.picture.clone())>
                        <StillDome die=choices.die() />
                    </Board>
                </TouchArea>
                <p id="pegs" class="unseen">{pegs} " " {say(Text::position_legend)}</p>
            </div>
            <div class="after">
                <div id="question" class="question" role="status">
                    <p class="lead">
                        {move || is_right.get().map(mark)} {move || words.get().0}
                    </p>
                    <p>{move || words.get().1}</p>
                </div>
                <div class="options">
                    {choices.peg_moves().chain(choices.pass()).zip(1..).map(offer).collect_view()}
                </div>
                <div class="onward">{move || is_right.get().map(next)}</div>
            </div>
        </div>
    }
}

/// A mistake comes with the rules of its game, which may have been forgotten since.
fn house_rules(rules: Rules) -> impl IntoView {
    let names = say(move |text| {
        text.list(&rules.iter().map(|rule| text.rule_name(rule)).collect::<Vec<_>>())
    });
    view! { <p class="aside">{names}</p> }
}

/// A row of holes, each filled once its question is answered.
#[component]
pub fn AnswerMarks(marks: Memo<Marks>) -> impl IntoView {
    move || {
        let (answers, current) = marks.get();
        let hole = |(place, &answer): (usize, &Option<bool>)| {
            let step = (current == Some(place)).then_some("step");
            view! {
                <li class=answer.map(right_or_wrong) aria-current=step>
                    {answer.map(mark)}
                    <span class="unseen">{say(move |text| text.answer_mark(answer))}</span>
                </li>
            }
        };
        let holes = answers.iter().enumerate().map(hole).collect_view();
        (!answers.is_empty()).then(|| view! { <ol class="answers">{holes}</ol> })
    }
}

fn mark(is_right: bool) -> impl IntoView {
    view! { <Icon name=if is_right { "check" } else { "close" } /> }
}

const fn right_or_wrong(is_right: bool) -> &'static str {
    if is_right { "right" } else { "wrong" }
}
