use leptos::prelude::*;
use pyk_text::Text;

use crate::state::say;

#[component]
pub fn Keys() -> impl IntoView {
    view! {
        <dl class="shortcuts">
            <Shortcut key=say(Text::key_space) does=say(Text::pop) />
            <Shortcut key=say(Text::key_space) does=say(Text::hurry) />
            <Shortcut key="1–4" does=say(Text::key_pick) />
            <Shortcut key="P" does=say(Text::pass) />
            <Shortcut key="U" does=say(Text::undo) />
            <Shortcut key="R" does=say(Text::redo) />
            <Shortcut key="H" does=say(Text::hint) />
            <Shortcut key="B" does=say(Text::key_read) />
            <Shortcut key="1–6" does=say(Text::key_own_die) />
            <Shortcut key="?" does=say(Text::key_list) />
        </dl>
    }
}

#[component]
fn Shortcut(#[prop(into)] key: Signal<String>, does: Signal<String>) -> impl IntoView {
    view! {
        <dt>
            <kbd>{key}</kbd>
        </dt>
        <dd>{does}</dd>
    }
}
