use std::sync::Arc;

use leptos::prelude::*;

use super::{paragraph, span};
use crate::text::Message;

type Reader<T> = Arc<dyn Fn() -> T + Send + Sync>;

/// A box to tick, with a line that explains it.
pub fn toggle(
    (label, explanation): (Message, Option<Message>),
    is_on: impl Fn() -> bool + Send + Sync + 'static,
    turn: impl Fn(bool) + 'static,
) -> AnyView {
    let text =
        vec![span("label", label.text()), span("aside", explanation.map_or("", Message::text))];
    tick("toggle", None, text, Arc::new(is_on), Box::new(turn))
}

/// One of a few options, side by side. `name` must be unique on the page.
pub fn choice(
    name: &'static str,
    legend: Message,
    options: Vec<&'static str>,
    chosen: impl Fn() -> Option<usize> + Send + Sync + 'static,
    choose: impl Fn(usize) + 'static,
) -> AnyView {
    radios(name, legend, options, Arc::new(chosen), std::rc::Rc::new(choose))
}

fn radios(
    name: &'static str,
    legend: Message,
    options: Vec<&'static str>,
    chosen: Reader<Option<usize>>,
    choose: std::rc::Rc<dyn Fn(usize)>,
) -> AnyView {
    let option = |(index, label): (usize, &'static str)| {
        let (chosen, choose) = (chosen.clone(), choose.clone());
        let is_chosen = Arc::new(move || chosen() == Some(index));
        tick(
            "chip",
            Some((name, index)),
            vec![span("label", label)],
            is_chosen,
            Box::new(move |_| choose(index)),
        )
    };
    let options: Vec<AnyView> = options.into_iter().enumerate().map(option).collect();
    view! {
        <div class="choice" role="radiogroup" aria-label=legend.text()>
            {paragraph("legend", legend.text())}
            {options}
        </div>
    }
    .into_any()
}

/// A check box, or with a group and a place in it, a radio button.
fn tick(
    class: &'static str,
    radio: Option<(&'static str, usize)>,
    text: Vec<AnyView>,
    is_on: Reader<bool>,
    turn: Box<dyn Fn(bool)>,
) -> AnyView {
    view! {
        <label class=class>
            <input
                type=if radio.is_some() { "radio" } else { "checkbox" }
                name=radio.map(|(group, _)| group)
                id=radio.map(|(group, index)| format!("{group}-{index}"))
                prop:checked=move || is_on()
                on:change=move |event| turn(event_target_checked(&event))
            />
            {text}
        </label>
    }
    .into_any()
}
