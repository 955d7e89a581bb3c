//! Small parts that every screen uses.

mod bar;
mod dice_charts;
mod form;

use leptos::prelude::*;
use pyk_rules::{Colour, Die};

pub use self::bar::{Bar, Notices};
pub use self::dice_charts::dice_charts;
pub use self::form::{choice, toggle};
use crate::text::Message;

fn symbol(class: String, view_box: &'static str, id: String) -> AnyView {
    view! {
        <svg class=class viewBox=view_box aria-hidden="true">
            <use href=id />
        </svg>
    }
    .into_any()
}

/// One of assets/icons.svg.
pub fn icon(name: &str) -> AnyView {
    symbol("icon".into(), "0 0 24 24", format!("#icon-{name}"))
}

/// A die's face. It is decoration unless its number stands beside it.
pub fn face(die: Die) -> AnyView {
    symbol("face".into(), "0 0 24 24", format!("#face-{die}"))
}

/// A peg, with the shape that tells its colour without colour.
pub fn peg(colour: Colour) -> AnyView {
    view! {
        <svg class=format!("piece {colour}") viewBox="-44 -46 88 92" aria-hidden="true">
            <use href="#peg" />
            <use class="shape" href=format!("#shape-{colour}") y="-12" />
        </svg>
    }
    .into_any()
}

pub fn span(class: &'static str, text: impl Into<String>) -> AnyView {
    view! { <span class=class>{text.into()}</span> }.into_any()
}

pub fn paragraph(class: &'static str, text: impl Into<String>) -> AnyView {
    view! { <p class=class>{text.into()}</p> }.into_any()
}

pub fn heading(text: impl Into<String>) -> AnyView {
    view! { <h2>{text.into()}</h2> }.into_any()
}

pub fn subheading(text: impl Into<String>) -> AnyView {
    view! { <h3>{text.into()}</h3> }.into_any()
}

/// Text for screen readers alone.
pub fn unseen(text: impl Into<String>) -> AnyView {
    span("unseen", text)
}

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

/// A view that is drawn again whenever a signal that it reads changes.
pub fn live(draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let draw: Box<dyn Fn() -> AnyView + Send> = Box::new(draw);
    draw.into_any()
}

pub fn nothing() -> AnyView {
    ().into_any()
}

pub struct Button {
    class: &'static str,
    hook: Option<&'static str>,
    name: Option<String>,
    is_disabled: bool,
    content: Vec<AnyView>,
}

impl Button {
    pub const fn holding(class: &'static str, content: Vec<AnyView>) -> Self {
        Self { class, hook: None, name: None, is_disabled: false, content }
    }

    pub fn new(class: &'static str, icon_name: &str, label: Message) -> Self {
        Self::holding(class, vec![icon(icon_name), span("label", label.text())])
    }

    /// An icon, whose label shows only where there is room.
    pub fn tool(icon_name: &str, label: Message) -> Self {
        Self::new("tool", icon_name, label).named(label.with(&[]))
    }

    /// Its `data-action`, which outside tests rely on.
    pub fn hook(self, hook: &'static str) -> Self {
        Self { hook: Some(hook), ..self }
    }

    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    /// It keeps the focus all the same, which a truly disabled button would lose.
    pub fn disabled_if(self, is_disabled: bool) -> Self {
        Self { is_disabled, ..self }
    }

    pub fn does(self, action: impl Fn() + 'static) -> AnyView {
        self.on_click(Box::new(move |_| action()))
    }

    pub fn on_click(self, listener: Box<dyn Fn(web_sys::MouseEvent)>) -> AnyView {
        view! {
            <button
                type="button"
                class=self.class
                data-action=self.hook
                aria-label=self.name
                aria-disabled=self.is_disabled.then_some("true")
                on:click=listener
            >
                {self.content}
            </button>
        }
        .into_any()
    }
}
