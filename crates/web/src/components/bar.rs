use leptos::prelude::*;
use pyk_client::features::install::{Input, Install};
use pyk_client::{Screen, Sheet};
use pyk_text::Text;

use super::buttons::Tool;
use super::notices::Notices;
use crate::state::{part, say, use_app, use_view};

/// The top of every screen: the way home, the screen's own tools, the menu, and the notices.
#[component]
pub fn Bar(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let can_update = part(use_view::<Install>(), |view| view.can_update);
    let update = || {
        view! { <Tool icon="update" label=say(Text::update) hook="update" sends=Input::Update /> }
    };
    view! {
        <div class="top">
            <div class="bar">
                <Logo />
                {move || can_update.get().then(update)}
                {children.map(|children| children())}
                <Tool icon="menu" label=say(Text::menu) hook="menu" sends=Sheet::Menu />
            </div>
            <Notices />
        </div>
    }
}

/// It leads to the first screen, and so is no control there.
#[component]
fn Logo() -> impl IntoView {
    let app = use_app();
    let wordmark = view! { <svg viewBox="0 0 84 42" role="img" aria-label="Pyk!"><use href="#wordmark" /></svg> };
    if app.route().screen == Screen::Home {
        return view! { <span class="logo">{wordmark}</span> }.into_any();
    }
    view! {
        <button class="logo" aria-label=say(Text::first_screen) on:click=app.sends(Screen::Home)>
            {wordmark}
        </button>
    }
    .into_any()
}

/// The screen's heading, where the focus goes when it opens.
#[component]
pub fn ScreenTitle(title: Signal<String>, #[prop(optional)] unseen: bool) -> impl IntoView {
    view! { <h1 class:unseen=unseen tabindex="-1" data-focus="">{title}</h1> }
}
