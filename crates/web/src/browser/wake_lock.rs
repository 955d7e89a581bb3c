//! Keeps the screen on during a game.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;

use super::navigator::{WakeLockSentinel, navigator};
use super::{detach, page};

#[derive(Default)]
pub struct ScreenKeeper {
    is_wanted: Cell<bool>,
    is_asking: Cell<bool>,
    held: RefCell<Option<WakeLockSentinel>>,
}

impl ScreenKeeper {
    pub fn new() -> Rc<Self> {
        let keeper = Rc::<Self>::default();
        // A hidden page loses the lock, and Safari grants one only during a gesture.
        let (shown, touched) = (keeper.clone(), keeper.clone());
        page::on_visible(move || shown.renew());
        page::on_gesture(move || touched.renew());
        keeper
    }

    pub fn stay_awake(self: &Rc<Self>, is_wanted: bool) {
        self.is_wanted.set(is_wanted);
        self.renew();
    }

    fn renew(self: &Rc<Self>) {
        let held = self.held.take().filter(|lock| !lock.released());
        match (held, self.is_wanted.get()) {
            (Some(lock), true) => *self.held.borrow_mut() = Some(lock),
            (Some(lock), false) => detach(lock.release()),
            (None, true) => self.ask(),
            (None, false) => {}
        }
    }

    fn ask(self: &Rc<Self>) {
        let Some(api) = navigator().wake_lock().filter(|_| !self.is_asking.get()) else { return };
        self.is_asking.set(true);
        let (keeper, request) = (self.clone(), api.request("screen"));
        spawn_local(async move {
            *keeper.held.borrow_mut() = request.await.ok().map(JsCast::unchecked_into);
            keeper.is_asking.set(false);
            if !keeper.is_wanted.get() {
                keeper.renew();
            }
        });
    }
}
