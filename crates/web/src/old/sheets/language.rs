use leptos::prelude::*;
use pyk_client::{Language, Setting};
use pyk_text::Text;

use crate::components::{Chip, Chips};
use crate::state::{say, use_link};

#[component]
pub fn LanguageSheet() -> impl IntoView {
    view! {
        <div class="languages">
            <LanguageChips />
        </div>
    }
}

/// Each language in its own name, so that nobody needs to read the current one.
#[component]
pub fn LanguageChips() -> impl IntoView {
    let link = use_link();
    let current = link.slice(|client| client.context().language());
    let chip = move |language: Language| {
        view! {
            <Chip
                name="language"
                label=Signal::stored(language.own_name().to_owned())
                is_chosen=Signal::derive(move || current.get() == language)
                attr:lang=language.tag()
                on:change=link.sends(Setting::Language(language))
            />
        }
    };
    view! { <Chips legend=say(Text::language)>{Language::ALL.map(chip)}</Chips> }
}
