//! The hint and the live chances, which come from the worker.

use pyk_bot::Chances;
use pyk_game::coach::Hint;
use pyk_game::{Assist, Command};
use pyk_rules::Position;
use pyk_table::Awaited;

use super::{Needs, Play};
use crate::effect::Ticket;
use crate::notice::Notice;
use crate::response::Response;
use crate::think::{Answer, Question};

#[derive(Default)]
pub struct Advice {
    hint: HintState,
    is_hint_wanted: bool,
    /// Whether each move's chance was asked for as well.
    pub are_figures_wanted: bool,
    /// The latest known, with their position.
    pub chances: Option<(Position, Chances)>,
    /// The position last asked about, and the ticket until it is answered.
    chances_asked: Option<(Position, Option<Ticket>)>,
}

#[derive(Default)]
enum HintState {
    #[default]
    Unasked,
    Asked(Ticket),
    Known(Hint),
    Failed,
}

impl Advice {
    /// The hint, if it was asked for.
    pub const fn hint(&self) -> Option<&Hint> {
        match &self.hint {
            HintState::Known(hint) if self.is_hint_wanted => Some(hint),
            HintState::Known(_) | HintState::Unasked | HintState::Asked(_) | HintState::Failed => {
                None
            }
        }
    }

    pub fn forget_hint(&mut self) {
        (self.hint, self.is_hint_wanted) = (HintState::Unasked, false);
        self.are_figures_wanted = false;
    }
}

impl Play {
    /// The hint is worked out while the die tumbles, so that a tap on Hint has only to draw it.
    pub(super) fn prepare_advice(&mut self, needs: &mut Needs) -> Response {
        let mut response = Response::default();
        let is_due = !self.advice.is_hint_wanted && !matches!(self.advice.hint, HintState::Failed);
        if is_due && self.helpers().always_hint && !self.goes_on_by_itself() {
            response.add(self.ask_for_hint(needs));
        }
        if let (Awaited::Move(choices), HintState::Unasked) =
            (self.table.awaited(), &self.advice.hint)
        {
            self.advice.hint = HintState::Asked(response.think(Question::Hint(choices)));
        }
        // One question at a time, so that a fast game builds up no queue.
        let (position, asked) = (self.scene.position, &mut self.advice.chances_asked);
        let is_outdated = asked.is_none_or(|(last, ticket)| last != position && ticket.is_none());
        if self.comforts.shows_chances && is_outdated {
            *asked = Some((position, Some(response.think(Question::Chances(position)))));
        }
        response
    }

    pub(super) fn ask_for_hint(&mut self, needs: &mut Needs) -> Response {
        if self.choices().is_none() || self.is_simple() {
            return Response::default();
        }
        if self.advice.hint().is_some() {
            self.advice.are_figures_wanted = true;
            return self.tell_hint();
        }
        // A game that is only opened again keeps its record and its date.
        let game = self.table.game();
        let is_noted = game.used_hints() && game.assist(game.turns().len()) == Some(Assist::Aided);
        if !is_noted && let Err(refusal) = self.commit(Command::Hint, needs) {
            return refusal.into();
        }
        if let HintState::Failed = self.advice.hint {
            self.advice.hint = HintState::Unasked;
        }
        (self.advice.is_hint_wanted, self.picking.refused) = (true, None);
        self.tell_hint()
    }

    pub(super) fn take_advice(&mut self, ticket: Ticket, answer: Option<Answer>) -> Response {
        let advice = &mut self.advice;
        if let Some((position, asked)) = &mut advice.chances_asked
            && asked.take_if(|asked| *asked == ticket).is_some()
            && let Some(Answer::Chances(chances)) = answer
        {
            advice.chances = Some((*position, chances));
        }
        if !matches!(advice.hint, HintState::Asked(asked) if asked == ticket) {
            return Response::default();
        }
        if let Some(Answer::Hint(Some(hint))) = answer {
            advice.hint = HintState::Known(hint);
            return self.tell_hint();
        }
        advice.hint = HintState::Failed;
        std::mem::take(&mut advice.is_hint_wanted).then_some(Notice::CannotThink).into()
    }

    fn tell_hint(&self) -> Response {
        self.advice.hint().map(|_| self.announce(self.spoken_prompt())).into()
    }
}
