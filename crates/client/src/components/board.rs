//! The board as plain data: where its holes are, what is drawn on it, and what a finger means.

mod explanation;
mod fingers;
mod geometry;
mod hand;
mod picture;

pub use self::fingers::Fingers;
pub use self::geometry::{Layout, Point};
pub use self::hand::{Hand, Intent, Touch};
pub use self::picture::{Cue, PegLook, Picture, Pose, Trail, TrailKind};
