//! Keeps the store's mirror in IndexedDB, which is on the disk when it says so.

mod database;

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use gloo_timers::future::TimeoutFuture;
use pyk_client::data::store::{Reconciliation, Store};
use wasm_bindgen_futures::spawn_local;

use self::database::{Connection, Failure};
use super::page;

/// How long a closed store waits for each answer before it goes without the mirror.
const PATIENCE_MS: u32 = 5000;
/// A browser that erases the site's data may get to IndexedDB a moment after localStorage.
const ERASING_MS: u32 = 500;

pub struct Mirror {
    store: Rc<Store>,
    connection: Connection,
    is_working: Cell<bool>,
    has_failed: Cell<bool>,
    has_been_open: Cell<bool>,
    /// Runs while the store is closed.
    patience: Cell<Option<Timeout>>,
    has_restored: Cell<bool>,
    on_open: OnceCell<Box<dyn Fn()>>,
}

impl Mirror {
    /// Begins to open the database. Nothing is read before the first [`Mirror::catch_up`].
    pub fn start(store: Rc<Store>) -> Rc<Self> {
        let mirror = Rc::new(Self {
            store,
            connection: Connection::default(),
            is_working: Cell::new(false),
            has_failed: Cell::new(false),
            has_been_open: Cell::new(false),
            patience: Cell::default(),
            has_restored: Cell::new(false),
            on_open: OnceCell::new(),
        });
        let (early, resumed) = (mirror.clone(), mirror.clone());
        // An installed app is seldom loaded anew, so one failure must not last.
        page::on_visible(move || {
            if resumed.has_failed.take() {
                resumed.store.try_the_mirror_again();
            }
        });
        spawn_local(async move { early.connection.open_early().await });
        mirror
    }

    /// `listener` is called whenever the store opens, with or without the mirror.
    pub fn on_open(&self, listener: impl Fn() + 'static) {
        self.on_open.get_or_init(|| Box::new(listener));
    }

    /// Whether anything has been brought back since this was last asked.
    pub fn take_restored(&self) -> bool {
        self.has_restored.take()
    }

    /// Writes what the store has changed, and reconciles it if it is closed.
    pub fn catch_up(self: &Rc<Self>) {
        if !self.store.has_mirror() {
            return;
        }
        self.store.notice_clearing();
        self.patience.set(self.patience.take().or_else(|| self.wait()));
        if !self.is_working.replace(true) {
            let mirror = self.clone();
            spawn_local(async move {
                if mirror.work().await.is_err() {
                    mirror.has_failed.set(true);
                    mirror.give_up();
                }
                mirror.is_working.set(false);
            });
        }
    }

    async fn work(self: &Rc<Self>) -> Result<(), Failure> {
        loop {
            self.write_outbox().await?;
            if self.store.is_open() {
                return Ok(());
            }
            if self.has_been_open.get() {
                TimeoutFuture::new(ERASING_MS).await;
            }
            self.reconcile().await?;
        }
    }

    async fn write_outbox(self: &Rc<Self>) -> Result<(), Failure> {
        loop {
            let entries = self.store.take_outbox();
            if entries.is_empty() {
                return Ok(());
            }
            self.connection.write(&entries).await?;
            self.note_answer()?;
        }
    }

    async fn reconcile(self: &Rc<Self>) -> Result<(), Failure> {
        let (mut reconciliation, mut after) = (Reconciliation::default(), Some(String::new()));
        while let Some(key) = after {
            let slice = self.connection.read_after(&key).await?;
            self.note_answer()?;
            reconciliation.compare(&self.store, slice.entries);
            after = slice.continues_after;
        }
        if reconciliation.restore(&self.store) {
            self.has_restored.set(true);
        }
        self.write_outbox().await?;
        reconciliation.finish(&self.store);
        self.tell_open();
        Ok(())
    }

    /// Fails if it came too late.
    fn note_answer(self: &Rc<Self>) -> Result<(), Failure> {
        self.patience.set(self.wait());
        self.store.has_mirror().then_some(()).ok_or(Failure)
    }

    fn wait(self: &Rc<Self>) -> Option<Timeout> {
        let mirror = self.clone();
        (!self.store.is_open()).then(|| Timeout::new(PATIENCE_MS, move || mirror.give_up()))
    }

    fn give_up(&self) {
        self.store.go_without_mirror();
        self.tell_open();
    }

    fn tell_open(&self) {
        self.patience.set(None);
        self.has_been_open.set(true);
        if let Some(listener) = self.on_open.get() {
            listener();
        }
    }
}
