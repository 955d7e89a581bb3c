use leptos::prelude::*;

#[component]
pub fn LanguageSheet() -> impl IntoView {
}
