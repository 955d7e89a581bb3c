use leptos::prelude::*;
use pyk_client::people::{Face, Mood};

/// A person's or a bot's face. Screen readers skip it.
#[component]
pub fn Avatar(
    #[prop(into)] face: Signal<Face>,
    #[prop(into, optional)] mood: Signal<Mood>,
) -> impl IntoView {
    let _ = (face, mood);
    view! { <svg class="avatar" aria-hidden="true"></svg> }
}
