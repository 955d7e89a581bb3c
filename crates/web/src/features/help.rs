//! How to play, the keys, and the board in words.

mod keys;

use leptos::prelude::*;
use pyk_client::features::help::{self, Fact, Lesson};
use pyk_text::Text;

pub use self::keys::Keys;
use crate::components::{Board, StillDome};
use crate::state::{part, say, use_view, use_words};

/// For those who cannot see the board.
#[component]
pub fn PositionInWords() -> impl IntoView {
    let (text, view) = (use_words(), use_view::<help::Help>());
    let lines = move || {
        let lines = text.read().situation(view.read().situation.as_ref()?);
        Some(lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view())
    };
    view! {
        {lines}
        <p class="aside">{say(Text::position_legend)}</p>
    }
}

#[component]
pub fn Help() -> impl IntoView {
    let syllabus = part(use_view::<help::Help>(), |view| view.syllabus);
    move || {
        let lessons = syllabus.get().lessons().into_iter();
        lessons.map(|lesson| view! { <LessonCard lesson /> }).collect_view()
    }
}

#[component]
fn LessonCard(lesson: Lesson) -> impl IntoView {
    let Lesson { topic, facts, picture, die } = lesson;
    view! {
        <section class="lesson">
            <h3>{say(move |text| text.lesson_title(topic))}</h3>
            <div class="excerpt">
                <Board picture>
                    <StillDome die />
                </Board>
            </div>
            <ul>{facts.into_iter().map(|fact| view! { <Line fact /> }).collect_view()}</ul>
        </section>
    }
}

#[component]
fn Line(fact: Fact) -> impl IntoView {
    view! {
        <li class:house-rule=matches!(fact, Fact::HouseRule(_))>
            {say(move |text| text.lesson_fact(fact))}
        </li>
    }
}
