//! The first screen, people and results.

use pyk_bot::Level;
use pyk_client::lobby::{Change, Extras, Kind, Next, OpenSeries, Results, Tally};
use pyk_client::notice::LobbyNotice;
use pyk_client::people::{Animal, Helper, MOST_PEOPLE, MOST_RULE_SETS, Objection};
use pyk_game::coach::Award;
use pyk_game::{MAX_NAME_CHARS, Seat};
use pyk_rules::{Colour, Rule};

use crate::{Text, quoted};

/// Two good pops would have done it.
const CLOSE_STEPS: u32 = 12;

impl Text {
    /// Why a name was refused.
    pub fn lobby_notice(&self, notice: &LobbyNotice) -> String {
        match notice {
            LobbyNotice::NameInUse(name) => self.people_name_in_use(quoted(name.as_str())),
            LobbyNotice::BadName(objection) => match objection {
                Objection::NoName => self.people_no_name(),
                Objection::TooLong => self.people_name_too_long(MAX_NAME_CHARS),
                Objection::Taken(name) => self.people_name_taken(quoted(name.as_str())),
                Objection::TakenByRules(name) => self.rules_name_taken(quoted(name.as_str())),
                Objection::TooManyPeople => self.people_too_many(MOST_PEOPLE),
                Objection::TooManyRuleSets => self.rules_too_many(MOST_RULE_SETS),
            },
        }
    }

    /// `Robi`.
    pub fn bot_name(&self, level: Level) -> String {
        match level {
            Level::Gentle => self.bot_gentle_name(),
            Level::Easy => self.bot_easy_name(),
            Level::Normal => self.bot_normal_name(),
            Level::Hard => self.bot_hard_name(),
            Level::Master => self.bot_master_name(),
            _ => self.bot(),
        }
    }

    /// A person's or a bot's name, or else the colour.
    pub fn sitter_name(&self, seat: &Seat, colour: Colour) -> String {
        match seat {
            Seat::Bot(level) => self.bot_name(*level),
            Seat::Person(_) | Seat::Empty => {
                seat.name().map_or_else(|| self.colour(colour), quoted)
            }
        }
    }

    /// As a choice for a seat: a name, `Guest` or `Free seat`.
    pub fn candidate_name(&self, seat: &Seat) -> String {
        match seat {
            Seat::Empty => self.seat_free(),
            Seat::Person(_) => seat.name().map_or_else(|| self.seat_guest(), quoted),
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

    /// What has just been done to someone.
    pub fn people_change(&self, change: &Change) -> String {
        match change {
            Change::Removed(name) => self.people_removed(quoted(name.as_str())),
            Change::Merged { double, kept } => {
                self.people_merged(quoted(double.as_str()), quoted(kept.as_str()))
            }
        }
    }

    /// `Small children`.
    pub fn kind_name(&self, kind: &Kind) -> String {
        match kind {
            Kind::Preset(preset) => self.preset_name(*preset),
            Kind::SmallChildren => self.kind_children(),
            Kind::Own(name, _) => quoted(name),
            Kind::Mix(_) => self.kind_mix(),
        }
    }

    /// Its rules, in a sentence or as a list.
    pub fn kind_meaning(&self, kind: &Kind) -> String {
        match kind {
            Kind::Preset(preset) => self.preset_meaning(*preset),
            Kind::SmallChildren => self.kind_children_is(),
            Kind::Own(_, rules) | Kind::Mix(rules) => {
                rules.iter().map(|rule| self.rule_name(rule)).collect::<Vec<_>>().join(" · ")
            }
        }
    }

    /// `Ludo · Own die`.
    pub fn extras(&self, extras: &Extras) -> String {
        let kind = extras.kind.as_ref().map(|kind| self.kind_name(kind));
        let two_sets = extras.has_two_sets.then(|| self.teams());
        let parts = [kind, two_sets, extras.has_own_die.then(|| self.own_die())];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// `Ola: 1 · Robi: 0`.
    pub fn series_score(&self, series: &OpenSeries) -> String {
        let entries = series
            .score
            .iter()
            .map(|(sitter, wins)| self.named(self.sitter_name(&sitter.seat, sitter.colour), *wins));
        entries.collect::<Vec<_>>().join(" · ")
    }

    /// `You won!`, or the winner by name.
    pub fn results_headline(&self, results: &Results) -> String {
        match (results.is_yours(), results.is_champion) {
            (true, true) => self.results_you_champion(),
            (true, false) => self.you_won(),
            (false, true) => self.results_champion(self.winners(results)),
            (false, false) => self.won(self.winners(results)),
        }
    }

    /// A name that is also a loser's goes with its colour.
    fn winners(&self, results: &Results) -> String {
        let (seats, winner) = (&results.seats, results.winner);
        let name = |colour| {
            let name = self.sitter_name(&seats[colour], colour);
            let mut losers = results.places.iter().filter(|place| place.place > 1);
            let is_shared =
                losers.any(|l| self.sitter_name(&l.sitter.seat, l.sitter.colour) == name);
            if is_shared { format!("{name} ({})", self.colour(colour)) } else { name }
        };
        let partner = if results.rules.has(Rule::Teams) { winner.opposite() } else { winner };
        let [first, second] = [winner.min(partner), winner.max(partner)].map(name);
        if first == second { first } else { self.pair(first, second) }
    }

    /// How near a person came to the bot that won.
    pub fn results_closeness(&self, results: &Results) -> Option<String> {
        let (colour, closeness) = results.closest?;
        let words = match closeness.steps_short {
            steps @ ..=CLOSE_STEPS => self.results_so_close(steps),
            _ => self.results_pegs_short(closeness.pegs_short),
        };
        Some(match results.lone {
            Some(_) => words,
            None => self.named(self.holder(&results.seats, colour), words),
        })
    }

    /// What the wins on the podium are counted over.
    pub fn tally(&self, tally: Tally) -> String {
        match tally {
            Tally::Series(series) if series.wins_needed() > 0 => {
                self.results_series(series.wins_needed())
            }
            Tally::Series(_) | Tally::Evening => self.results_tonight(),
        }
    }

    /// The button that begins one more game.
    pub fn next_game(&self, next: Next) -> String {
        match next {
            Next::Rematch => self.rematch(),
            Next::GameOfSeries => self.results_next_game(),
            Next::NewSeries => self.results_new_series(),
            Next::Opponent(level) => self.results_next_opponent(self.bot_name(level)),
        }
    }

    /// `Most captures: 5`.
    pub fn award(&self, award: Award) -> String {
        match award {
            Award::GreatestComeback(_) | Award::CameFromBehind(_) => self.award_comeback(),
            Award::MostCaptures(count) => self.award_most_captures(count),
            Award::LongestWait(_) => self.award_longest_wait(),
            Award::MostCaptured(_) => self.award_most_captured(),
            Award::MostSixes(count) => self.award_most_sixes(count),
            Award::NeverCaptured => self.award_never_captured(),
            Award::FirstPegHome => self.award_first_home(),
            Award::SixesInARow(count) => self.award_sixes_in_a_row(count),
            Award::LongestJourney(_) => self.award_longest_journey(),
            Award::Captures(count) => self.captures_count(count),
            Award::PegsHome(count) => self.pegs_home(count),
            Award::Journey(steps) => self.steps(steps),
            Award::TookPart => self.award_took_part(),
            _ => String::new(),
        }
    }
}
