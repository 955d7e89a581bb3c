//! A chance in 16 bits. It is signed, so that the opponent's is its negation.

/// From `-WIN` for a sure loss to `WIN`.
pub type Worth = i16;

pub const WIN: Worth = Worth::MAX;
pub const EVEN: Worth = 0;
/// No such position or move. It is below every real worth and its own wrapping negation, so a
/// maximum ignores it from either side.
pub const NONE: Worth = Worth::MIN;

pub fn to_chance(worth: Worth) -> f64 {
    0.5 + 0.5 * f64::from(worth) / f64::from(WIN)
}
