//! What the address's fragment names: a screen, and perhaps a sheet over it.

use std::fmt;

use chrono::NaiveDate;
use percent_encoding::percent_decode_str;
use pyk_game::{GameId, PersonId, Practice, PracticeError};
use pyk_invite::{Invitation, LinkError, TableId};
use pyk_rules::Colour;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Home,
    Game(GameId),
    /// An invitation that has been opened.
    Join(TableId),
    Review(GameId),
    /// Learning from the mistakes of this side of a game, or else of its first person's.
    Learn(GameId, Option<Colour>),
    /// The puzzles of this day, counted from 1970-01-01, or else today's.
    Puzzles(Option<i32>),
    Ladder,
    MyGames,
    Statistics,
    Family,
    People,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sheet {
    Menu,
    Settings,
    Help,
    Keys,
    Position,
    Dice,
    Share,
    Invite,
    Import,
    Bin,
    Install,
    Together,
    Kinds,
    Rules,
    Seat(Colour),
    Person(PersonId),
    Newcomer,
}

const PLAIN_SCREENS: [(Screen, &str); 7] = [
    (Screen::Home, ""),
    (Screen::Puzzles(None), "puzzles"),
    (Screen::Ladder, "ladder"),
    (Screen::MyGames, "games"),
    (Screen::Statistics, "statistics"),
    (Screen::Family, "family"),
    (Screen::People, "people"),
];

/// A sheet is written by the first of its names.
const SHEETS: [(Sheet, &str); 20] = [
    (Sheet::Menu, "menu"),
    (Sheet::Settings, "settings"),
    (Sheet::Settings, "language"),
    (Sheet::Help, "help"),
    (Sheet::Keys, "keys"),
    (Sheet::Position, "position"),
    (Sheet::Dice, "dice"),
    (Sheet::Share, "share"),
    (Sheet::Invite, "invite"),
    (Sheet::Import, "import"),
    (Sheet::Bin, "bin"),
    (Sheet::Install, "install"),
    (Sheet::Together, "together"),
    (Sheet::Kinds, "kinds"),
    (Sheet::Rules, "rules"),
    (Sheet::Newcomer, "new"),
    (Sheet::Seat(Colour::Red), "red"),
    (Sheet::Seat(Colour::Blue), "blue"),
    (Sheet::Seat(Colour::Yellow), "yellow"),
    (Sheet::Seat(Colour::Green), "green"),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Route {
    pub screen: Screen,
    pub sheet: Option<Sheet>,
}

/// What a fragment asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Show(Route),
    Practise(Result<Box<Practice>, PracticeError>),
    /// A link that carries a game.
    Import,
    Join(Result<Invitation, LinkError>),
    NoSuchDate(String),
    Unknown(String),
}

/// Mail filters and messengers each add a layer of percent-encoding.
const MOST_ENCODINGS: usize = 3;

impl Request {
    /// A link is read as it is if it can be, and else without what messages do to links: encoding
    /// them again, and taking the punctuation after them for a part of them.
    pub fn of(fragment: &str) -> Self {
        let path = fragment.strip_prefix('#').unwrap_or(fragment);
        let literal = Self::literal(path);
        if literal.is_sound() {
            return literal;
        }
        let mut path = path.to_owned();
        for _ in 0..MOST_ENCODINGS {
            path = percent_decode_str(&path).decode_utf8_lossy().into_owned();
        }
        let bare = path.trim_end_matches(|last: char| !last.is_alphanumeric() && last != '-');
        let mended = Self::literal(bare);
        let is_better = mended.is_sound() && !bare.is_empty();
        if is_better { mended } else { Self::literal(&path) }
    }

    fn literal(path: &str) -> Self {
        if let Some(query) = path.strip_prefix("play?").or((path == "play").then_some("")) {
            Self::Practise(query.parse().map(Box::new))
        } else if path.starts_with("game=") {
            Self::Import
        } else if let Some(invitation) = Invitation::find_in(path) {
            Self::Join(invitation)
        } else if let Some(route) = Route::parse(path) {
            Self::Show(route)
        } else if let Some(date) = path.strip_prefix("puzzles/") {
            Self::NoSuchDate(date.to_owned())
        } else {
            Self::Unknown(path.to_owned())
        }
    }

    const fn is_sound(&self) -> bool {
        matches!(self, Self::Show(_) | Self::Practise(Ok(_)) | Self::Import | Self::Join(Ok(_)))
    }
}

impl Screen {
    /// The stored game without which this screen cannot be shown.
    pub const fn game(self) -> Option<GameId> {
        let (Self::Game(id) | Self::Review(id) | Self::Learn(id, _)) = self else { return None };
        Some(id)
    }

    fn parse(path: &str) -> Option<Self> {
        match path.split_once('/') {
            None => named(&PLAIN_SCREENS, path),
            Some(("game", id)) => GameId::parse(id).map(Self::Game),
            Some(("table", id)) => TableId::parse(id).map(Self::Join),
            Some(("review", id)) => GameId::parse(id).map(Self::Review),
            Some(("learn", rest)) => match rest.split_once('/') {
                None => Some(Self::Learn(GameId::parse(rest)?, None)),
                Some((side, id)) => Some(Self::Learn(GameId::parse(id)?, Some(colour_of(side)?))),
            },
            Some(("puzzles", date)) => day_of(date).map(|day| Self::Puzzles(Some(day))),
            Some(_) => None,
        }
    }
}

