//! What a review opens with: one sentence, and three cards.

use pyk_game::coach::{Luck, Story, Verdict};
use pyk_rules::Colour;

use super::moments::{KeyMoment, MomentKind};
use crate::components::analysis::Analysis;
use crate::data::rating::Helped;

/// Why the game went as it did for one side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SideSummary {
    pub side: Colour,
    /// Only a person is told a story.
    pub story: Option<Story>,
    pub winner: Option<Colour>,
    /// Whether the last round ended the race.
    pub is_cut_short: bool,
    /// There is none unless a choice of their own mattered.
    pub verdict: Option<Verdict>,
    pub helped: Option<Helped>,
    pub lessons: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cards {
    pub best_move: Option<KeyMoment>,
    pub lesson: Option<KeyMoment>,
    pub luck: Luck,
}

impl SideSummary {
    pub(super) fn of(analysis: &Analysis, side: Colour) -> Option<Self> {
        let (game, report) = (analysis.game(), analysis.report()?);
        let has_person = analysis.has_person(side);
        let helped = match game.helped_moves(side) {
            0 => game.is_assistance_untold().then_some(Helped::Untold),
            moves => Some(Helped::of(moves, game.used_hints(), game.used_undo())),
        };
        Some(Self {
            side,
            story: has_person.then(|| report.story(side)),
            winner: report.winner,
            is_cut_short: report.is_cut_short(),
            verdict: report.side_accuracy(side).verdict(),
            helped: helped.filter(|_| has_person && (game.used_hints() || game.used_undo())),
            lessons: analysis.lessons(side).len(),
        })
    }
}

impl Cards {
    /// `moments` are those that are listed for `side`.
    pub(super) fn of(analysis: &Analysis, side: Colour, moments: &[KeyMoment]) -> Option<Self> {
        let report = analysis.report()?;
        let moment = |kind| moments.iter().find(|moment| moment.kind == kind).cloned();
        Some(Self {
            best_move: report.best_move(side).map(MomentKind::BestMove).and_then(moment),
            lesson: report.lesson(side).map(MomentKind::Mistake).and_then(moment),
            luck: Luck::of(analysis.game(), report, side),
        })
    }
}
