//! A pop and its move as one character of the record.

use pyk_rules::{Choice, Die, Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Play {
    pub die: Die,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// The pop still awaits its move.
    Pending,
    Pass,
    /// The mover's peg at this place, 0 to 3, when they are counted from the rearmost on.
    Peg(u8),
}

impl Play {
    pub fn pending(die: Die) -> Self {
        Self { die, action: Action::Pending }
    }

    pub fn of(choice: &Choice) -> Self {
        let action = match choice.mv() {
            Move::Pass => Action::Pass,
            Move::Peg { from, .. } => {
                let steps = choice.before().steps(choice.colour()).unwrap_or_default();
                Action::Peg(steps.iter().filter(|&&step| step < from).count() as u8)
            }
        };
        Self { die: choice.die(), action }
    }

    /// The legal move that this stands for in `position`.
    pub fn resolve(self, position: &Position) -> Option<Choice> {
        position.choices(self.die).iter().find(|choice| Self::of(choice) == self)
    }

    pub fn to_char(self) -> char {
        let first = match self.action {
            Action::Pending => b'A',
            Action::Pass => b'1',
            Action::Peg(rank) => b'a' + 6 * rank,
        };
        char::from(first + self.die.index() as u8)
    }

    pub fn from_char(code: char) -> Option<Self> {
        let (action, offset) = match u8::try_from(code).ok()? {
            byte @ b'A'..=b'F' => (Action::Pending, byte - b'A'),
            byte @ b'1'..=b'6' => (Action::Pass, byte - b'1'),
            byte @ b'a'..=b'x' => (Action::Peg((byte - b'a') / 6), (byte - b'a') % 6),
            _ => return None,
        };
        Some(Self { die: Die::ALL[usize::from(offset)], action })
    }
}
