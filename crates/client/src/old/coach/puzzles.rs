//! A day's puzzles, then the mistakes that are due, the day's result, and more for who wants them.

use std::collections::VecDeque;

use chrono::NaiveDate;
use pyk_puzzles::{Book, PUZZLES_A_DAY};

use super::diary::{Answers, Day, Extras, Kept};
use super::progress::Progress;
use super::quiz::{Quiz, QuizInput};
use super::riddle::Riddle;
use crate::context::Context;
use crate::effect::{Asset, Effect, Focus, Sound, Ticket};
use crate::news::News;
use crate::notice::CoachNotice;
use crate::route::{Route, Screen};

/// The rest wait behind "More puzzles", so that a day's set stays short.
const MOST_MISTAKES_A_DAY: usize = 3;

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// Its place among the day's, from 0.
    Daily(usize),
    Mistake,
    /// Its number among the book's further puzzles, from 0.
    Extra(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleStage {
    Fetching,
    /// The book could not be had.
    Missing,
    Asking(Source),
    Result,
}

/// The day's result, which spoils nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub date: String,
    pub is_today: bool,
    pub answers: Answers,
    pub streak: u32,
}

impl Score {
    pub fn right(&self) -> usize {
        self.answers.iter().filter(|&&answer| answer == Some(true)).count()
    }
}

pub struct Puzzles {
    day: i32,
    /// As it was when the screen opened, so that a set begun before midnight counts.
    is_today: bool,
    /// A link to a day shows all its puzzles, also those that have been answered.
    is_from_link: bool,
    answers: Answers,
    fetch: Option<Ticket>,
    book: Option<Book>,
    asked: Option<(Source, Quiz)>,
    waiting: VecDeque<(Source, Riddle)>,
    sharing: Option<Sharing>,
}

struct Sharing {
    ticket: Ticket,
    text: String,
    is_copying: bool,
}

impl Puzzles {
    pub(super) fn open(cx: &mut Context, progress: &Progress, linked: Option<i32>) -> Self {
        let day = linked.unwrap_or(cx.today() as i32);
        Self {
            day,
            is_today: i64::from(day) == cx.today(),
            is_from_link: linked.is_some(),
            answers: progress.days.answers(day.into()),
            fetch: Some(cx.fetch(Asset::PuzzleBook)),
            book: None,
            asked: None,
            waiting: VecDeque::new(),
            sharing: None,
        }
    }

    pub(super) fn hear(&mut self, cx: &mut Context, progress: &mut Progress, news: &News) {
        if let News::Fetched(ticket, text) = news
            && self.fetch.take_if(|ours| ours == ticket).is_some()
        {
            self.book = text.as_deref().and_then(|text| Book::parse(text).ok());
            if self.begin(cx, progress).is_none() {
                self.book = None;
                cx.tell(CoachNotice::NoPuzzles);
            }
        } else if let News::Done(ticket, has_worked) = news
            && let Some(sharing) = self.sharing.take_if(|sharing| sharing.ticket == *ticket)
        {
            match (sharing.is_copying, has_worked) {
                (false, true) => {}
                (false, false) => self.copy(cx, sharing.text),
                (true, true) => cx.tell(CoachNotice::ResultCopied),
                (true, false) => cx.tell(CoachNotice::CannotCopy(sharing.text)),
            }
        }
    }

    pub(super) fn fetch_again(&mut self, cx: &mut Context) {
        if self.stage() == PuzzleStage::Missing {
            cx.notice = None;
            self.fetch = Some(cx.fetch(Asset::PuzzleBook));
        }
    }

    fn begin(&mut self, cx: &mut Context, progress: &mut Progress) -> Option<()> {
        let five = self.book.as_ref()?.daily(self.day.into()).ok()?;
        let open = (0..PUZZLES_A_DAY).filter(|&n| self.is_from_link || self.answers[n].is_none());
        let daily = open.map(|n| Some((Source::Daily(n), Riddle::of_puzzle(&five[n])?)));
        self.waiting = daily.collect::<Option<_>>()?;
        if self.waiting.is_empty() {
            self.write_down(cx, progress);
        } else if self.is_today {
            let due = progress.missed.due(cx.today()).into_iter().take(MOST_MISTAKES_A_DAY);
            self.waiting.extend(due.map(|riddle| (Source::Mistake, riddle)));
        }
        self.ask_the_next(cx);
        Some(())
    }

