use std::cmp::Ordering;

use pyk_rules::{Die, Position};

use crate::{Game, GameId, Opening, Seats, Timestamp};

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

/// How an imported game stands to the closest stored copy of it, which has the id given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kinship {
    /// No copy is stored.
    New,
    /// It is that copy, at the same moment.
    Same(GameId),
    /// It is an earlier moment of that copy, such as one after an undo.
    Earlier(GameId),
    /// It goes on from that copy.
    Later(GameId),
    /// It began as that copy did, and went another way.
    Diverged(GameId),
}

/// How a game began. Its copies all share this, and their ids lie close together.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Origin {
    created: Timestamp,
    seats: Seats,
    start: Position,
}

/// Diverged copies take the next free id, each device in its own order. So another copy of a game
/// may lie this many ids to either side.
const NEIGHBOURS: i64 = 4;

/// `None` for a free id, and `Some(None)` for one whose save cannot be read.
type Stored<'a> = &'a dyn Fn(GameId) -> Option<Option<Game>>;

/// Decides how `game` joins the stored ones, so that nothing is doubled and no move is lost.
///
/// `stored` gives `None` for a free id, and `Some(None)` for one whose save cannot be read.
pub fn merge(mut game: Game, stored: Stored) -> Merge {
    match closest_copy(&game, stored) {
        Some((Kinship::Same(id) | Kinship::Earlier(id), _)) => Merge::Known(id),
        Some((Kinship::Later(id), shorter)) => {
            game.id = id;
            game.used_hints |= shorter.used_hints;
            game.used_undo |= shorter.used_undo;
            Merge::Extend(game)
        }
        Some((Kinship::New | Kinship::Diverged(_), _)) | None => {
            Merge::Add(keep_beside(game, stored))
        }
    }
}

/// Why [`merge`] decides as it does, so that the player can be told.
pub fn kinship(game: &Game, stored: Stored) -> Kinship {
    closest_copy(game, stored).map_or(Kinship::New, |(kinship, _)| kinship)
}

/// `game` under the next free id, to be stored beside its other copies as one of them.
pub fn keep_beside(mut game: Game, stored: Stored) -> Game {
    while stored(game.id).is_some() {
        game.id = game.id.offset(1);
    }
    game
}

fn closest_copy(game: &Game, stored: Stored) -> Option<(Kinship, Game)> {
    let mut copies = Vec::new();
    let mut has_passed_a_free_id = false;
    for offset in -NEIGHBOURS.. {
        if offset > NEIGHBOURS && has_passed_a_free_id {
            break;
        }
        let id = game.id.offset(offset);
        match stored(id) {
            None => has_passed_a_free_id |= offset >= 0,
            Some(Some(copy)) if copy.origin() == game.origin() => {
                copies.push((game.kinship_to(id, &copy), copy));
            }
            Some(_) => {}
        }
    }
    copies.into_iter().min_by_key(|(kinship, copy)| (kinship.distance(), copy.id != game.id))
}

impl Kinship {
    const fn distance(self) -> u8 {
        match self {
            Self::Same(_) => 0,
            Self::Earlier(_) => 1,
            Self::Later(_) => 2,
            Self::Diverged(_) => 3,
            Self::New => 4,
        }
    }
}

impl GameId {
    const fn offset(self, by: i64) -> Self {
        Self(self.0.wrapping_add_signed(by))
    }

    /// Whether two copies of one game could have these ids.
    pub(crate) const fn is_near(self, other: Self) -> bool {
        self.0.abs_diff(other.0) <= NEIGHBOURS.unsigned_abs()
    }
}

impl Game {
    pub(crate) fn origin(&self) -> Origin {
        Origin { created: self.created, seats: self.first_seats().clone(), start: self.start }
    }

    fn kinship_to(&self, id: GameId, copy: &Self) -> Kinship {
        let order = match (self.leads_to(copy), copy.leads_to(self)) {
            (false, false) => return Kinship::Diverged(id),
            (true, false) => Ordering::Less,
            (false, true) => Ordering::Greater,
            (true, true) if self.seats() == copy.seats() => Ordering::Equal,
            // Between two turns only the clock tells which seats are the newer.
            (true, true) => (self.updated, self.seat_changes().len())
                .cmp(&(copy.updated, copy.seat_changes().len())),
        };
        match order {
            Ordering::Less => Kinship::Earlier(id),
            Ordering::Equal => Kinship::Same(id),
            Ordering::Greater => Kinship::Later(id),
        }
    }

    /// Whether `later`, a copy of this game, has all its pops and moves, made by the same players.
    fn leads_to(&self, later: &Self) -> bool {
        let turns = self.turns.len();
        let next_pop = later.turns.get(turns).map(|turn| turn.choice.die());
        later.opening_pops().starts_with(self.opening_pops())
            && later.turns.starts_with(&self.turns)
            && later.retired.starts_with(&self.retired)
            && later.seating.before(turns) == self.seating.before(turns)
            && (self.pending.is_none() || self.pending == next_pop.or(later.pending))
    }

    fn opening_pops(&self) -> &[Die] {
        self.opening().map(Opening::pops).unwrap_or_default()
    }
}
