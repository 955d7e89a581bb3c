//! What the judge of moves is spent on: the review, learning from mistakes, the daily puzzles, the
//! ladder and the rating.

mod diary;
mod judging;
mod ladder;
mod learn;
mod missed;
pub(crate) mod notebook;
mod progress;
mod puzzles;
mod quiz;
mod riddle;
mod study;

use std::collections::HashMap;

use pyk_bot::Level;
use pyk_game::{GameId, Name};

pub use self::diary::{Answers, Today};
use self::judging::Judge;
pub use self::judging::{accuracies, judged_game};
pub use self::ladder::{Ladder, Rung, Tally, WINS_FOR_A_RUNG, next_opponent};
pub use self::learn::{Learn, LearnStage};
use self::progress::Progress;
pub use self::progress::{export, import};
pub use self::puzzles::{PuzzleStage, Puzzles, Score, Source};
pub use self::quiz::{Quiz, QuizInput, Reply, Task, Verdict};
pub use self::study::{
    CHART_SIZE, Caption, Chart, Headline, Ledger, Moment, MomentKind, Pin, Place, ReviewInput,
    Study,
};
use crate::aids;
use crate::context::Context;
use crate::news::News;
use crate::route::Screen;

#[derive(Clone, Debug)]
pub enum CoachInput {
    Review(ReviewInput),
    /// Plays on from the pop that the review shows, in a practice game.
    TryAgain,
    Quiz(QuizInput),
    /// From a verdict to the next question, and from the day's result to more puzzles.
    Next,
    /// Shares the day's result in these words, and a link to that day.
    Share(String),
    /// Another attempt at what could not be fetched or worked out.
    AskAgain,
    Climber(Name),
    Challenge(Level),
}

pub struct Coach {
    screen: Screen,
    activity: Activity,
    progress: Progress,
    judge: Judge,
    /// The game reviewed last, kept so that coming back to it costs nothing.
    study: Option<Study>,
    places: HashMap<GameId, Place>,
    climber: Option<Name>,
    /// The practice game that "Try it again" has just begun.
    retry: Option<GameId>,
}

/// What lasts as long as its screen.
enum Activity {
    None,
    Puzzles(Box<Puzzles>),
    Learn(Box<Learn>),
    /// With the revisions of the catalogue and the people that it shows.
    Ladder(Ladder, Option<[u64; 2]>),
}

impl Coach {
    pub(crate) fn new(cx: &mut Context) -> Self {
        Self {
            screen: cx.route.screen,
            activity: Activity::None,
            progress: Progress::load(&cx.world.store),
            judge: Judge::default(),
            study: None,
            places: HashMap::new(),
            climber: None,
            retry: None,
        }
    }

    pub(crate) fn handle(&mut self, cx: &mut Context, input: CoachInput) {
        let progress = &mut self.progress;
        match (input, &mut self.activity) {
            (CoachInput::Review(input), _) => self.study.iter_mut().for_each(|s| s.handle(input)),
            (CoachInput::TryAgain, _) => self.try_again(cx),
            (CoachInput::Quiz(input), Activity::Puzzles(set)) => set.answer(cx, progress, input),
            (CoachInput::Quiz(input), Activity::Learn(learn)) => learn.answer(cx, progress, input),
            (CoachInput::Next, Activity::Puzzles(set)) => set.next(cx, progress),
            (CoachInput::Next, Activity::Learn(learn)) => learn.next(cx),
            (CoachInput::Share(words), Activity::Puzzles(set)) => set.share(cx, words),
            (CoachInput::AskAgain, Activity::Puzzles(set)) => set.fetch_again(cx),
            (CoachInput::AskAgain, activity) => {
                cx.notice = None;
                self.study.iter_mut().for_each(|study| study.work(cx));
                if let Activity::Learn(learn) = activity {
                    learn.prepare(cx);
                }
            }
            (CoachInput::Climber(name), Activity::Ladder(ladder, _)) => {
                *ladder = Ladder::of(cx, &self.judge, Some(self.climber.insert(name)));
            }
            (CoachInput::Challenge(level), Activity::Ladder(ladder, _)) => {
                ladder.challenge(cx, level)
            }
            // It was meant for a screen that has been left since.
            _ => {}
        }
    }

