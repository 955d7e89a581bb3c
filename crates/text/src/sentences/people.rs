//! People and bots, and looking after people.

use pyk_bot::Level;
use pyk_client::data::people::{Helper, MOST_PEOPLE, MOST_RULE_SETS, Objection};
use pyk_client::features::person::MergeQuestion;
use pyk_game::{Animal, MAX_NAME_CHARS, Seat, Seats};
use pyk_rules::Colour;

use crate::{Text, Words, quoted};

impl Text {
    /// Why a name was refused.
    pub fn objection(&self, objection: &Objection) -> String {
        match objection {
            Objection::NoName => self.people_no_name(),
            Objection::TooLong => self.people_name_too_long(MAX_NAME_CHARS),
            Objection::Taken(_, name) => self.people_name_taken(quoted(name.as_str())),
            Objection::NeedsAnother(name) => self.people_needs_another(quoted(name.as_str())),
            Objection::TakenByKind(name) => self.rules_name_built_in(quoted(name.as_str())),
            Objection::TakenByRules(name) => self.rules_name_taken(quoted(name.as_str())),
            Objection::TooManyPeople => self.people_too_many(MOST_PEOPLE),
            Objection::TooManyRuleSets => self.rules_too_many(MOST_RULE_SETS),
        }
    }

    /// Whether two people are to be made one.
    pub fn merge_question(&self, question: &MergeQuestion) -> String {
        let [double, kept] = [&question.double, &question.kept].map(|one| self.candidate_name(one));
        let asked = self.people_merge_ask(double, kept);
        if question.have_met { format!("{asked} {}", self.people_have_met()) } else { asked }
    }

    /// A name, and its colour if that alone tells its owner from another player.
    pub fn distinct_name(&self, seats: &Seats, colour: Colour) -> String {
        let name = |colour| self.name_at(seats, colour);
        let is_namesake = |other: Colour| {
            let is_same_person = seats[other].is_person() && seats[other] == seats[colour];
            other != colour
                && !is_same_person
                && name(other).to_lowercase() == name(colour).to_lowercase()
        };
        match seats.colours().into_iter().any(is_namesake) {
            true => format!("{} ({})", name(colour), self.colour(colour)),
            false => name(colour),
        }
    }

    /// `Robi`.
    pub fn bot_name(&self, level: Level) -> String {
        self.bot_name_after(level, 0)
    }

    /// The name of a bot that has so many others of its level `before` it at a table.
    pub fn bot_name_after(&self, level: Level, before: usize) -> String {
        let names: [Words; 4] = match level {
            Level::Gentle => [
                Self::bot_gentle_name,
                Self::bot_gentle_second,
                Self::bot_gentle_third,
                Self::bot_gentle_fourth,
            ],
            Level::Easy => [
                Self::bot_easy_name,
                Self::bot_easy_second,
                Self::bot_easy_third,
                Self::bot_easy_fourth,
            ],
            Level::Normal => [
                Self::bot_normal_name,
                Self::bot_normal_second,
                Self::bot_normal_third,
                Self::bot_normal_fourth,
            ],
            Level::Hard => [
                Self::bot_hard_name,
                Self::bot_hard_second,
                Self::bot_hard_third,
                Self::bot_hard_fourth,
            ],
            Level::Master => [
                Self::bot_master_name,
                Self::bot_master_second,
                Self::bot_master_third,
                Self::bot_master_fourth,
            ],
        };
        names[before % names.len()](self)
    }

    /// The name of whoever plays `colour` at a table.
    pub fn name_at(&self, seats: &Seats, colour: Colour) -> String {
        match &seats[colour] {
            Seat::Bot(level) => self.bot_name_after(*level, seats.bots_before(colour)),
            seat @ (Seat::Person(_) | Seat::Empty) => self.sitter_name(seat, colour),
        }
    }

    /// Someone's name away from any table. In a puzzle nobody has one, and the colour stands for it.
    pub fn sitter_name(&self, seat: &Seat, colour: Colour) -> String {
        match seat {
            Seat::Bot(level) => self.bot_name(*level),
            Seat::Person(_) | Seat::Empty => {
                seat.name().map_or_else(|| self.colour(colour), quoted)
            }
        }
    }

    /// As a choice for a seat: a name, or `Free seat`.
    pub fn candidate_name(&self, seat: &Seat) -> String {
        match seat {
            Seat::Empty => self.seat_free(),
            Seat::Person(_) => quoted(seat.name().unwrap_or_default()),
            Seat::Bot(level) => self.bot_name(*level),
        }
    }

    /// `Fox`.
    pub fn animal(&self, animal: Animal) -> String {
        match animal {
            Animal::Fox => self.face_fox(),
            Animal::Frog => self.face_frog(),
            Animal::Rabbit => self.face_rabbit(),
            Animal::Bear => self.face_bear(),
            Animal::Cat => self.face_cat(),
            Animal::Lion => self.face_lion(),
            Animal::Pig => self.face_pig(),
            Animal::Owl => self.face_owl(),
            Animal::Panda => self.face_panda(),
            Animal::Dog => self.face_dog(),
            Animal::Mouse => self.face_mouse(),
            Animal::Dragon => self.face_dragon(),
        }
    }

    /// What a helper is called, and what it does.
    pub fn helper(&self, helper: Helper) -> (String, String) {
        match helper {
            Helper::AutoMove => (self.auto_move(), self.auto_move_is()),
            Helper::Confirm => (self.confirm(), self.confirm_is()),
            Helper::AlwaysHint => (self.people_always_hint(), self.people_always_hint_is()),
        }
    }
}
