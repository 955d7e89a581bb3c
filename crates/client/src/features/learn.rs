//! Learning from mistakes: each of a person's slips once more, in the order of play.

use pyk_game::GameId;
use pyk_game::coach::Mistake;
use pyk_rules::{Colour, Rules};

use crate::components::analysis::Analysis;
use crate::components::quiz::{Quiz, QuizInput, QuizView, verdict_effects};
use crate::data::Data;
use crate::data::helpers::usual_helpers;
use crate::data::people::People;
use crate::data::progress::{Exercise, Progress};
use crate::data::reviews::Reviews;
use crate::effect::{Focus, Reply, Ticket};
use crate::feature::{Event, Feature};
use crate::notice::Notice;
use crate::response::Response;
use crate::taps::Taps;
use crate::think::{Answer, Question};

pub struct Learn {
    analysis: Analysis,
    side: Colour,
    /// Known once the game has been reviewed.
    lessons: Vec<Mistake>,
    /// The solutions come from the worker one by one, all before the first is asked.
    exercises: Vec<Exercise>,
    ticket: Option<Ticket>,
    answers: Vec<bool>,
    asked: Option<(usize, Quiz)>,
}

#[derive(Clone, Copy, Debug)]
pub enum Input {
    Quiz(QuizInput),
    /// Another attempt to start the worker.
    AskAgain,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub game: GameId,
    pub stage: LearnStage,
    /// As in [`Analysis::progress`].
    pub progress: Option<(usize, usize)>,
    /// For each mistake, whether it has been put right.
    pub answers: Vec<Option<bool>>,
    pub quiz: Option<QuizView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnStage {
    /// The game is still being reviewed, or the worker cannot be started.
    Reviewing,
    /// The solutions are being worked out, which takes a moment.
    Preparing,
    /// The mistake with this number, from 0.
    Asking(usize),
    Result,
}

pub struct Needs<'a> {
    progress: &'a mut Progress,
    reviews: &'a mut Reviews,
    rules_on_show: &'a mut Option<Rules>,
    people: &'a People,
    taps: &'a Taps,
    must_confirm: bool,
}

impl Feature for Learn {
    type Input = Input;
    type View = View;
    type Needs<'a> = Needs<'a>;

    fn needs(data: &mut Data) -> Needs<'_> {
        let Data { progress, reviews, rules_on_show, people, taps, settings, .. } = data;
        Needs {
            progress,
            reviews,
            rules_on_show,
            people,
            taps,
            must_confirm: usual_helpers(settings).confirm,
        }
    }

    fn update(&mut self, event: Event<Input>, needs: Needs) -> Response {
        match event {
            Event::Opened => {
                *needs.rules_on_show = Some(self.analysis.game().rules());
                self.analysis.work().and(self.prepare(needs.people))
            }
            Event::Input(Input::AskAgain) => {
                Response::without_notice().and(self.analysis.work()).and(self.prepare(needs.people))
            }
            Event::Input(Input::Quiz(QuizInput::Next)) => {
                let is_answered = self.asked.as_ref().is_some_and(|(_, quiz)| quiz.is_answered());
                is_answered.then(|| self.ask_the_next(needs.people)).into()
            }
            Event::Input(Input::Quiz(input)) => self.answer(input, needs).into(),
            Event::Reply(ticket, reply) if self.ticket == Some(ticket) => {
                self.take_solution(&reply, needs.people)
            }
            Event::Reply(ticket, reply) => {
                self.analysis.hear(ticket, &reply, needs.reviews).and(self.prepare(needs.people))
            }
            Event::Closed => {
                *needs.rules_on_show = None;
                // Whoever comes again after the last one wants another go.
                if self.is_finished() {
                    needs.reviews.forget_answers(self.analysis.game(), self.side);
                }
                Response::default()
            }
            Event::Changed(_) | Event::Covered(_) => Response::default(),
        }
    }

    fn view(&self, data: &Data) -> View {
        let stage = match self.asked {
            Some((number, _)) => LearnStage::Asking(number),
            None if self.is_finished() => LearnStage::Result,
            None if self.ticket.is_some() => LearnStage::Preparing,
            None => LearnStage::Reviewing,
        };
        View {
            game: self.analysis.game().id(),
            stage,
            progress: self.analysis.progress(),
            answers: (0..self.lessons.len()).map(|at| self.answers.get(at).copied()).collect(),
            quiz: self
                .asked
                .as_ref()
                .map(|(_, quiz)| quiz.view(usual_helpers(&data.settings).confirm)),
        }
    }
}

impl Learn {
    /// From the game on the screen. It goes on where it was left.
    pub fn new(data: &Data, side: Option<Colour>) -> Option<Self> {
        let analysis = Analysis::of(data.games.current()?, &data.reviews);
        let side = analysis.side_or_first(side, &data.people);
        let answers = data.reviews.answers(analysis.game(), side);
        let (lessons, exercises) = (Vec::new(), Vec::new());
        Some(Self { analysis, side, lessons, exercises, ticket: None, answers, asked: None })
    }

    fn is_finished(&self) -> bool {
        self.analysis.report().is_some() && self.answers.len() >= self.lessons.len()
    }

    /// Once the game is reviewed, asks the worker for the next solution, and after the last begins.
    fn prepare(&mut self, people: &People) -> Response {
        let mut response = Response::default();
        if self.analysis.report().is_none() || self.ticket.is_some() || self.asked.is_some() {
            return response;
        }
        self.lessons = self.analysis.lessons(self.side);
        let unsolved = self.lessons.get(self.exercises.len()).filter(|_| !self.is_finished());
        let Some(Mistake { played, .. }) = unsolved else { return self.ask_the_next(people) };
        self.ticket = Some(response.think(Question::Hint(played.before().choices(played.die()))));
        response
    }

    fn take_solution(&mut self, reply: &Reply, people: &People) -> Response {
        self.ticket = None;
        if let Reply::Answered(Some(Answer::Hint(Some(hint)))) = reply
            && let Some(exercise) = Exercise::of_hint(hint)
        {
            self.exercises.push(exercise);
            return self.prepare(people);
        }
        Notice::CannotThink.into()
    }

    fn ask_the_next(&mut self, people: &People) -> Response {
        let (game, number) = (self.analysis.game(), self.answers.len());
        let lesson = self.lessons.get(number).zip(self.exercises.get(number));
        self.asked = lesson.map(|(mistake, exercise)| {
            let seats = people.seats_today(&game.seats_at(mistake.turn), game.created());
            (number, Quiz::new(exercise.clone(), seats, Some(mistake.played)))
        });
        Focus::Home.into()
    }

    fn answer(&mut self, input: QuizInput, needs: Needs) -> Option<Response> {
        let (_, quiz) = self.asked.as_mut()?;
        let is_right = quiz.handle(input, needs.taps, needs.must_confirm)?;
        self.answers.push(is_right);
        needs.progress.answer_mistake(quiz.exercise(), is_right);
        needs.reviews.keep_answers(self.analysis.game(), self.side, &self.answers);
        Some(verdict_effects(is_right))
    }
}
