//! What just happened, which opens the last moves, and the tip that lies over it.

use leptos::html::Details;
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
    let details = NodeRef::<Details>::new();
    let close =
        move |_| _ = details.try_get_untracked().flatten().map(|it| it.remove_attribute("open"));
    view! {
        <details class="last-moves" node_ref=details hidden=move || lines.read().is_empty() on:focusout=close>
            <summary class="latest">
                <span class="unseen">{say(Text::last_moves)}</span>
                {move || lines.read().first().cloned().map(|line| view! { <Logged line /> })}
                <Icon name="list" />
            </summary>
            <ol class="log">
                <For each=move || lines.get() key let:line>
                    <li>
                        <Logged line />
                    </li>
                </For>
            </ol>
        </details>
    }
}

#[component]
fn Logged(line: LogLine) -> impl IntoView {
    let die = |die| view! { <DieFace die /> <span class="unseen">{format!("({die}) ")}</span> };
    view! {
        <span class=format!("token {}", line.colour)></span>
        {line.die.map(die)}
        <span class="what">{say(move |text| text.log_line(&line))}</span>
    }
}

/// A tip, or the offer of a helper. It stops nothing, and goes by itself once it could be read.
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
                <p>{say(move |text| text.tip(&view.read_untracked().seats, tip))}</p>
                {is_question.then(|| answer(Text::yes, true))}
                {is_question.then(|| answer(Text::no, false))}
                {(!is_question).then(close)}
            </div>
        })
    }
}
