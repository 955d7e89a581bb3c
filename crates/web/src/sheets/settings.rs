use leptos::prelude::*;

#[component]
pub fn SettingsSheet() -> impl IntoView {
}
