use leptos::prelude::*;

#[component]
pub fn MyGames() -> impl IntoView {
}
