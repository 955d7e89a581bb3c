//! The buttons that move games off this device and onto it, for any screen to show.

use leptos::prelude::*;
use leptos::task::spawn_local;
use pyk_client::features::{export, import};
use pyk_game::GameId;
use pyk_text::Text;

use super::buttons::Button;
use super::pictures::Icon;
use crate::browser::files;
use crate::state::{say, use_app, use_view};

#[component]
pub fn SaveButton(id: GameId, class: &'static str, label: Signal<String>) -> impl IntoView {
    view! { <Button class icon="save" label hook="export" sends=export::Input::Save(id) /> }
}

#[component]
pub fn ShareButton(id: GameId, class: &'static str, label: Signal<String>) -> impl IntoView {
    view! { <Button class icon="share" label hook="share" sends=export::Input::Share(id) /> }
}

#[component]
pub fn ExportAllButton(class: &'static str) -> impl IntoView {
    let label = say(Text::export_all);
    view! { <Button class icon="save" label hook="export-all" sends=export::Input::SaveAll /> }
}

/// The clipboard is the shortest way from a tab of Safari into the installed app.
#[component]
pub fn CopyAllButton() -> impl IntoView {
    let view = use_view::<export::Export>();
    let is_done = move || view.read().has_copied_all;
    let icon = Signal::derive(move || if is_done() { "check" } else { "copy" });
    let label =
        say(move |text| if is_done() { text.install_copied() } else { text.install_copy() });
    view! { <Button class="big primary" icon label sends=export::Input::CopyAll /> }
}

#[component]
pub fn PasteAllButton() -> impl IntoView {
    let app = use_app();
    let paste = move |_| {
        let pasting = files::paste();
        spawn_local(async move { app.send(import::Input::Clipboard(pasting.await)) });
    };
    view! {
        <button class="big" on:click=paste>
            <Icon name="import" />
            <span class="label">{say(Text::install_paste)}</span>
        </button>
    }
}
