use pyk_bot::Chances;
use pyk_rules::{Choice, Colour};
use serde::{Deserialize, Serialize};

const MOST_POINTS: usize = 5;
const LEAST_SWING: f32 = 0.05;
/// A side that has this chance both before and after a turn leaves no doubt.
const SAFE: f32 = 0.8;
/// Swings this many turns apart or less are one episode, such as a race for an exact count.
const EPISODE: usize = 4;
/// With two sides both chances change alike, and rounding must not pick whose is told.
const ROUNDING: f32 = 0.001;

/// A turn that changed a side's chance sharply while the game was in doubt.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct TurningPoint {
    /// Its place in [`Game::turns`](crate::Game::turns).
    pub turn: usize,
    /// Whose pop it was.
    pub mover: Colour,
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
            mover,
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

/// The winning move turns nothing: it ends the game.
fn is_in_doubt(choice: &Choice, before: Chances, after: Chances) -> bool {
    let stays_safe = |colour| before[colour].min(after[colour]) >= SAFE;
    choice.after().winner().is_none() && !Colour::ALL.into_iter().any(stays_safe)
}

pub(super) fn find(choices: &[Choice], chart: &[Chances]) -> Vec<TurningPoint> {
    let mut points: Vec<TurningPoint> = Vec::new();
    for _ in 0..MOST_POINTS {
        let mut sharpest: Option<TurningPoint> = None;
        for (turn, choice) in choices.iter().enumerate() {
            let point = TurningPoint::at(turn, choice.colour(), chart);
            if point.swing() > sharpest.map_or(LEAST_SWING, |held| held.swing())
                && is_in_doubt(choice, chart[turn], chart[turn + 1])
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
