//! The chart of chances, in its own units from the top left.

use std::cmp::Reverse;

use pyk_game::coach::Grade;
use pyk_rules::Colour;

use super::{Moment, MomentKind, Study};
use crate::rounding::apportion;

/// The chart is this wide and this high.
pub const CHART_SIZE: usize = 1000;
/// What a pin needs to be tapped on the smallest screen, across and down.
const PIN_WIDTH: usize = 105;
const PIN_HEIGHT: usize = 200;
const MOST_ROWS_OF_FIGURES: usize = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chart {
    /// Each side's points, until it is home.
    pub lines: Vec<(Colour, Vec<(usize, usize)>)>,
    /// Where a place was taken, and the race for the next begins.
    pub borders: Vec<usize>,
    pub pins: Vec<Pin>,
}

/// A mistake or a turning point on its side's line.
#[derive(Clone, Debug, PartialEq)]
pub struct Pin {
    pub moment: Moment,
    pub x: usize,
    pub y: usize,
    /// The height of the head that is tapped: as near as the other heads allow. In a crowd the
    /// lesser pins have none.
    pub head: Option<usize>,
}

impl Study {
    pub(super) fn draw_chart(&self) -> Chart {
        let line = |side| {
            let point = |pop| Some((self.x(pop), y(self.chance(pop, side)?)));
            (side, self.evenly_spaced(CHART_SIZE).map_while(point).collect())
        };
        let is_border = |moment: &&Moment| {
            matches!(moment.kind, MomentKind::Placed(_)) && moment.pop < self.pops()
        };
        Chart {
            lines: self.sides().into_iter().map(line).collect(),
            borders: self
                .moments
                .iter()
                .filter(is_border)
                .map(|moment| self.x(moment.pop))
                .collect(),
            pins: self.pins(),
        }
    }

    fn pins(&self) -> Vec<Pin> {
        let mut pinned: Vec<&Moment> = self.moments.iter().filter(|m| weight(m) > 0).collect();
        pinned.sort_by_key(|moment| Reverse(weight(moment)));
        let mut pins: Vec<Pin> = Vec::new();
        for moment in pinned {
            let chance = self.chance(moment.pop, moment.colour).unwrap_or_default();
            let (x, y) = (self.x(moment.pop), y(chance));
            let near = pins.iter().filter(|pin| pin.x.abs_diff(x) < PIN_WIDTH);
            let taken: Vec<usize> = near.filter_map(|pin| pin.head).collect();
            let is_free = |head: &usize| taken.iter().all(|t| t.abs_diff(*head) >= PIN_HEIGHT);
            let heights = [y].into_iter().chain((0..=CHART_SIZE).step_by(PIN_HEIGHT / 4));
            let head = heights.filter(is_free).min_by_key(|head| head.abs_diff(y));
            pins.push(Pin { moment: moment.clone(), x, y, head });
        }
        pins.sort_by_key(|pin| pin.moment.pop);
        pins
    }

    pub fn x(&self, pop: usize) -> usize {
        pop * CHART_SIZE / self.pops().max(1)
    }

    /// Once the chart is there, and while the side is still racing.
    fn chance(&self, pop: usize, side: Colour) -> Option<f32> {
        let turn = pop.checked_sub(1).map(|turn| &self.game.turns()[turn]);
        let is_racing = turn.is_none_or(|turn| turn.choice.before().plays(side));
        self.chances.get(pop).filter(|_| is_racing).map(|chances| chances[side])
    }

    /// Each racing side's chance after `pop`, rounded to whole percents that add up to 100.
    pub fn shares(&self, pop: usize) -> Vec<(Colour, f32)> {
        let racing = self.sides().into_iter().filter_map(|s| Some((s, self.chance(pop, s)?)));
        let (sides, chances): (Vec<Colour>, Vec<f32>) = racing.unzip();
        let percents: Vec<f32> = chances.iter().map(|chance| chance * 100.0).collect();
        // What rounds to a certainty stays as it is, to be shown as less than one.
        let share = |(whole, exact)| if whole % 100 == 0 { exact } else { whole as f32 / 100.0 };
        sides
            .into_iter()
            .zip(apportion(&percents, 100).into_iter().zip(chances).map(share))
            .collect()
    }

    /// Whether the chances at the pop shown are those of a later place than the first.
    pub fn is_for_places(&self) -> bool {
        self.game.played_on_after().is_some_and(|turns| self.place.pop > turns)
    }

    /// The chart's equivalent in text: the shares at even intervals.
    pub fn figures(&self) -> Vec<(usize, Vec<(Colour, f32)>)> {
        self.evenly_spaced(MOST_ROWS_OF_FIGURES).map(|pop| (pop, self.shares(pop))).collect()
    }

    /// The start, the end, and fewer than `count` pops between them.
    fn evenly_spaced(&self, count: usize) -> impl Iterator<Item = usize> {
        let count = count.min(self.pops());
        (0..=count).map(move |index| index * self.pops() / count.max(1))
    }
}

fn y(chance: f32) -> usize {
    ((1.0 - chance.clamp(0.0, 1.0)) * CHART_SIZE as f32).round() as usize
}

/// Which moments get a pin, and which come first to a place for its head.
fn weight(moment: &Moment) -> u8 {
    match moment.kind {
        MomentKind::Mistake(mistake) if mistake.grade == Grade::Blunder => 3,
        MomentKind::Mistake(_) => 2,
        MomentKind::TurningPoint(_) => 1,
        MomentKind::SatDown(_) | MomentKind::Placed(_) => 0,
    }
}
