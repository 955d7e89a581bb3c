use leptos::prelude::*;

#[component]
pub fn Bin() -> impl IntoView {
}
