//! Where the holes are. The board is 1000 units wide, with the dome at the origin.

use pyk_game::{Peg, Seats};
use pyk_rules::{Colour, Step};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point(pub i32, pub i32);

// The bottom right quarter of assets/board.svg. The others are this one turned.
const TRACK: [Point; 7] = [
    Point(294, 294),
    Point(221, 352),
    Point(137, 393),
    Point(47, 413),
    Point(-47, 413),
    Point(-137, 393),
    Point(-221, 352),
];
const FINISH: [Point; 4] = [Point(248, 180), Point(193, 238), Point(124, 280), Point(48, 302)];
const BASE: [Point; 4] = [Point(440, 280), Point(395, 341), Point(341, 395), Point(280, 440)];

/// The dome and a margin for a finger that slips off it.
const DOME_RADIUS: i32 = 220;

impl Point {
    pub fn turned(self, quarters: usize) -> Self {
        (0..quarters % 4).fold(self, |Self(x, y), _| Self(-y, x))
    }

    pub fn distance_squared(self, other: Self) -> i32 {
        (self.0 - other.0).pow(2) + (self.1 - other.1).pow(2)
    }

    pub fn is_within(self, reach: i32, other: Self) -> bool {
        self.distance_squared(other) <= reach.pow(2)
    }

    pub fn is_on_dome(self) -> bool {
        self.is_within(DOME_RADIUS, Self::default())
    }
}

/// Which colour sits at which corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// The index of the colour at the bottom right.
    nearest: usize,
}

impl Layout {
    pub const fn nearest_to(colour: Colour) -> Self {
        Self { nearest: colour.index() }
    }

    /// A lone person gets the nearest base, also with two sets. Otherwise red does.
    pub fn facing(seats: &Seats) -> Self {
        match seats.people()[..] {
            [lone] => Self { nearest: lone.index() },
            [one, other] if other == one.opposite() && seats[one] == seats[other] => {
                Self { nearest: one.index() }
            }
            _ => Self::default(),
        }
    }

    /// 0 is the bottom right, and the others follow clockwise.
    pub const fn corner(self, colour: Colour) -> usize {
        (colour.index() + 4 - self.nearest) % 4
    }

    pub const fn colour_at(self, corner: usize) -> Colour {
        Colour::Red.clockwise(corner + self.nearest)
    }

    /// A hole of `colour`; for the base, one in its middle.
    pub fn hole(self, colour: Colour, step: Step) -> Point {
        let corner = self.corner(colour);
        match (step.finish_hole(), usize::from(step.number())) {
            (Some(hole), _) => FINISH[usize::from(hole) - 1].turned(corner),
            (None, 0) => BASE[2].turned(corner),
            (None, number) => TRACK[(number - 1) % 7].turned(corner + (number - 1) / 7),
        }
    }

    /// Where `peg` stands on `step`. Each has its own hole in the base.
    pub fn place(self, peg: Peg, step: Step) -> Point {
        match step {
            Step::BASE => BASE[peg.number()].turned(self.corner(peg.colour())),
            _ => self.hole(peg.colour(), step),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holes(colour: Colour, steps: std::ops::RangeInclusive<u8>) -> Vec<Point> {
        steps.map(|number| Layout::default().hole(colour, Step::new(number).unwrap())).collect()
    }

    #[test]
    fn the_artwork_has_a_hole_wherever_a_peg_can_stand() {
        let artwork = include_str!("../../../../../assets/board.svg");
        for Point(x, y) in FINISH.into_iter().chain(BASE).chain([TRACK[0]]) {
            assert!(artwork.contains(&format!("<circle cx=\"{x}\" cy=\"{y}\"")), "{x} {y}");
        }
        let track = holes(Colour::Red, 1..=28);
        for (_, Point(x, y)) in track.into_iter().enumerate().filter(|(hole, _)| hole % 7 != 0) {
            assert!(artwork.contains(&format!("M{x} {y}h0").replace(" -", "-")), "{x} {y}");
        }
    }

    #[test]
    fn colours_agree_on_where_a_track_hole_is() {
        let layout = Layout { nearest: 3 };
        for step in (1..=28).map(|number| Step::new(number).unwrap()) {
            let seen = step.seen_by(Colour::Blue, Colour::Green).unwrap();
            assert_eq!(layout.hole(Colour::Blue, step), layout.hole(Colour::Green, seen));
        }
    }

    #[test]
    fn a_route_runs_from_hole_to_neighbouring_hole_clear_of_the_dome() {
        let route = holes(Colour::Yellow, 1..=32);
        for (pair, from) in route.windows(2).zip(1..) {
            // From the last track hole, a short bridge leads into the finish.
            let allowed = if from == 28 { 100..120 } else { 75..100 };
            let gap = pair[0].distance_squared(pair[1]).isqrt();
            assert!(allowed.contains(&gap), "{gap} after step {from}");
        }
        assert!(!route.iter().any(|hole| hole.is_on_dome()));
    }

    #[test]
    fn a_lone_person_sits_nearest() {
        let corner_of_green =
            |seats: &str| Layout::facing(&seats.parse().unwrap()).corner(Colour::Green);
        assert_eq!(corner_of_green("easy,-,easy,human"), 0);
        assert_eq!(corner_of_green("human,-,easy,human"), 3);
    }
}
