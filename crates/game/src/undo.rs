//! Taking moves back. The pops that go with them wait in the queue, so undo never changes the luck.

use pyk_rules::Choice;

use crate::play::{Action, Play};
use crate::{DiceSource, Game, Opening, Phase, Refusal, sides};

impl Game {
    /// Whether [`Command::Undo`](crate::Command::Undo) would do anything.
    pub fn can_undo(&self) -> bool {
        match self.setup.dice {
            DiceSource::Real => {
                self.pops() > 0 || self.opening().is_some_and(|opening| !opening.pops().is_empty())
            }
            _ => self.last_move_by_person().is_some(),
        }
    }

    /// Whether [`Command::Redo`](crate::Command::Redo) would do anything.
    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub(crate) fn undo(&mut self) -> Result<(), Refusal> {
        match self.last_move_by_person() {
            _ if !self.can_undo() => return Err(Refusal::NothingToUndo),
            Some(index) if self.setup.dice != DiceSource::Real => self.undo_from(index),
            Some(index) if index + 1 == self.pops() => self.reopen(index),
            _ => self.forget_last_pop(),
        }
        Ok(())
    }

    /// Plays on as before, up to the next move that was taken back, or else to the end.
    pub(crate) fn redo(&mut self) -> Result<(), Refusal> {
        if !self.can_redo() {
            return Err(Refusal::NothingToRedo);
        }
        let pops_before = self.pops();
        while let Some(&next) = self.redo.front() {
            match self.phase() {
                Phase::Pop(_) if self.queue.front() == Some(&next.die) => {
                    self.pop(next.die);
                }
                Phase::Move(choices) if choices.die() == next.die => {
                    let choice = next.resolve(&self.position).ok_or(Refusal::NothingToRedo)?;
                    if self.pops() > pops_before && self.is_move_by_person(&choice) {
                        break;
                    }
                    self.play(choice);
                }
                _ => return Err(Refusal::NothingToRedo),
            }
        }
        self.held = self.pending.is_some();
        Ok(())
    }

    fn is_move_by_person(&self, choice: &Choice) -> bool {
        !choice.is_stuck() && self.setup.seats[choice.colour()].is_person()
    }

    fn last_move_by_person(&self) -> Option<usize> {
        self.turns.iter().rposition(|turn| self.is_move_by_person(&turn.choice))
    }

    fn undo_from(&mut self, index: usize) {
        if let Some(die) = self.pending {
            self.queue.push_front(die);
            // Otherwise the first play to redo already holds this pop.
            if self.redo.is_empty() {
                self.redo.push_front(Play { die, action: Action::Pending });
            }
        }
        for turn in self.turns[index..].iter().rev() {
            self.redo.push_front(Play::of(&turn.choice));
            self.queue.push_front(turn.choice.die());
        }
        self.queue.pop_front();
        self.reopen(index);
    }

    /// Returns to turn `index`, with its pop awaiting a move.
    fn reopen(&mut self, index: usize) {
        self.pending = Some(self.turns[index].choice.die());
        self.held = true;
        self.used_undo = true;
        self.cut_at(index);
    }

    /// A mistyped pop of a real die never happened, so it waits nowhere.
    fn forget_last_pop(&mut self) {
        self.held = false;
        self.used_undo |= self.pops() > 0;
        if self.pending.take().is_some() {
            return;
        }
        if let Some(last) = self.turns.len().checked_sub(1) {
            return self.cut_at(last);
        }
        let mut opening = Opening::new(sides(&self.start));
        let typed = self.opening().map_or(&[][..], Opening::pops);
        for &die in typed.split_last().map_or(typed, |(_, kept)| kept) {
            opening.pop(die);
        }
        self.opening = Some(opening);
        self.position = self.start;
    }

    fn cut_at(&mut self, index: usize) {
        self.position = *self.turns[index].choice.before();
        self.turns.truncate(index);
        self.pegs = self.pegs_after(index);
    }
}
