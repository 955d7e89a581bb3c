//! The one line that says what is going on, or what to do.

use pyk_rules::{Choice, Die, Move};

use super::Table;
use super::panel::Ask;
use super::scene::Moment;
use crate::text::{coaching, narration, say, terms};

impl Table {
    pub fn prompt(&self) -> String {
        let (scene, seats) = (&self.scene, self.game.seats());
        let player = terms::player(seats, scene.turn);
        if let Some(selected) = self.selected.and_then(|mv| self.choices()?.find(mv).ok()) {
            return say::TAP_TO_CONFIRM.with(&[&narration::move_label(&selected)]);
        }
        if let Some(hint) = &self.hint {
            return coaching::hint(seats, hint);
        }
        match (scene.moment, self.ask()) {
            (_, Ask::TakeOver) => say::WATCHING.with(&[]),
            (_, Ask::Face) => say::ENTER_THE_POP.with(&[&player]),
            (Moment::BeforeOpeningPop, Ask::Pop) => self.addressed(say::WHO_BEGINS.with(&[])),
            (_, Ask::Pop) => self.call_to_pop(&player),
            (_, Ask::Move(_)) if self.is_alone() => say::YOU_POPPED.with(&[&scene.die]),
            (_, Ask::Move(_)) => say::POPPED_PICK.with(&[&player, &scene.die]),
            (Moment::Tie, _) => say::OPENING_TIE.with(&[]),
            _ if scene.first.is_none() && self.game.opening().is_some() => {
                say::WHO_BEGINS.with(&[])
            }
            (Moment::Begins, _) => say::BEGINS.with(&[&player]),
            (Moment::Winning(winner) | Moment::Over(winner), _) => {
                narration::victory(seats, self.game.rules(), winner)
            }
            (Moment::Played(turn), _)
                if turn.peg.is_none() && (self.is_persons_turn() || !turn.choice.is_stuck()) =>
            {
                narration::turn(seats, &turn)
            }
            (Moment::Popped | Moment::Played(_), Ask::Nothing) => {
                say::POPPED.with(&[&player, &scene.die])
            }
            // A bot's pops go by too fast for more words; the log has them.
            _ => say::TURN_OF.with(&[&player]),
        }
    }

    fn call_to_pop(&self, player: &str) -> String {
        let is_extra_pop =
            |last: &Choice| last.colour() == self.scene.turn && last.die() == Die::SIX;
        match self.scene.position.tries() {
            tries @ 1.. => self.addressed(say::TRY_AGAIN.with(&[&(tries + 1)])),
            0 if self.turns_shown().last().is_some_and(|turn| is_extra_pop(&turn.choice)) => {
                self.addressed(say::POP_AGAIN.with(&[]))
            }
            0 if self.is_alone() => say::YOUR_TURN.with(&[]),
            0 => say::YOUR_TURN_NAMED.with(&[&player]),
        }
    }

    fn is_alone(&self) -> bool {
        self.game.seats().people().len() == 1
    }

    /// With several people at the table, a prompt says whom it is for.
    fn addressed(&self, prompt: String) -> String {
        match self.is_alone() {
            true => prompt,
            false => {
                say::NAMED.with(&[&terms::player(self.game.seats(), self.scene.turn), &prompt])
            }
        }
    }

    /// The prompt with every move and its key.
    pub fn spoken_prompt(&self) -> String {
        let mut speech = self.prompt();
        for (index, choice) in self.choices().iter().flat_map(|choices| choices.iter()).enumerate()
        {
            let key = if choice.mv() == Move::Pass { "P".into() } else { (index + 1).to_string() };
            speech = format!("{speech} {key}: {}.", self.offer(&choice).description);
        }
        speech
    }
}
