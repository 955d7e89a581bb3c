//! Holds inputs back while the store is closed, so that nothing is decided on stale data.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use js_sys::Function;
use js_sys::Promise;
use pyk_client::Input;
use pyk_client::data::store::Store;

use crate::browser::mirror::Mirror;

pub struct Gate {
    store: Rc<Store>,
    mirror: Rc<Mirror>,
    held: RefCell<VecDeque<Input>>,
    /// Ends the wait in [`Gate::opened`].
    wake: RefCell<Option<Function>>,
}

impl Gate {
    pub fn new(store: Rc<Store>) -> Self {
        let mirror = Mirror::start(store.clone());
        Self { store, mirror, held: RefCell::default(), wake: RefCell::default() }
    }

    pub fn on_open(&self, listener: impl Fn() + 'static) {
        self.mirror.on_open(listener);
    }

    pub fn hold(&self, input: Input) {
        self.held.borrow_mut().push_back(input);
    }

    /// The next input for the client, if the store is open. The mirror follows what it changes.
    pub fn next(&self) -> Option<Input> {
        self.mirror.catch_up();
        if !self.store.is_open() {
            return None;
        }
        if let Some(wake) = self.wake.take() {
            let _ = wake.call0(&wake);
        }
        if self.mirror.take_restored() {
            return Some(Input::Returned);
        }
        self.held.borrow_mut().pop_front()
    }

    pub async fn opened(&self) {
        if !self.store.is_open() {
            let _ = Promise::new(&mut |resolve, _| drop(self.wake.replace(Some(resolve)))).await;
        }
    }
}
