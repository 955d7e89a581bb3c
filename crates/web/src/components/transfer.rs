//! library: placeholders
use leptos::prelude::*;
use pyk_game::GameId;

#[component]
pub fn SaveButton(id: GameId, class: &'static str, label: Signal<String>) -> impl IntoView {}
#[component]
pub fn ShareButton(id: GameId, class: &'static str, label: Signal<String>) -> impl IntoView {}
#[component]
pub fn ExportAllButton(class: &'static str) -> impl IntoView {}
#[component]
pub fn CopyAllButton() -> impl IntoView {}
#[component]
pub fn PasteAllButton() -> impl IntoView {}
