//! Captures, kept in the cells that would otherwise be wasted.
//!
//! Two pegs on one hole are no position. Such a cell holds the worth after the colour that waits
//! has captured there, so a move reads one plain row, whether it captures or not.

use pyk_rules::{Colour, Rule, Step};

use crate::Table;
use crate::placements::{Place, Victim};
use crate::table::RankId;
use crate::worth::{NONE, Worth};

/// Sets the cells of a block that are no position to `NONE`.
pub fn blank_out(table: &Table, waiters: RankId, poppers: RankId, worths: &mut [Worth]) {
    let width = table.width(poppers);
    for (_, captors, victims) in meetings(table, waiters, poppers) {
        for captor in captors {
            let row = &mut worths[usize::from(captor.before) * width..];
            for victim in victims {
                row[usize::from(victim.before)] = NONE;
            }
        }
    }
}

/// Writes the captures into a block that has `NONE` in those cells.
pub fn fill_in(table: &Table, waiters: RankId, poppers: RankId, worths: &mut [Worth]) {
    let width = table.width(poppers);
    for (step, captors, victims) in meetings(table, waiters, poppers) {
        let Some(captured) = after_capture(table, poppers, step) else { continue };
        let (results, results_width) = (table.block(waiters, captured), table.width(captured));
        for captor in captors {
            let row = &mut worths[usize::from(captor.before) * width..];
            let results = &results[usize::from(captor.before) * results_width..];
            for victim in victims {
                row[usize::from(victim.before)] = results[usize::from(victim.after)];
            }
        }
    }
}

/// Mends the column that a 6 reads. The mover pops again, so there the table has the capture
/// the wrong way round.
#[inline]
pub fn fill_in_after_six(
    table: &Table,
    mover: Place,
    hits: Option<Step>,
    waiters: RankId,
    worths: &mut [Worth],
) {
    let Some(step) = hits else { return };
    let victims = table.rank(waiters).on(step);
    if victims.is_empty() {
        return;
    }
    let results = after_capture(table, waiters, step).map(|rank| table.column(mover, rank));
    for victim in victims {
        let result = results.as_ref().map(|results| results(victim.after.into()));
        worths[usize::from(victim.before)] = result.unwrap_or(NONE);
    }
}

/// Each of the poppers' steps, with the waiters and the poppers that have a peg on that hole.
fn meetings(
    table: &Table,
    waiters: RankId,
    poppers: RankId,
) -> impl Iterator<Item = (Step, &[Victim], &[Victim])> {
    let (waiters, poppers) = (table.rank(waiters), table.rank(poppers));
    (0..).map_while(Step::new).filter_map(|step| {
        let same_hole = step.seen_by(Colour::Yellow, Colour::Red)?;
        Some((step, waiters.on(same_hole), poppers.on(step))).filter(|met| !met.2.is_empty())
    })
}

/// The rank that is left after losing the peg on `step`, or `None` if that peg is safe.
#[inline]
fn after_capture(table: &Table, (finish, rank): RankId, step: Step) -> Option<RankId> {
    let is_safe = step == Step::START && table.rules.has(Rule::SafeStart);
    (!is_safe).then(|| (finish, rank - usize::from(step.number())))
}
