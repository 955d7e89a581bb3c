//! People for whom nobody has typed a name: each goes by the animal of their face.
//!
//! A few always wait, unstored, the owner first. One becomes a member, and keeps their name in every
//! language, once they are seated, met in a game or changed.

use pyk_game::{Animal, Person, PersonId, Seat, Seats};
use pyk_rules::Colour;

use super::People;
use super::member::{Member, StoredName};
use crate::language::Language;

impl People {
    /// Whose device this is. They cannot be removed.
    pub fn owner(&self) -> &Member {
        self.get(self.owner_id).expect("the owner is a member, or else the first who waits")
    }

    /// Someone who is not at `seats`. Those with a typed name come first.
    pub fn next_person(&self, seats: &Seats) -> Seat {
        let typed = self.all().find(|one| !one.is_ready_made() && !Self::sits(one, seats));
        typed.unwrap_or_else(|| self.next_ready_made(seats)).seat()
    }

    /// The same few are seated again and again, so that they do not pile up.
    pub fn next_ready_made(&self, seats: &Seats) -> &Member {
        let mut ready_made = self.all().filter(|one| one.is_ready_made()).chain(&self.waiting);
        ready_made.find(|one| !Self::sits(one, seats)).unwrap_or_else(|| self.owner())
    }

    /// Whether they are ready-made on another device, and so may share a name with someone here.
    pub fn is_visitor(&self, person: &Person) -> bool {
        person.is_ready_made() && person.id.is_some_and(|id| self.get(id).is_none())
    }

    pub(in crate::data) fn name_newcomers_in(&mut self, language: Language) {
        if std::mem::replace(&mut self.language, language) != language {
            self.index();
        }
    }

    pub(super) fn sits(member: &Member, seats: &Seats) -> bool {
        seats.0.iter().filter_map(Seat::person).any(|person| person.id == Some(member.id()))
    }

    /// Makes a member of someone who waits.
    pub(super) fn take_on(&mut self, id: PersonId) {
        if let Some(place) = self.waiting.iter().position(|one| one.id() == id) {
            self.members.push(self.waiting.remove(place));
            self.index();
        }
    }

    /// One for each colour, with faces and names that nobody here has if that can be.
    pub(super) fn line_up_those_who_wait(&mut self) {
        self.waiting.clear();
        let numbers = (0..).filter(|&n| !self.places.contains_key(&self.owner_id.ready_made(n)));
        for number in numbers.take(Colour::ALL.len()) {
            let label = |face| StoredName::ready_made(face, self.language.tag());
            let clashes = |&face: &Animal| {
                let here =
                    || self.members.iter().filter(|one| one.is_present()).chain(&self.waiting);
                let key = label(face).key;
                (here().any(|one| one.key() == key), here().any(|one| one.face() == face))
            };
            // Whoever cannot have their usual face leaves the next few theirs.
            let faces =
                Animal::ALL.get(number).copied().into_iter().chain(Animal::ALL.into_iter().rev());
            let face = faces.min_by_key(clashes).unwrap_or(Animal::Fox);
            self.waiting.push(Member::new(
                Some(self.owner_id.ready_made(number)),
                label(face),
                face,
            ));
        }
    }

    /// Of two at a table who look or sound alike, one who is ready-made is another animal there.
    /// Only the seats decide who and which, so that every device shows the same.
    pub(super) fn tell_apart(&self, mut seats: Seats) -> Seats {
        for colour in seats.people().into_iter().rev() {
            let apart = seats[colour].person().and_then(|person| self.apart_from(&seats, person));
            let Some(apart) = apart else { continue };
            for seat in &mut seats.0 {
                if let Seat::Person(same) = seat
                    && same.id == apart.id
                {
                    (same.face, same.name) = (apart.face, apart.name.clone());
                }
            }
        }
        seats
    }

    /// Someone ready-made as an animal that nobody else at `seats` is, their own if that can be.
    pub(in crate::data) fn apart_from(&self, seats: &Seats, person: &Person) -> Option<Person> {
        let has_typed = person.id.and_then(|id| self.get(id)).is_some_and(|it| !it.is_ready_made());
        let language = person.face?.language_of(&person.name).filter(|_| !has_typed)?;
        let is_free = |&face: &Animal| {
            let mut others =
                seats.0.iter().filter_map(Seat::person).filter(|one| one.id != person.id);
            others.all(|other| other.face != Some(face) && other.name != face.called(language))
        };
        let face = person.face.into_iter().chain(Animal::ALL).find(is_free)?;
        Some(Person { face: Some(face), name: face.called(language), ..person.clone() })
    }
}
