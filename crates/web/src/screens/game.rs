use leptos::prelude::*;

#[component]
pub fn GameScreen() -> impl IntoView {
}