/// The year has four digits, so that `27-01-31` is not taken for antiquity.
fn day_of(date: &str) -> Option<i32> {
    let (year, month_and_day) = date.split_once('-').filter(|(year, _)| year.len() == 4)?;
    let (month, day) = month_and_day.split_once('-')?;
    let date = NaiveDate::from_ymd_opt(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)?;
    Some(date.to_epoch_days())
}

fn colour_of(name: &str) -> Option<Colour> {
    Colour::ALL.into_iter().find(|colour| colour.name().eq_ignore_ascii_case(name))
}

fn named<T: Copy>(table: &[(T, &str)], name: &str) -> Option<T> {
    table.iter().find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|&(value, _)| value)
}

fn name_of<T: PartialEq>(table: &[(T, &'static str)], value: &T) -> &'static str {
    table.iter().find(|(known, _)| known == value).map_or("", |&(_, name)| name)
}

impl Route {
    fn parse(path: &str) -> Option<Self> {
        let path = path.strip_suffix('/').unwrap_or(path);
        let under_sheet = || {
            let (screen, sheet) = path.rsplit_once('/')?;
            let person =
                || PersonId::parse(sheet).filter(|_| screen == "people").map(Sheet::Person);
            let sheet = named(&SHEETS, sheet).or_else(person)?;
            Some(Self { screen: Screen::parse(screen)?, sheet: Some(sheet) })
        };
        Screen::parse(path).map(Self::from).or_else(under_sheet)
    }
}

impl From<Screen> for Route {
    fn from(screen: Screen) -> Self {
        Self { screen, sheet: None }
    }
}

/// The fragment, with its `#`.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.screen {
            Screen::Game(id) => write!(f, "#game/{id}"),
            Screen::Join(id) => write!(f, "#table/{id}"),
            Screen::Review(id) => write!(f, "#review/{id}"),
            Screen::Learn(id, None) => write!(f, "#learn/{id}"),
            Screen::Learn(id, Some(side)) => write!(f, "#learn/{side}/{id}"),
            Screen::Puzzles(Some(day)) => {
                write!(f, "#puzzles/{}", NaiveDate::from_epoch_days(day).unwrap_or_default())
            }
            Screen::Home
            | Screen::Puzzles(None)
            | Screen::Ladder
            | Screen::MyGames
            | Screen::Statistics
            | Screen::Family
            | Screen::People => write!(f, "#{}", name_of(&PLAIN_SCREENS, &self.screen)),
        }?;
        match self.sheet {
            Some(Sheet::Person(id)) => write!(f, "/{id}"),
            Some(sheet) => write!(f, "/{}", name_of(&SHEETS, &sheet)),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

    use super::*;

    #[test]
    fn every_route_is_read_as_it_is_written() {
        let id = GameId::new(0xabc);
        let others = [
            Screen::Game(id),
            Screen::Join(TableId::parse("00000000000000ab").unwrap()),
            Screen::Review(id),
            Screen::Learn(id, None),
            Screen::Learn(id, Some(Colour::Yellow)),
            Screen::Puzzles(Some(20_849)),
        ];
        for screen in PLAIN_SCREENS.map(|(screen, _)| screen).into_iter().chain(others) {
            for sheet in SHEETS.map(|(sheet, _)| Some(sheet)).into_iter().chain([None]) {
                let route = Route { screen, sheet };
                assert_eq!(Request::of(&route.to_string()), Request::Show(route));
            }
        }
    }

    #[test]
    fn links_and_nonsense_are_told_apart() {
        assert_eq!(
            Request::of("#play?position=x"),
            Request::Practise("position=x".parse().map(Box::new))
        );
        assert_eq!(Request::of("#game%3Dabc"), Request::Import);
        assert_eq!(Request::of("#game/xyz"), Request::Unknown("game/xyz".into()));
        assert_eq!(Request::of("#games/menu/menu"), Request::Unknown("games/menu/menu".into()));
    }

    #[test]
    fn every_kind_of_link_survives_what_messages_do_to_it() {
        let encoded = |path: &str| utf8_percent_encode(path, NON_ALPHANUMERIC).to_string();
        for path in [
            "puzzles/2027-01-31",
            "review/0000000000000abc",
            "games/import",
            "game=abc",
            "play?position=0,0,5,12/-/0,0,0,1/-+r&dice=3",
            "play?position=0,0,5,12/-/0,0,0,1/-%20r&seats=human,-,easy,-",
        ] {
            let whole = Request::of(path);
            assert!(whole.is_sound(), "{path}");
            for after in ["", ")", ".", "!?", "),", "\"", "”", ">", "…"] {
                let damaged = format!("{path}{after}");
                for damaged in [encoded(&encoded(&damaged)), encoded(&damaged), damaged] {
                    assert_eq!(Request::of(&damaged), whole, "{damaged}");
                }
            }
        }
        assert_eq!(Request::of("#???"), Request::Unknown("???".into()));
    }

    #[test]
    fn a_puzzle_link_needs_a_day_of_the_calendar() {
        let show = |day| Request::Show(Screen::Puzzles(Some(day)).into());
        assert_eq!(Request::of("#puzzles/1970-01-02"), show(1));
        assert_eq!(Request::of("#puzzles/2027-1-31/"), show(20_849));
        for date in ["2027-02-29", "27-01-31", "31-01-2027", "soon"] {
            assert_eq!(Request::of(&format!("#puzzles/{date}")), Request::NoSuchDate(date.into()));
        }
    }
}
