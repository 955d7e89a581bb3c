//! The order of the questions: a day's puzzles, the mistakes that are due, and then more.

use pyk_puzzles::{Book, PUZZLES_A_DAY};

use crate::components::quiz::Quiz;
use crate::data::progress::{Answers, Exercise, Progress};
use crate::world::Clock;

/// The rest wait behind "More puzzles", so that a day's set stays short.
const MOST_MISTAKES_A_DAY: usize = 3;

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleSource {
    /// Its place among the day's, from 0.
    Daily(usize),
    Mistake,
    /// Its number among the book's further puzzles, from 0.
    Extra(u32),
}

pub struct PuzzleSet {
    pub day: i64,
    pub answers: Answers,
    pub asked: Option<(PuzzleSource, Quiz)>,
    /// When it was opened or last answered, if it was opened as the day in play.
    pub touched: Option<u64>,
    /// The next is the last.
    waiting: Vec<(PuzzleSource, Exercise)>,
}

impl PuzzleSet {
    pub fn of(day: i64, progress: &Progress, clock: &dyn Clock) -> Self {
        let touched =
            (day == clock.today() || day == progress.day_in_play()).then(|| clock.now().millis());
        Self { day, answers: progress.answers(day), asked: None, touched, waiting: Vec::new() }
    }

    /// Asks the first of the day's puzzles that is open, or with `asks_all` the very first. Fails if
    /// the book is damaged.
    pub fn begin(&mut self, book: &Book, asks_all: bool, progress: &mut Progress) -> Option<()> {
        let five = book.daily(self.day).ok()?;
        let open = (0..PUZZLES_A_DAY).rev().filter(|&at| asks_all || self.answers[at].is_none());
        let daily = open.map(|at| Some((PuzzleSource::Daily(at), Exercise::of_puzzle(&five[at])?)));
        self.waiting = daily.collect::<Option<_>>()?;
        if self.waiting.is_empty() {
            // Two devices may each have answered some, and the day is yet to be counted.
            progress.answer_daily(self.day, self.answers, self.touched);
        } else if self.touched.is_some() {
            self.add_mistakes(progress, MOST_MISTAKES_A_DAY);
        }
        self.ask_the_next();
        Some(())
    }

    /// Queues the mistakes that are due, and one of the book's further puzzles. Fails if the book is
    /// damaged.
    pub fn add_more(&mut self, book: &Book, progress: &Progress) -> Option<()> {
        if self.asked.is_none() {
            self.add_mistakes(progress, usize::MAX);
        }
        let number = progress.extras_answered();
        let exercise = Exercise::of_puzzle(&book.extra(number as usize).ok()?)?;
        self.waiting.insert(0, (PuzzleSource::Extra(number), exercise));
        Some(())
    }

    fn add_mistakes(&mut self, progress: &Progress, most: usize) {
        for exercise in progress.mistakes_due().into_iter().take(most) {
            self.waiting.insert(0, (PuzzleSource::Mistake, exercise));
        }
    }

    pub fn ask_the_next(&mut self) {
        self.asked =
            self.waiting.pop().map(|(source, exercise)| (source, Quiz::of_puzzle(exercise)));
    }

    /// Writes down the answer to the question that is asked.
    pub fn note_answer(&mut self, is_right: bool, progress: &mut Progress, clock: &dyn Clock) {
        match &self.asked {
            Some((PuzzleSource::Daily(place), _)) => {
                self.answers[*place].get_or_insert(is_right);
                progress.answer_daily(self.day, self.answers, self.touched);
                let stored = progress.answers(self.day);
                self.answers = std::array::from_fn(|place| stored[place].or(self.answers[place]));
            }
            Some((PuzzleSource::Mistake, quiz)) => {
                progress.answer_mistake(quiz.exercise(), is_right)
            }
            Some((PuzzleSource::Extra(number), _)) => progress.answer_extra(*number),
            None => {}
        }
        if self.day == clock.today() || self.is_within_grace(progress) {
            self.touched = Some(clock.now().millis());
        }
    }

    pub fn is_within_grace(&self, progress: &Progress) -> bool {
        self.touched.is_some_and(|touched| progress.is_within_grace(touched))
    }
}
