//! The way from a tab of Safari, which may clear its storage, into the installed app.

use leptos::prelude::*;
use leptos::task::spawn_local;
use pyk_client::safety::{Safety, SafetyInput};
use pyk_text::Text;

use super::{Button, Icon};
use crate::browser::{files, persistence};
use crate::state::{say, use_link};

#[component]
pub fn InstallCard() -> impl IntoView {
    let link = use_link();
    let is_shown = link.slice(|client| client.safety().urges_installing(client.context()));
    view! {
        <Show when=move || is_shown.get()>
            <section class="install-card" aria-labelledby="install-title">
                <header>
                    <h2 id="install-title">{say(Text::install_title)}</h2>
                    <button class="quiet" on:click=link.sends(SafetyInput::Later)>
                        {say(Text::install_later)}
                    </button>
                </header>
                <InstallSteps />
            </section>
        </Show>
    }
}

#[component]
pub fn InstallSteps() -> impl IntoView {
    let link = use_link();
    let has_copied = link.slice(|client| client.safety().has_copied());
    let label = move |text: &Text| {
        if has_copied.get() { text.install_copied() } else { text.install_copy() }
    };
    let how = if persistence::has_menu_bar() { Text::install_on_mac } else { Text::install_on_ios };
    view! {
        <p class="aside">{say(Text::install_keeps)}</p>
        <ol class="install-steps">
            <li>
                <Button
                    class="big primary"
                    icon=Signal::derive(move || if has_copied.get() { "check" } else { "copy" })
                    label=say(label)
                    on:click=link.sends(SafetyInput::CopyAll)
                />
            </li>
            <li>
                <span>{say(how)}</span>
                <Icon name="plus" />
            </li>
            <li>
                <span>{say(Text::install_bring)}</span>
                <Icon name="import" />
            </li>
        </ol>
    }
}

#[component]
pub fn PasteOffer() -> impl IntoView {
    let link = use_link();
    let is_shown = link.slice(|client| Safety::offers_pasting(client.context()));
    let paste = move |_| {
        let pasting = files::paste();
        spawn_local(async move { link.send(SafetyInput::Pasted(pasting.await)) });
    };
    view! {
        <Show when=move || is_shown.get()>
            <Button class="big" icon="import" label=say(Text::install_paste) on:click=paste />
        </Show>
    }
}
