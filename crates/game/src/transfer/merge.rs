use crate::{Game, GameId, Opening};

/// What to do with an imported game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Merge {
    /// Store this game: it is new, or it went another way than its namesake and has a new id.
    Add(Game),
    /// Store this game over the shorter copy.
    Extend(Game),
    /// Store nothing: the game with this id has all that the imported one has.
    Known(GameId),
}

/// Decides how `game` joins the stored ones, so that nothing is doubled and no move is lost.
///
/// `stored` gives `None` for a free id, and `Some(None)` for one whose save cannot be read.
pub fn merge(mut game: Game, stored: &dyn Fn(GameId) -> Option<Option<Game>>) -> Merge {
    loop {
        match stored(game.id) {
            None => return Merge::Add(game),
            Some(Some(known)) if game.leads_to(&known) => return Merge::Known(known.id),
            Some(Some(known)) if known.leads_to(&game) => return Merge::Extend(game),
            // Every import walks the same chain of ids, and so finds this copy again.
            Some(_) => game.id = GameId(game.id.0.wrapping_add(1)),
        }
    }
}

impl Game {
    /// Whether `later` is this game, at the same moment or further on.
    fn leads_to(&self, later: &Self) -> bool {
        let opening = |game: &Self| game.opening().map(Opening::pops).unwrap_or_default().to_vec();
        let next_pop = later.turns.get(self.turns.len()).map(|turn| turn.choice.die());
        (self.created, self.seats(), self.start) == (later.created, later.seats(), later.start)
            && opening(later).starts_with(&opening(self))
            && later.turns.starts_with(&self.turns)
            && (self.pending.is_none() || self.pending == next_pop.or(later.pending))
    }
}
