use leptos::prelude::*;

#[component]
pub fn Family() -> impl IntoView {
}
