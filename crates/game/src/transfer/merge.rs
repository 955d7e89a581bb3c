use crate::{Game, GameId, Opening};

/// What to do with an imported game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Merge {
    /// Store this game: it is new, or it went another way than its namesake and has a new id.
    Add(Game),
    /// Store this game over the shorter copy, whose id it has.
    Extend(Game),
    /// Store nothing: the game with this id has all that the imported one has.
    Known(GameId),
}

/// Diverged copies take the next free id, each device in its own order. So another copy of a game
/// may lie this many ids to either side.
const NEIGHBOURS: i64 = 4;

/// Decides how `game` joins the stored ones, so that nothing is doubled and no move is lost.
///
/// `stored` gives `None` for a free id, and `Some(None)` for one whose save cannot be read.
pub fn merge(mut game: Game, stored: &dyn Fn(GameId) -> Option<Option<Game>>) -> Merge {
    let mut free = None;
    let mut shorter: Option<Game> = None;
    let mut offset = -NEIGHBOURS;
    while offset <= NEIGHBOURS || free.is_none() {
        let id = GameId(game.id.0.wrapping_add_signed(offset));
        match stored(id) {
            None if offset >= 0 => free = free.or(Some(id)),
            Some(Some(known)) if game.leads_to(&known) => return Merge::Known(id),
            Some(Some(known)) if known.leads_to(&game) && (shorter.is_none() || offset == 0) => {
                shorter = Some(known);
            }
            _ => {}
        }
        offset += 1;
    }
    let Some(shorter) = shorter else {
        return Merge::Add(Game { id: free.unwrap_or(game.id), ..game });
    };
    game.id = shorter.id;
    game.used_hints |= shorter.used_hints;
    game.used_undo |= shorter.used_undo;
    Merge::Extend(game)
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
