//! Figures that are shown side by side should add up.

/// Rounds each part down or up, so that they make `total` if the exact ones did. None moves by a
/// whole unit, so parts that are wrong still fail to add up.
pub fn apportion(parts: &[f32], total: i32) -> Vec<i32> {
    let mut wholes: Vec<i32> = parts.iter().map(|part| part.floor() as i32).collect();
    for _ in wholes.iter().sum()..total {
        let rest = |&index: &usize| parts[index] - wholes[index] as f32;
        let unrounded = (0..parts.len()).filter(|index| rest(index) > 0.0);
        let nearest = unrounded.min_by(|one, other| rest(other).total_cmp(&rest(one)));
        let Some(index) = nearest else { break };
        wholes[index] += 1;
    }
    wholes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_makes_true_parts_add_up_and_hides_no_error() {
        assert_eq!(apportion(&[33.4, 33.3, 33.3], 100), [34, 33, 33]);
        assert_eq!(apportion(&[50.5, -20.6, 0.0, 70.1], 100), [51, -21, 0, 70]);
        assert_eq!(apportion(&[25.6, 25.7, 25.8, 22.9], 100), [25, 26, 26, 23]);
        assert_eq!(apportion(&[50.5, 0.0, 20.5], 100), [51, 0, 21]);
    }
}