    fn ask_the_next(&mut self, cx: &mut Context) {
        let next = self.waiting.pop_front();
        self.asked = next.map(|(source, riddle)| (source, Quiz::of_puzzle(riddle)));
        cx.emit(Effect::Focus(Focus::Home));
    }

    pub(super) fn answer(&mut self, cx: &mut Context, progress: &mut Progress, input: QuizInput) {
        let Some((source, quiz)) = &mut self.asked else { return };
        let Some(is_right) = quiz.handle(cx, input) else { return };
        match *source {
            Source::Daily(place) => {
                self.answers[place].get_or_insert(is_right);
                self.write_down(cx, progress);
            }
            Source::Mistake => progress.missed.answer(cx, quiz.riddle(), is_right),
            Source::Extra(number) => progress.extras.add(cx, "", Extras(number.saturating_add(1))),
        }
    }

    /// A peep at a day to come leaves no trace, so that it can still be played when it comes.
    fn write_down(&mut self, cx: &mut Context, progress: &mut Progress) {
        let day = i64::from(self.day);
        if self.is_today || day < cx.today() {
            let is_kept = self.is_today && self.answers.iter().all(Option::is_some);
            let kept = is_kept.then(|| Kept::now(cx, day));
            progress.days.add(cx, &day.to_string(), Day { answers: self.answers, kept });
            self.answers = progress.days.answers(day);
        }
    }

    /// After a verdict, and from the result on to further puzzles.
    pub(super) fn next(&mut self, cx: &mut Context, progress: &Progress) {
        match &self.asked {
            Some((_, quiz)) if quiz.verdict().is_none() => return,
            Some((Source::Daily(_) | Source::Mistake, _)) if self.waiting.is_empty() => {
                cx.sound(Sound::AtLast);
            }
            Some((Source::Daily(_) | Source::Mistake, _)) => {}
            Some((Source::Extra(_), _)) => self.add_an_extra(cx, progress),
            None => {
                let due = progress.missed.due(cx.today());
                self.waiting.extend(due.into_iter().map(|riddle| (Source::Mistake, riddle)));
                self.add_an_extra(cx, progress);
            }
        }
        self.ask_the_next(cx);
    }

    fn add_an_extra(&mut self, cx: &mut Context, progress: &Progress) {
        let Some(book) = &self.book else { return };
        let Extras(number) = progress.extras.get("").copied().unwrap_or_default();
        match book.extra(number as usize).ok().and_then(|puzzle| Riddle::of_puzzle(&puzzle)) {
            Some(riddle) => self.waiting.push_back((Source::Extra(number), riddle)),
            None => cx.tell(CoachNotice::NoPuzzles),
        }
    }

    pub(super) fn share(&mut self, cx: &mut Context, words: String) {
        let route = Route::from(Screen::Puzzles(Some(self.day)));
        let link = format!("{}{route}", cx.world.device.site);
        let text = format!("{words}\n{link}");
        let ticket = cx.request(|ticket| Effect::Share { ticket, text: Some(words), link });
        self.sharing = Some(Sharing { ticket, text, is_copying: false });
    }

    fn copy(&mut self, cx: &mut Context, text: String) {
        let ticket = cx.request(|ticket| Effect::Copy { ticket, text: text.clone() });
        self.sharing = Some(Sharing { ticket, text, is_copying: true });
    }

    pub(super) fn quiz(&self) -> Option<&Quiz> {
        self.asked.as_ref().map(|(_, quiz)| quiz)
    }

    pub(super) fn quiz_mut(&mut self) -> Option<&mut Quiz> {
        self.asked.as_mut().map(|(_, quiz)| quiz)
    }

    pub const fn stage(&self) -> PuzzleStage {
        match (&self.asked, &self.book, self.fetch) {
            (Some((source, _)), ..) => PuzzleStage::Asking(*source),
            (None, Some(_), _) => PuzzleStage::Result,
            (None, None, Some(_)) => PuzzleStage::Fetching,
            (None, None, None) => PuzzleStage::Missing,
        }
    }

    pub(super) fn score(&self, streak: u32) -> Score {
        let date = NaiveDate::from_epoch_days(self.day).unwrap_or_default().to_string();
        Score { date, is_today: self.is_today, answers: self.answers, streak }
    }
}
