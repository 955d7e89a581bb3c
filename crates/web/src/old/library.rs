//! Parts that My games, the statistics, the family table and their sheets share.

mod dice;
mod game;
mod paged;
mod people;

pub use self::dice::DiceCharts;
pub use self::game::{GameFacts, UnreadableFacts};
pub use self::paged::Paged;
pub use self::people::{Likeness, Medals, PlacesBar};
