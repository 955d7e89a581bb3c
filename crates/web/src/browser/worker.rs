//! The page's end of the web worker, where the net thinks. assets/worker.js is the other.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use pyk_client::think::Question;
use pyk_client::{Input, Reply, Ticket};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{MessageEvent, Worker};

use super::boot;

/// A worker that dies this often with no answer in between is given up, until the next question.
const ATTEMPTS: u32 = 3;

pub struct Thinker {
    state: RefCell<State>,
    tell: Box<dyn Fn(Input)>,
}

#[derive(Default)]
struct State {
    worker: Option<Running>,
    is_loading: bool,
    /// In the order of asking, which is the order of the answers.
    unanswered: VecDeque<(Ticket, Question)>,
    deaths: u32,
}

struct Running {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Thinker {
    pub fn new(tell: impl Fn(Input) + 'static) -> Rc<Self> {
        Rc::new(Self { state: RefCell::default(), tell: Box::new(tell) })
    }

    /// Starts the worker if it is not running, and asks it all that is unanswered.
    pub fn start(self: &Rc<Self>) {
        let mut state = self.state.borrow_mut();
        if state.worker.is_some() || std::mem::replace(&mut state.is_loading, true) {
            return;
        }
        let thinker = self.clone();
        spawn_local(async move {
            let loaded = boot::start_worker("worker").await;
            thinker.state.borrow_mut().is_loading = false;
            match loaded {
                Ok(worker) => thinker.adopt(worker.unchecked_into()),
                Err(_) => thinker.give_up(),
            }
        });
    }

    pub fn ask(self: &Rc<Self>, ticket: Ticket, question: Question) {
        let mut state = self.state.borrow_mut();
        if let Some(running) = &state.worker {
            running.post(&question);
        }
        state.unanswered.push_back((ticket, question));
        drop(state);
        self.start();
    }

    fn adopt(self: &Rc<Self>, worker: Worker) {
        let (answered, died) = (self.clone(), self.clone());
        let on_answer = EventListener::new(&worker, "message", move |event| {
            answered.answered(event.unchecked_ref::<MessageEvent>().data());
        });
        let options = EventListenerOptions::enable_prevent_default();
        let on_error = EventListener::new_with_options(&worker, "error", options, move |event| {
            // Otherwise it would go on to the page, as an error of the page's own.
            event.prevent_default();
            died.died();
        });
        let running = Running { worker, _listeners: [on_answer, on_error] };
        let mut state = self.state.borrow_mut();
        state.unanswered.iter().for_each(|(_, question)| running.post(question));
        state.worker = Some(running);
    }

    fn answered(self: &Rc<Self>, message: JsValue) {
        let answer = message.as_string().and_then(|json| serde_json::from_str(&json).ok());
        let Some(answer) = answer else { return self.died() };
        let mut state = self.state.borrow_mut();
        state.deaths = 0;
        let asked = state.unanswered.pop_front();
        drop(state);
        if let Some((ticket, _)) = asked {
            (self.tell)(Input::Reply(ticket, Reply::Answered(Some(answer))));
        }
    }

    fn died(self: &Rc<Self>) {
        let mut state = self.state.borrow_mut();
        state.worker = None;
        state.deaths += 1;
        let has_attempts_left = state.deaths < ATTEMPTS;
        drop(state);
        if has_attempts_left { self.start() } else { self.give_up() }
    }

    fn give_up(&self) {
        for (ticket, _) in self.state.take().unanswered {
            (self.tell)(Input::Reply(ticket, Reply::Answered(None)));
        }
    }
}

impl Running {
    fn post(&self, question: &Question) {
        let message = serde_json::to_string(question).expect("a question is plain data").into();
        self.worker.post_message(&message).expect("plain data can be posted");
    }
}
