//! Moving between screens and sheets. Each has an address, so Back and reload work everywhere.

use pyk_game::{Game, Practice};

use super::{App, Layer, pages};
use crate::data::games::Missing;
use crate::effect::{Claim, Effect, Focus, History};
use crate::feature::Event;
use crate::features::import;
use crate::notice::{Notice, TableNotice};
use crate::response::Navigation;
use crate::route::{Request, Route, Screen, Sheet};

impl App {
    pub(super) fn navigate(&mut self, navigation: Navigation) {
        match navigation {
            Navigation::Go(screen) => self.go(screen),
            Navigation::Replace(screen) => {
                self.show(screen.into(), false);
                self.replace_address();
            }
            Navigation::Open(sheet) => self.open_sheet(sheet),
            Navigation::Close(sheet) if self.route.sheet != Some(sheet) => {}
            Navigation::CloseSheet | Navigation::Close(_) => self.close_sheet(),
            Navigation::Follow(fragment) => self.follow(&fragment, false),
        }
    }

    /// Shows what the address asks for. Afterwards it names what is shown, and holds no link.
    pub(super) fn follow(&mut self, fragment: &str, is_return: bool) {
        let request = Request::of(fragment);
        if request != Request::Show(self.route) {
            self.notice = None;
        }
        match request {
            Request::Show(route) => self.show(route, is_return),
            Request::Practise(Ok(practice)) => self.practise(*practice),
            Request::Practise(Err(error)) => self.notice = Some(Notice::BadPracticeLink(error)),
            Request::Join(Ok(invitation)) => {
                let screen = self.data.tables.visit(&invitation);
                self.show(screen.into(), false);
                // A messenger's "Open in browser" must still find the invitation in the address.
                if matches!(self.route.screen, Screen::Join(_)) {
                    return;
                }
            }
            Request::Join(Err(error)) => self.carry_out(TableNotice::BadLink(error).into()),
            Request::Import => self.take(import::Input::Link(fragment.to_owned()).into()),
            Request::NoSuchDate(date) => self.notice = Some(Notice::NoSuchDate(date)),
            Request::Unknown(path) => self.notice = Some(Notice::NoSuchPage(path)),
        }
        self.replace_address();
    }

    fn practise(&mut self, practice: Practice) {
        let (data, pace) = (&mut self.data, practice.pace());
        let game = Game::practice(data.dice.game_id(), data.clock.now(), practice);
        data.games.begin(&game);
        data.settings.give_own_pace(game.id(), pace);
        self.show(Screen::Game(game.id()).into(), false);
    }

    /// Stays where it is if the screen cannot be opened, and then the player is told why.
    fn show(&mut self, route: Route, is_return: bool) {
        let before = self.route;
        let is_new_screen = route.screen != before.screen;
        if route == before || (is_new_screen && !self.can_show(route.screen)) {
            return;
        }
        self.close_pages(Layer::Sheet);
        self.route = route;
        if is_new_screen {
            self.change_screen();
            self.effects.push(Effect::Arrive { is_return });
        }
        let was_covered = before.sheet.is_some() && !is_new_screen;
        if was_covered != route.sheet.is_some() {
            self.tell(|open| open.layer == Layer::Screen, &Event::Covered(!was_covered));
        }
        if let Some(sheet) = route.sheet {
            self.open_pages(Layer::Sheet, pages::of_sheet(sheet));
        }
        let closes_a_sheet = !is_new_screen && route.sheet.is_none();
        self.effects.push(Effect::Focus(if closes_a_sheet { Focus::Keep } else { Focus::Home }));
    }

    fn can_show(&mut self, screen: Screen) -> bool {
        if matches!(screen, Screen::Join(id) if self.data.tables.get(id).is_none()) {
            self.carry_out(TableNotice::Unknown.into());
            return false;
        }
        let Some(id) = screen.game() else { return true };
        let Err(missing) = self.data.games.find(id) else { return true };
        self.notice = Some(match missing {
            Missing::Absent => Notice::NoSuchGame,
            Missing::InBin => Notice::GameInBin(id),
            Missing::Unreadable(error) => Notice::SaveUnreadable(id, error),
        });
        false
    }

    fn change_screen(&mut self) {
        self.close_pages(Layer::Screen);
        self.let_go();
        self.data.games.open(self.route.screen.game());
        self.claim();
        self.open_pages(Layer::Screen, pages::of_screen(self.route.screen, &self.data));
    }

    /// Asks for the right to play the game on the screen.
    pub(super) fn claim(&mut self) {
        if let Screen::Game(id) = self.route.screen {
            self.effects.push(Effect::Claim(id, Claim::Ask));
        } else if let Screen::Join(table) = self.route.screen {
            let name = self.data.tables.ask_for_lock(table);
            self.effects.push(Effect::Claim(name, Claim::Ask));
        }
    }

    /// A page that unloads must let go too, since WebKit would let it claim the lock again.
    pub(super) fn let_go(&mut self) {
        if let Some(id) = self.data.games.current().map(Game::id) {
            self.data.games.note_lock(id, None);
            self.effects.extend([Effect::Release, Effect::StayAwake(false)]);
        } else if self.data.tables.give_up_lock() {
            self.effects.push(Effect::Release);
        }
    }

    pub(super) fn go(&mut self, screen: Screen) {
        let before = self.route;
        if before.screen == screen {
            return self.close_sheet();
        }
        self.notice = None;
        self.show(screen.into(), false);
        // Back from the new screen should not reopen the menu.
        if before.sheet.is_some() {
            self.replace_address();
        } else if self.route != before {
            self.push_address();
        }
    }

    pub(super) fn open_sheet(&mut self, sheet: Sheet) {
        let before = self.route;
        self.notice = None;
        self.show(Route { sheet: Some(sheet), ..before }, false);
        if before.sheet.is_some() { self.replace_address() } else { self.push_address() }
    }

    pub(super) fn close_sheet(&mut self) {
        if self.route.sheet.is_none() {
            return;
        }
        self.notice = None;
        self.show(self.route.screen.into(), false);
        if std::mem::take(&mut self.is_over_its_screen) {
            self.effects.push(Effect::History(History::Back));
        } else {
            self.replace_address();
        }
    }

    fn push_address(&mut self) {
        self.is_over_its_screen = self.route.sheet.is_some();
        let (route, is_over_its_screen) = (self.route, self.is_over_its_screen);
        self.effects.push(Effect::History(History::Push { route, is_over_its_screen }));
    }

    fn replace_address(&mut self) {
        self.is_over_its_screen &= self.route.sheet.is_some();
        let (route, is_over_its_screen) = (self.route, self.is_over_its_screen);
        self.effects.push(Effect::History(History::Replace { route, is_over_its_screen }));
    }
}
