//! Adding up all the games, a slice at a time.

use pyk_game::coach::{DiceStats, Summary};
use pyk_game::{DiceSource, GameId};

use super::Subject;
use super::careers::{self, Career};
use super::dice::{DiceChart, DiceReport};
use super::family::{FamilyTable, FamilyTally};
use super::players::{ByPlayer, Placing, Portrait, Who, ranked};
use crate::data::people::People;
use crate::data::{Data, evening};
use crate::slices::run_a_slice;

#[derive(Default)]
pub struct Totals {
    pub careers: Vec<(Portrait, Career)>,
    pub dice: DiceReport,
    pub charts: Vec<DiceChart>,
    pub today: FamilyTable,
    pub all_time: FamilyTable,
}

impl Totals {
    pub fn of_game(game: &Summary, people: &People) -> Self {
        let mut pops = ByPlayer::<DiceStats>::default();
        for time in &game.times_in_seats {
            pops.entry(&Portrait::within(game, time.colour, &time.seat, people)).add(&time.dice);
        }
        let charts = DiceChart::all(pops);
        Self { dice: DiceReport::of(game.dice_source, &charts), charts, ..Self::default() }
    }
}

/// A count that is under way.
#[derive(Default)]
pub struct Count {
    is_of_family: bool,
    /// The latest is the last.
    waiting: Vec<GameId>,
    careers: ByPlayer<Career>,
    pops: ByPlayer<DiceStats>,
    today: FamilyTally,
    all_time: FamilyTally,
}

impl Count {
    pub fn new(subject: Subject, data: &Data) -> Self {
        let waiting = data.games.catalogue().counted().rev().map(|game| game.id).collect();
        Self { is_of_family: subject == Subject::Family, waiting, ..Self::default() }
    }

    /// Tells whether that was all.
    pub fn add_some(&mut self, data: &Data) -> bool {
        run_a_slice(&*data.clock, &mut || {
            let Some(id) = self.waiting.pop() else { return false };
            data.games.catalogue().get(id).into_iter().for_each(|game| self.add(game, data));
            true
        })
    }

    fn add(&mut self, game: &Summary, data: &Data) {
        let placings = Placing::all(game, &data.people);
        if self.is_of_family {
            self.all_time.add(&placings);
            if evening::is_today(game, data.games.catalogue(), &*data.clock) {
                self.today.add(&placings);
            }
            return;
        }
        let mut captures = Vec::new();
        for time in &game.times_in_seats {
            let player = Portrait::across(game, time.colour, &time.seat, &data.people);
            if game.dice_source == DiceSource::Random {
                self.pops.entry(&player).add(&time.dice);
            }
            captures.push((player, time.captures));
        }
        let accuracies = data.judgements.accuracies(game).unwrap_or_default();
        careers::add_game(&mut self.careers, &placings, &captures, &accuracies);
    }

    pub fn totals(self) -> Totals {
        let charts = ranked(DiceChart::all(self.pops), |chart| {
            (chart.portrait.who != Who::Bots, chart.pops())
        });
        Totals {
            careers: ranked(self.careers.entries, |(_, career)| career.places.games()),
            dice: DiceReport::of(DiceSource::Random, &charts),
            charts,
            today: self.today.table(),
            all_time: self.all_time.table(),
        }
    }
}
