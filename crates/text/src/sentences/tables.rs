//! Play across devices.

use pyk_client::TableNotice;
use pyk_client::components::gathering::{Chair, Problem, Status};
use pyk_game::{Person, Seats};
use pyk_invite::{LinkError, Reaction, Refusal, RelayState, Trouble};
use pyk_rules::Colour;

use crate::{Text, isolated, quoted};

impl Text {
    /// The one thing to say of a table.
    pub fn table_status(&self, seats: &Seats, status: Status) -> String {
        let name = |colour| self.holder(seats, colour);
        match status {
            Status::Connecting => self.remote_connecting(),
            Status::Problem(problem) => self.table_problem(problem),
            Status::TakeOverAsked(_, colour) => self.remote_take_over_asked(name(colour)),
            Status::UndoAsked(colour) => self.remote_undo_asked(name(colour)),
            Status::Asking => self.remote_asking(),
            Status::Invited => self.remote_invited(),
            Status::Watching => self.remote_watching(),
            Status::StoodIn(_) => self.remote_stood_in(),
            Status::Overdue(colour) => self.remote_overdue(name(colour)),
            Status::NotSent => self.remote_not_sent(),
            Status::Asked => self.remote_asked(),
            Status::SeatOpen => self.remote_seat_open(),
            Status::Awaits(colour) => self.remote_awaits(name(colour)),
            Status::OwnTurn => self.remote_own_turn(),
            Status::AtRest => String::new(),
        }
    }

    /// What keeps a device from its table.
    pub fn table_problem(&self, problem: Problem) -> String {
        match problem {
            Problem::CutOff => self.remote_cut_off(),
            Problem::Relays { trouble, has_unsent: true } => {
                self.remote_unsent(self.relay_trouble(trouble))
            }
            Problem::Relays { trouble, has_unsent: false } => self.relay_trouble(trouble),
            Problem::Outdated => self.remote_outdated(),
            Problem::NotFound => self.remote_not_found(),
            Problem::Expired => self.remote_expired(),
            Problem::Replaced => self.remote_replaced(),
            Problem::ShutOut => self.remote_shut_out(),
            Problem::Ended => self.remote_ended(),
            Problem::Damaged => self.remote_damaged(),
        }
    }

    fn relay_trouble(&self, trouble: Trouble) -> String {
        match trouble {
            Trouble::Unreachable => self.remote_unreachable(),
            Trouble::Silent => self.remote_silent(),
            Trouble::Refusing => self.remote_refusing(),
            Trouble::Limiting => self.remote_limiting(),
            Trouble::Clock => self.remote_clock(),
        }
    }

    /// How one relay has done in the check.
    pub fn relay_state(&self, state: RelayState) -> String {
        match state {
            RelayState::Connecting | RelayState::Answering => self.remote_connecting(),
            RelayState::Working => self.relay_working(),
            RelayState::Failing(Trouble::Unreachable) => self.relay_unreachable(),
            RelayState::Failing(Trouble::Silent) => self.relay_silent(),
            RelayState::Failing(Trouble::Refusing) => self.relay_refusing(),
            RelayState::Failing(Trouble::Limiting) => self.relay_limiting(),
            RelayState::Failing(Trouble::Clock) => self.remote_clock(),
        }
    }

    /// Who has a seat, and where they are.
    pub fn chair(&self, seats: &Seats, colour: Colour, chair: Chair) -> (String, String) {
        let place = match chair {
            Chair::Open => return (self.chair_open(), self.colour(colour)),
            Chair::Here => self.chair_here(),
            Chair::There => self.chair_there(),
            Chair::StoodIn => self.chair_stood_in(),
            Chair::Bot => self.seat_detail(&seats[colour], colour),
        };
        (self.holder(seats, colour), place)
    }

    /// Who looks on.
    pub fn watchers(&self, people: &[Person]) -> String {
        let names: Vec<_> = people.iter().map(|person| isolated(person.name.as_str())).collect();
        self.remote_watchers(names.join(", "))
    }

    /// A reaction, for those who do not see its picture.
    pub fn reaction(&self, reaction: Reaction) -> String {
        match reaction {
            Reaction::Laugh => self.reaction_laugh(),
            Reaction::OhNo => self.reaction_oh_no(),
            Reaction::Applause => self.reaction_applause(),
        }
    }

    pub(super) fn table_notice(&self, notice: &TableNotice) -> String {
        let and_left = |cause| format!("{cause} {}", self.remote_left());
        match notice {
            TableNotice::BadLink(LinkError::Cut) => self.remote_link_cut(),
            TableNotice::BadLink(LinkError::Altered) => self.remote_link_altered(),
            TableNotice::BadLink(LinkError::Newer) => self.remote_outdated(),
            TableNotice::Unknown => self.remote_unknown(),
            TableNotice::TakenBack => self.remote_taken_back(),
            TableNotice::Overruled => self.remote_overruled(),
            TableNotice::UndoDeclined => self.remote_undo_declined(),
            TableNotice::TakeOverDeclined => self.remote_take_over_declined(),
            TableNotice::SeatTaken => self.remote_seat_taken(),
            TableNotice::SeatElsewhere => self.remote_seat_elsewhere(),
            TableNotice::HintsOff => self.remote_hints_off(),
            TableNotice::Refused(Refusal::Unreadable) => self.remote_damaged(),
            TableNotice::Refused(Refusal::NoSeat) => self.remote_no_seat(),
            TableNotice::Refused(Refusal::NotInviter) => self.remote_not_inviter(),
            TableNotice::Refused(Refusal::TooLarge) => self.remote_too_large(),
            TableNotice::Refused(Refusal::NotNow) => self.remote_not_now(),
            TableNotice::Renewed => self.remote_renewed(),
            TableNotice::Ended => and_left(self.remote_ended()),
            TableNotice::Outgrown => and_left(self.remote_outgrown()),
            TableNotice::Left => self.remote_left(),
            TableNotice::BadRelay(text) => self.relays_bad(quoted(text)),
            TableNotice::ForbiddenRelay(address) => self.relays_forbidden(quoted(address)),
            TableNotice::TooManyRelays => self.relays_too_many(),
        }
    }
}
