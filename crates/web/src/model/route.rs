//! What the address's fragment names: a screen, and perhaps a sheet over it.

use std::fmt;

use pyk_game::GameId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Home,
    Game(GameId),
    Review(GameId),
    MyGames,
    Statistics,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Menu,
    Settings,
    Help,
    Keys,
    Position,
    Dice,
    Share,
    Import,
    Install,
}

/// In the order of the enum.
const SHEETS: [(Sheet, &str); 9] = [
    (Sheet::Menu, "menu"),
    (Sheet::Settings, "settings"),
    (Sheet::Help, "help"),
    (Sheet::Keys, "keys"),
    (Sheet::Position, "position"),
    (Sheet::Dice, "dice"),
    (Sheet::Share, "share"),
    (Sheet::Import, "import"),
    (Sheet::Install, "install"),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Route {
    pub screen: Screen,
    pub sheet: Option<Sheet>,
}

/// What a fragment asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request<'a> {
    Show(Route),
    /// A practice link, from after its `?`.
    Practise(&'a str),
    /// A link that carries a game.
    Import,
    Unknown(&'a str),
}

impl<'a> Request<'a> {
    pub fn of(fragment: &'a str) -> Self {
        let path = fragment.strip_prefix('#').unwrap_or(fragment);
        if let Some(query) = path.strip_prefix("play?").or((path == "play").then_some("")) {
            Self::Practise(query)
        } else if path.starts_with("game=") || path.starts_with("game%") {
            Self::Import
        } else {
            Route::parse(path).map_or(Self::Unknown(path), Self::Show)
        }
    }
}

impl Route {
    fn parse(path: &str) -> Option<Self> {
        let mut parts = path.split('/');
        let screen = match parts.next()? {
            "" => Screen::Home,
            "game" => Screen::Game(GameId::parse(parts.next()?)?),
            "review" => Screen::Review(GameId::parse(parts.next()?)?),
            "games" => Screen::MyGames,
            "statistics" => Screen::Statistics,
            _ => return None,
        };
        let sheet = match parts.next() {
            None | Some("") => None,
            Some(name) => Some(SHEETS.iter().find(|(_, known)| *known == name)?.0),
        };
        parts.next().is_none().then_some(Self { screen, sheet })
    }
}

impl From<Screen> for Route {
    fn from(screen: Screen) -> Self {
        Self { screen, sheet: None }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.screen {
            Screen::Home => f.write_str("#"),
            Screen::Game(id) => write!(f, "#game/{id}"),
            Screen::Review(id) => write!(f, "#review/{id}"),
            Screen::MyGames => f.write_str("#games"),
            Screen::Statistics => f.write_str("#statistics"),
        }?;
        self.sheet.map_or(Ok(()), |sheet| write!(f, "/{}", SHEETS[sheet as usize].1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_route_is_read_as_it_is_written() {
        let id = GameId::new(0xabc);
        let screens = [
            Screen::Home,
            Screen::Game(id),
            Screen::Review(id),
            Screen::MyGames,
            Screen::Statistics,
        ];
        for screen in screens {
            for sheet in SHEETS.map(|(sheet, _)| Some(sheet)).into_iter().chain([None]) {
                let route = Route { screen, sheet };
                assert_eq!(Request::of(&route.to_string()), Request::Show(route));
            }
        }
    }

    #[test]
    fn links_and_nonsense_are_told_apart() {
        assert_eq!(Request::of("#play?position=x"), Request::Practise("position=x"));
        assert_eq!(Request::of("#game%3Dabc"), Request::Import);
        assert_eq!(Request::of("#game/xyz"), Request::Unknown("game/xyz"));
        assert_eq!(Request::of("#games/menu/menu"), Request::Unknown("games/menu/menu"));
    }
}
