//! The sheet that asks how many people play here, and seats them.

use pyk_game::Seats;

use crate::data::Data;
use crate::data::people::People;
use crate::data::settings::Settings;
use crate::feature::{Event, Feature};
use crate::response::{Navigation, Response};

pub struct Together;

#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// Seats this many people.
    Seat(usize),
}

/// Who would sit where, if two, three or four played.
pub type View = [Seats; 3];

impl Feature for Together {
    type Input = Input;
    type View = View;
    type Needs<'a> = (&'a mut People, &'a mut Settings);

    fn needs(data: &mut Data) -> Self::Needs<'_> {
        (&mut data.people, &mut data.settings)
    }

    fn update(&mut self, event: Event<Input>, (people, settings): Self::Needs<'_>) -> Response {
        let Event::Input(Input::Seat(count)) = event else { return Response::default() };
        settings.change(|all| all.next_game.seat_together(count, people));
        Navigation::CloseSheet.into()
    }

    fn view(&self, data: &Data) -> View {
        [2, 3, 4].map(|count| data.settings.next_game.seats_for(count, &data.people))
    }
}
