//! The page's end of the worker that talks to relays. assets/live-worker.js is the other.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::window;
use pyk_client::Input;
use pyk_invite::Request;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{MessageEvent, Worker};

use super::{boot, page};

pub struct Courier {
    state: RefCell<State>,
    tell: Box<dyn Fn(Input)>,
}

#[derive(Default)]
enum State {
    /// Nothing is loaded before the first request.
    #[default]
    Idle,
    /// With the requests that wait for it.
    Loading(Vec<JsValue>),
    Running {
        worker: Worker,
        _listeners: [EventListener; 2],
    },
}

impl Courier {
    pub fn new(tell: impl Fn(Input) + 'static) -> Rc<Self> {
        let courier = Rc::new(Self { state: RefCell::default(), tell: Box::new(tell) });
        let (shown, hidden) = (courier.clone(), courier.clone());
        page::on_visible(move || shown.post(&Request::Wake));
        // Connecting anew also finds out at once that the network has gone.
        for change in ["online", "offline"] {
            let courier = courier.clone();
            EventListener::new(&window(), change, move |_| courier.post(&Request::Wake)).forget();
        }
        page::on_hidden(move || hidden.post(&Request::Hide));
        courier
    }

    pub fn send(self: &Rc<Self>, request: &Request) {
        if matches!(*self.state.borrow(), State::Idle) {
            self.state.replace(State::Loading(Vec::new()));
            let courier = self.clone();
            spawn_local(async move {
                match boot::start_worker("live-worker").await {
                    Ok(worker) => courier.adopt(worker.unchecked_into()),
                    Err(_) => courier.give_up(),
                }
            });
        }
        self.post(request);
    }

    fn post(&self, request: &Request) {
        self.post_text(serde_json::to_string(request).expect("a request is plain data").into());
    }

    fn post_text(&self, text: JsValue) {
        match &mut *self.state.borrow_mut() {
            State::Idle => {}
            State::Loading(waiting) => waiting.push(text),
            State::Running { worker, .. } => {
                worker.post_message(&text).expect("text can be posted")
            }
        }
    }

    fn adopt(self: &Rc<Self>, worker: Worker) {
        let (heard, died) = (self.clone(), self.clone());
        let on_report = EventListener::new(&worker, "message", move |event| {
            let json = event.unchecked_ref::<MessageEvent>().data().as_string();
            match json.and_then(|json| serde_json::from_str(&json).ok()) {
                Some(report) => (heard.tell)(Input::Live(Some(Box::new(report)))),
                None => heard.give_up(),
            }
        });
        let options = EventListenerOptions::enable_prevent_default();
        let on_error = EventListener::new_with_options(&worker, "error", options, move |event| {
            // Otherwise it would go on to the page, as an error of the page's own.
            event.prevent_default();
            died.give_up();
        });
        let running = State::Running { worker, _listeners: [on_report, on_error] };
        if let State::Loading(waiting) = self.state.replace(running) {
            waiting.into_iter().for_each(|text| self.post_text(text));
        }
    }

    fn give_up(&self) {
        if let State::Running { worker, .. } = self.state.take() {
            worker.terminate();
        }
        (self.tell)(Input::Live(None));
    }
}
