//! Lets one tab at a time play a game, through a Web Lock.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::Promise;
use pyk_client::Claim;
use pyk_client::data::games::Lock;
use pyk_game::GameId;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{AbortController, AbortSignal};

use super::navigator::{self, navigator};

/// This tab's claim to a game. Dropping it lets go of the lock, or leaves the queue for it.
pub struct GameLock(AbortController);

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Options {
    if_available: bool,
    steal: bool,
    /// Browsers take a signal only for a request that queues.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    signal: JsValue,
}

struct Contest {
    name: String,
    given_up: AbortSignal,
    has_been_held: Cell<bool>,
    listener: Box<dyn Fn(Lock)>,
}

impl GameLock {
    /// `listener` hears who has the game, and again whenever that changes.
    pub fn claim(game: GameId, claim: Claim, listener: impl Fn(Lock) + 'static) -> Self {
        let controller = AbortController::new().expect("the constructor cannot fail");
        let contest = Rc::new(Contest {
            name: format!("pyk:game:{game}"),
            given_up: controller.signal(),
            has_been_held: Cell::new(false),
            listener: Box::new(listener),
        });
        spawn_local(contest.run(claim));
        Self(controller)
    }
}

impl Drop for GameLock {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl Contest {
    async fn run(self: Rc<Self>, claim: Claim) {
        let mut options = Options {
            if_available: claim == Claim::Ask,
            steal: claim == Claim::Steal,
            signal: JsValue::UNDEFINED,
        };
        while !self.given_up.aborted() {
            // A request ends when the lock is taken, stolen or given up, or cannot be had at all.
            let outcome = self.clone().request(&options).await;
            if outcome.is_err() && !self.has_been_held.take() {
                return self.tell(Lock::Unsupported);
            }
            self.tell(Lock::Elsewhere);
            options = Options { signal: self.given_up.clone().into(), ..Options::default() };
        }
    }

    async fn request(self: Rc<Self>, options: &Options) -> Result<JsValue, JsValue> {
        let locks = navigator().locks().ok_or(JsValue::UNDEFINED)?;
        let (name, options) = (self.name.clone(), serde_wasm_bindgen::to_value(options)?);
        let on_answer = Closure::<dyn Fn(_) -> _>::new(move |lock: Option<navigator::Lock>| {
            (lock.is_some() && !self.given_up.aborted()).then(|| self.hold())
        });
        locks.request(&name, &options, &on_answer.into_js_value()).await
    }

    /// The promise is settled when the claim is given up.
    fn hold(&self) -> Promise {
        let held = Promise::new(&mut |let_go, _| self.given_up.set_onabort(Some(&let_go)));
        self.has_been_held.set(true);
        self.tell(Lock::Held);
        held
    }

    fn tell(&self, lock: Lock) {
        if !self.given_up.aborted() {
            (self.listener)(lock);
        }
    }
}
