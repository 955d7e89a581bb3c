use leptos::prelude::*;

#[component]
pub fn Puzzles() -> impl IntoView {
}
