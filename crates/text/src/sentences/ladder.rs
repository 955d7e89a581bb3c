//! A person's rating.

use pyk_bot::Level;
use pyk_game::coach::Rank;

use crate::Text;

impl Text {
    /// `Between Normal and Hard`.
    pub fn rank(&self, rank: Rank) -> String {
        match rank {
            Rank::Below => self.ladder_below(self.level_name(Level::Gentle)),
            Rank::At(level) => self.ladder_at(self.level_name(level)),
            Rank::Between(weaker, stronger) => {
                self.ladder_between(self.level_name(stronger), self.level_name(weaker))
            }
        }
    }
}