    pub(crate) fn hear(&mut self, cx: &mut Context, news: &News) {
        if cx.route.screen != self.screen {
            self.leave(cx);
            self.enter(cx);
        }
        if let News::Stored(key) = news {
            self.progress.refresh(&cx.world.store, key);
        } else if *news == News::Returned {
            self.progress = Progress::load(&cx.world.store);
        }
        self.judge.hear(cx, news, matches!(self.screen, Screen::Ladder | Screen::Statistics));
        self.study.iter_mut().for_each(|study| study.hear(cx, news));
        match &mut self.activity {
            Activity::None => {}
            Activity::Puzzles(set) => set.hear(cx, &mut self.progress, news),
            Activity::Learn(learn) => {
                learn.hear(cx, news);
                self.study.iter().for_each(|study| learn.follow(cx, study));
            }
            Activity::Ladder(ladder, shown) => {
                let revision = Some(cx.revision());
                let is_judged = matches!(news, News::Stored(key) if judged_game(key).is_some());
                if cx.catalogue.is_complete() && (*shown != revision || is_judged) {
                    (*ladder, *shown) =
                        (Ladder::of(cx, &self.judge, self.climber.as_ref()), revision);
                }
            }
        }
        if let Some(quiz) = self.quiz_mut().filter(|_| *news == News::SettingsChanged) {
            quiz.follow_settings(cx);
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        if let Some(study) = &mut self.study {
            study.pause();
            self.places.insert(study.game().id(), study.place());
        }
        if let Some(id) = self.retry.take_if(|&mut id| self.screen == Screen::Game(id))
            && matches!(cx.shelf.load(id), Some(Ok(game)) if game.turns().is_empty())
        {
            cx.shelf.delete(id);
            cx.spread(News::Shelved(id));
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.screen = cx.route.screen;
        if let Some(game) = self.screen.game().and_then(|id| cx.shelf.load(id)?.ok()) {
            if let Screen::Game(_) = self.screen {
                aids::resume(&cx.world.store, &game);
            } else {
                let known = self.study.take().filter(|study| *study.game() == game);
                let place = self.places.get(&game.id()).copied();
                let study = self.study.insert(known.unwrap_or_else(|| Study::new(cx, game, place)));
                study.name_the_seats(cx);
                study.work(cx);
            }
        }
        self.activity = if let Screen::Puzzles(day) = self.screen {
            Activity::Puzzles(Box::new(Puzzles::open(cx, &self.progress, day)))
        } else if let Screen::Learn(_) = self.screen {
            Activity::Learn(Box::default())
        } else if self.screen == Screen::Ladder {
            Activity::Ladder(Ladder::default(), None)
        } else {
            Activity::None
        };
    }

    fn try_again(&mut self, cx: &mut Context) {
        if let Some(study) =
            self.study.as_ref().filter(|_| matches!(self.screen, Screen::Review(_)))
            && let Some(turn) = study.turn_to_retry()
            && let Some(game) = study.game().retry(turn, cx.world.dice.game_id(), cx.now())
        {
            self.retry = Some(game.id());
            cx.begin(&game);
        }
    }

    pub fn today(&self, cx: &Context) -> Today {
        let days = &self.progress.days;
        Today { answers: days.answers(cx.today()), streak: days.streak(cx) }
    }

    /// Whether games are being judged for their accuracy and rating.
    pub const fn is_judging(&self) -> bool {
        self.judge.is_at_work()
    }

    pub const fn study(&self) -> Option<&Study> {
        self.study.as_ref()
    }

    pub fn puzzles(&self) -> Option<&Puzzles> {
        if let Activity::Puzzles(set) = &self.activity { Some(set) } else { None }
    }

    pub fn score(&self, cx: &Context) -> Option<Score> {
        Some(self.puzzles()?.score(self.progress.days.streak(cx)))
    }

    pub fn learn(&self) -> Option<&Learn> {
        if let Activity::Learn(learn) = &self.activity { Some(learn) } else { None }
    }

    pub fn learn_stage(&self) -> Option<LearnStage> {
        Some(self.learn()?.stage(self.study()?))
    }

    pub const fn ladder(&self) -> Option<&Ladder> {
        if let Activity::Ladder(ladder, _) = &self.activity { Some(ladder) } else { None }
    }

    /// The puzzle or the mistake that is on the board.
    pub fn quiz(&self) -> Option<&Quiz> {
        self.puzzles().and_then(Puzzles::quiz).or_else(|| self.learn()?.quiz())
    }

    fn quiz_mut(&mut self) -> Option<&mut Quiz> {
        match &mut self.activity {
            Activity::Puzzles(set) => set.quiz_mut(),
            Activity::Learn(learn) => learn.quiz_mut(),
            Activity::None | Activity::Ladder(..) => None,
        }
    }
}
