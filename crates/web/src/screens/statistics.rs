use leptos::prelude::*;

#[component]
pub fn Statistics() -> impl IntoView {
}
