use std::hash::Hash;

use leptos::prelude::*;
use pyk_client::library::{LibraryInput, List, Page};
use pyk_text::Text;

use crate::components::Button;
use crate::state::{say, use_link};

/// The rows of a list that are shown, and a button for more. A row that changes is drawn anew.
#[component]
pub fn Paged<T, V>(
    list: List,
    class: &'static str,
    page: Memo<Page<T>>,
    children: impl Fn(T) -> V + Clone + Send + Sync + 'static,
) -> impl IntoView
where
    T: Clone + Eq + Hash + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let link = use_link();
    view! {
        <ul class=class>
            <For each=move || page.get().rows key=T::clone children=children />
        </ul>
        <Show when=move || page.read().has_more>
            <Button
                class="quiet"
                icon="list"
                label=say(Text::show_more)
                on:click=link.sends(LibraryInput::ShowMore(list))
            />
        </Show>
    }
}
