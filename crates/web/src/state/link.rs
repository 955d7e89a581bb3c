use leptos::prelude::*;
use pyk_client::{Client, Input};

/// The way to the client: slices of it come out, and inputs go in.
#[derive(Clone, Copy)]
pub struct Link {
    client: ReadSignal<Client, LocalStorage>,
    send: UnsyncCallback<Input>,
}

pub fn use_link() -> Link {
    expect_context()
}

impl Link {
    pub const fn new(
        client: ReadSignal<Client, LocalStorage>,
        send: UnsyncCallback<Input>,
    ) -> Self {
        Self { client, send }
    }

    pub fn send(self, input: impl Into<Input>) {
        self.send.run(input.into());
    }

    /// An event handler that sends `input`.
    pub fn sends<E, I: Into<Input>>(self, input: I) -> impl Fn(E) + Clone + use<E, I> {
        let input = input.into();
        move |_| self.send(input.clone())
    }

    /// A part of the client. It is selected after every input, and its readers run when it differs.
    pub fn slice<T>(self, select: impl Fn(&Client) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| select(&self.client.read()))
    }

    /// Reads the client without subscribing, as an event handler should.
    pub fn peek<T>(self, read: impl FnOnce(&Client) -> T) -> T {
        read(&self.client.read_untracked())
    }
}
