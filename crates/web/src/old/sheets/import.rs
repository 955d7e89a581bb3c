//! Games from another device, as a file or a pasted link.

use leptos::prelude::*;
use leptos::task::spawn_local;
use pyk_client::library::LibraryInput;
use pyk_text::Text;

use crate::browser::files;
use crate::components::{Button, Icon};
use crate::state::{say, use_link};

#[component]
pub fn Import() -> impl IntoView {
    let link = use_link();
    let progress = link.slice(|client| client.library().import_progress());
    let pasted = RwSignal::new(String::new());
    let pick = move |event| {
        if let Some(file) = files::picked(&event) {
            spawn_local(
                async move { link.send(LibraryInput::ImportFile(files::read(file).await)) },
            );
        }
    };
    view! {
        <label class="big file">
            <Icon name="import" />
            {say(Text::import_file)}
            <input type="file" on:change=pick />
        </label>
        <label class="stack">
            {say(Text::paste_link)}
            <textarea rows="3" spellcheck="false" autocapitalize="off" bind:value=pasted></textarea>
        </label>
        <Button
            class="big"
            icon="next"
            label=say(Text::open_link)
            on:click=move |_| link.send(LibraryInput::Paste(pasted.get_untracked()))
        />
        <Show when=move || progress.get().is_some()>
            <label class="stack importing">
                {say(Text::looking)}
                <progress
                    value=move || progress.get().map(|(done, _)| done)
                    max=move || progress.get().map(|(_, all)| all)
                ></progress>
            </label>
        </Show>
    }
}
