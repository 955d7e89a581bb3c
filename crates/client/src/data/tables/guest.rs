//! Who sits down when this device joins a table.

use pyk_game::{Person, Seat};
use pyk_invite::{Order, Place, expected_guest};
use pyk_rules::Colour;

use super::Table;
use crate::data::people::People;

impl Table {
    /// The owner, who is another animal at a table that has theirs already, and a little one where
    /// the seat is for one.
    pub fn guest(&self, people: &People) -> Person {
        let owner = people.owner().person();
        let (Some(game), Some(open)) = (self.game(), self.first_open()) else { return owner };
        let mut others = people.seats_today(&game.credited(), game.created());
        others[open] = Seat::Empty;
        let apart = people.apart_from(&others, &owner).unwrap_or(owner);
        Person { is_little: apart.is_little || self.is_for_children(), ..apart }
    }

    /// The owner stays that animal, so that they are the same on every screen.
    pub fn join(&mut self, people: &mut People) {
        let guest = self.guest(people);
        if let Some(face) = guest.face.filter(|&face| face != people.owner().face()) {
            people.set_face(people.owner().id(), face);
        }
        self.order(Order::Join(guest));
    }

    pub fn is_for_children(&self) -> bool {
        let (Some(game), Some(open)) = (self.game(), self.first_open()) else { return false };
        let is_little_guest = |one: &Person| one.is_little && one.id == expected_guest(open).id;
        game.seats()[open].person().is_some_and(is_little_guest)
    }

    fn first_open(&self) -> Option<Colour> {
        Colour::ALL.into_iter().find(|colour| self.view.places[colour.index()] == Place::Open)
    }
}
