use leptos::prelude::*;

use super::pictures::Icon;

/// An icon and a label. `hook` is its `data-action`, which outside tests rely on.
#[component]
pub fn Button(
    #[prop(into)] class: Signal<&'static str>,
    #[prop(into)] icon: Signal<&'static str>,
    label: Signal<String>,
    #[prop(optional)] hook: Option<&'static str>,
) -> impl IntoView {
    view! {
        <button class=class data-action=hook>
            <Icon name=icon />
            <span class="label">{label}</span>
        </button>
    }
}

/// An icon whose label shows only where there is room.
#[component]
pub fn Tool(
    icon: &'static str,
    label: Signal<String>,
    #[prop(optional)] hook: Option<&'static str>,
    /// Not `disabled`, which would drop the focus.
    #[prop(into, default = true.into())]
    is_usable: Signal<bool>,
) -> impl IntoView {
    view! {
        <button
            class="tool"
            data-action=hook
            aria-label=label
            aria-disabled=move || (!is_usable.get()).then_some("true")
        >
            <Icon name=icon />
            <span class="label">{label}</span>
        </button>
    }
}
