//! Small drawings from assets/board.svg and assets/icons.svg. Screen readers skip them.

use leptos::prelude::*;
use pyk_rules::{Colour, Die};

#[component]
pub fn Icon(#[prop(into)] name: Signal<&'static str>) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <use href=move || format!("#icon-{}", name.get()) />
        </svg>
    }
}

#[component]
pub fn DieFace(#[prop(into)] die: Signal<Die>) -> impl IntoView {
    view! {
        <svg class="face" viewBox="0 0 24 24" aria-hidden="true">
            <use href=move || format!("#face-{}", die.get()) />
        </svg>
    }
}

/// A peg, with the shape that tells its colour without colour.
#[component]
pub fn Piece(colour: Colour) -> impl IntoView {
    view! {
        <svg class=format!("piece {colour}") viewBox="-44 -46 88 92" aria-hidden="true">
            <use href="#peg" />
            <use class="shape" href=format!("#shape-{colour}") y="-12" />
        </svg>
    }
}
