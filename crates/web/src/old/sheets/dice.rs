//! Whether the die has been fair in this game.

use leptos::prelude::*;

use crate::components::library::DiceCharts;

#[component]
pub fn DiceSheet() -> impl IntoView {
    view! { <div class="stack library"><DiceCharts /></div> }
}
