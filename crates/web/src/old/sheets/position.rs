use leptos::prelude::*;
use pyk_text::Text;

use crate::state::{say, use_link, use_words};

/// The board in words, for those who cannot see it.
#[component]
pub fn PositionSheet() -> impl IntoView {
    let text = use_words();
    let lines = use_link().slice(move |client| {
        client.game().map(|game| text.read().game_in_words(&game)).unwrap_or_default()
    });
    view! {
        {move || lines.get().into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}
        <p class="aside">{say(Text::position_legend)}</p>
    }
}
