use leptos::prelude::*;
use pyk_client::{Client, Input, Screen, Sheet};
use pyk_text::Text;

use super::buttons::Tool;
use super::notices::Notices;
use crate::state::{say, use_link};

/// The top of every screen: the way home, the screen's own tools, the menu, and the notices.
#[component]
pub fn Bar(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let link = use_link();
    let can_update = link.slice(Client::can_update);
    view! {
        <div class="top">
            <div class="bar">
                <button
                    class="logo"
                    aria-label=say(Text::first_screen)
                    on:click=link.sends(Screen::Home)
                >
                    "Pyk!"
                </button>
                <Show when=move || can_update.get()>
                    <Tool
                        icon="update"
                        label=say(Text::update)
                        hook="update"
                        on:click=link.sends(Input::Update)
                    />
                </Show>
                {children.map(|children| children())}
                <Tool icon="menu" label=say(Text::menu) hook="menu" on:click=link.sends(Sheet::Menu) />
            </div>
            <Notices />
        </div>
    }
}

/// The screen's heading, where the focus goes when it opens.
#[component]
pub fn ScreenTitle(title: Signal<String>, #[prop(optional)] unseen: bool) -> impl IntoView {
    view! { <h1 class:unseen=unseen tabindex="-1" data-focus="">{title}</h1> }
}
