//! The day's puzzles, their result, and more for whoever wants them.

mod set;
mod sharing;

use chrono::NaiveDate;
use pyk_puzzles::Book;
use pyk_rules::Rules;

use self::set::PuzzleSet;
pub use self::set::PuzzleSource;
use self::sharing::ResultSharing;
use crate::components::quiz::{QuizInput, QuizView, verdict_effects};
use crate::data::helpers::usual_helpers;
use crate::data::progress::{Answers, Progress};
use crate::data::{Change, Data};
use crate::effect::{Asset, Effect, Focus, Reply, Sound, Ticket};
use crate::feature::{Event, Feature};
use crate::notice::Notice;
use crate::response::Response;
use crate::route::{Route, Screen};
use crate::taps::Taps;
use crate::world::Clock;

/// How often a set from before midnight is looked at. One long timer would stop while a phone sleeps.
const LOOK_AGAIN_MS: u32 = 10_000;

pub struct Puzzles {
    /// A link to a day stays on that day, and shows its answered puzzles too.
    is_from_link: bool,
    set: PuzzleSet,
    book: Option<Book>,
    fetch: Option<Ticket>,
    timer: Option<Ticket>,
    sharing: ResultSharing,
}

#[derive(Clone, Debug)]
pub enum Input {
    Quiz(QuizInput),
    /// From the day's result to further puzzles.
    More,
    /// From another day's result to today's puzzles.
    Today,
    /// Shares the day's result in these words, and a link to that day.
    Share(String),
    FetchAgain,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub stage: PuzzleStage,
    pub score: DayScore,
    pub quiz: Option<QuizView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleStage {
    Fetching,
    /// The book could not be had.
    Missing,
    Asking(PuzzleSource),
    Result,
}

/// The day's result, which spoils nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DayScore {
    pub date: String,
    pub is_today: bool,
    pub answers: Answers,
    /// Only for a set that was played in its time.
    pub streak: Option<u32>,
    /// The missed mistakes that come first among further puzzles.
    pub mistakes: usize,
}

impl DayScore {
    pub fn right(&self) -> usize {
        self.answers.iter().filter(|&&answer| answer == Some(true)).count()
    }
}

pub struct Needs<'a> {
    progress: &'a mut Progress,
    rules_on_show: &'a mut Option<Rules>,
    clock: &'a dyn Clock,
    taps: &'a Taps,
    site: &'a str,
    must_confirm: bool,
}

impl Feature for Puzzles {
    type Input = Input;
    type View = View;
    type Needs<'a> = Needs<'a>;

    fn needs(data: &mut Data) -> Needs<'_> {
        let Data { progress, rules_on_show, clock, taps, device, settings, .. } = data;
        let (site, must_confirm) = (&device.site, usual_helpers(settings).confirm);
        Needs { progress, rules_on_show, clock: &**clock, taps, site, must_confirm }
    }

    fn update(&mut self, event: Event<Input>, mut needs: Needs) -> Response {
        let response = match event {
            Event::Opened => self.fetch_the_book().and(self.follow_the_calendar(true, &mut needs)),
            Event::Input(input) => self.handle(input, &mut needs),
            Event::Reply(_, Reply::Fetched(text)) => {
                (self.book, self.fetch) = (text.and_then(|text| Book::parse(&text).ok()), None);
                self.begin(needs.progress)
            }
            Event::Reply(ticket, Reply::Done(has_worked)) => self.sharing.hear(ticket, has_worked),
            Event::Reply(ticket, _) if self.timer == Some(ticket) => {
                self.follow_the_calendar(true, &mut needs)
            }
            Event::Changed(Change::Day) => {
                self.follow_the_calendar(self.set.asked.is_some(), &mut needs)
            }
            Event::Closed => {
                *needs.rules_on_show = None;
                return Response::default();
            }
            Event::Reply(..) | Event::Changed(_) | Event::Covered(_) => Response::default(),
        };
        let asked = self.set.asked.as_ref();
        *needs.rules_on_show = Some(asked.map_or(Rules::CLASSIC, |(_, quiz)| quiz.rules()));
        response
    }

    fn view(&self, data: &Data) -> View {
        let set = &self.set;
        let stage = match set.asked {
            Some((source, _)) => PuzzleStage::Asking(source),
            None if self.book.is_some() => PuzzleStage::Result,
            None if self.fetch.is_some() => PuzzleStage::Fetching,
            None => PuzzleStage::Missing,
        };
        let is_today = set.day == data.clock.today();
        let score = DayScore {
            date: NaiveDate::from_epoch_days(set.day as i32).unwrap_or_default().to_string(),
            is_today,
            answers: set.answers,
            streak: (is_today || set.is_within_grace(&data.progress))
                .then(|| data.progress.streak()),
            mistakes: if set.asked.is_none() { data.progress.mistakes_due().len() } else { 0 },
        };
        let quiz =
            set.asked.as_ref().map(|(_, quiz)| quiz.view(usual_helpers(&data.settings).confirm));
        View { stage, score, quiz }
    }
}

