//! Which moves say nothing of a person's skill.

use pyk_rules::Colour;

use crate::Game;
use crate::turn_set::TurnSet;

/// The help that a person had with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Assist {
    /// They saw a hint for it, or came back to it by an undo.
    Aided,
    /// The page made the move for them or, in a record of format 1 or 2, may have.
    Automatic,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Assistance {
    pub used_hints: bool,
    pub used_undo: bool,
    /// A record of format 1 or 2 says that there was help, and not with which turns.
    pub is_untold: bool,
    /// No undo takes a turn out of these, since what was seen stays seen.
    pub aided: TurnSet,
    /// Among the finished turns and those to redo.
    pub automatic: TurnSet,
}

impl Game {
    /// The help with a finished turn, or with the one that is awaited.
    pub fn assist(&self, turn: usize) -> Option<Assist> {
        let Assistance { automatic, is_untold, .. } = &self.assistance;
        if turn < self.turns.len()
            && (automatic.contains(turn) || *is_untold && self.may_be_automatic(turn))
        {
            return Some(Assist::Automatic);
        }
        (turn <= self.turns.len() && self.assistance.aided.contains(turn)).then_some(Assist::Aided)
    }

    /// How many choices the side of `colour` made with a hint or after an undo.
    pub fn helped_moves(&self, colour: Colour) -> usize {
        let is_of_side = |turn: usize| self.start.allied(colour, self.turns[turn].choice.colour());
        let helped = (0..self.turns.len()).filter(|&turn| self.assist(turn) == Some(Assist::Aided));
        helped.filter(|&turn| is_of_side(turn) && self.is_own_choice(turn)).count()
    }

    /// Whether whoever gets the colour's result picked this finished turn's move from several.
    pub(crate) fn is_own_choice(&self, turn: usize) -> bool {
        let choice = self.turns[turn].choice;
        self.is_own_turn(turn) && choice.before().choices(choice.die()).len() > 1
    }

    /// Whether anyone asked for a hint.
    pub const fn used_hints(&self) -> bool {
        self.assistance.used_hints
    }

    /// Whether anyone took a move back.
    pub const fn used_undo(&self) -> bool {
        self.assistance.used_undo
    }

    /// Whether any turn may have been aided, because an old record does not say which were.
    pub const fn is_assistance_untold(&self) -> bool {
        self.assistance.is_untold
    }

    /// Adds the aided turns that were noted beside an old record, and so completes its story.
    pub fn tell_aided_turns(&mut self, turns: impl IntoIterator<Item = usize>) {
        turns.into_iter().for_each(|turn| self.assistance.aided.insert(turn));
        if std::mem::take(&mut self.assistance.is_untold) {
            self.assume_only_moves_automatic();
        }
    }

    /// An old record does not say where the page played a person's only move. Its setting is no
    /// guide: that could change in mid-game, and a person could have their own.
    pub(crate) fn assume_only_moves_automatic(&mut self) {
        for turn in 0..self.turns.len() {
            if self.may_be_automatic(turn) {
                self.assistance.automatic.insert(turn);
            }
        }
    }

    /// Whether a person's only peg move was played rather than a pass, with no sign that they were asked.
    fn may_be_automatic(&self, turn: usize) -> bool {
        let choice = self.turns[turn].choice;
        let choices = choice.before().choices(choice.die());
        choices.peg_moves().len() == 1
            && choices.pass().is_some_and(|pass| pass != choice)
            && self.seat_at(turn, choice.colour()).is_person()
            && !self.assistance.aided.contains(turn)
    }

    pub(crate) fn note_hint(&mut self) {
        self.assistance.used_hints = true;
        self.assistance.aided.insert(self.turns.len());
    }

    /// After the game has gone back to the turn that is now awaited.
    pub(crate) fn note_undo(&mut self) {
        self.assistance.used_undo = true;
        self.assistance.aided.insert(self.turns.len());
        self.assistance.automatic.remove(self.turns.len());
    }

    /// Adds the help that is known to `copy`, which has no turn that this game lacks.
    pub(crate) fn learn_assistance(&mut self, copy: &Self) {
        let stays_untold = |one: &Self, other| one.is_assistance_untold() && !one.is_told_by(other);
        let is_untold = stays_untold(self, copy) || stays_untold(copy, self);
        let (ours, theirs) = (&mut self.assistance, &copy.assistance);
        ours.is_untold = is_untold;
        ours.used_hints |= theirs.used_hints;
        ours.used_undo |= theirs.used_undo;
        theirs.aided.iter().for_each(|turn| ours.aided.insert(turn));
        for turn in theirs.automatic.iter().take_while(|&turn| turn < copy.turns.len()) {
            ours.automatic.insert(turn);
        }
    }

    /// Whether `copy` knows of all this game's turns and kinds of help, and which turns had them.
    fn is_told_by(&self, copy: &Self) -> bool {
        !copy.is_assistance_untold()
            && copy.turns.len() >= self.turns.len()
            && (copy.used_hints() || !self.used_hints())
            && (copy.used_undo() || !self.used_undo())
    }
}
