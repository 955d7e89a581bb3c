//! The way to the client: views come out, and inputs go in.

use leptos::prelude::*;
use pyk_client::{App, Feature, Frame, Input, Listed, Route};

#[derive(Clone, Copy)]
pub struct AppHandle {
    app: ReadSignal<App, LocalStorage>,
    send: UnsyncCallback<Input>,
}

pub fn use_app() -> AppHandle {
    expect_context()
}

/// The view of an open feature. Between closing the feature and leaving its screen, it stays as it
/// was last.
pub fn use_view<F: Listed>() -> Memo<<F as Feature>::View> {
    let app = use_app().app;
    Memo::new(move |last: Option<&F::View>| {
        let view = app.read().view::<F>().or_else(|| last.cloned());
        view.expect("a feature is drawn only while it is open")
    })
}

/// A part of a view, for what should be drawn anew only when that part changes.
pub fn part<V, T>(view: Memo<V>, select: fn(&V) -> T) -> Memo<T>
where
    V: Send + Sync + 'static,
    T: PartialEq + Send + Sync + 'static,
{
    Memo::new(move |_| select(&view.read()))
}

impl AppHandle {
    pub const fn new(app: ReadSignal<App, LocalStorage>, send: UnsyncCallback<Input>) -> Self {
        Self { app, send }
    }

    /// What is shown around every feature. Each caller gets a memo of their own, since one that
    /// outlived the screens would never let go of those that had read it.
    pub fn frame(self) -> Memo<Frame> {
        Memo::new(move |_| self.app.read().frame())
    }

    /// As it is just now.
    pub fn route(self) -> Route {
        self.app.read_untracked().frame().route
    }

    pub fn send(self, input: impl Into<Input>) {
        self.send.run(input.into());
    }

    /// An event handler that sends `input`.
    pub fn sends<E>(self, input: impl Into<Input>) -> Box<dyn Fn(E) + Send + Sync> {
        let input = input.into();
        Box::new(move |_| self.send(input.clone()))
    }
}
