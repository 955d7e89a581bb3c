//! Messages quote what was wrong, and must stay short whatever the input.

/// More than the longest position, rules or seats need.
pub(crate) const MAX_NOTATION_BYTES: usize = 250;

/// As much of a wrong name as a message quotes.
pub(crate) fn excerpt(name: &str) -> String {
    name.chars().take(40).collect()
}
