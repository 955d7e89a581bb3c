use std::cmp::Ordering;
use std::ops::RangeInclusive;

use pyk_rules::Die;

use super::sitters::Ours;
use crate::{Game, GameId, Opening, Seat};

/// What to do with an imported game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Merge {
    /// Store this game: it is new, or it went another way than its namesake and has a new id.
    Add(Game),
    /// Store this game over the copy whose id it has, which is shorter or knows less.
    Extend(Game),
    /// Store nothing: the game with this id has all that the imported one has.
    Known(GameId),
}

/// How an imported game stands to the closest stored copy of it, which has the id given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// Copies take the next free id, and any of them may be deleted. So the search for them goes on
/// until this many ids in a row have held none.
const LONGEST_GAP: usize = 8;

/// `None` for a free id, and `Some(None)` for one whose save cannot be read.
type Stored<'a> = &'a dyn Fn(GameId) -> Option<Option<Game>>;

/// Decides how `game` joins the stored ones, so that nothing is doubled and no move is lost.
///
/// `stored` gives `None` for a free id, and `Some(None)` for one whose save cannot be read.
pub fn merge(mut game: Game, stored: Stored) -> Merge {
    let Some((kinship, ours)) = closest_copy(&game, stored) else {
        return Merge::Add(keep_beside(game, stored));
    };
    // An old copy does not name its original, whose id is the lowest.
    game.original = game.original.min(ours.original);
    match kinship {
        Kinship::Earlier(id) => Merge::Known(id),
        Kinship::Same(id) => {
            let mut both = ours.clone();
            both.learn(&game, Ours::Learner);
            if both == ours { Merge::Known(id) } else { Merge::Extend(both) }
        }
        Kinship::Later(id) => {
            game.id = id;
            game.learn(&ours, Ours::Teacher);
            if ours.won.is_some() {
                game.won = ours.won;
            }
            Merge::Extend(game)
        }
        Kinship::New | Kinship::Diverged(_) => Merge::Add(keep_beside(game, stored)),
    }
}

/// Why [`merge`] decides as it does, so that the player can be told.
pub fn kinship(game: &Game, stored: Stored) -> Kinship {
    closest_copy(game, stored).map_or(Kinship::New, |(kinship, _)| kinship)
}

/// `game` under the next free id, to be stored beside its other copies as one of them.
pub fn keep_beside(mut game: Game, stored: Stored) -> Game {
    if stored(game.id).is_some() {
        game.id = game.original;
    }
    while stored(game.id).is_some() {
        game.id = game.id.offset(1);
    }
    game
}

fn closest_copy(game: &Game, stored: Stored) -> Option<(Kinship, Game)> {
    let distance = |kinship: Kinship, copy: &Game| (kinship.distance(), copy.id != game.id);
    let mut closest: Option<(Kinship, Game)> = None;
    // Tells whether the id may be a copy's, as that of an unreadable save may.
    let mut look_at = |id| match stored(id) {
        Some(Some(copy)) if copy.is_copy_of(game) => {
            let kinship = game.kinship_to(id, &copy);
            if closest.as_ref().is_none_or(|(k, c)| distance(kinship, &copy) < distance(*k, c)) {
                closest = Some((kinship, copy));
            }
            true
        }
        save => matches!(save, Some(None)),
    };
    let span = search(game.original, &mut look_at);
    if !span.contains(&game.id) {
        search(game.id, &mut look_at);
    }
    closest
}

/// Looks at `middle` and to both sides of it, and gives the ids that it has seen.
fn search(middle: GameId, look_at: &mut dyn FnMut(GameId) -> bool) -> RangeInclusive<GameId> {
    look_at(middle);
    let [lowest, highest] = [-1, 1].map(|step| {
        let (mut id, mut gap) = (middle, 0);
        while gap < LONGEST_GAP {
            id = id.offset(step);
            gap = if look_at(id) { 0 } else { gap + 1 };
        }
        id
    });
    lowest..=highest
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
}

impl Game {
    fn learn(&mut self, teacher: &Self, ours: Ours) {
        self.learn_assistance(teacher);
        self.learn_people(teacher, ours);
    }

    fn kinship_to(&self, id: GameId, copy: &Self) -> Kinship {
        let order = match (self.leads_to(copy), copy.leads_to(self)) {
            (false, false) => return Kinship::Diverged(id),
            (true, false) => Ordering::Less,
            (false, true) => Ordering::Greater,
            (true, true) if self.arrangement() == copy.arrangement() => Ordering::Equal,
            // Between two turns only the clock tells which arrangement is the newer.
            (true, true) => {
                (self.updated, self.rearrangements()).cmp(&(copy.updated, copy.rearrangements()))
            }
        };
        match order {
            Ordering::Less => Kinship::Earlier(id),
            Ordering::Equal => Kinship::Same(id),
            Ordering::Greater => Kinship::Later(id),
        }
    }

    /// What can change between two turns: where the bots sit, and the call for the last round.
    fn arrangement(&self) -> ([&str; 4], &[usize]) {
        (self.seats().0.each_ref().map(Seat::kind), &self.last_round_calls)
    }

    fn rearrangements(&self) -> usize {
        self.seat_changes().len() + self.last_round_calls.len()
    }

    /// Whether `later`, a copy of this game, has all its pops and moves, and its end if it has one.
    fn leads_to(&self, later: &Self) -> bool {
        let turns = self.turns.len();
        let next_pop = later.turns.get(turns).map(|turn| turn.choice.die());
        later.opening_pops().starts_with(self.opening_pops())
            && later.turns.starts_with(&self.turns)
            && later.retired.starts_with(&self.retired)
            && self.was_seated_like(later)
            && (!self.is_time_up || (later.is_time_up && later.pops() == turns))
            && (self.pending.is_none() || self.pending == next_pop.or(later.pending))
    }

    fn opening_pops(&self) -> &[Die] {
        self.opening().map(Opening::pops).unwrap_or_default()
    }
}
