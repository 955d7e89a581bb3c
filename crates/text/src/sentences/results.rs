//! The end of a game.

use pyk_client::data::rematch::Sequel;
use pyk_client::features::results::{CountedOver, Headline, Outcome};
use pyk_game::coach::Award;

use crate::Text;

/// Two good pops would have done it.
const CLOSE_STEPS: u32 = 12;

impl Text {
    /// `You won!`, or the winner by name.
    pub fn results_headline(&self, outcome: &Outcome) -> String {
        match (outcome.headline, outcome.is_yours()) {
            (Headline::Won, true) => self.you_won(),
            (Headline::Won, false) => self.won(self.leaders(outcome)),
            (Headline::WonTheSeries, true) => self.results_you_champion(),
            (Headline::WonTheSeries, false) => self.results_champion(self.leaders(outcome)),
            (Headline::Led, true) => self.results_you_led(),
            (Headline::Led, false) => self.results_led(self.leaders(outcome)),
            (Headline::Tied, _) => self.results_tied(),
        }
    }

    /// One player or two partners. A name that is also a loser's goes with its colour.
    fn leaders(&self, outcome: &Outcome) -> String {
        let name = |colour| self.name_at(&outcome.seats, colour);
        let distinct = |colour| {
            let mut losers = outcome.podium.iter().filter(|step| step.place > 1);
            match losers.any(|step| name(step.colour).to_lowercase() == name(colour).to_lowercase())
            {
                true => format!("{} ({})", name(colour), self.colour(colour)),
                false => name(colour),
            }
        };
        let pair = |first, second| if first == second { first } else { self.pair(first, second) };
        outcome.leaders().map(distinct).reduce(pair).unwrap_or_default()
    }

    /// The line under the headline: that time was up, or how near a person came to the bot that won.
    pub fn results_note(&self, outcome: &Outcome) -> String {
        match outcome.closest {
            _ if outcome.headline == Headline::Led => self.results_no_win(),
            _ if outcome.is_time_up => self.results_time_up(),
            None => String::new(),
            Some((colour, closeness)) => {
                let words = match closeness.steps_short {
                    steps @ ..=CLOSE_STEPS => self.results_so_close(steps),
                    _ => self.results_pegs_short(closeness.pegs_short),
                };
                match outcome.lone {
                    Some(_) => words,
                    None => self.named(self.distinct_name(&outcome.seats, colour), words),
                }
            }
        }
    }

    /// What the wins on the podium are counted over.
    pub fn counted_over(&self, over: CountedOver) -> String {
        match over {
            CountedOver::Series(series) if series.wins_needed() > 0 => {
                self.results_series(series.wins_needed())
            }
            CountedOver::Series(_) | CountedOver::Today => self.results_tonight(),
        }
    }

    /// The button that begins one more game.
    pub fn sequel(&self, sequel: Sequel) -> String {
        match sequel {
            Sequel::Rematch => self.rematch(),
            Sequel::GameOfSeries => self.results_next_game(),
            Sequel::NewSeries => self.results_new_series(),
            Sequel::Opponent(level) => self.results_next_opponent(self.bot_name(level)),
        }
    }

    /// `Most captures`.
    pub fn award(&self, award: Award) -> String {
        match award {
            Award::GreatestComeback(_) | Award::CameFromBehind(_) => self.award_comeback(),
            Award::MostCaptures(_) => self.award_most_captures(),
            Award::LongestWait(_) => self.award_longest_wait(),
            Award::MostCaptured(_) => self.award_most_captured(),
            Award::MostSixes(_) => self.award_most_sixes(),
            Award::NeverCaptured => self.award_never_captured(),
            Award::FirstPegHome => self.award_first_home(),
            Award::SixesInARow(_) => self.award_sixes_in_a_row(),
            Award::LongestJourney(_) => self.award_longest_journey(),
            Award::Captures(count) => self.captures_count(count),
            Award::PegsHome(count) => self.pegs_home(count),
            Award::Journey(steps) => self.steps(steps),
            Award::TookPart => self.award_took_part(),
        }
    }
}
