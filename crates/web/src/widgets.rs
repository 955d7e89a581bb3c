//! Small parts that every screen uses.

mod bar;
mod dice_charts;
mod form;
mod tag;

use leptos::ev;
use pyk_rules::{Colour, Die};

pub use self::bar::{bar, notices};
pub use self::dice_charts::dice_charts;
pub use self::form::{choice, toggle};
pub use self::tag::{Tag, afresh, fragment, live, memo, nothing, on_change, tag};
use crate::text::Message;

/// A drawing that screen readers skip.
pub fn picture(class: &str, view_box: &str) -> Tag {
    tag("svg", class).attr("viewBox", view_box).attr("aria-hidden", "true")
}

/// A shape from assets/board.svg or assets/icons.svg.
pub fn artwork(class: &str, id: &str) -> Tag {
    tag("use", class).attr("href", &format!("#{id}"))
}

pub fn icon(name: &str) -> Tag {
    picture("icon", "0 0 24 24").child(artwork("", &format!("icon-{name}")))
}

pub fn face(die: Die) -> Tag {
    picture("face", "0 0 24 24").child(artwork("", &format!("face-{die}")))
}

/// A peg, with the shape that tells its colour without colour.
pub fn peg(colour: Colour) -> Tag {
    picture(&format!("piece {colour}"), "-44 -46 88 92")
        .child(artwork("", "peg"))
        .child(artwork("shape", &format!("shape-{colour}")).attr("y", "-12"))
}

pub fn div(class: &str) -> Tag {
    tag("div", class)
}

pub fn span(class: &str, text: &str) -> Tag {
    tag("span", class).text(text)
}

pub fn paragraph(class: &str, text: &str) -> Tag {
    tag("p", class).text(text)
}

pub fn heading(text: &str) -> Tag {
    tag("h2", "").text(text)
}

pub fn subheading(text: &str) -> Tag {
    tag("h3", "").text(text)
}

/// Text for screen readers alone.
pub fn unseen(text: &str) -> Tag {
    span("unseen", text)
}

pub fn button(class: &str, icon_name: &str, label: Message) -> Tag {
    tag("button", class).child(icon(icon_name)).child(span("label", label.text()))
}

/// A button that is an icon, whose label shows only where there is room.
pub fn tool(icon_name: &str, label: Message) -> Tag {
    button("tool", icon_name, label).named(label.text())
}

impl Tag {
    /// Its `data-action`, which outside tests rely on.
    pub fn hook(self, hook: &str) -> Self {
        self.attr("data-action", hook)
    }

    /// What a screen reader calls it.
    pub fn named(self, name: &str) -> Self {
        self.attr("aria-label", name)
    }

    /// Makes it able to hold the focus, without being a stop for Tab.
    pub fn focusable(self) -> Self {
        self.attr("tabindex", "-1")
    }

    /// Makes it where the focus goes when its screen or sheet opens.
    pub fn focus_home(self) -> Self {
        self.attr("data-focus", "")
    }

    pub fn does(self, action: impl Fn() + 'static) -> Self {
        self.on(ev::click, move |_| action())
    }
}
