use pyk_bot::Chances;
use pyk_rules::{Choice, Colour};
use serde::{Deserialize, Serialize};

const MOST_POINTS: usize = 5;
const LEAST_SWING: f32 = 0.05;
/// Swings this many turns apart or less are one episode, such as a race for an exact count.
const EPISODE: usize = 4;
/// With two sides both chances change alike, and rounding must not pick whose is told.
const ROUNDING: f32 = 0.001;

/// A turn that changed a side's chance sharply.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct TurningPoint {
    /// Its place in [`Game::turns`](crate::Game::turns).
    pub turn: usize,
    /// The colour whose chance changed most; the mover, if that is one of them.
    pub colour: Colour,
    /// That chance before the pop.
    pub before: f32,
    /// That chance after the move.
    pub after: f32,
}

impl TurningPoint {
    fn at(turn: usize, mover: Colour, chart: &[Chances]) -> Self {
        let of = |colour| Self {
            turn,
            colour,
            before: chart[turn][colour],
            after: chart[turn + 1][colour],
        };
        let keep = |held: Self, next: Self| match next.swing() > held.swing() + ROUNDING {
            true => next,
            false => held,
        };
        Colour::ALL.into_iter().map(of).fold(of(mover), keep)
    }

    fn swing(&self) -> f32 {
        (self.after - self.before).abs()
    }
}

pub(super) fn find(choices: &[Choice], chart: &[Chances]) -> Vec<TurningPoint> {
    let mut points: Vec<TurningPoint> = Vec::new();
    for _ in 0..MOST_POINTS {
        let mut sharpest: Option<TurningPoint> = None;
        for (turn, choice) in choices.iter().enumerate() {
            let point = TurningPoint::at(turn, choice.colour(), chart);
            if point.swing() > sharpest.map_or(LEAST_SWING, |held| held.swing())
                && points.iter().all(|taken| taken.turn.abs_diff(turn) > EPISODE)
            {
                sharpest = Some(point);
            }
        }
        let Some(point) = sharpest else { break };
        points.insert(points.iter().take_while(|taken| taken.turn < point.turn).count(), point);
    }
    points
}
