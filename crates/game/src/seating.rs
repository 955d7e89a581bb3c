//! Who sat where, turn by turn.

use pyk_rules::{Colour, Rule};

use crate::{Animal, Assist, Game, Person, PersonId, Refusal, Seat, Seats};

/// The most changes of seat in a game.
pub const MAX_SEAT_CHANGES: usize = 1_000;

/// Someone takes over a colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatChange {
    /// The first turn that is theirs. After an undo it may lie among the turns to redo, so that
    /// redo gives each move back to whoever made it.
    pub turn: usize,
    /// The colour.
    pub colour: Colour,
    /// Who sits there from then on.
    pub seat: Seat,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Seating {
    first: Seats,
    /// In the order of their turns.
    changes: Vec<SeatChange>,
}

impl Seating {
    pub const fn new(first: Seats) -> Self {
        Self { first, changes: Vec::new() }
    }

    /// Takes the changes of a record, if a game could have had them.
    pub fn restore(&mut self, changes: Vec<SeatChange>, last_turn: usize) -> Option<()> {
        let is_possible = |change: &SeatChange| {
            change.turn <= last_turn
                && change.seat != Seat::Empty
                && self.first[change.colour] != Seat::Empty
        };
        (changes.is_sorted_by_key(|change| change.turn) && changes.iter().all(is_possible))
            .then(|| self.changes = changes)
    }

    /// The changes that came before `turn`.
    pub fn before(&self, turn: usize) -> &[SeatChange] {
        &self.changes[..self.changes.partition_point(|change| change.turn < turn)]
    }

    pub fn at(&self, turn: usize, colour: Colour) -> &Seat {
        self.sitting(turn.saturating_add(1), colour).0
    }

    /// Who sat at `colour` after the changes that came before `turn`, and by which turn's change.
    pub fn sitting(&self, turn: usize, colour: Colour) -> (&Seat, Option<usize>) {
        let change = self.before(turn).iter().rfind(|change| change.colour == colour);
        change.map_or((&self.first[colour], None), |change| (&change.seat, Some(change.turn)))
    }

    pub fn latest(&self) -> Seats {
        Seats(Colour::ALL.map(|colour| self.at(usize::MAX, colour).clone()))
    }

    /// Makes `turn` the first of everyone who sat down later, since play goes on from there.
    pub fn settle(&mut self, turn: usize) {
        if self.changes.last().is_some_and(|last| last.turn > turn) {
            self.seat_from(turn, self.latest());
        }
    }

    /// Replaces the changes from `turn` on by the fewest that lead to `seats`.
    pub fn seat_from(&mut self, turn: usize, seats: Seats) {
        self.changes.truncate(self.before(turn).len());
        for (colour, seat) in Colour::ALL.into_iter().zip(seats.0) {
            if *self.at(turn, colour) != seat {
                self.changes.push(SeatChange { turn, colour, seat });
            }
        }
    }
}

impl Game {
    /// Whether [`Game::change_seat`] would take someone for this colour: it is still racing, or
    /// could play on.
    pub fn can_change_seat(&self, colour: Colour) -> bool {
        self.position.play_on().unwrap_or(self.position).plays(colour)
            && (!self.is_over() || self.can_play_on())
    }

    /// Puts `seat` in charge of `colour` from the turn in hand on. No undo takes that back.
    pub fn change_seat(&mut self, colour: Colour, seat: Seat) -> Result<(), Refusal> {
        if seat == Seat::Empty || self.seats()[colour] == Seat::Empty {
            return Err(Refusal::EmptySeat);
        }
        if !self.can_change_seat(colour) {
            return Err(Refusal::RaceOver(colour));
        }
        let (mut seating, mut seats) = (self.seating.clone(), self.seats().clone());
        seats[colour] = seat;
        seating.seat_from(self.turns.len(), seats.clone());
        if seating.changes.len() > MAX_SEAT_CHANGES {
            return Err(Refusal::TooManySeatChanges);
        }
        (self.seating, self.setup.seats) = (seating, seats);
        Ok(())
    }

