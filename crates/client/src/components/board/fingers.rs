//! Which of several fingers the board follows.

use super::geometry::Point;
use super::hand::{DRAG_START, Touch};

/// The one that came last, so that one resting on the board blocks nothing. But a finger that is
/// dragging keeps the board, so that a stray touch plays nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fingers(Option<Followed>);

#[derive(Clone, Copy, Debug)]
struct Followed {
    finger: i32,
    began: Point,
    is_dragging: bool,
}

impl Fingers {
    /// `touch`, if it is of the finger that counts.
    pub fn filter(&mut self, finger: i32, touch: Touch) -> Option<Touch> {
        let followed = self.0.filter(|followed| followed.finger == finger);
        self.0 = match touch {
            Touch::Down(_) if followed.is_none() && self.0.is_some_and(|it| it.is_dragging) => {
                return None;
            }
            Touch::Down(began) => Some(Followed { finger, began, is_dragging: false }),
            Touch::Move(at) => {
                let mut followed = followed?;
                followed.is_dragging |= !at.is_within(DRAG_START, followed.began);
                Some(followed)
            }
            Touch::Up(_) | Touch::Cancel => followed.map(|_| None)?,
        };
        Some(touch)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_finger_counts_beside_one_that_rests_and_not_beside_one_that_drags() {
        for (first_moves_to, second_counts) in [(Point(305, 300), true), (Point(200, 350), false)] {
            let (mut fingers, elsewhere) = (Fingers::default(), Point(-300, 0));
            fingers.filter(1, Touch::Down(Point(300, 300)));
            fingers.filter(1, Touch::Move(first_moves_to));
            for touch in [Touch::Down(elsewhere), Touch::Up(elsewhere)] {
                assert_eq!(fingers.filter(2, touch).is_some(), second_counts);
            }
            assert_eq!(fingers.filter(1, Touch::Up(first_moves_to)).is_some(), !second_counts);
        }
    }
}
