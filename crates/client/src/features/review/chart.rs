//! The chart of chances, in its own units from the top left.

use pyk_game::coach::Grade;
use pyk_rules::Colour;

use super::moments::{KeyMoment, MomentKind};
use crate::components::analysis::Analysis;
use crate::rounding::apportion;

/// The chart is this wide and this high.
pub const CHART_SIZE: usize = 1000;
/// What the head of a pin takes on the smallest screen, across and down.
const PIN_WIDTH: usize = 105;
const PIN_HEIGHT: usize = 200;
/// A tap this near to a pin is meant for it: 22 pixels on the smallest screen.
const PIN_REACH: usize = 85;
const MOST_ROWS_OF_FIGURES: usize = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ChancesChart {
    /// Each side's points, until it is home.
    pub lines: Vec<(Colour, Vec<(usize, usize)>)>,
    /// Where a place was taken, and the race for the next begins.
    pub borders: Vec<usize>,
    pub pins: Vec<Pin>,
}

/// The best move, a mistake or a turning point on its side's line.
#[derive(Clone, Debug, PartialEq)]
pub struct Pin {
    pub moment: KeyMoment,
    pub x: usize,
    pub y: usize,
    /// The height of its head: as near as the other heads allow. In a crowd the
    /// lesser pins have none.
    pub head: Option<usize>,
}

/// Each racing side's chance, rounded to whole percents that add up to 100.
pub type Shares = Vec<(Colour, f32)>;

impl ChancesChart {
    pub(super) fn of(analysis: &Analysis, moments: &[KeyMoment]) -> Self {
        let line = |side| {
            let point = |pop| Some((x(analysis, pop), y(chance(analysis, pop, side)?)));
            (side, evenly_spaced(analysis, CHART_SIZE).map_while(point).collect())
        };
        let is_border = |moment: &&KeyMoment| {
            matches!(moment.kind, MomentKind::Placed(_)) && moment.pop < analysis.pops()
        };
        Self {
            lines: analysis.sides().into_iter().map(line).collect(),
            borders: moments.iter().filter(is_border).map(|it| x(analysis, it.pop)).collect(),
            pins: pins(analysis, moments),
        }
    }

    pub(super) fn pin_near(&self, x: usize) -> Option<&Pin> {
        let near = self.pins.iter().filter(|pin| pin.x.abs_diff(x) <= PIN_REACH);
        near.min_by_key(|pin| (pin.head.is_none(), pin.x.abs_diff(x)))
    }
}

/// In the order of play. The gravest get their heads first.
fn pins(analysis: &Analysis, moments: &[KeyMoment]) -> Vec<Pin> {
    let by_weight = |wanted| moments.iter().filter(move |moment| weight(moment) == wanted);
    let mut pins: Vec<Pin> = Vec::new();
    for moment in (1..=3).rev().flat_map(by_weight) {
        let chance = chance(analysis, moment.pop, moment.colour).unwrap_or_default();
        let (x, y) = (x(analysis, moment.pop), y(chance));
        let near = pins.iter().filter(|pin| pin.x.abs_diff(x) < PIN_WIDTH);
        let taken: Vec<usize> = near.filter_map(|pin| pin.head).collect();
        let is_free = |head: &usize| taken.iter().all(|other| other.abs_diff(*head) >= PIN_HEIGHT);
        let heights = [y].into_iter().chain((0..=CHART_SIZE).step_by(PIN_HEIGHT / 4));
        let head = heights.filter(is_free).min_by_key(|head| head.abs_diff(y));
        let place = pins.partition_point(|pin| pin.moment.pop <= moment.pop);
        pins.insert(place, Pin { moment: moment.clone(), x, y, head });
    }
    pins
}

/// A moment of no weight gets no pin.
fn weight(moment: &KeyMoment) -> u8 {
    match moment.kind {
        MomentKind::Mistake(mistake) if mistake.grade == Grade::Blunder => 3,
        MomentKind::Mistake(_) | MomentKind::BestMove(_) => 2,
        MomentKind::TurningPoint(_) => 1,
        MomentKind::SatDown(_) | MomentKind::Placed(_) => 0,
    }
}

pub(super) fn x(analysis: &Analysis, pop: usize) -> usize {
    pop * CHART_SIZE / analysis.pops().max(1)
}

pub(super) fn pop_at(x: usize, pops: usize) -> usize {
    (x.min(CHART_SIZE) * pops + CHART_SIZE / 2) / CHART_SIZE
}

fn y(chance: f32) -> usize {
    ((1.0 - chance.clamp(0.0, 1.0)) * CHART_SIZE as f32).round() as usize
}

/// Once the chart is there, and while the side is still racing.
fn chance(analysis: &Analysis, pop: usize, side: Colour) -> Option<f32> {
    let turn = pop.checked_sub(1).map(|turn| &analysis.game().turns()[turn]);
    let is_racing = turn.is_none_or(|turn| turn.choice.before().plays(side));
    analysis.chances().get(pop).filter(|_| is_racing).map(|chances| chances[side])
}

pub(super) fn shares(analysis: &Analysis, pop: usize) -> Shares {
    let of_side = |side| Some((side, chance(analysis, pop, side)?));
    let mut shares: Shares = analysis.sides().into_iter().filter_map(of_side).collect();
    let percents: Vec<f32> = shares.iter().map(|(_, chance)| chance * 100.0).collect();
    for ((_, share), whole) in shares.iter_mut().zip(apportion(&percents, 100)) {
        // What rounds to a certainty stays as it is, to be shown as less than one.
        if whole % 100 != 0 {
            *share = whole as f32 / 100.0;
        }
    }
    shares
}

pub(super) fn figures(analysis: &Analysis) -> Vec<(usize, Shares)> {
    evenly_spaced(analysis, MOST_ROWS_OF_FIGURES).map(|pop| (pop, shares(analysis, pop))).collect()
}

/// The start, the end, and fewer than `count` pops between them.
fn evenly_spaced(analysis: &Analysis, count: usize) -> impl Iterator<Item = usize> {
    let (pops, count) = (analysis.pops(), count.min(analysis.pops()));
    (0..=count).map(move |index| index * pops / count.max(1))
}
