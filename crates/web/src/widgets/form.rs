use leptos::ev;
use leptos::prelude::event_target_checked;

use super::{Tag, div, paragraph, span, tag};
use crate::text::Message;

/// A box to tick, with a line that explains it.
pub fn toggle(
    (label, explanation): (Message, Option<Message>),
    is_on: impl Fn() -> bool + Send + 'static,
    turn: impl Fn(bool) + 'static,
) -> Tag {
    labelled(label, explanation, tick("checkbox", Box::new(is_on), Box::new(turn)))
}

fn labelled(label: Message, explanation: Option<Message>, input: Tag) -> Tag {
    tag("label", "toggle")
        .child(input)
        .child(span("label", label.text()))
        .child(span("aside", explanation.map_or("", Message::text)))
}

/// One of a few options, side by side. `name` must be unique on the page.
pub fn choice<S: Copy + Send + 'static>(
    state: S,
    (name, legend): (&str, Message),
    options: &[&str],
    chosen: fn(S) -> Option<usize>,
    choose: fn(S, usize),
) -> Tag {
    let option = |(index, label): (usize, &&str)| {
        let is_chosen = Box::new(move || chosen(state) == Some(index));
        let input = tick("radio", is_chosen, Box::new(move |_| choose(state, index)));
        let input = input.attr("name", name).attr("id", &format!("{name}-{index}"));
        tag("label", "chip").child(input).child(span("label", label))
    };
    div("choice")
        .attr("role", "radiogroup")
        .named(legend.text())
        .child(paragraph("legend", legend.text()))
        .child(options.iter().enumerate().map(option).collect())
}

fn tick(kind: &str, is_on: Box<dyn Fn() -> bool + Send>, turn: Box<dyn Fn(bool)>) -> Tag {
    tag("input", "")
        .attr("type", kind)
        .live_prop("checked", Box::new(move || is_on().into()))
        .on(ev::change, move |event| turn(event_target_checked(&event)))
}
