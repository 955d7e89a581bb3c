//! Why one move is better than another.

use pyk_game::Seats;
use pyk_game::coach::{Compared, Gap, Reason};
use pyk_rules::Choice;

use crate::Text;

impl Text {
    /// `Best: the front peg. It wins the game.`
    pub fn best_move(&self, seats: &Seats, best: &Choice, reason: Reason) -> String {
        self.hint_is(self.move_name(best), self.reason(seats, reason))
    }

    /// `Better: the front peg. It wins the game.`
    pub fn better_move(&self, seats: &Seats, better: &Choice, reason: Reason) -> String {
        self.better_was(self.move_name(better), self.reason(seats, reason))
    }

    /// One sentence. Its counts are those after the better move, and then those after the other.
    pub fn reason(&self, seats: &Seats, reason: Reason) -> String {
        let player = |colour| self.player(seats, colour);
        let long = |gap: Gap| self.steps(gap.steps());
        match reason {
            Reason::OnlyMove => self.reason_only_move(),
            Reason::Wins => self.reason_wins(),
            Reason::Captures(prey, steps) => {
                self.reason_captures(self.peg(prey), self.steps(steps))
            }
            Reason::AvoidsMine(owner) => self.reason_avoids_mine(player(owner)),
            Reason::Safer(hunter, Compared { with, without }) => {
                self.reason_safer(player(hunter), with.count(), without.count())
            }
            Reason::RisksLess(_, Compared { with, without }, _) => {
                self.reason_risks_less(self.steps(with), without)
            }
            Reason::ReachesFinish => self.reason_reaches_finish(),
            Reason::Enters(pops) => self.reason_enters(pops),
            Reason::Hunts(prey, Compared { with, without }) => {
                self.reason_hunts(self.peg(prey), with.count(), without.count())
            }
            Reason::AvoidsStart(rival, gap) => self.reason_avoids_start(player(rival), long(gap)),
            Reason::Lurks(rival, gap) => self.reason_lurks(player(rival), long(gap)),
            Reason::KeepsAway(rival, gap) => self.reason_keeps_away(player(rival), long(gap)),
            Reason::ClosesIn(rival, gap) => self.reason_closes_in(player(rival), long(gap)),
            Reason::EasesFinish(Compared { with, without }) => {
                self.reason_eases_finish(with.count(), without.count())
            }
            Reason::ClearsStart(pops) => self.reason_clears_start(pops),
            Reason::MakesRoom(steps) => self.reason_makes_room(self.steps(steps)),
            Reason::AdvancesLeader(Compared { with, without }) => {
                self.reason_advances_leader(long(with), without.steps())
            }
            Reason::Gains(steps) => self.reason_gains(self.steps(steps)),
            Reason::BestChances => self.reason_best_chances(),
        }
    }
}
