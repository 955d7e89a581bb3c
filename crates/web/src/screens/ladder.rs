use leptos::prelude::*;

#[component]
pub fn Ladder() -> impl IntoView {
}
