use std::collections::VecDeque;

use crate::{App, Effect, History, Input};

pub struct Tab {
    pub(super) app: App,
    pub(super) is_open: bool,
    pub(super) effects: Vec<Effect>,
    /// What is yet to reach the app and when, the earliest first.
    pub(super) due: VecDeque<(u64, Input)>,
    /// Each fragment with its mark. The last is shown.
    history: Vec<(String, bool)>,
}

impl Tab {
    pub(super) fn new(app: App, fragment: &str) -> Self {
        let history = vec![(fragment.into(), false)];
        Self { app, is_open: true, effects: Vec::new(), due: VecDeque::new(), history }
    }

    pub fn fragment(&self) -> &str {
        &self.history[self.history.len() - 1].0
    }

    pub(super) fn address(&self) -> Input {
        let (fragment, is_over_its_screen) = self.history[self.history.len() - 1].clone();
        Input::Address { fragment, is_over_its_screen }
    }

    pub(super) fn post(&mut self, at: u64, input: Input) {
        if self.is_open {
            self.due.insert(self.due.partition_point(|&(other, _)| other <= at), (at, input));
        }
    }

    pub(super) fn push(&mut self, fragment: String, is_over_its_screen: bool) {
        self.history.push((fragment, is_over_its_screen));
    }

    pub(super) fn back(&mut self) {
        assert!(self.history.len() > 1, "Back has left the site");
        self.history.pop();
    }

    /// Gives the address that the app will be told, if any.
    pub(super) fn follow(&mut self, step: History) -> Option<Input> {
        match step {
            History::Push { route, is_over_its_screen } => {
                self.push(route.to_string(), is_over_its_screen);
            }
            History::Replace { route, is_over_its_screen } => {
                self.history.pop();
                self.push(route.to_string(), is_over_its_screen);
            }
            History::Back => self.back(),
        }
        (step == History::Back).then(|| self.address())
    }
}
