//! A position that asks for a move: a puzzle, or a mistake from a game.

use leptos::prelude::*;
use pyk_client::coach::{self, CoachInput, QuizInput, Reply, Task};
use pyk_rules::{Choice, Rules};
use pyk_text::Text;

use crate::components::{Board, Button, Icon, MoveButton, StillDome, TouchArea};
use crate::state::{Link, on_key, say, use_link, use_words};

fn slice<T>(link: Link, select: impl Fn(&coach::Quiz) -> T + Send + Sync + 'static) -> Memo<T>
where
    T: Default + PartialEq + Send + Sync + 'static,
{
    link.slice(move |client| client.coach().quiz().map(&select).unwrap_or_default())
}

/// Its children stand beside the title.
#[component]
pub fn Quiz(title: Signal<String>, children: ChildrenFn) -> impl IntoView {
    let link = use_link();
    let task = slice(link, |quiz| Some(quiz.task()));
    on_key(move |key| link.send(CoachInput::Quiz(QuizInput::Key(key))));
    move || {
        let children = children.clone();
        task.get().map(|task| view! { <Asked task title>{children()}</Asked> })
    }
}

#[component]
fn Asked(task: Task, title: Signal<String>, children: Children) -> impl IntoView {
    let (link, text) = (use_link(), use_words());
    let (choices, position) = (task.choices, *task.choices.position());
    let picture = slice(link, coach::Quiz::picture);
    let reply = slice(link, coach::Quiz::reply);
    let is_right = slice(link, |quiz| quiz.verdict().map(|verdict| verdict.is_right));
    let seats = task.seats.clone();
    let words = Memo::new(move |_| text.read().quiz_words(&task, reply.get()));
    let pegs = say(move |text| text.position_in_words(&seats, &position).join(" "));
    let rules = position.rules();
    let options = choices.peg_moves().chain(choices.pass()).zip(1..);
    view! {
        <div
            class=format!("coached quiz {}", position.turn())
            data-puzzle=""
            data-position=position.to_string()
            data-die=choices.die().to_string()
            data-rules=rules.to_string()
            data-verdict=move || is_right.get().map(|right| if right { "right" } else { "wrong" })
        >
            <div class="before">
                <h1 tabindex="-1" data-focus="" aria-describedby="question pegs">
                    {title}
                </h1>
                {children()}
                {(rules != Rules::CLASSIC).then(|| view! { <HouseRules rules /> })}
            </div>
            <div class="exhibit">
                <TouchArea on_touch=move |touch| link.send(CoachInput::Quiz(QuizInput::Touch(touch)))>
                    <Board picture>
                        <StillDome die=choices.die() />
                    </Board>
                </TouchArea>
                <p id="pegs" class="unseen">{pegs} " " {say(Text::position_legend)}</p>
            </div>
            <div class="after">
                <div id="question" class="question" role="status">
                    <p class="lead">
                        {move || is_right.get().map(|right| view! { <Icon name=mark(right) /> })}
                        {move || words.get().0}
                    </p>
                    <p>{move || words.get().1}</p>
                </div>
                <div class="options">
                    {options.map(|(choice, number)| view! { <Offer choice number reply /> }).collect_view()}
                </div>
                <div class="onward">
                    <Show when=move || is_right.read().is_some()>
                        <Button
                            class="big primary"
                            icon="next"
                            label=say(Text::quiz_next)
                            hook="next"
                            attr:data-focus=""
                            on:click=link.sends(CoachInput::Next)
                        />
                    </Show>
                </div>
            </div>
        </div>
    }
}

/// A mistake comes with the rules of its game, which may have been forgotten since.
#[component]
fn HouseRules(rules: Rules) -> impl IntoView {
    let names = say(move |text| {
        text.list(&rules.iter().map(|rule| text.rule_name(rule)).collect::<Vec<_>>())
    });
    view! { <p class="aside">{names}</p> }
}

#[component]
fn Offer(choice: Choice, number: usize, reply: Memo<Option<Reply>>) -> impl IntoView {
    let (link, mv) = (use_link(), choice.mv());
    let standing = slice(link, move |quiz| quiz.standing(mv));
    view! {
        <MoveButton
            choice
            number
            chance=slice(link, move |quiz| quiz.chance(mv))
            is_selected=Signal::derive(move || reply.get() == Some(Reply::Confirm(choice)))
            attr:data-standing=move || standing.get().map(|right| if right { "right" } else { "wrong" })
            on:click=link.sends(CoachInput::Quiz(QuizInput::Pick(mv)))
        />
    }
}

/// A row of holes, each filled once its question is answered.
#[component]
pub fn Marks(
    #[prop(into)] answers: Signal<Vec<Option<bool>>>,
    #[prop(optional)] current: Option<usize>,
) -> impl IntoView {
    let hole = move |(place, answer): (usize, Option<bool>)| {
        view! {
            <li
                class=answer.map(|right| if right { "right" } else { "wrong" })
                aria-current=(current == Some(place)).then_some("step")
            >
                {answer.map(|right| view! { <Icon name=mark(right) /> })}
                <span class="unseen">{say(move |text| text.answer_mark(answer))}</span>
            </li>
        }
    };
    view! {
        <ol class="answers">{move || answers.get().into_iter().enumerate().map(hole).collect_view()}</ol>
    }
}

const fn mark(is_right: bool) -> &'static str {
    if is_right { "check" } else { "close" }
}
