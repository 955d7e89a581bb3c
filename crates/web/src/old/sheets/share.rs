//! The game as a link, where the system has no share sheet.

use leptos::prelude::*;
use pyk_client::library::LibraryInput;
use pyk_text::Text;

use crate::components::Button;
use crate::state::{say, use_link};

#[component]
pub fn Share() -> impl IntoView {
    let link = use_link();
    let address = link.slice(|client| client.library().link().map(str::to_owned));
    view! {
        <Show
            when=move || address.read().is_some()
            fallback=|| view! { <p>{say(Text::no_such_game)}</p> }
        >
            <p>{say(Text::share_is)}</p>
            <textarea
                readonly
                rows="4"
                aria-label=say(Text::link)
                prop:value=move || address.get()
                on:focus:target=|event| event.target().select()
            ></textarea>
            <Button
                class="big primary"
                icon="copy"
                label=say(Text::copy_link)
                on:click=link.sends(LibraryInput::CopyLink)
            />
        </Show>
    }
}
