//! Working offline, and the way from a tab of Safari, which may clear its storage, into the app.

use leptos::prelude::*;
use pyk_client::features::install::{Input, Install};
use pyk_text::Text;

use crate::browser::persistence;
use crate::components::{CopyAllButton, ExportAllButton, Icon, PasteAllButton};
use crate::state::{part, say, use_app, use_view};

#[component]
pub fn InstallCard() -> impl IntoView {
    let (app, is_shown) = (use_app(), part(use_view::<Install>(), |view| view.urges_installing));
    let card = move || {
        view! {
            <section class="install-card" aria-labelledby="install-title">
                <header>
                    <h2 id="install-title">{say(Text::install_title)}</h2>
                    <button class="quiet" on:click=app.sends(Input::Later)>
                        {say(Text::install_later)}
                    </button>
                </header>
                <Steps />
            </section>
        }
    };
    move || is_shown.get().then(card)
}

#[component]
pub fn InstallSheet() -> impl IntoView {
    view! {
        <Steps />
        <ExportAllButton class="quiet" />
    }
}

#[component]
fn Steps() -> impl IntoView {
    let is_mac = persistence::has_menu_bar();
    let how = if is_mac { Text::install_on_mac } else { Text::install_on_ios };
    view! {
        <p class="aside">{say(Text::install_keeps)}</p>
        <ol class="install-steps">
            <li>
                <CopyAllButton />
            </li>
            <li>
                <span>{say(how)}</span>
                {(!is_mac).then(|| view! { <Icon name="share" /> })}
            </li>
            <li>
                <span>{say(Text::install_bring)}</span>
            </li>
        </ol>
    }
}

#[component]
pub fn PasteOffer() -> impl IntoView {
    let is_shown = part(use_view::<Install>(), |view| view.offers_pasting);
    move || is_shown.get().then(|| view! { <PasteAllButton /> })
}

#[component]
pub fn AppStatus() -> impl IntoView {
    let view = use_view::<Install>();
    let status = say(move |text| match view.get() {
        view if view.can_update => text.update_waits(),
        view if view.is_ready_offline => text.ready_offline(),
        _ => String::new(),
    });
    view! { <p class="aside app-status" role="status">{status}</p> }
}
