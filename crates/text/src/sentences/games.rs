//! My games, and what came of an export or an import.

use pyk_client::components::game_row::{GameRow, RowLabel};
use pyk_client::{ImportReport, StoreFault};

use crate::Text;

pub(super) const BETWEEN_FACTS: &str = " · ";

impl Text {
    /// `Ola won! · 31 Jan 2027 · Quick · 212 pops · With undo`, with the `date` in words.
    pub fn game_facts(&self, game: &GameRow, date: String) -> String {
        let victory = game.winner.map(|winner| self.victory(&game.seats, game.rules, winner));
        let facts = [date, self.rules_name(game.rules), self.pops(game.pops)];
        let labels = game.labels.iter().map(|label| match label {
            RowLabel::Practice => self.practice(),
            RowLabel::Copy => self.games_copy(),
            RowLabel::SeatChanged => self.games_seat_changed(),
            RowLabel::Hints => self.with_hints(),
            RowLabel::Undo => self.with_undo(),
        });
        victory.into_iter().chain(facts).chain(labels).collect::<Vec<_>>().join(BETWEEN_FACTS)
    }

    /// The places that are certain, for those who cannot see the medals.
    pub fn game_places(&self, game: &GameRow) -> String {
        let placed = game.players.iter().filter_map(|player| {
            Some(format!("{}. {}", player.place?, self.player(&game.seats, player.colour)))
        });
        placed.collect::<Vec<_>>().join(", ")
    }

    pub(super) fn export_report(&self, games: usize, left_out: usize) -> String {
        match (games, left_out) {
            (0, 0) => self.games_exported_none(),
            (_, 0) => self.games_exported(games),
            _ => format!("{} {}", self.games_exported(games), self.games_left_out(left_out)),
        }
    }

    pub(super) fn import_report(&self, report: &ImportReport) -> String {
        let (cause, left_out) = (|fault| self.store_fault(fault), report.extras_left_out);
        let refused = |error| self.some_refused(self.record_error(error), report.refused);
        let not_kept = |fault| self.import_not_kept(cause(fault), report.not_kept, report.kept());
        let sentences = [
            Some(self.imported(report.added, report.known, report.extended)),
            (report.diverged > 0).then(|| self.import_diverged(report.diverged)),
            report.first_refusal.as_ref().map(refused),
            report.fault.map(not_kept),
            (report.fault == Some(StoreFault::Full)).then(|| self.import_make_room()),
            (report.has_extras && report.are_extras_whole()).then(|| self.import_extras()),
            report.extras_fault.map(|fault| self.import_extras_not_kept(cause(fault))),
            (left_out > 0).then(|| self.import_extras_left_out(left_out)),
            report.too_much.map(|kind| self.import_too_much(self.number(kind.limit()))),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// As the `$cause` of a sentence.
    pub(super) fn store_fault(&self, fault: StoreFault) -> String {
        match fault {
            StoreFault::Full => self.import_full(),
            StoreFault::Blocked => self.import_blocked(),
        }
    }
}
