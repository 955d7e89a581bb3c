//! Where each side's result came from, in figures that add up as they are shown.

use pyk_game::coach::{Account, Report};
use pyk_rules::Colour;

use crate::components::analysis::Analysis;
use crate::rounding::apportion;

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

impl Ledger {
    /// One for each side, once the whole game has been reviewed.
    pub(super) fn all(analysis: &Analysis) -> Vec<Self> {
        let of = |side| Some(Self::of(analysis.report()?, side));
        analysis.sides().into_iter().filter_map(of).collect()
    }

    fn of(report: &Report, side: Colour) -> Self {
        let Account { start, luck, own_choices, others_choices, remainder, result } =
            report.account(side);
        let parts = [start, luck, own_choices, others_choices, remainder].map(|part| part * 1000.0);
        let result = (result * 1000.0).round() as i32;
        let shown = apportion(&parts, result);
        let [start, luck, own_choices, others_choices, remainder] =
            std::array::from_fn(|part| shown[part]);
        let accuracy = report.side_accuracy(side).percent();
        Self { side, accuracy, start, luck, own_choices, others_choices, remainder, result }
    }
}
