use leptos::prelude::*;

#[component]
pub fn Install() -> impl IntoView {
}
