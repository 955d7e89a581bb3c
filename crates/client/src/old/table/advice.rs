//! The hint and the live chances, which come from the worker.

use pyk_bot::Chances;
use pyk_game::Command;
use pyk_game::coach::Hint;
use pyk_rules::{Choices, Position};

use super::Table;
use crate::aids;
use crate::context::Context;
use crate::effect::Ticket;
use crate::settings::Switch;
use crate::think::{Answer, Question};

#[derive(Default)]
pub struct Advice {
    /// Worked out before it is asked for, so that the tap on Hint has only to draw it.
    hint: Option<Hint>,
    hint_ticket: Option<Ticket>,
    is_hint_wanted: bool,
    /// The latest known, with their position.
    pub chances: Option<(Position, Chances)>,
    chances_asked: Option<(Position, Ticket)>,
}

impl Advice {
    /// The hint, if it was asked for.
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref().filter(|_| self.is_hint_wanted)
    }

    pub fn forget_hint(&mut self) {
        (self.hint, self.hint_ticket, self.is_hint_wanted) = (None, None, false);
    }

    pub fn prepare_hint(&mut self, cx: &mut Context, choices: Choices) {
        if self.hint.is_none() && self.hint_ticket.is_none() {
            self.hint_ticket = Some(cx.think(Question::Hint(choices)));
        }
    }

    /// One question at a time, so that a fast game builds up no queue.
    pub fn follow_chances(&mut self, cx: &mut Context, position: &Position) {
        let is_known = self.chances.is_some_and(|(known, _)| known == *position);
        if cx.settings.is_on(Switch::LiveChances) && !is_known && self.chances_asked.is_none() {
            self.chances_asked = Some((*position, cx.think(Question::Chances(*position))));
        }
    }

    /// Gives up on an answer, and tells whether a person was waiting for it.
    pub fn miss(&mut self, ticket: Ticket) -> bool {
        self.chances_asked.take_if(|&mut (_, asked)| asked == ticket);
        self.hint_ticket.take_if(|asked| *asked == ticket).is_some()
            && std::mem::take(&mut self.is_hint_wanted)
    }
}

impl Table {
    pub(super) fn ask_for_hint(&mut self, cx: &mut Context) {
        let Some(choices) = self.choices() else { return };
        if !self.advice.is_hint_wanted && !self.commit(cx, Command::Hint) {
            return;
        }
        aids::note(cx, &self.game);
        (self.advice.is_hint_wanted, self.picking.refused) = (true, None);
        self.advice.prepare_hint(cx, choices);
        self.tell_hint(cx);
    }

    fn tell_hint(&self, cx: &mut Context) {
        if self.advice.hint().is_some() {
            self.announce(cx, self.spoken_prompt(cx));
        }
    }

    pub(super) fn take_advice(&mut self, cx: &mut Context, ticket: Ticket, answer: &Answer) {
        let advice = &mut self.advice;
        if let Answer::Hint(hint) = answer
            && advice.hint_ticket.take_if(|asked| *asked == ticket).is_some()
        {
            advice.hint.clone_from(hint);
            self.tell_hint(cx);
        } else if let Answer::Chances(chances) = *answer
            && let Some((position, _)) = advice.chances_asked.take_if(|asked| asked.1 == ticket)
        {
            advice.chances = Some((position, chances));
            advice.follow_chances(cx, &self.scene.position);
        }
    }
}
