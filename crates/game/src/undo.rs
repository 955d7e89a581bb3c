//! Taking moves back. The pops that go with them wait in the queue, so undo never changes the luck.

use pyk_rules::Choice;

use crate::play::Play;
use crate::{DiceSource, Game, Opening, Phase, Refusal, Series, sides};

impl Game {
    /// Whether [`Command::Undo`](crate::Command::Undo) would do anything. The result of a game on the
    /// ladder is final.
    pub fn can_undo(&self) -> bool {
        if self.is_over() && self.setup.series.is_some_and(Series::is_ladder) {
            return false;
        }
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
        if !self.can_undo() {
            return Err(Refusal::NothingToUndo);
        }
        match self.last_move_by_person() {
            Some(index) if self.setup.dice != DiceSource::Real => self.undo_from(index),
            _ if self.played_on_after() == Some(self.pops()) => self.forget_playing_on(),
            Some(index) if index + 1 == self.pops() => self.reopen(index),
            _ => self.forget_last_pop(),
        }
        if !self.can_redo() {
            self.abandon_redo();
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
            match (self.phase(), next.die()) {
                (_, None) if next == Play::On => self.play_on()?,
                (Phase::Pop(_), None) => self.call_last_round()?,
                (Phase::Pop(_), Some(die)) if self.queue.front() == Some(&die) => {
                    self.pop(die);
                }
                (Phase::Move(choices), Some(die)) if choices.die() == die => {
                    let choice = next.resolve(&self.position).ok_or(Refusal::NothingToRedo)?;
                    if self.pops() > pops_before && self.is_undoable(self.turns.len(), &choice) {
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

    /// Keeps the rest of what undo took back only if `play` is the next of it.
    pub(crate) fn follow_redo(&mut self, play: Play) {
        if self.redo.pop_front() != Some(play) {
            self.abandon_redo();
        }
    }

    /// The game goes another way, so what was noted of the turns to redo is no longer true.
    pub(crate) fn abandon_redo(&mut self) {
        self.redo.clear();
        self.seating.settle(self.turns.len());
        self.assistance.automatic.remove_from(self.turns.len());
    }

    /// Whether a person made this move, and a person is there to make it again.
    fn is_undoable(&self, turn: usize, choice: &Choice) -> bool {
        !choice.is_stuck()
            && self.seats()[choice.colour()].is_person()
            && self.seating.at(turn, choice.colour()).is_person()
    }

    fn last_move_by_person(&self) -> Option<usize> {
        (0..self.turns.len()).rfind(|&turn| self.is_undoable(turn, &self.turns[turn].choice))
    }

    fn undo_from(&mut self, index: usize) {
        // A pop that is being redone already has its play there.
        let is_new = |play: &Play| !matches!(play, Play::Pending(_)) || self.redo.is_empty();
        let mut taken_back = self.plays_from(index);
        taken_back.retain(is_new);
        let later_pops = self.turns[index + 1..].iter().map(|turn| turn.choice.die());
        for die in later_pops.chain(self.pending).rev() {
            self.queue.push_front(die);
        }
        for play in taken_back.into_iter().rev() {
            self.redo.push_front(play);
        }
        self.reopen(index);
    }

    /// Returns to turn `index`, with its pop awaiting a move.
    fn reopen(&mut self, index: usize) {
        self.pending = Some(self.turns[index].choice.die());
        self.held = true;
        self.cut_at(index);
        self.note_undo();
    }

    fn forget_playing_on(&mut self) {
        self.position = self.turns.last().map_or(self.first_position(), |turn| turn.choice.after());
        self.retired.clear();
        self.last_round_calls.retain(|&call| call < self.turns.len());
    }

    /// A mistyped pop of a real die never happened, so it waits nowhere.
    fn forget_last_pop(&mut self) {
        self.held = false;
        if self.pending.take().is_some() {
            return self.note_undo();
        }
        if let Some(last) = self.turns.len().checked_sub(1) {
            self.cut_at(last);
            return self.note_undo();
        }
        self.last_round_calls.clear();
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
        self.retired.retain(|&colour| !self.position.plays(colour));
        self.turns.truncate(index);
        self.pegs = self.pegs_after(index);
        self.last_round_calls.retain(|&call| call <= index);
        self.is_time_up = false;
        self.won = self.won.filter(|_| self.is_played_on());
    }
}
