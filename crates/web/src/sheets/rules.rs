use leptos::prelude::*;

#[component]
pub fn RulesSheet() -> impl IntoView {
}
