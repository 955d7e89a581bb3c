use leptos::prelude::*;
use pyk_client::lessons::{Fact, Lesson, Syllabus};

use crate::components::{Board, StillDome};
use crate::state::{say, use_link};

/// How to play the game on the screen, or else the one that Play would start.
#[component]
pub fn Help() -> impl IntoView {
    let syllabus = use_link().slice(|client| match client.game() {
        Some(game) => Syllabus::of_game(&game),
        None => Syllabus::of_setup(&client.context().settings.setup),
    });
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
