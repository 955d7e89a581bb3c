use leptos::prelude::*;

#[component]
pub fn DiceSheet() -> impl IntoView {
}
