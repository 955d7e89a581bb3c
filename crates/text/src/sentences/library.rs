//! My games, the statistics and the family table.

use pyk_client::StoreFault;
use pyk_client::library::{DiceChart, Figures, GameRow, Intake, Mark, Verdict, Who};
use pyk_client::notice::LibraryNotice;
use pyk_game::coach::DiceStats;
use pyk_game::{DiceSource, Seat};
use pyk_rules::Rule;

use crate::{Text, isolated};

const BETWEEN_FACTS: &str = " · ";

impl Text {
    /// What came of deleting, exporting, importing or sharing.
    pub fn library_notice(&self, notice: &LibraryNotice) -> String {
        match notice {
            LibraryNotice::Deleted(ids) if ids.len() == 1 => self.deleted(),
            LibraryNotice::Deleted(ids) => self.deleted_several(ids.len()),
            LibraryNotice::Restored(0) => self.games_not_restored(),
            LibraryNotice::Restored(games) => self.games_restored(*games),
            LibraryNotice::NotDeleted(fault) => self.games_not_deleted(self.store_fault(*fault)),
            LibraryNotice::StaysInBin(fault) => self.games_stay_in_bin(self.store_fault(*fault)),
            LibraryNotice::BinEmptied => self.bin_is_empty(),
            LibraryNotice::NothingToExport => self.games_none_to_export(),
            LibraryNotice::Exported { games: 0, left_out: 0 } => self.games_exported_none(),
            LibraryNotice::Exported { games, left_out: 0 } => self.games_exported(*games),
            LibraryNotice::Exported { games, left_out } => {
                format!("{} {}", self.games_exported(*games), self.games_left_out(*left_out))
            }
            LibraryNotice::Imported(intake) => self.intake(intake),
            LibraryNotice::BadImport(error) => self.bad_import(self.import_error(error)),
            LibraryNotice::FileUnreadable => self.bad_import(self.file_unreadable()),
            LibraryNotice::BadLink(error) => self.bad_link(self.import_error(error)),
            LibraryNotice::LocalAddress => self.import_local_address(),
            LibraryNotice::SentEarlier => self.link_earlier(),
            LibraryNotice::SentLater => self.link_later(),
            LibraryNotice::SentDiverged => self.link_diverged(),
            LibraryNotice::Copied => self.link_copied(),
            LibraryNotice::CannotCopy => self.cannot_copy(),
        }
    }

    fn store_fault(&self, fault: StoreFault) -> String {
        match fault {
            StoreFault::Full => self.import_full(),
            StoreFault::Blocked => self.import_blocked(),
        }
    }

    fn intake(&self, intake: &Intake) -> String {
        let cause = |fault| self.store_fault(fault);
        let left_out = intake.extras_left_out;
        let refused = |error| self.some_refused(self.record_error(error), intake.refused);
        let not_kept = |fault| self.import_not_kept(cause(fault), intake.not_kept, intake.kept());
        let extras = |kept: Result<(), _>| match kept {
            Ok(()) => (left_out == 0).then(|| self.import_extras()),
            Err(fault) => Some(self.import_extras_not_kept(cause(fault))),
        };
        let sentences = [
            Some(self.imported(intake.added, intake.known, intake.extended)),
            (intake.diverged > 0).then(|| self.import_diverged(intake.diverged)),
            intake.first_refusal.as_ref().map(refused),
            intake.fault.map(not_kept),
            (intake.fault == Some(StoreFault::Full)).then(|| self.import_make_room()),
            intake.extras.and_then(extras),
            (left_out > 0).then(|| self.import_extras_left_out(left_out)),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// `Ola won! · 31 Jan 2027 · Quick · 212 pops · With undo`, with the `date` in words.
    pub fn game_facts(&self, game: &GameRow, date: String) -> String {
        // The line-up above has no colours.
        let victory = game.winner.map(|winner| match game.seats[winner] {
            Seat::Bot(level) if !game.rules.has(Rule::Teams) => self.won(self.bot_name(level)),
            Seat::Bot(_) | Seat::Person(_) | Seat::Empty => {
                self.victory(&game.seats, game.rules, winner)
            }
        });
        let facts = [date, self.rules_name(game.rules), self.pops(game.pops)];
        let marks = game.marks.iter().map(|mark| match mark {
            Mark::Practice => self.practice(),
            Mark::Copy => self.games_copy(),
            Mark::SeatChanged => self.games_seat_changed(),
            Mark::Hints => self.with_hints(),
            Mark::Undo => self.with_undo(),
        });
        victory.into_iter().chain(facts).chain(marks).collect::<Vec<_>>().join(BETWEEN_FACTS)
    }

    /// The places that are certain, for those who cannot see the medals.
    pub fn game_places(&self, game: &GameRow) -> String {
        let placed = game.players.iter().filter_map(|player| {
            Some(format!("{}. {}", player.place?, self.player(&game.seats, player.colour)))
        });
        placed.collect::<Vec<_>>().join(", ")
    }

    /// A person's whole name, or what stands for one.
    pub fn who(&self, who: &Who) -> String {
        match who {
            Who::Named(name) => isolated(name),
            Who::You => self.you(),
            Who::Others => self.statistics_others(),
            Who::Bots => self.bots(),
            Who::Colour(colour) => self.colour(*colour),
            Who::Bot(colour, level) => {
                format!("{} ({})", self.colour(*colour), self.bot_name(*level))
            }
        }
    }

    /// `2 games · 1 win · 5 captures`.
    pub fn career(&self, figures: &Figures) -> String {
        let (games, wins) = (figures.places.games(), figures.places.wins());
        [self.games(games), self.wins_count(wins), self.captures_count(figures.captures)]
            .join(BETWEEN_FACTS)
    }

    /// The accuracy with the number of games that it rests on, once there is one.
    pub fn judged_accuracy(&self, figures: &Figures) -> Option<String> {
        Some(self.statistics_accuracy(self.games(figures.judged), figures.accuracy?))
    }

    /// The answer to "Is the die fair?"
    pub fn dice_verdict(&self, verdict: Verdict) -> String {
        match verdict {
            Verdict::TooFewPops => self.dice_too_few(),
            Verdict::Set => self.dice_set(),
            Verdict::Fair => self.dice_fair(),
            Verdict::Uneven => self.dice_uneven(),
            Verdict::VeryUneven => self.dice_very_uneven(),
        }
    }

    /// Where the pops come from, and that a long wait for a six is common.
    pub fn dice_origin(&self, source: DiceSource) -> String {
        let origin = match source {
            DiceSource::Random => self.from_random(),
            DiceSource::Set => self.from_link(),
            DiceSource::Real => self.from_real(),
            _ => String::new(),
        };
        format!("{origin} {}", self.ten_without(self.chance_of_no_six(10)))
    }

    /// A chart's band and its longest wait for a six.
    pub fn dice_figures(&self, chart: &DiceChart) -> String {
        let (range, wait) =
            (self.fair_range(chart.fair_range.0, chart.fair_range.1), chart.longest_wait);
        if wait == 0 {
            return range;
        }
        let (once, somewhere) = (self.chance_of_no_six(wait), self.percent(chart.chance_of_wait()));
        format!("{range} {}", self.longest_wait(once, self.pops(wait), somewhere))
    }

    fn chance_of_no_six(&self, pops: u32) -> String {
        self.percent(DiceStats::chance_of_no_six(pops) as f32)
    }
}
