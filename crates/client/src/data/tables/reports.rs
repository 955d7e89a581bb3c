//! Taking in what the worker reports.

use pyk_game::Game;
use pyk_invite::{Invitation, Order, Place, Report, Standing, View};
use pyk_rules::Colour;
use pyk_table::goes_on_from;

use super::sessions::Role;
use super::{Table, Tables};
use crate::data::Change;
use crate::data::games::Games;

impl Tables {
    pub(crate) fn hear(&mut self, report: Report, games: &mut Games) {
        let Report { channel, view, record, played, saved, news } = report;
        if let Some((_, relays)) = self.check.as_mut().filter(|(own, _)| *own == channel) {
            *relays = view.relays;
            return;
        }
        let is_its =
            |table: &Table| table.session.as_ref().is_some_and(|its| its.channel == channel);
        let Some(index) = self.all.iter().position(is_its) else { return };
        self.note_strangers(&view);
        self.changes.note(Change::Table);

        let table = &mut self.all[index];
        // Until the worker has caught up with the page, its record lacks a move.
        if let Some(session) = table.session.as_mut().filter(|session| session.played == played) {
            session.undos = Some(view.undos);
            if let Some(Ok(game)) = record.map(|record| Game::from_json(&record)) {
                table.game = Some(game);
            }
        }
        table.view = view;
        if table.role() == Some(Role::Speaking) {
            self.tidings.news.extend(news);
            self.store_report(index, saved, games);
        }
        let table = &self.all[index];
        let is_done = is_closed(&table.view) && table.view.is_sent && table.stored.colour.is_some();
        if table.id.is_none() || (is_done && table.stored.game.is_none()) {
            self.forget(index);
        }
    }

    /// The game comes first: whoever finds the table must find its game.
    fn store_report(&mut self, index: usize, saved: Option<String>, games: &mut Games) {
        let table = &mut self.all[index];
        if table.offered.take().is_some() {
            table.id =
                Invitation::find_in(&table.view.link).and_then(|link| Some(link.ok()?.table()));
        }
        let before = table.stored.game;
        if is_closed(&table.view) {
            self.tidings.closed = before.map(|_| table.view.standing);
            table.close(games);
        } else if before.is_some() || has_sat_down(&table.view) {
            table.store_game(games);
            self.tidings.moved = before.zip(table.stored.game).filter(|(old, new)| old != new);
        }
        let is_open =
            |(colour, _): &mut (Colour, _)| table.view.places[colour.index()] == Place::Open;
        table.orders.extend(table.newcomer.take_if(is_open).map(|(_, person)| Order::Join(person)));
        if saved.is_some() || table.stored.game != before {
            table.stored.colour =
                Colour::ALL.into_iter().find(|&colour| table.view.is_here(colour));
            table.stored.saved = saved.or(table.stored.saved.take());
            self.keep(index);
        }
    }
}

impl Table {
    fn store_game(&mut self, games: &mut Games) {
        let Some(game) = &self.game else { return };
        let before = self.stored.game.replace(game.id());
        if before != Some(game.id()) {
            // Two devices may have asked for a rematch at once, and only one is played.
            let superseded = before.and_then(|id| games.load(id)?.ok());
            superseded
                .iter()
                .filter(|old| old.pops() == 0)
                .for_each(|old| games.drop_unplayed(old));
            // A copy that has gone another way on this device is not overwritten.
            if let Some(Ok(copy)) = games.load(game.id())
                && !goes_on_from(&copy, game)
            {
                games.save(&games.beside_its_copies(&copy));
            }
        }
        if games.current() != Some(game) {
            games.save(game);
        }
    }

    /// The game is this device's own from now on. The table stays until a relay has heard of its end.
    fn close(&mut self, games: &mut Games) {
        let stored = self.stored.game.and_then(|id| games.load(id)?.ok());
        if stored.zip(self.game()).is_some_and(|(stored, last)| goes_on_from(&stored, last)) {
            self.store_game(games);
        }
        self.stored.game = None;
    }
}

const fn is_closed(view: &View) -> bool {
    matches!(view.standing, Standing::Ended | Standing::Outgrown)
}

/// Whoever finds every seat taken has nothing to decide, and watches.
fn has_sat_down(view: &View) -> bool {
    matches!(view.standing, Standing::Asking | Standing::Seated | Standing::Replaced)
        || (view.standing == Standing::Watching && !view.has_open_seat())
}
