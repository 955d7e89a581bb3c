use leptos::prelude::*;
use pyk_client::speech::Aside;
use pyk_client::table::{LogLine, TableInput};
use pyk_text::Text;

use crate::components::{DieFace, Icon, Tool};
use crate::state::{say, use_table};

#[component]
pub fn Log() -> impl IntoView {
    let lines = use_table().slice(|table, cx| table.log(cx));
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
pub fn AsideNote() -> impl IntoView {
    let table = use_table();
    let aside = table.slice(|table, cx| table.aside(cx));
    move || {
        let aside = aside.get()?;
        let is_question = aside == Aside::AutoMove;
        let reply = if is_question { Text::yes } else { Text::no_more_tips };
        Some(view! {
            <div class="tip" class:asks=is_question>
                <Icon name="hint" />
                <p>{say(move |text| text.aside(aside))}</p>
                <button class="quiet" on:click=table.sends(TableInput::Reply(true))>
                    {say(reply)}
                </button>
                <Tool
                    icon="close"
                    label=say(Text::close)
                    on:click=table.sends(TableInput::Reply(false))
                />
            </div>
        })
    }
}
