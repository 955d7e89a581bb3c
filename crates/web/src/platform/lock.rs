//! Lets one tab at a time play a game, through a Web Lock.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::{Function, Promise};
use leptos::task::spawn_local;
use pyk_game::GameId;
use wasm_bindgen::JsValue;

use super::js;

/// How a tab asks for the lock.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// Take it if it is free, and otherwise queue.
    Ask,
    Queue,
    /// Take it from the tab that has it.
    Steal,
}

/// Is told `true` when this tab gets the lock, and `false` when another has it.
type Listener = Rc<dyn Fn(bool)>;

thread_local! {
    /// Counts claims, so that the answer to an abandoned one can be ignored.
    static CLAIM: Cell<u32> = const { Cell::new(0) };
    static LET_GO: RefCell<Option<Function>> = const { RefCell::new(None) };
}

/// Pages served without TLS have no locks.
pub fn is_supported() -> bool {
    js::get(&js::navigator(), "locks").is_some()
}

pub fn release() {
    CLAIM.set(CLAIM.get() + 1);
    if let Some(let_go) = LET_GO.take() {
        let _ = let_go.call0(&JsValue::UNDEFINED);
    }
}

pub fn claim(game: GameId, manner: Manner, listener: Listener) {
    release();
    let (claim, was_granted) = (CLAIM.get(), Rc::new(Cell::new(false)));
    let on_answer = js::function(Box::new({
        let (listener, was_granted) = (listener.clone(), was_granted.clone());
        move |lock| {
            if lock.is_null() || CLAIM.get() != claim {
                return JsValue::UNDEFINED;
            }
            // The lock is held until this promise is resolved.
            let held = Promise::new(&mut |resolve, _| LET_GO.set(Some(resolve)));
            was_granted.set(true);
            listener(true);
            held.into()
        }
    }));
    let flag = if manner == Manner::Steal { "steal" } else { "ifAvailable" };
    let options = js::option(flag, &(manner != Manner::Queue).into());
    let name = format!("pyk:game:{game}").into();
    let request = js::get(&js::navigator(), "locks")
        .and_then(|locks| js::call(&locks, "request", &[&name, &options, &on_answer]));
    spawn_local(async move {
        let was_refused = js::settled(request).await.is_none() && !was_granted.get();
        if CLAIM.get() == claim {
            // A browser that has no locks, or blocks them with storage, plays without.
            listener(was_refused);
            if !was_refused {
                self::claim(game, Manner::Queue, listener);
            }
        }
    });
}
