//! What is played without a tap: the opening, the bots, and a person's only move.
//!
//! They do not wait for the picture, so the record soon rests with a person again. Only where nobody
//! else is racing do bots keep the picture's pace, or the game would be over before it was seen.

use pyk_game::{Command, Phase};
use pyk_table::{Awaited, BotTurn};

use super::{Awaiting, Needs, Play};
use crate::effect::{Reply, Ticket};
use crate::notice::Notice;
use crate::response::Response;
use crate::think::{Answer, Question};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unattended {
    Idle,
    /// Each command gets a task of its own, so that no tap waits for a run of them.
    Due(Ticket),
    Thinking(Ticket),
    /// The worker is dead, and the player may try again.
    Failed,
}

impl Unattended {
    pub fn awaits(self, ticket: Ticket) -> bool {
        self == Self::Due(ticket) || self == Self::Thinking(ticket)
    }
}

impl Play {
    pub(super) fn keep_going(&mut self) -> Response {
        let mut response = Response::default();
        let is_seen = self.awaiting == Awaiting::News && !self.is_covered;
        if self.unattended == Unattended::Idle
            && self.goes_on_by_itself()
            && (is_seen || self.table.is_a_person_racing())
        {
            self.unattended = Unattended::Due(response.wake_after(0));
        }
        response
    }

    pub(super) fn goes_on_by_itself(&self) -> bool {
        match self.table.awaited() {
            Awaited::BotPop | Awaited::BotMove(_) => true,
            Awaited::Move(_) => self.helpers().auto_move && self.table.only_move().is_some(),
            Awaited::Pop(_) => matches!(self.table.game().phase(), Phase::Opening(_)),
            Awaited::Face(_) | Awaited::Elsewhere(_) | Awaited::Nothing => false,
        }
    }

    pub(super) fn act_unattended(&mut self, reply: Reply, needs: &mut Needs) -> Response {
        self.unattended = Unattended::Idle;
        let command = match (reply, self.table.awaited()) {
            (Reply::Answered(Some(Answer::Chosen(Some(mv)))), _) => Some(Command::Move(mv)),
            (Reply::Answered(_), _) => {
                self.unattended = Unattended::Failed;
                return Notice::CannotThink.into();
            }
            (_, Awaited::BotPop) => Some(Command::Pop(needs.dice.pop())),
            (_, Awaited::BotMove(turn)) => match turn.at_once() {
                Some(mv) => Some(Command::Move(mv)),
                None => return self.ask_the_worker(turn),
            },
            (_, Awaited::Pop(_)) if self.goes_on_by_itself() => {
                Some(Command::Pop(needs.dice.pop()))
            }
            _ if self.goes_on_by_itself() => self.table.only_move().map(Command::AutomaticMove),
            _ => None,
        };
        let refusal = command.and_then(|command| self.commit(command, needs).err()?);
        if refusal.is_some() {
            self.unattended = Unattended::Failed;
        }
        refusal.into()
    }

    fn ask_the_worker(&mut self, BotTurn { level, choices, seed }: BotTurn) -> Response {
        let mut response = Response::default();
        let question = Question::Choose { level, choices, seed };
        self.unattended = Unattended::Thinking(response.think(question));
        response
    }
}
