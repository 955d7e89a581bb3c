use leptos::prelude::*;

use super::buttons::Sends;

/// A box to tick, with a line that explains it.
#[component]
pub fn Toggle(
    label: Signal<String>,
    #[prop(optional)] explanation: Option<Signal<String>>,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_turn: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="toggle">
            <input
                type="checkbox"
                prop:checked=is_on
                on:change:target=move |event| on_turn.run(event.target().checked())
            />
            <span class="label">{label}</span>
            <span class="aside">{explanation}</span>
        </label>
    }
}

/// One of a few [`Chip`]s, side by side.
#[component]
pub fn Chips(legend: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <div class="choice" role="radiogroup" aria-label=legend>
            <p class="legend">{legend}</p>
            {children()}
        </div>
    }
}

/// The chips of a group share a `name`.
#[component]
pub fn Chip(
    name: &'static str,
    label: Signal<String>,
    #[prop(into)] is_chosen: Signal<bool>,
    /// Of its label, where that is not the page's.
    #[prop(optional)]
    lang: Option<&'static str>,
    #[prop(into)] sends: Sends,
) -> impl IntoView {
    view! {
        <label class="chip" lang=lang>
            <input type="radio" name=name prop:checked=is_chosen on:change=sends.handler() />
            <span class="label">{label}</span>
        </label>
    }
}
