use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::MAX_POPS;

/// Some turns of a game, as one bit for each. The last byte is never zero, so equal sets are equal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TurnSet(Vec<u8>);

impl TurnSet {
    pub fn contains(&self, turn: usize) -> bool {
        self.0.get(turn / 8).is_some_and(|byte| byte & bit(turn) != 0)
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        (0..8 * self.0.len()).filter(|&turn| self.contains(turn))
    }

    /// Ignores a turn that no game can have.
    pub fn insert(&mut self, turn: usize) {
        if turn <= MAX_POPS {
            self.0.resize(self.0.len().max(turn / 8 + 1), 0);
            self.0[turn / 8] |= bit(turn);
        }
    }

    pub fn remove(&mut self, turn: usize) {
        if let Some(byte) = self.0.get_mut(turn / 8) {
            *byte &= !bit(turn);
        }
        while self.0.pop_if(|last| *last == 0).is_some() {}
    }

    /// Removes `first` and every later turn.
    pub fn remove_from(&mut self, first: usize) {
        (first..8 * self.0.len()).for_each(|turn| self.remove(turn));
    }

    pub fn to_code(&self) -> String {
        URL_SAFE_NO_PAD.encode(&self.0)
    }

    pub fn from_code(code: &str) -> Option<Self> {
        let bytes = URL_SAFE_NO_PAD.decode(code).ok()?;
        (bytes.last() != Some(&0) && bytes.len() <= MAX_POPS / 8 + 1).then_some(Self(bytes))
    }
}

const fn bit(turn: usize) -> u8 {
    0x80 >> (turn % 8)
}
