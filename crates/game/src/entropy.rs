use pyk_rules::Die;

/// The face that a random byte stands for, or `None` if another byte must be drawn.
///
/// 256 is no multiple of six, so the four highest bytes are refused and each face keeps 42.
pub fn die_from_byte(byte: u8) -> Option<Die> {
    Die::ALL.get(usize::from(byte / 42)).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_face_has_exactly_as_many_bytes() {
        let bytes_of = |face| (0..=u8::MAX).filter(|&byte| die_from_byte(byte) == face).count();
        assert_eq!(Die::ALL.map(|die| bytes_of(Some(die))), [42; 6]);
        assert_eq!(bytes_of(None), 4);
    }
}
