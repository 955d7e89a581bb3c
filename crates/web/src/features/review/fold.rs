//! A part of the review that is drawn only while it is open.

use leptos::prelude::*;
use pyk_client::features::review::{Fold, Input, View};
use pyk_text::Words;

use crate::state::{say, use_app};

#[component]
pub fn Folded(fold: Fold, title: Words, view: Memo<View>, children: ChildrenFn) -> impl IntoView {
    let app = use_app();
    let is_open = Memo::new(move |_| view.read().bookmark.unfolded[fold as usize]);
    view! {
        <details
            class="tile"
            open=is_open
            on:toggle:target=move |event| app.send(Input::Unfold(fold, event.target().open()))
        >
            <summary>{say(title)}</summary>
            {move || is_open.get().then(|| children())}
        </details>
    }
}
