use pyk_bot::{Chances, Effort, chances};
use pyk_rules::{Choice, Colour, Position, Rule};
use serde::{Deserialize, Serialize};

use super::decision::Decision;
use super::faces::Faces;
use super::marking::{Author, Marking};
use super::{Report, turning_points};
use crate::{Game, sides};

/// Where a side's result came from: `result = start + luck + own_choices + others_choices +
/// remainder`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Account {
    /// The chance before the first pop.
    pub start: f32,
    /// What everyone's pops changed, each against the average of the six faces.
    pub luck: f32,
    /// What the side's choices gave away. Never above zero.
    pub own_choices: f32,
    /// What the moves of others gave to the side or took from it, those of the page included.
    pub others_choices: f32,
    /// The bot's error: how its opinion of each position changed as it looked a pop further.
    pub remainder: f32,
    /// 1 for a win and 0 for a loss; until then, the chance where the review stands.
    pub result: f32,
}

/// A game gone through pop by pop. The chart is there at once, and [`Review::step`] does the rest.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    choices: Vec<Choice>,
    authors: Vec<Author>,
    race_turns: usize,
    winner: Option<Colour>,
    leaders: Vec<Colour>,
    start: Position,
    chart: Vec<Chances>,
    reviewed: usize,
    accounts: [Account; 4],
    marking: Marking,
}

impl Review {
    /// Draws the chart at a glance, in about a millisecond.
    pub fn new(game: &Game) -> Self {
        let choices: Vec<Choice> = game.turns().iter().map(|turn| turn.choice).collect();
        let start = game.first_position();
        let first = chances(&start, Effort::Quick);
        let mut chart = vec![first];
        for choice in &choices {
            chart.push(chances(&choice.after(), Effort::Glance));
        }
        let account = |c| Account { start: first[c], result: first[c], ..Account::default() };
        let is_cut_short = game.is_time_up() && game.first_home().is_none();
        let leaders = game.places().into_iter().filter(|it| is_cut_short && it.place == 1);
        Self {
            choices,
            authors: (0..game.turns().len()).map(|turn| Author::of(game, turn)).collect(),
            race_turns: game.race_turns(),
            winner: game.winner().filter(|&leader| game.has_won(leader)),
            leaders: leaders.map(|standing| standing.side).collect(),
            start,
            chart,
            reviewed: 0,
            accounts: Colour::ALL.map(account),
            marking: Marking::default(),
        }
    }

    /// Does a little more, in hundredths of a second: one pop, or half of the second look at a
    /// suspect move. Tells whether work is left.
    pub fn step(&mut self) -> bool {
        if self.marking.has_suspect() {
            self.marking.look_again();
        } else if let Some(&choice) = self.choices.get(self.reviewed)
            && let Some(decision) = self.book(&choice)
        {
            self.marking.mark(&decision, self.reviewed, self.authors[self.reviewed]);
        }
        if !self.marking.has_suspect() && !self.is_done() {
            self.reviewed += 1;
        }
        !self.is_done()
    }

    /// Enters a pop and its move in the accounts and the chart.
    fn book(&mut self, choice: &Choice) -> Option<Decision> {
        let is_in_race = self.reviewed < self.race_turns;
        let faces = Faces::of(choice, is_in_race)?;
        let (popped, after) = (faces.after(choice.die()), faces.played);
        let decision = Decision::of(choice)?;

        let shift = |colour| after[colour] - popped[colour];
        // The hint and the search for luck each put a price on the choice, and this is the gap.
        let doubt = shift(choice.colour()) + decision.loss();
        let doubt_of_each_opponent = -doubt / (sides(&self.start).len() - 1) as f32;

        for colour in self.start.colours().filter(|_| is_in_race) {
            let (account, mean) = (&mut self.accounts[colour.index()], faces.mean(colour));
            account.luck += popped[colour] - mean;
            // The position was judged as the result of the last move, and again by the six faces.
            account.remainder += mean - account.result;
            if self.start.allied(colour, choice.colour()) {
                match self.authors[self.reviewed] {
                    Author::Page => account.others_choices -= decision.loss(),
                    _ => account.own_choices -= decision.loss(),
                }
                account.remainder += doubt;
            } else {
                // Even a choice that costs the mover nothing can hit one opponent and spare another.
                account.others_choices += shift(colour) - doubt_of_each_opponent;
                account.remainder += doubt_of_each_opponent;
            }
            account.result = after[colour];
        }
        self.chart[self.reviewed + 1] = after;
        Some(decision)
    }

    /// All that has been found so far. It names no winner until the review has got that far.
    pub fn report(&self) -> Report {
        Report {
            chart: self.chart.clone(),
            race_turns: self.race_turns,
            winner: self.winner.filter(|_| self.reviewed >= self.race_turns),
            turning_points: turning_points::find(&self.choices[..self.race_turns], &self.chart),
            mistakes: self.marking.mistakes.clone(),
            accuracies: self.marking.accuracies(),
            best_moves: self.marking.best_moves,
            leaders: self.leaders.clone(),
            accounts: self.accounts,
            two_sets: self.start.rules().has(Rule::Teams),
        }
    }

    /// How many pops have been reviewed, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.reviewed, self.choices.len())
    }

    /// The chances after 0, 1, 2, … turns: one more entry than there are turns. Once a colour has
    /// won, they are the chances of taking the next place.
    pub fn chart(&self) -> &[Chances] {
        &self.chart
    }

    fn is_done(&self) -> bool {
        self.reviewed == self.choices.len()
    }
}
