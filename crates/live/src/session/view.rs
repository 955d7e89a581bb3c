//! The table as the page is told of it.

use pyk_invite::{Place, RelayState, Standing, TakeOver, UndoAsked, View, Visitor};
use pyk_rules::Colour;

use super::Session;
use super::renewal::today;
use crate::keys::Key;
use crate::letter::Ask;
use crate::nostr::DAYS_KEPT;
use crate::shared::Shared;
use crate::step::Step;
use crate::wish::Change;

impl Session {
    pub(super) fn view(&self, step: &mut Step) -> View {
        let connection = View {
            standing: self.standing(step),
            link: self.saved.invitation.fragment(),
            is_sent: self.saved.unsent.is_none(),
            is_outdated: self.is_outdated,
            relays: self
                .relays
                .iter()
                .map(|relay| (relay.address.clone(), relay.state()))
                .collect(),
            ..View::default()
        };
        let Some(table) = &self.saved.table else { return connection };
        let me = self.me.key;
        let colour_of = |key: Key| table.roster.colours_of(key).next();
        let wishes = || self.saved.voice.wishes.iter().map(|wish| wish.change);
        View {
            places: Colour::ALL.map(|colour| self.place(table, colour)),
            inviter: table.roster.inviter().and_then(colour_of),
            keeps_the_bots: table.keeper() == Some(me),
            is_gathering: table.is_gathering(),
            overdue: self.overdue(step).and_then(colour_of),
            allows_hints: table.stage.terms().allows_hints,
            undos: table.stage.terms().undos,
            can_ask_undo: table.undo_for(me).is_some(),
            undo: self.undo_asked().map(|undo| UndoAsked {
                by: table.game().turns()[undo.turn].choice.colour(),
                awaited: undo.awaited.into_iter().filter_map(colour_of).collect(),
            }),
            last_round_asked: wishes().find_map(|change| match change {
                Change::LastRound(is_called) => Some(is_called),
                _ => None,
            }),
            seats_asked: wishes()
                .filter_map(|change| match change {
                    Change::Seat(colour, _) => Some(colour),
                    _ => None,
                })
                .collect(),
            watchers: self.strangers(table).map(|visitor| visitor.visit.person.clone()).collect(),
            take_over: self.take_overs().filter(|_| self.is_seated()).find_map(|(key, from, _)| {
                Some(TakeOver { visitor: Visitor(key.0), colour: colour_of(from)? })
            }),
            ..connection
        }
    }

    fn place(&self, table: &Shared, colour: Colour) -> Place {
        match self.person_at(table, colour) {
            Some(person) if table.roster.key(colour) == Some(self.me.key) => Place::Here(person),
            Some(person) => Place::There(person),
            None if table.is_open(colour) => Place::Open,
            None => Place::Nobody,
        }
    }

    fn standing(&self, step: &Step) -> Standing {
        match &self.saved.table {
            _ if self.is_shut_out() => Standing::ShutOut,
            None => self.standing_without_a_table(step),
            Some(table) if table.is_ended => Standing::Ended,
            Some(table) if table.stage.is_outgrown() || self.is_too_large => Standing::Outgrown,
            Some(_) if self.is_seated() => Standing::Seated,
            Some(table) if table.roster.has_revoked(self.me.key) => Standing::Replaced,
            Some(_) if self.saved.visit.ask == Ask::Watch => Standing::Watching,
            Some(_) => Standing::Asking,
        }
    }

    fn standing_without_a_table(&self, step: &Step) -> Standing {
        let is_one_to_come =
            self.relays.iter().any(|relay| relay.state() == RelayState::Connecting);
        let age = today(step.time).saturating_sub(self.saved.invitation.day);
        if is_one_to_come || !self.is_informed() || self.is_outdated {
            Standing::Looking
        } else if u64::from(age) >= DAYS_KEPT {
            Standing::Expired
        } else {
            Standing::NotFound
        }
    }
}
