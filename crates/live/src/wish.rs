//! What a device asks of the writer. Only the writer is sure to have the whole game, so a change
//! that it makes costs nobody a move.

use pyk_game::{Command, Game, Person, Seat};
use pyk_invite::{Sitter, expected_guest};
use pyk_rules::Colour;
use serde::{Deserialize, Serialize};

use crate::keys::{Identity, Key};
use crate::shared::Shared;
use crate::stage::reseat;

/// The most that a device may have waiting.
pub(crate) const MAX_WISHES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Change {
    Seat(Colour, Sitter),
    LastRound(bool),
    AllowHints(bool),
    /// Back to this turn, unless there has been another undo since.
    Undo {
        turn: usize,
        undos: u32,
    },
}

impl Change {
    pub fn is_about_the_same(self, other: Self) -> bool {
        match (self, other) {
            (Self::Seat(one, _), Self::Seat(other, _)) => one == other,
            _ => std::mem::discriminant(&self) == std::mem::discriminant(&other),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) struct Wish {
    /// Rises with each wish of a device.
    pub number: u64,
    /// Which game of the table it is for.
    pub game: u32,
    pub change: Change,
}

impl Shared {
    /// Whether the wish has yet to be dealt with, and still makes sense.
    pub fn is_pending(&self, by: Key, wish: &Wish) -> bool {
        let terms = self.stage.terms();
        // Later wishes pass an undo that waits for answers, and `undos` keeps it from being granted twice.
        let is_granted = !matches!(wish.change, Change::Undo { .. })
            && terms.last_granted(by) >= Some(wish.number);
        !is_granted && wish.game == terms.epoch.game && self.allows(by, wish.change)
    }

    pub fn allows(&self, by: Key, change: Change) -> bool {
        let game = self.game();
        self.roster.seats(by)
            && match change {
                Change::Seat(colour, sitter) => self.allows_sitter(by, colour, sitter),
                Change::LastRound(true) => game.can_call_last_round(),
                Change::LastRound(false) => game.is_last_round(),
                Change::AllowHints(_) => self.roster.inviter() == Some(by),
                Change::Undo { .. } => self.undo_for(by) == Some(change),
            }
    }

    fn allows_sitter(&self, by: Key, colour: Colour, sitter: Sitter) -> bool {
        let holder = self.roster.key(colour);
        let is_own = holder == Some(by);
        self.game().can_change_seat(colour)
            && match sitter {
                Sitter::Owner => is_own,
                Sitter::Bot(_) => is_own || holder.is_none(),
                Sitter::Guest => {
                    holder.is_none() || is_own && self.roster.colours_of(by).count() > 1
                }
            }
    }

    /// The undo of a device's last move, if it has one. A finished game stays finished.
    pub fn undo_for(&self, by: Key) -> Option<Change> {
        let game = self.game();
        let is_own_move = |&turn: &usize| {
            let choice = game.turns()[turn].choice;
            let colour = choice.colour();
            !choice.is_stuck()
                && game.seats()[colour].is_person()
                && game.seat_at(turn, colour).is_person()
                && self.roster.key(colour) == Some(by)
        };
        self.writer()?;
        let turn = (game.played_on_after().unwrap_or(0)..game.turns().len()).rfind(is_own_move)?;
        Some(Change::Undo { turn, undos: self.stage.terms().undos })
    }

    /// The devices whose people have played since `turn` or are to play now, other than the asker's.
    pub fn affected_by_undo(&self, by: Key, turn: usize) -> Vec<Key> {
        let game = self.game();
        let movers = game.turns()[turn..].iter().map(|turn| turn.choice.colour());
        let people = movers.filter(|&colour| game.seats()[colour].is_person());
        let mut keys: Vec<_> = people.filter_map(|colour| self.roster.key(colour)).collect();
        keys.extend(self.writer());
        keys.sort_unstable();
        keys.dedup();
        keys.retain(|&key| key != by);
        keys
    }

    /// Carries out a pending wish, as the device `me`.
    pub fn grant(&mut self, by: Key, wish: &Wish, me: &Identity) {
        if let Change::Seat(colour, Sitter::Guest) = wish.change
            && self.roster.holder(colour).is_some()
        {
            // With a full roster the seat stays its holder's.
            self.roster.grant(me, vec![(colour, None)]).ok();
        }
        let roster = &self.roster;
        self.stage.amend(|game, terms| {
            let last = terms.last_granted(by).map_or(wish.number, |last| last.max(wish.number));
            terms.granted.retain(|&(key, _)| key != by && roster.seats(key));
            terms.granted.push((by, last));
            match wish.change {
                Change::Seat(colour, sitter) => {
                    let owner = roster.holder(colour).map(|holder| &holder.person);
                    seat(game, colour, sitter, owner);
                }
                Change::LastRound(is_called) => {
                    let call =
                        if is_called { Command::LastRound } else { Command::CancelLastRound };
                    game.apply(call).ok();
                }
                Change::AllowHints(are_allowed) => terms.allows_hints = are_allowed,
                Change::Undo { turn, .. } => {
                    while game.turns().len() > turn && game.apply(Command::Undo).is_ok() {}
                    terms.undos = terms.undos.saturating_add(1);
                }
            }
        });
    }
}

/// An offered seat keeps the person who had it until a guest comes.
pub(crate) fn seat(game: &mut Game, colour: Colour, sitter: Sitter, owner: Option<&Person>) {
    let seat = match sitter {
        Sitter::Bot(level) => Seat::Bot(level),
        Sitter::Owner | Sitter::Guest => {
            let person = owner.or(game.seats()[colour].person()).cloned();
            Seat::Person(person.unwrap_or_else(|| expected_guest(colour)))
        }
    };
    reseat(game, colour, seat);
}
