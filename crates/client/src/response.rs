//! What a feature says should happen.

use crate::effect::{Asset, Effect, Focus, Ticket};
use crate::notice::Notice;
use crate::route::{Screen, Sheet};
use crate::think::Question;

#[must_use]
#[derive(Debug, Default)]
pub struct Response {
    pub(crate) effects: Vec<Effect>,
    pub(crate) navigation: Option<Navigation>,
    /// Shown after the navigation. `Some(None)` takes the notice away.
    pub(crate) notice: Option<Option<Notice>>,
}

#[derive(Clone, Debug)]
pub enum Navigation {
    Go(Screen),
    /// The screen takes the place of this one in the history.
    Replace(Screen),
    Open(Sheet),
    CloseSheet,
    /// Closes this sheet if it is still open, and no other.
    Close(Sheet),
    /// As if this fragment had been typed into the address bar.
    Follow(String),
}

impl Response {
    /// Both, and of two notices or navigations the later.
    pub fn and(mut self, later: impl Into<Self>) -> Self {
        self.add(later);
        self
    }

    pub fn add(&mut self, later: impl Into<Self>) {
        let later = later.into();
        self.effects.extend(later.effects);
        self.navigation = later.navigation.or(self.navigation.take());
        self.notice = later.notice.or(self.notice.take());
    }

    pub fn without_notice() -> Self {
        Self { notice: Some(None), ..Self::default() }
    }

    /// Adds an effect that is answered, and gives the ticket that the reply will carry.
    pub fn request(&mut self, effect: impl FnOnce(Ticket) -> Effect) -> Ticket {
        let ticket = Ticket::next();
        self.effects.push(effect(ticket));
        ticket
    }

    pub fn wake_after(&mut self, millis: u32) -> Ticket {
        self.request(|ticket| Effect::Wake { ticket, millis })
    }

    pub fn think(&mut self, question: Question) -> Ticket {
        self.request(|ticket| Effect::Think { ticket, question })
    }

    pub fn fetch(&mut self, asset: Asset) -> Ticket {
        self.request(|ticket| Effect::Fetch { ticket, asset })
    }
}

impl From<Effect> for Response {
    fn from(effect: Effect) -> Self {
        Self { effects: vec![effect], ..Self::default() }
    }
}

impl From<Focus> for Response {
    fn from(focus: Focus) -> Self {
        Effect::Focus(focus).into()
    }
}

impl From<Notice> for Response {
    fn from(notice: Notice) -> Self {
        Self { notice: Some(Some(notice)), ..Self::default() }
    }
}

impl From<Navigation> for Response {
    fn from(navigation: Navigation) -> Self {
        Self { navigation: Some(navigation), ..Self::default() }
    }
}

impl From<Screen> for Response {
    fn from(screen: Screen) -> Self {
        Navigation::Go(screen).into()
    }
}

impl<T: Into<Self>> From<Option<T>> for Response {
    fn from(maybe: Option<T>) -> Self {
        maybe.map(T::into).unwrap_or_default()
    }
}
