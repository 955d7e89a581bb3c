use pyk_bot::{Chances, Effort, chances};
use pyk_rules::{Choice, Colour, Position, Rule};
use serde::{Deserialize, Serialize};

use super::decision::Decision;
use super::faces::Faces;
use super::{Accuracies, Grade, Mistake, Report, turning_points};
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
    /// What the others' choices gave to the side, or took from it.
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
    /// For each of those, whether it counts towards its colour's accuracy.
    is_own: Vec<bool>,
    race_turns: usize,
    winner: Option<Colour>,
    start: Position,
    chart: Vec<Chances>,
    reviewed: usize,
    accounts: [Account; 4],
    accuracies: Accuracies,
    /// The costliest first.
    mistakes: Vec<Mistake>,
    suspect: Option<Suspect>,
}

/// A move that is yet to be confirmed as a mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Suspect {
    mistake: Mistake,
    /// The mover's chance after the better move, once that has been searched.
    better: Option<f32>,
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
        Self {
            choices,
            is_own: (0..game.turns().len()).map(|turn| game.is_own_turn(turn)).collect(),
            race_turns: game.race_turns(),
            winner: game.winner().filter(|&leader| game.has_won(leader)),
            start,
            chart,
            reviewed: 0,
            accounts: Colour::ALL.map(account),
            accuracies: Accuracies::default(),
            mistakes: Vec::new(),
            suspect: None,
        }
    }

    /// Does a little more, in hundredths of a second: one pop, or half of the second look at a
    /// suspect move. Tells whether work is left.
    pub fn step(&mut self) -> bool {
        if let Some(suspect) = self.suspect.take() {
            self.look_again(suspect);
        } else if let Some(&choice) = self.choices.get(self.reviewed) {
            self.suspect = self.review(&choice).map(|mistake| Suspect { mistake, better: None });
        }
        if self.suspect.is_none() && !self.is_done() {
            self.reviewed += 1;
        }
        !self.is_done()
    }

    /// Master spends no time on a move that looks bad, so before one is flagged it gets a full
    /// search of its own, and so does the better move.
    fn look_again(&mut self, Suspect { mistake, better }: Suspect) {
        let worth = |choice: Choice| chances(&choice.after(), Effort::Full)[choice.colour()];
        match better {
            None => self.suspect = Some(Suspect { mistake, better: Some(worth(mistake.better)) }),
            Some(better) if better - worth(mistake.played) >= Grade::SLIP => {
                let costlier = self.mistakes.iter().take_while(|other| other.loss >= mistake.loss);
                self.mistakes.insert(costlier.count(), mistake);
            }
            Some(_) => {}
        }
    }

    /// Books a pop and its move, and gives the mistake that the move seems to be.
    fn review(&mut self, choice: &Choice) -> Option<Mistake> {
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
                account.own_choices -= decision.loss();
                account.remainder += doubt;
            } else {
                // Even a choice that costs the mover nothing can hit one opponent and spare another.
                account.others_choices += shift(colour) - doubt_of_each_opponent;
                account.remainder += doubt_of_each_opponent;
            }
            account.result = after[colour];
        }
        self.chart[self.reviewed + 1] = after;
        let is_own = self.is_own[self.reviewed];
        if is_own {
            self.accuracies.count(&decision);
        }
        decision.mistake(self.reviewed, !is_own)
    }

    /// All that has been found so far. It names no winner until the review has got that far.
    pub fn report(&self) -> Report {
        Report {
            chart: self.chart.clone(),
            race_turns: self.race_turns,
            winner: self.winner.filter(|_| self.reviewed >= self.race_turns),
            turning_points: turning_points::find(&self.choices[..self.race_turns], &self.chart),
            mistakes: self.mistakes.clone(),
            accuracies: self.accuracies,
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
