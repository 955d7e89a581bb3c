use leptos::prelude::*;

#[component]
pub fn SeatSheet(colour: pyk_rules::Colour) -> impl IntoView {
    let _ = colour;
}
