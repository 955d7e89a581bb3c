//! What two copies of a game know between them of who sat where.

use pyk_rules::Colour;

use crate::seating::Seating;
use crate::{Game, MAX_SEAT_CHANGES, Person, Seat, Seats};

/// Which of two copies this device had stored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ours {
    Learner,
    Teacher,
}

impl Game {
    /// Whether `later` had a person or the same bot wherever this game did, up to its last turn.
    pub(super) fn was_seated_like(&self, later: &Self) -> bool {
        let turns = self.turns.len();
        self.seating.before(turns).iter().chain(later.seating.before(turns)).all(|change| {
            let kind = |game: &Self| game.seating.at(change.turn, change.colour).kind();
            kind(self) == kind(later)
        })
    }

    /// Adds what `teacher`, which has no turn that this game lacks, knows of its people.
    pub(super) fn learn_people(&mut self, teacher: &Self, ours: Ours) {
        let mut taught = teacher.seating.clone();
        taught.settle(teacher.turns.len());
        // Moment 0 is before any change, and moment `n + 1` is turn `n`.
        let seats_at = |moment| {
            Seats(Colour::ALL.map(|colour| sitter(&self.seating, &taught, moment, colour, ours)))
        };
        let mut seating = Seating::new(seats_at(0));
        let changes = self.seat_changes().iter().chain(taught.before(usize::MAX));
        let first_from = |from| changes.clone().map(|c| c.turn).filter(|&turn| turn >= from).min();
        for turn in std::iter::successors(first_from(0), |&turn| first_from(turn + 1)) {
            seating.seat_from(turn, seats_at(turn + 1));
        }
        if seating.before(usize::MAX).len() <= MAX_SEAT_CHANGES {
            (self.setup.seats, self.seating) = (seating.latest(), seating);
        }
    }
}

/// Of two people, the one who sat down later; and if neither did, the one that this device knows.
fn sitter(learner: &Seating, teacher: &Seating, moment: usize, colour: Colour, ours: Ours) -> Seat {
    let ((seat, since), (taught, taught_since)) =
        (learner.sitting(moment, colour), teacher.sitting(moment, colour));
    let (Seat::Person(known), Seat::Person(taught)) = (seat, taught) else { return seat.clone() };
    let is_learners = since > taught_since || (since == taught_since && ours == Ours::Learner);
    let (person, other) = if is_learners { (known, taught) } else { (taught, known) };
    let is_untold = person.is_ready_made() && person.id.and(other.id).is_none();
    let may_be_one = person.is_same(other) || (is_untold && since == taught_since);
    Seat::Person(if may_be_one { completed(person, other) } else { person.clone() })
}

fn completed(person: &Person, other: &Person) -> Person {
    let is_outdone = person.is_guest() || (person.is_ready_made() && !other.is_ready_made());
    let named = if is_outdone && !other.is_guest() { other } else { person };
    Person {
        id: if named.is_ready_made() { person.id.or(other.id) } else { named.id.or(other.id) },
        name: named.name.clone(),
        face: named.face.or(other.face),
        // Someone without an id may be from a record that could not say so.
        is_little: person.is_little || (person.id.is_none() && other.is_little),
    }
}
