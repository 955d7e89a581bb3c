//! What every feature is.

use crate::data::{Change, Data};
use crate::effect::{Reply, Ticket};
use crate::response::Response;

/// A screen, a sheet, or work that goes on behind them. The type is its state.
pub trait Feature {
    /// What a player does with it.
    type Input;
    /// All that it shows, as plain data.
    type View: Clone + PartialEq + Send + Sync + 'static;
    /// The data that it may touch.
    type Needs<'a>;

    fn needs(data: &mut Data) -> Self::Needs<'_>;
    fn update(&mut self, event: Event<Self::Input>, needs: Self::Needs<'_>) -> Response;
    fn view(&self, data: &Data) -> Self::View;
}

#[derive(Clone, Debug)]
pub enum Event<Input> {
    Opened,
    Input(Input),
    /// The answer to one of its own effects.
    Reply(Ticket, Reply),
    /// Some data has changed, here or in another tab.
    Changed(Change),
    /// A sheet has opened over its screen, or closed.
    Covered(bool),
    /// Its screen or sheet is being left.
    Closed,
}

impl<Input> Event<Input> {
    /// The same event for a feature with other inputs, unless it is an input that is not theirs.
    pub(crate) fn narrow<Own>(&self, own: fn(&Input) -> Option<Own>) -> Option<Event<Own>> {
        Some(match self {
            Self::Opened => Event::Opened,
            Self::Input(input) => Event::Input(own(input)?),
            Self::Reply(ticket, reply) => Event::Reply(*ticket, reply.clone()),
            Self::Changed(change) => Event::Changed(*change),
            Self::Covered(is_covered) => Event::Covered(*is_covered),
            Self::Closed => Event::Closed,
        })
    }
}
