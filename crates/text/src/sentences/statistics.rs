//! The statistics, the family table and the die.

use pyk_client::features::statistics::{Career, DiceChart, Fairness, Who};
use pyk_game::DiceSource;
use pyk_game::coach::DiceStats;

use super::games::BETWEEN_FACTS;
use crate::{Text, isolated};

impl Text {
    /// A person's whole name, or what stands for one.
    pub fn who(&self, who: &Who) -> String {
        match who {
            Who::Named(name) => isolated(name),
            Who::Visitor(name) => self.statistics_visitor(isolated(name)),
            Who::Others => self.statistics_others(),
            Who::Bots => self.bots(),
            Who::Bot(level, before) => self.bot_name_after(*level, *before),
        }
    }

    /// `2 games · 1 win · 5 captures`.
    pub fn career(&self, career: &Career) -> String {
        let (games, wins) = (career.places.games(), career.places.wins);
        [self.games(games), self.wins_count(wins), self.captures_count(career.captures)]
            .join(BETWEEN_FACTS)
    }

    /// The accuracy with the number of games that it rests on, once there is one.
    pub fn judged_accuracy(&self, career: &Career) -> Option<String> {
        let percent = career.accuracy.percent()?;
        Some(self.graded(percent, self.statistics_accuracy(self.games(career.judged), percent)))
    }

    /// The answer to "Is the die fair?"
    pub fn dice_verdict(&self, fairness: Fairness) -> String {
        match fairness {
            Fairness::TooFewPops => self.dice_too_few(),
            Fairness::Set => self.dice_set(),
            Fairness::Fair => self.dice_fair(),
            Fairness::Uneven => self.dice_uneven(),
            Fairness::VeryUneven => self.dice_very_uneven(),
        }
    }

    /// Where the pops come from, and that a long wait for a six is common.
    pub fn dice_origin(&self, source: DiceSource) -> String {
        let origin = match source {
            DiceSource::Random => self.from_random(),
            DiceSource::Set => self.from_link(),
            DiceSource::Real => self.from_real(),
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
        let (once, somewhere) = (self.chance_of_no_six(wait), self.percent(chart.chance_of_wait));
        format!("{range} {}", self.longest_wait(once, self.pops(wait), somewhere))
    }

    fn chance_of_no_six(&self, pops: u32) -> String {
        self.percent(DiceStats::chance_of_no_six(pops) as f32)
    }
}
