//! The last moves, and the tip above them.

use leptos::prelude::*;
use pyk_client::features::play::{Input, LogLine, View};
use pyk_client::speech::Tip;
use pyk_text::{Text, Words};

use crate::components::{DieFace, Icon, Tool};
use crate::state::{part, say, use_app};

#[component]
pub fn Log(view: Memo<View>) -> impl IntoView {
    let lines = part(view, |view| view.log.clone());
    let key = |line: &LogLine| {
        (line.number, line.die, line.choice.map(|choice| choice.mv()), line.seats.clone())
    };
    view! {
        <ol class="log" aria-label=say(Text::last_moves)>
            <For each=move || lines.get() key let:line>
                <Logged line />
            </For>
        </ol>
    }
}

#[component]
fn Logged(line: LogLine) -> impl IntoView {
    let die = |die| view! { <DieFace die /> <span class="unseen">{format!("({die}) ")}</span> };
    view! {
        <li>
            <span class=format!("token {}", line.colour)></span>
            {line.die.map(die)}
            <span>{say(move |text| text.log_line(&line))}</span>
        </li>
    }
}

/// A tip, or the offer of a helper. It stops nothing, and goes by itself.
#[component]
pub fn TipNote(view: Memo<View>) -> impl IntoView {
    let (app, tip) = (use_app(), part(view, |view| view.tip));
    move || {
        let tip = tip.get()?;
        let is_question = matches!(tip, Tip::AutoMove(_));
        let answer = |label: Words, accepts| {
            view! { <button class="quiet" on:click=app.sends(Input::Answer(accepts))>{say(label)}</button> }
        };
        let close =
            || view! { <Tool icon="close" label=say(Text::close) sends=Input::Answer(false) /> };
        Some(view! {
            <div class="tip" class:asks=is_question>
                <Icon name="hint" />
                <p>{say(move |text| text.tip(&view.read_untracked().seats, tip))}</p>
                {answer(if is_question { Text::yes } else { Text::no_more_tips }, true)}
                {is_question.then(|| answer(Text::no, false))}
                {(!is_question).then(close)}
            </div>
        })
    }
}
