//! Moving between screens and sheets. Each has an address, so Back and reload work everywhere.

use crate::client::Client;
use crate::effect::{Effect, Focus, History};
use crate::news::News;
use crate::notice::Notice;
use crate::route::{Request, Route, Screen, Sheet};
use crate::table::Table;

impl Client {
    /// Shows what the address asks for. Afterwards it names what is shown, and holds no link.
    pub(crate) fn follow(&mut self, fragment: &str) {
        let request = Request::of(fragment);
        if request != Request::Show(self.cx.route) {
            self.cx.notice = None;
        }
        match request {
            Request::Show(route) => self.show(route, true),
            Request::Practise(query) => self.practise(query),
            Request::Import => {
                if let Some(screen) = self.library.open_link(&mut self.cx, fragment) {
                    self.show(screen.into(), false);
                }
            }
            Request::NoSuchDate(date) => self.cx.tell(Notice::NoSuchDate(date.into())),
            Request::Unknown(path) => self.cx.tell(Notice::NoSuchPage(path.into())),
        }
        self.replace_address();
    }

    fn practise(&mut self, query: &str) {
        if let Some(game) = self.cx.practice(query) {
            self.cx.save(&game);
            self.show(Screen::Game(game.id()).into(), false);
        }
    }

    /// Stays where it is if the screen cannot be opened, and then the player has been told why.
    fn show(&mut self, route: Route, is_return: bool) {
        let before = self.cx.route;
        if route.screen != before.screen {
            if !self.enter(route.screen) {
                return;
            }
            self.cx.emit(Effect::Arrive { is_return });
        }
        if route != before {
            self.cx.route = route;
            self.cx.spread(News::Moved);
            let closes_a_sheet = route.screen == before.screen && route.sheet.is_none();
            self.cx.emit(Effect::Focus(if closes_a_sheet { Focus::Keep } else { Focus::Home }));
        }
    }

    fn enter(&mut self, screen: Screen) -> bool {
        let cx = &mut self.cx;
        let game = screen.game().map(|id| cx.open_game(id));
        if matches!(game, Some(None)) {
            return false;
        }
        if let Some(table) = self.table.take() {
            table.leave(cx);
        }
        if let (Screen::Game(_), Some(game)) = (screen, game.flatten()) {
            self.table = Some(Table::sit_down(cx, game));
        }
        true
    }

    pub(crate) fn go(&mut self, screen: Screen) {
        let before = self.cx.route;
        if before.screen == screen {
            return self.close_sheet();
        }
        self.cx.notice = None;
        self.show(screen.into(), false);
        // Back from the new screen should not reopen the menu.
        if before.sheet.is_some() {
            self.replace_address();
        } else if self.cx.route != before {
            self.push_address();
        }
    }

    pub(crate) fn open_sheet(&mut self, sheet: Sheet) {
        let before = self.cx.route;
        self.cx.notice = None;
        self.show(Route { sheet: Some(sheet), ..before }, false);
        if before.sheet.is_some() { self.replace_address() } else { self.push_address() }
    }

    pub(crate) fn close_sheet(&mut self) {
        if self.cx.route.sheet.is_none() {
            return;
        }
        self.cx.notice = None;
        self.show(self.cx.route.screen.into(), false);
        if std::mem::take(&mut self.is_over_its_screen) {
            self.cx.emit(Effect::History(History::Back));
        } else {
            self.replace_address();
        }
    }

    fn push_address(&mut self) {
        let route = self.cx.route;
        self.is_over_its_screen = route.sheet.is_some();
        let is_over_its_screen = self.is_over_its_screen;
        self.cx.emit(Effect::History(History::Push { route, is_over_its_screen }));
    }

    fn replace_address(&mut self) {
        let route = self.cx.route;
        self.is_over_its_screen &= route.sheet.is_some();
        let is_over_its_screen = self.is_over_its_screen;
        self.cx.emit(Effect::History(History::Replace { route, is_over_its_screen }));
    }
}
