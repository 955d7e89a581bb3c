//! Each person's figures over all games, and the die's.

use std::cmp::Reverse;

use pyk_game::DiceSource;
use pyk_game::coach::{Accuracy, DiceStats, Summary};

use super::dice::DiceReport;
use super::recount::Tally;
use super::roster::{Outcome, Places, Portrait, Roster, Sitter, Who};
use crate::coach;
use crate::context::Context;

const MOST_GAMES_IN_HISTORY: usize = 30;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    /// Those with the most games first.
    pub people: Vec<(Portrait, Figures)>,
    /// Every pop that the device drew, in finished games or not.
    pub dice: DiceReport,
}

/// Of one person's games that have a winner.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Figures {
    pub places: Places,
    pub captures: u32,
    /// In percent.
    pub accuracy: Option<u8>,
    /// How many games the accuracy rests on.
    pub judged: u32,
    /// The accuracy in the last of those, in percent, the oldest first.
    pub history: Vec<u8>,
}

#[derive(Debug, Default)]
struct Career {
    figures: Figures,
    accuracy: Accuracy,
}

impl Career {
    fn add_accuracy(&mut self, accuracy: Accuracy) {
        let Some(percent) = accuracy.percent() else { return };
        self.accuracy = self.accuracy + accuracy;
        self.figures.accuracy = self.accuracy.percent();
        self.figures.judged += 1;
        if self.figures.history.len() < MOST_GAMES_IN_HISTORY {
            self.figures.history.insert(0, percent);
        }
    }
}

#[derive(Debug, Default)]
pub struct StatisticsTally {
    people: Roster<Career>,
    dice: Roster<DiceStats>,
}

impl Tally for StatisticsTally {
    type Total = Statistics;

    fn add(&mut self, cx: &Context, game: &Summary) {
        let stints = game.stints.iter();
        let stints: Vec<_> = stints
            .map(|stint| (Sitter::across(&cx.people, game, stint.colour, &stint.seat), stint))
            .collect();
        for (sitter, stint) in stints.iter().filter(|_| game.dice_source == DiceSource::Random) {
            self.dice.entry(sitter).add(&stint.dice);
        }
        let accuracies = coach::accuracies(&cx.world.store, game).unwrap_or_default();
        for Outcome { sitter, colours, place } in Outcome::all(&cx.people, game) {
            let career = self.people.entry(&sitter);
            let own = stints.iter().filter(|(other, _)| other.is(&sitter));
            career.figures.places.add(place);
            career.figures.captures += own.map(|(_, stint)| stint.captures).sum::<u32>();
            let of_colours = colours.into_iter().map(|colour| accuracies[colour]);
            career.add_accuracy(of_colours.fold(Accuracy::default(), |sum, one| sum + one));
        }
    }

    fn total(self) -> Statistics {
        let careers = self.people.entries.into_iter();
        let mut people: Vec<_> = careers.map(|(who, career)| (who, career.figures)).collect();
        people.sort_by_key(|(_, figures)| Reverse(figures.places.games()));
        let mut dice = DiceReport::of(DiceSource::Random, self.dice);
        dice.charts.sort_by_key(|chart| (chart.portrait.who == Who::Bots, Reverse(chart.pops())));
        Statistics { people, dice }
    }
}
