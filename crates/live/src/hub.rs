//! All the tables that a page has open.

use pyk_invite::{Channel, News, Origin, Report, Request, Standing, Start, View};
use serde::Deserialize;

use crate::session::Session;
use crate::step::Step;
use crate::{Curve, Output, Socket, Time};

/// Something that has happened in the surroundings.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Input {
    /// The page asks.
    Page(Request),
    /// A socket has opened.
    Opened(Socket),
    /// A text frame has arrived.
    Heard(Socket, String),
    /// A socket has closed, or could not be opened.
    Closed(Socket),
    /// The time that was asked for has passed.
    Tick,
}

/// The state machine.
pub struct Hub {
    origin: Origin,
    curve: &'static dyn Curve,
    sessions: Vec<(Channel, Session)>,
    step: Step,
}

impl Hub {
    /// A hub without tables, which connects only where a page from `origin` may.
    pub fn new(origin: Origin, curve: &'static dyn Curve) -> Self {
        Self { origin, curve, sessions: Vec::new(), step: Step::default() }
    }

    /// Takes one input, and does all that has become due.
    pub fn update(&mut self, input: Input, time: Time) -> Vec<Output> {
        self.step.time = time;
        if let Input::Page(Request::Start(channel, _) | Request::Stop(channel)) = &input {
            let stopped = self.sessions.extract_if(.., |(open, _)| open == channel);
            stopped.for_each(|(_, session)| session.stop(&mut self.step));
        }
        if let Input::Page(Request::Start(channel, start)) = &input {
            self.start(*channel, start);
        }
        let step = &mut self.step;
        for (channel, session) in &mut self.sessions {
            match &input {
                Input::Page(Request::Order(to, order)) if to == channel => {
                    session.obey(order, step)
                }
                Input::Page(Request::Wake) => session.reconnect(step),
                Input::Page(Request::Hide) => session.prepare_to_sleep(),
                Input::Opened(socket) => session.opened(*socket, step),
                Input::Heard(socket, text) => session.heard(*socket, text, step),
                Input::Closed(socket) => session.closed(*socket, step),
                Input::Page(_) | Input::Tick => {}
            }
            session.go_on(*channel, step);
        }
        step.finish()
    }

    fn start(&mut self, channel: Channel, start: &Start) {
        match Session::start(start, &self.origin, self.curve, self.step.time) {
            Ok(session) => self.sessions.push((channel, session)),
            Err(refusal) => self.step.report(Report {
                channel,
                view: View { standing: Standing::Failed, ..View::default() },
                record: None,
                played: 0,
                saved: None,
                news: vec![News::Refused(refusal)],
            }),
        }
    }
}
