//! Moving between screens and sheets. Each has an address, so Back and reload work everywhere.

use leptos::prelude::*;
use pyk_game::{Game, GameId, Practice};

use super::{App, Notice, Remedy};
use crate::model::route::{Request, Route, Screen, Sheet};
use crate::platform::{clock, entropy, history, page};
use crate::text::{problems, say, terms};

impl App {
    fn route(self) -> Route {
        Route { screen: self.screen.get(), sheet: self.sheet.get() }
    }

    /// Shows what the address asks for. Afterwards it names what is shown, and holds no link.
    pub(super) fn follow_address(self) {
        let fragment = history::fragment();
        let request = Request::of(&fragment);
        let (before, notice) = (self.route(), self.notice.get());
        if request != Request::Show(before) {
            self.notice.set(None);
        }
        let route = match request {
            Request::Show(route) => Ok(route),
            Request::Practise(query) => self.practise(query).map(|id| Screen::Game(id).into()),
            Request::Import => self.import_link(&fragment).map(|id| Screen::Game(id).into()),
            Request::Unknown(path) => Err(say::NO_SUCH_PAGE.with(&[&terms::quoted(path)])),
        };
        match route {
            Ok(route) => self.show(route),
            Err(problem) => self.report(problem, None),
        }
        // Back may lead to a game that was just deleted, and must not cost the way to restore it.
        let can_restore = matches!(notice, Some(Notice { remedy: Some(Remedy::Restore(_)), .. }));
        if can_restore && self.route() == before && matches!(request, Request::Show(_)) {
            self.notice.set(notice);
        }
        history::replace(self.route());
    }

    fn practise(self, query: &str) -> Result<GameId, String> {
        let practice: Practice =
            query.parse().map_err(|error| say::BAD_LINK.with(&[&problems::practice(&error)]))?;
        let practice = practice.or_pace(self.settings.read().setup.pace);
        let game = Game::practice(entropy::game_id(), clock::now(), practice);
        self.shelf.write().save(&game);
        Ok(game.id())
    }

    fn show(self, route: Route) {
        if route.screen != self.screen.get() {
            let game = match route.screen {
                Screen::Game(id) | Screen::Review(id) => match self.open(id) {
                    None => return,
                    game => game,
                },
                _ => None,
            };
            self.leave_table();
            if let (Screen::Game(_), Some(game)) = (route.screen, game) {
                self.sit_down(game);
            }
            self.screen.set(route.screen);
            page::scroll_to_top();
            page::focus_home_soon();
        }
        if route.sheet != self.sheet.get() {
            self.set_sheet(route.sheet);
            self.resume();
        }
    }

    fn set_sheet(self, sheet: Option<Sheet>) {
        self.sheet.set(sheet);
        page::show_dialog(sheet.is_some());
        if sheet.is_some() { page::focus_home_soon() } else { page::keep_focus() }
    }

    pub fn go(self, screen: Screen) {
        let before = self.route();
        if before.screen == screen {
            return self.close_sheet();
        }
        self.notice.set(None);
        self.show(screen.into());
        // Back from the new screen should not reopen the menu, nor a game that a rematch followed.
        let is_rematch = matches!((before.screen, screen), (Screen::Game(_), Screen::Game(_)));
        if before.sheet.is_some() || is_rematch {
            history::replace(self.route());
        } else if self.route() != before {
            history::push(self.route());
        }
    }

    pub fn open_sheet(self, sheet: Sheet) {
        let was_open = self.sheet.get().is_some();
        self.notice.set(None);
        self.set_sheet(Some(sheet));
        if was_open { history::replace(self.route()) } else { history::push(self.route()) }
    }

    pub fn close_sheet(self) {
        if self.sheet.get().is_some() {
            self.notice.set(None);
            self.show(self.screen.get().into());
            if history::is_over_its_screen() {
                history::back()
            } else {
                history::replace(self.route())
            }
        }
    }

    /// The game that the screen is about, if any.
    pub fn current_game(self) -> Option<Game> {
        match self.screen.get_untracked() {
            Screen::Game(id) | Screen::Review(id) => self.shelf.read_untracked().load(id)?.ok(),
            _ => None,
        }
    }
}
