use leptos::prelude::*;

#[component]
pub fn PositionSheet() -> impl IntoView {
}
