use leptos::ev::MouseEvent;
use leptos::prelude::*;
use pyk_client::Context;
use pyk_client::table::{By, Table, TableInput};
use pyk_game::Seats;

use super::link::{Link, use_link};

/// The game on the screen.
#[derive(Clone, Copy)]
pub struct TableState {
    link: Link,
    pub seats: Memo<Seats>,
}

pub fn provide_table() -> TableState {
    let link = use_link();
    let seats = link.slice(|client| {
        client.table().map(|table| table.seats(client.context())).unwrap_or_default()
    });
    let table = TableState { link, seats };
    provide_context(table);
    table
}

pub fn use_table() -> TableState {
    expect_context()
}

impl TableState {
    /// A part of the table. Between leaving the table and leaving its screen, it is the default.
    pub fn slice<T>(self, select: impl Fn(&Table, &Context) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: Default + PartialEq + Send + Sync + 'static,
    {
        self.link.slice(move |client| {
            client.table().map(|table| select(table, client.context())).unwrap_or_default()
        })
    }

    pub fn send(self, input: TableInput) {
        self.link.send(input);
    }

    /// A click handler that sends `input`.
    pub fn sends(self, input: TableInput) -> impl Fn(MouseEvent) + Copy {
        move |_| self.send(input)
    }

    /// A click handler for a control that plays, which must know whether a press came first.
    pub fn plays(self, input: impl Fn(By) -> TableInput) -> impl Fn(MouseEvent) {
        move |click| self.send(input(if click.detail() == 0 { By::Key } else { By::Pointer }))
    }
}
