//! Leptos's builder syntax, with one type for every element.
//!
//! `view!` compiles each element, attribute and closure into code of its own. Going through one
//! type leaves a single copy of each, and Leptos still builds, diffs and updates the page.

use leptos::attr::any_attribute::{AnyAttribute, IntoAnyAttribute};
use leptos::attr::custom::custom_attribute;
use leptos::ev::{self, EventDescriptor};
use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Subscriber};
use leptos::tachys::html::property::prop;
use leptos::{html, svg};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Event;

/// A piece of the page. It is boxed, since it is passed along far more often than it is made.
pub struct Tag(Box<Parts>);

struct Parts {
    kind: Kind,
    attributes: Vec<AnyAttribute>,
    children: Vec<Tag>,
}

enum Kind {
    Element(&'static str),
    Text(String),
    /// Its children, with nothing around them.
    Fragment,
    Live(Reader<Tag>),
}

type Reader<T> = Box<dyn Fn() -> T + Send>;

/// A signal keeps the readers that were dropped, and the app's signals live as long as the page.
/// So every reader made here takes itself off their lists.
fn tidily<T: 'static>(read: Reader<T>) -> Reader<T> {
    Box::new(move || {
        unsubscribe_on_cleanup();
        read()
    })
}

fn unsubscribe_on_cleanup() {
    if let Some(reader) = Observer::get() {
        on_cleanup(move || reader.clear_sources(&reader));
    }
}

/// A value that is worked out once for all who read it.
pub fn memo<T: PartialEq + Send + Sync + 'static>(
    work_out: impl Fn(Option<&T>) -> T + Send + Sync + 'static,
) -> Memo<T> {
    Memo::new(move |last| {
        unsubscribe_on_cleanup();
        work_out(last)
    })
}

/// An element with its classes, if any.
pub fn tag(name: &'static str, class: &str) -> Tag {
    Tag::of(Kind::Element(name)).attr_if(!class.is_empty(), "class", class)
}

pub fn fragment(children: Vec<Tag>) -> Tag {
    Tag::of(Kind::Fragment).children(children)
}

pub fn nothing() -> Tag {
    Tag::of(Kind::Fragment)
}

/// Drawn again whenever a signal that it reads changes. Elements that stay are kept and updated.
pub fn live(draw: impl Fn() -> Tag + Send + 'static) -> Tag {
    Tag::of(Kind::Live(Box::new(draw)))
}

/// Built from new elements each time, and not drawn again for what it reads.
pub fn afresh(draw: impl Fn() -> Tag + Send + 'static) -> Tag {
    live(move || untrack(&draw))
}

/// Drawn again only when what `read` gives is different.
pub fn on_change<T: PartialEq + Send + 'static>(
    read: impl Fn() -> T + Send + Sync + 'static,
    draw: impl Fn(T) -> Tag + Send + 'static,
) -> Tag {
    let read = std::sync::Arc::new(read);
    let (watched, last) = (read.clone(), std::sync::Mutex::new(None));
    let has_changed = move || {
        let value = Some(watched());
        last.lock().is_ok_and(|mut last| std::mem::replace(&mut *last, value) != *last)
    };
    live_if(Box::new(has_changed), Box::new(move || draw(read())))
}

fn live_if(has_changed: Box<dyn Fn() -> bool + Send + Sync>, draw: Reader<Tag>) -> Tag {
    let changes =
        memo(move |count: Option<&u32>| count.unwrap_or(&0).wrapping_add(has_changed().into()));
    live(move || {
        // Read and not only tracked, since a memo that nobody reads never runs.
        changes.get();
        untrack(&draw)
    })
}

impl Tag {
    fn of(kind: Kind) -> Self {
        Self(Box::new(Parts { kind, attributes: Vec::new(), children: Vec::new() }))
    }

    fn with(mut self, attribute: impl IntoAnyAttribute) -> Self {
        self.0.attributes.push(attribute.into_any_attr());
        self
    }

    pub fn attr(self, name: &'static str, value: &str) -> Self {
        self.with(custom_attribute(name, Some(value.to_owned())))
    }

    pub fn attr_if(self, is_present: bool, name: &'static str, value: &str) -> Self {
        if is_present { self.attr(name, value) } else { self }
    }

    /// An attribute that follows signals, and is absent while `read` gives `None`.
    pub fn live_attr<V: Into<Option<String>>>(
        self,
        name: &'static str,
        read: impl Fn() -> V + Send + 'static,
    ) -> Self {
        self.follow(name, Box::new(move || read().into()))
    }

    fn follow(self, name: &'static str, read: Reader<Option<String>>) -> Self {
        self.with(custom_attribute(name, tidily(read)))
    }

    /// The state of a form control, which its attribute would only set at first.
    pub fn live_prop(self, name: &'static str, read: Reader<JsValue>) -> Self {
        self.with(prop(name, tidily(read)))
    }

    pub fn on<E>(self, event: E, listener: impl Fn(E::EventType) + 'static) -> Self
    where
        E: EventDescriptor<EventType: JsCast>,
    {
        let listener = move |event: Event| listener(event.unchecked_into());
        self.listen(ev::Custom::new(event.name()), Box::new(listener))
    }

    fn listen(self, event: ev::Custom<Event>, listener: Box<dyn Fn(Event)>) -> Self {
        self.with(ev::on(event, listener))
    }

    pub fn child(mut self, child: Self) -> Self {
        self.0.children.push(child);
        self
    }

    pub fn children(self, children: Vec<Self>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    /// Always a text node, never markup.
    pub fn text(self, text: &str) -> Self {
        self.child(Self::of(Kind::Text(text.to_owned())))
    }

    pub fn into_view(self) -> AnyView {
        let Parts { kind, attributes, children } = *self.0;
        let children: Vec<AnyView> = children.into_iter().map(Self::into_view).collect();
        match kind {
            Kind::Text(text) => text.into_any(),
            Kind::Fragment => children.into_any(),
            Kind::Live(draw) => tidily(Box::new(move || draw().into_view())).into_any(),
            Kind::Element("svg") => svg::svg().add_any_attr(attributes).child(children).into_any(),
            Kind::Element("use") => svg::r#use().add_any_attr(attributes).into_any(),
            Kind::Element("path") => svg::path().add_any_attr(attributes).into_any(),
            // Leptos keeps such an element only if its name is as the browser reports it.
            Kind::Element(name) => html::custom(name.to_ascii_uppercase())
                .add_any_attr(attributes)
                .child(children)
                .into_any(),
        }
    }
}

impl FromIterator<Self> for Tag {
    fn from_iter<I: IntoIterator<Item = Self>>(children: I) -> Self {
        children.into_iter().fold(nothing(), Self::child)
    }
}
