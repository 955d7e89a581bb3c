//! The screens, one for each `Screen`.

mod family;
mod game;
mod home;
mod ladder;
mod learn;
mod my_games;
mod people;
mod puzzles;
mod results;
mod review;
mod statistics;

pub use self::family::Family;
pub use self::game::GameScreen;
pub use self::home::Home;
pub use self::ladder::Ladder;
pub use self::learn::Learn;
pub use self::my_games::MyGames;
pub use self::people::People;
pub use self::puzzles::Puzzles;
pub use self::review::Review;
pub use self::statistics::Statistics;
