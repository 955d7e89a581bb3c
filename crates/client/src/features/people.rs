//! The list of everyone who is remembered.

use pyk_game::{PersonId, Seat};

use crate::data::Data;
use crate::feature::{Event, Feature};
use crate::response::Response;

pub struct Everyone;

/// It only leads to the sheet of a person.
#[derive(Clone, Debug)]
pub enum Input {}

impl Feature for Everyone {
    type Input = Input;
    type View = Vec<(PersonId, Seat)>;
    type Needs<'a> = ();

    fn needs(_: &mut Data) {}

    fn update(&mut self, _: Event<Input>, (): ()) -> Response {
        Response::default()
    }

    fn view(&self, data: &Data) -> Self::View {
        data.people.all().map(|member| (member.id(), member.seat())).collect()
    }
}