impl Puzzles {
    pub fn new(data: &Data, linked_day: Option<i32>) -> Self {
        let day = linked_day.map_or_else(|| data.progress.day_in_play(), i64::from);
        Self {
            is_from_link: linked_day.is_some(),
            set: PuzzleSet::of(day, &data.progress, &*data.clock),
            book: None,
            fetch: None,
            timer: None,
            sharing: ResultSharing::default(),
        }
    }

    fn handle(&mut self, input: Input, needs: &mut Needs) -> Response {
        match input {
            Input::Quiz(QuizInput::Next) => self.go_on(needs).into(),
            Input::Quiz(input) => self.answer(input, needs).into(),
            Input::More if self.set.asked.is_none() => self.ask_more(needs.progress),
            Input::Today if self.is_from_link => Screen::Puzzles(None).into(),
            Input::Today => self.turn_to_today(needs),
            Input::Share(words) => {
                let route = Route::from(Screen::Puzzles(Some(self.set.day as i32)));
                self.sharing.begin(words, format!("{}{route}", needs.site))
            }
            Input::FetchAgain if self.book.is_none() && self.fetch.is_none() => {
                Response::without_notice().and(self.fetch_the_book())
            }
            Input::More | Input::FetchAgain => Response::default(),
        }
    }

    fn fetch_the_book(&mut self) -> Response {
        let mut response = Response::default();
        self.fetch = Some(response.fetch(Asset::PuzzleBook));
        response
    }

    fn begin(&mut self, progress: &mut Progress) -> Response {
        let begun =
            self.book.as_ref().and_then(|book| self.set.begin(book, self.is_from_link, progress));
        if begun.is_none() {
            self.book = None;
            return Notice::NoPuzzles.into();
        }
        Focus::Home.into()
    }

    fn answer(&mut self, input: QuizInput, needs: &mut Needs) -> Option<Response> {
        let (_, quiz) = self.set.asked.as_mut()?;
        let is_right = quiz.handle(input, needs.taps, needs.must_confirm)?;
        self.set.note_answer(is_right, needs.progress, needs.clock);
        Some(verdict_effects(is_right))
    }

    fn go_on(&mut self, needs: &mut Needs) -> Option<Response> {
        let (source, _) = self.set.asked.as_ref().filter(|(_, quiz)| quiz.is_answered())?;
        if let PuzzleSource::Extra(_) = source {
            // Further puzzles never end, so they must give way to a new day's.
            return Some(match self.is_outdated(needs.clock) {
                true => self.turn_to_today(needs),
                false => self.ask_more(needs.progress),
            });
        }
        self.set.ask_the_next();
        let fanfare = self.set.asked.is_none().then_some(Effect::Sound(Sound::AtLast));
        Some(Response::from(fanfare).and(Focus::Home))
    }

    fn ask_more(&mut self, progress: &Progress) -> Response {
        let added = self.book.as_ref().and_then(|book| self.set.add_more(book, progress));
        self.set.ask_the_next();
        Response::from(Focus::Home).and(added.is_none().then_some(Notice::NoPuzzles))
    }

    fn is_outdated(&self, clock: &dyn Clock) -> bool {
        !self.is_from_link && self.set.day != clock.today()
    }

    /// Turns to today's set, unless the old one `may_stay` and was touched a short while ago.
    fn follow_the_calendar(&mut self, may_stay: bool, needs: &mut Needs) -> Response {
        if !self.is_outdated(needs.clock) {
            Response::default()
        } else if may_stay && self.set.is_within_grace(needs.progress) {
            let mut response = Response::default();
            self.timer = Some(response.wake_after(LOOK_AGAIN_MS));
            response
        } else {
            self.turn_to_today(needs)
        }
    }

    fn turn_to_today(&mut self, needs: &mut Needs) -> Response {
        self.set = PuzzleSet::of(needs.clock.today(), needs.progress, needs.clock);
        self.book.is_some().then(|| self.begin(needs.progress)).into()
    }
}
