//! The coach's long jobs. Each answer takes one short slice, so that a bot never waits behind a
//! whole game; asking the same again goes on from there.

use std::cell::RefCell;

use pyk_bot::Chances;
use pyk_game::Game;
use pyk_game::coach::{Accuracies, AccuracyCheck, Form, Report, Review};
use serde::{Deserialize, Serialize};

const REVIEW_STEPS_A_SLICE: usize = 4;

/// A game travels as its record.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CoachQuestion {
    /// The chart at a glance, for while the review is being made.
    Chart(String),
    Review(String),
    Judge(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CoachAnswer {
    Chart(Vec<Chances>),
    /// Ask again. A review tells how many turns it has gone through.
    Unfinished(usize),
    Reviewed(Box<Report>),
    /// The accuracy and the form of each colour that a person gets the result of.
    Judged(Accuracies, Box<[Form; 4]>),
    Unreadable,
}

/// A job that was begun, with the question that it answers.
type AtHand<Job> = Option<(CoachQuestion, Job)>;

thread_local! {
    static REVIEW: RefCell<AtHand<Review>> = const { RefCell::new(None) };
    static ASSESSMENT: RefCell<AtHand<Assessment>> = const { RefCell::new(None) };
}

impl CoachQuestion {
    pub(super) fn answer(self) -> CoachAnswer {
        let (Self::Chart(record) | Self::Review(record) | Self::Judge(record)) = &self;
        let game = || Game::from_json(record).ok();
        let answer = match &self {
            Self::Chart(_) => {
                game().map(|game| CoachAnswer::Chart(Review::new(&game).chart().into()))
            }
            Self::Review(_) => REVIEW.with_borrow_mut(|at_hand| {
                self.go_on(at_hand, || Some(Review::new(&game()?)), review_a_slice)
            }),
            Self::Judge(_) => ASSESSMENT.with_borrow_mut(|at_hand| {
                self.go_on(at_hand, || Some(Assessment::new(game()?)), Assessment::slice)
            }),
        };
        answer.unwrap_or(CoachAnswer::Unreadable)
    }

    fn go_on<Job>(
        &self,
        at_hand: &mut AtHand<Job>,
        begin: impl FnOnce() -> Option<Job>,
        slice: impl FnOnce(&mut Job) -> CoachAnswer,
    ) -> Option<CoachAnswer> {
        let begun = at_hand.take().filter(|(question, _)| question == self);
        let mut job = begun.map(|(_, job)| job).or_else(begin)?;
        let answer = slice(&mut job);
        *at_hand = matches!(answer, CoachAnswer::Unfinished(_)).then(|| (self.clone(), job));
        Some(answer)
    }
}

fn review_a_slice(review: &mut Review) -> CoachAnswer {
    match (0..REVIEW_STEPS_A_SLICE).all(|_| review.step()) {
        true => CoachAnswer::Unfinished(review.progress().0),
        false => CoachAnswer::Reviewed(Box::new(review.report())),
    }
}

struct Assessment {
    game: Game,
    check: AccuracyCheck,
    /// The turns that are yet to be rated.
    unrated: Vec<usize>,
    forms: [Form; 4],
}

impl Assessment {
    fn new(game: Game) -> Self {
        let credited = game.credited();
        let is_rated = |&turn: &usize| {
            let choice = game.turns()[turn].choice;
            credited[choice.colour()].is_person() && !choice.is_stuck()
        };
        let unrated = (0..game.turns().len()).filter(is_rated).collect();
        Self { check: AccuracyCheck::new(&game), unrated, forms: Default::default(), game }
    }

    /// One choice, for the rating and then for the accuracy.
    fn slice(&mut self) -> CoachAnswer {
        if let Some(turn) = self.unrated.pop() {
            let form = &mut self.forms[self.game.turns()[turn].choice.colour().index()];
            *form = *form + Form::of_turn(&self.game, turn);
        } else if let Some(accuracies) = self.check.step() {
            return CoachAnswer::Judged(accuracies, self.forms.into());
        }
        CoachAnswer::Unfinished(0)
    }
}
