//! A component takes what it sends as a prop, and attaches the handler to its own element. A handler
//! attached to a component from outside would outlive a redraw, and send what the button said before.

use leptos::prelude::*;
use pyk_client::Input;

use super::pictures::Icon;
use crate::state::use_app;

/// An icon and a label. `hook` is its `data-action`, which outside tests rely on.
#[component]
pub fn Button(
    #[prop(into)] class: Signal<&'static str>,
    #[prop(into)] icon: Signal<&'static str>,
    label: Signal<String>,
    #[prop(optional)] hook: Option<&'static str>,
    /// Without it the button submits its form.
    #[prop(into, optional)]
    sends: Sends,
) -> impl IntoView {
    view! {
        <button class=class data-action=hook on:click=sends.handler()>
            <Icon name=icon />
            <span class="label">{label}</span>
        </button>
    }
}

/// An icon whose label shows only where there is room.
#[component]
pub fn Tool(
    #[prop(into)] icon: Signal<&'static str>,
    label: Signal<String>,
    #[prop(optional)] hook: Option<&'static str>,
    /// Not `disabled`, which would drop the focus.
    #[prop(into, default = true.into())]
    is_usable: Signal<bool>,
    #[prop(into)] sends: Sends,
) -> impl IntoView {
    view! {
        <button
            class="tool"
            data-action=hook
            aria-label=label
            aria-disabled=move || (!is_usable.get()).then_some("true")
            on:click=sends.handler()
        >
            <Icon name=icon />
            <span class="label">{label}</span>
        </button>
    }
}

/// What a control sends: any input, or one that is worked out [at the tap](Sends::at_the_tap).
#[derive(Default)]
pub struct Sends(Option<Box<dyn Fn() -> Input + Send + Sync>>);

impl<I: Into<Input>> From<I> for Sends {
    fn from(input: I) -> Self {
        let input = input.into();
        Self::boxed(input)
    }
}

impl Sends {
    pub fn at_the_tap<I: Into<Input>>(input: impl Fn() -> I + Send + Sync + 'static) -> Self {
        Self(Some(Box::new(move || input().into())))
    }

    fn boxed(input: Input) -> Self {
        Self::at_the_tap(move || input.clone())
    }

    pub fn handler<E>(self) -> impl Fn(E) + use<E> {
        let app = use_app();
        move |_| self.0.iter().for_each(|input| app.send(input()))
    }
}
