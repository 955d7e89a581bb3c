//! Learning from mistakes: each of a person's slips once more, in the order of play.

use pyk_game::Seats;
use pyk_rules::Choice;

use super::progress::Progress;
use super::quiz::{Quiz, QuizInput};
use super::riddle::Riddle;
use super::study::Study;
use crate::context::Context;
use crate::effect::{Effect, Focus, Ticket};
use crate::news::News;
use crate::notice::Notice;
use crate::think::{Answer, Question};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LearnStage {
    /// The game is still being reviewed.
    Reviewing,
    /// The solutions are being worked out, which takes a moment.
    Preparing,
    /// The worker cannot be started.
    Stuck,
    /// The mistake with this number, from 0.
    Asking(usize),
    Result,
}

#[derive(Default)]
pub struct Learn {
    /// Each mistake with those who sat at the table then, once the review has found them.
    lessons: Option<Vec<(Choice, Seats)>>,
    /// The solutions come from the worker one by one, all before the first is asked.
    riddles: Vec<Riddle>,
    ticket: Option<Ticket>,
    answers: Vec<bool>,
    asked: Option<(usize, Quiz)>,
}

impl Learn {
    /// Begins, if it has not yet and `study` is ready.
    pub(super) fn follow(&mut self, cx: &mut Context, study: &Study) {
        if self.lessons.is_none() && study.report().is_some() {
            self.lessons = Some(study.lessons());
            self.prepare(cx);
        }
    }

    pub(super) fn prepare(&mut self, cx: &mut Context) {
        let Some(lessons) = self.lessons.as_ref().filter(|_| self.asked.is_none()) else { return };
        match lessons.get(self.riddles.len()) {
            Some((played, _)) => {
                let choices = played.before().choices(played.die());
                self.ticket = Some(cx.think(Question::Hint(choices)));
            }
            None => self.ask_the_next(cx),
        }
    }

    pub(super) fn hear(&mut self, cx: &mut Context, news: &News) {
        let (News::Answered(ticket, _) | News::CannotThink(ticket)) = news else { return };
        if self.ticket.take_if(|ours| ours == ticket).is_none() {
            return;
        }
        if let News::Answered(_, Answer::Hint(Some(hint))) = news
            && let Some(riddle) = Riddle::of_hint(hint)
        {
            self.riddles.push(riddle);
            self.prepare(cx);
        } else {
            cx.tell(Notice::CannotThink);
        }
    }

    fn ask_the_next(&mut self, cx: &mut Context) {
        let number = self.answers.len();
        let lesson = self.lessons.iter().flatten().zip(&self.riddles).nth(number);
        self.asked = lesson.map(|((played, seats), riddle)| {
            (number, Quiz::new(riddle.clone(), seats.clone(), Some(*played)))
        });
        cx.emit(Effect::Focus(Focus::Home));
    }

    pub(super) fn answer(&mut self, cx: &mut Context, progress: &mut Progress, input: QuizInput) {
        if let Some((_, quiz)) = &mut self.asked
            && let Some(is_right) = quiz.handle(cx, input)
        {
            self.answers.push(is_right);
            progress.missed.answer(cx, quiz.riddle(), is_right);
        }
    }

    pub(super) fn next(&mut self, cx: &mut Context) {
        if self.quiz().is_some_and(|quiz| quiz.verdict().is_some()) {
            self.ask_the_next(cx);
        }
    }

    pub(super) fn quiz(&self) -> Option<&Quiz> {
        self.asked.as_ref().map(|(_, quiz)| quiz)
    }

    pub(super) fn quiz_mut(&mut self) -> Option<&mut Quiz> {
        self.asked.as_mut().map(|(_, quiz)| quiz)
    }

    pub(super) fn stage(&self, study: &Study) -> LearnStage {
        match (&self.asked, &self.lessons) {
            (Some((number, _)), _) => LearnStage::Asking(*number),
            (None, Some(lessons)) if lessons.len() == self.answers.len() => LearnStage::Result,
            _ if self.ticket.is_some() => LearnStage::Preparing,
            _ if study.is_working() => LearnStage::Reviewing,
            _ => LearnStage::Stuck,
        }
    }

    /// For each mistake, whether it has been put right.
    pub fn answers(&self) -> Vec<Option<bool>> {
        let count = self.lessons.as_ref().map_or(0, Vec::len);
        (0..count).map(|number| self.answers.get(number).copied()).collect()
    }
}
