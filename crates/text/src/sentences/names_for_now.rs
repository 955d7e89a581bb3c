use crate::{Text, quoted};
use pyk_bot::Level;
use pyk_game::Seat;
use pyk_rules::Colour;
impl Text {
    /// `Robi`.
    pub fn bot_name(&self, level: Level) -> String {
        match level {
            Level::Gentle => self.bot_gentle_name(),
            Level::Easy => self.bot_easy_name(),
            Level::Normal => self.bot_normal_name(),
            Level::Hard => self.bot_hard_name(),
            Level::Master => self.bot_master_name(),
        }
    }

    /// A person's or a bot's name, or else the colour.
    pub fn sitter_name(&self, seat: &Seat, colour: Colour) -> String {
        match seat {
            Seat::Bot(level) => self.bot_name(*level),
            Seat::Person(_) | Seat::Empty => {
                seat.name().map_or_else(|| self.colour(colour), quoted)
            }
        }
    }
}
