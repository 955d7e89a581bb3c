use leptos::prelude::*;

#[component]
pub fn Menu() -> impl IntoView {
}
