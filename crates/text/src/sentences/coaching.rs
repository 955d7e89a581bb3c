//! Why one move is better than another.

use pyk_game::Seats;
use pyk_game::coach::Reason;
use pyk_rules::Choice;

use crate::Text;

impl Text {
    /// `Best: the front peg. It brings a peg to safety.`
    pub fn best_move(&self, seats: &Seats, best: &Choice, reason: Reason) -> String {
        self.hint_is(self.move_name(best), self.reason(seats, reason))
    }

    /// `Better: the front peg. It brings a peg to safety.`
    pub fn better_move(&self, seats: &Seats, better: &Choice, reason: Reason) -> String {
        self.better_was(self.move_name(better), self.reason(seats, reason))
    }

    /// The clause that follows "It" in English, and "because" in most other languages.
    fn reason(&self, seats: &Seats, reason: Reason) -> String {
        let player = |colour| self.player(seats, colour);
        match reason {
            Reason::OnlyMove => self.reason_only_move(),
            Reason::Wins => self.reason_wins(),
            Reason::Captures(victim) => self.reason_captures(self.peg(victim)),
            Reason::AvoidsMine(owner) => self.reason_avoids_mine(player(owner)),
            Reason::ReachesFinish => self.reason_reaches_finish(),
            Reason::Enters => self.reason_enters(),
            Reason::Escapes(hunter) => self.reason_escapes(player(hunter)),
            Reason::KeepsClear(hunter) => self.reason_keeps_clear(player(hunter)),
            Reason::WaitsBehind(prey) => self.reason_waits_behind(player(prey)),
            Reason::Chases(prey) => self.reason_chases(player(prey)),
            Reason::ClearsStart => self.reason_clears_start(),
            Reason::MakesRoom => self.reason_makes_room(),
            Reason::EasesFinish => self.reason_eases_finish(),
            Reason::AdvancesLeader => self.reason_advances_leader(),
            Reason::BestChances => self.reason_best_chances(),
        }
    }
}
