//! Where each side's result came from, in figures that add up as they are shown.

use pyk_game::coach::Account;
use pyk_rules::Colour;

use super::Study;

/// An [`Account`] in tenths of a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ledger {
    pub side: Colour,
    pub accuracy: Option<u8>,
    pub start: i32,
    pub luck: i32,
    pub own_choices: i32,
    pub others_choices: i32,
    pub remainder: i32,
    pub result: i32,
}

impl Study {
    pub fn ledgers(&self) -> Vec<Ledger> {
        let Some(report) = self.report() else { return Vec::new() };
        let ledger = |side| {
            let Account { start, luck, own_choices, others_choices, remainder, result, .. } =
                report.account(side);
            let parts = [start, luck, own_choices, others_choices, remainder].map(|p| p * 1000.0);
            let result = (result * 1000.0).round() as i32;
            let shown = apportion(&parts, result);
            let [start, luck, own_choices, others_choices, remainder] =
                std::array::from_fn(|part| shown[part]);
            let accuracy = report.side_accuracy(side).percent();
            Ledger { side, accuracy, start, luck, own_choices, others_choices, remainder, result }
        };
        self.sides().into_iter().map(ledger).collect()
    }
}

/// Rounds each part down or up, so that they make `total` if the exact ones did. None moves by a
/// whole unit, so parts that are wrong still fail to add up.
pub(super) fn apportion(parts: &[f32], total: i32) -> Vec<i32> {
    let mut wholes: Vec<i32> = parts.iter().map(|part| part.floor() as i32).collect();
    let fraction = |&index: &usize| parts[index] - parts[index].floor();
    let mut nearest: Vec<usize> = (0..parts.len()).filter(|index| fraction(index) > 0.0).collect();
    nearest.sort_by(|one, other| fraction(other).total_cmp(&fraction(one)));
    let short = usize::try_from(total - wholes.iter().sum::<i32>()).unwrap_or(0);
    for index in nearest.into_iter().take(short) {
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
        assert_eq!(apportion(&[50.5, 0.0, 20.5], 100), [51, 0, 21]);
    }
}