    /// Edits everyone who ever sat at the table, in every seat that they had. This is no change of
    /// seat: their turns stay theirs.
    pub fn update_people(&mut self, mut update: impl FnMut(&mut Person)) {
        self.update_sitters(&mut |_, person| update(person));
    }

    fn update_sitters(&mut self, update: &mut dyn FnMut(Colour, &mut Person)) {
        let Seating { first, changes } = &mut self.seating;
        let later = changes.iter_mut().map(|change| (change.colour, &mut change.seat));
        for (colour, seat) in Colour::ALL.into_iter().zip(&mut first.0).chain(later) {
            if let Seat::Person(person) = seat {
                update(colour, person);
            }
        }
        self.setup.seats = self.seating.latest();
    }

    fn sitters(&self) -> impl Iterator<Item = (Colour, &Person)> {
        let later = self.seat_changes().iter().map(|change| (change.colour, &change.seat));
        let seats = Colour::ALL.into_iter().zip(&self.first_seats().0).chain(later);
        seats.filter_map(|(colour, seat)| Some((colour, seat.person()?)))
    }

    /// Whether anyone has neither a name nor an id, as in an old record or from a practice link.
    pub fn has_guests(&self) -> bool {
        self.sitters().any(|(_, person)| person.is_guest())
    }

    /// Makes the guests the [ready-made](PersonId::ready_made) people of `owner`'s device, one for
    /// each colour, or for two that are partners. The only person of a game is the owner, wherever they sit.
    pub fn identify_guests(&mut self, owner: PersonId) {
        let has_teams = self.rules().has(Rule::Teams);
        let is_alone = self.sitters().next().is_some_and(|(first, _)| {
            let is_theirs = |colour| colour == first || (has_teams && colour == first.opposite());
            self.sitters().all(|(colour, person)| person.is_guest() && is_theirs(colour))
        });
        let is_guests =
            self.first_seats().0.each_ref().map(|seat| seat.person().is_some_and(Person::is_guest));
        self.update_sitters(&mut |colour, person| {
            if person.is_guest() {
                let has_both = has_teams && is_guests[colour.opposite().index()];
                let first = if has_both { colour.min(colour.opposite()) } else { colour };
                let number = if is_alone { 0 } else { first.index() };
                person.id = Some(owner.ready_made(number));
                person.face = Some(Animal::ALL[number]);
            }
        });
    }

    /// Who played each colour when the game began.
    pub const fn first_seats(&self) -> &Seats {
        &self.seating.first
    }

    /// Every change of seat since, in order.
    pub fn seat_changes(&self) -> &[SeatChange] {
        &self.seating.changes
    }

    /// Who sat at `colour` when turn `turn` was finished; for a turn yet to come, who sits there now.
    pub fn seat_at(&self, turn: usize, colour: Colour) -> &Seat {
        if turn < self.turns.len() { self.seating.at(turn, colour) } else { &self.seats()[colour] }
    }

    /// [`seat_at`](Self::seat_at) for every colour.
    pub fn seats_at(&self, turn: usize) -> Seats {
        Seats(Colour::ALL.map(|colour| self.seat_at(turn, colour).clone()))
    }

    /// Who gets each colour's result: the last person who sat there, or else the bot that does now.
    pub fn credited(&self) -> Seats {
        Seats(Colour::ALL.map(|colour| self.credited_at(colour).clone()))
    }

    fn credited_at(&self, colour: Colour) -> &Seat {
        let changes = self.seat_changes().iter().filter(|change| change.colour == colour);
        let sitters = [&self.first_seats()[colour]].into_iter().chain(changes.map(|c| &c.seat));
        sitters.rev().find(|seat| seat.is_person()).unwrap_or(&self.seats()[colour])
    }

    /// Whether the person who gets the colour's result made this finished turn by hand. At a colour
    /// where no person ever sat, every turn counts.
    pub(crate) fn is_own_turn(&self, index: usize) -> bool {
        let colour = self.turns[index].choice.colour();
        match (self.credited_at(colour), self.seat_at(index, colour)) {
            (Seat::Person(one), Seat::Person(other)) => {
                one.is_same(other) && self.assist(index) != Some(Assist::Automatic)
            }
            (credited, _) => !credited.is_person(),
        }
    }
}
