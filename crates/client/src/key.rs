use pyk_rules::Die;

/// A key that plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Space,
    /// The number of a move, or the face of a real die.
    Digit(Die),
    Pass,
    Undo,
    Redo,
    Hint,
    ReadBoard,
    ListKeys,
}

impl Key {
    /// From a keyboard event's `key` and `code`. What is printed on the key counts if it is a Latin
    /// letter or a digit, and otherwise its place does, so that every layout has every key.
    pub fn of(key: &str, code: &str) -> Option<Self> {
        let printed = key.parse::<char>().ok()?;
        let by_place = || code.strip_prefix("Key").or(code.strip_prefix("Digit"))?.parse().ok();
        let is_plain = printed.is_ascii_alphanumeric() || matches!(printed, ' ' | '?');
        match if is_plain { printed } else { by_place()? }.to_ascii_lowercase() {
            ' ' => Some(Self::Space),
            'p' => Some(Self::Pass),
            'u' => Some(Self::Undo),
            'r' => Some(Self::Redo),
            'h' => Some(Self::Hint),
            'b' => Some(Self::ReadBoard),
            '?' => Some(Self::ListKeys),
            other => Die::from_digit(other).map(Self::Digit),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_layout_has_every_key() {
        assert_eq!(Key::of("г", "KeyU"), Some(Key::Undo), "Cyrillic");
        assert_eq!(Key::of("U", "KeyF"), Some(Key::Undo), "Dvorak");
        assert_eq!(Key::of("g", "KeyU"), None, "Dvorak");
        assert_eq!(Key::of("&", "Digit1"), Some(Key::Digit(Die::ONE)), "French");
        assert_eq!(Key::of("?", "Digit7"), Some(Key::ListKeys), "Ukrainian");
        assert_eq!(Key::of("End", "Numpad1"), None);
    }
}
