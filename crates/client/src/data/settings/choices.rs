//! The settings, and how each is written: as plain text, which assets/boot.js can read too.

use pyk_game::Pace;
use pyk_invite::{RelayAddress, parse_relays};

use super::next_game::NextGame;
use crate::data::people::Helpers;
use crate::data::store::Store;
use crate::language::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices {
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub theme: Theme,
    pub pace: Pace,
    /// When the pace was chosen. A game's own pace holds only until this changes.
    pub(super) pace_chosen: u64,
    /// Those of guests, and of whoever has not chosen their own.
    pub(in crate::data) helpers: Helpers,
    switches: [bool; SWITCHES.len()],
    pub next_game: NextGame,
    /// Those that invitations name. Without any, the defaults serve.
    pub relays: Vec<RelayAddress>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Device,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Device, Self::Light, Self::Dark];

    pub const fn name(self) -> &'static str {
        ["device", "light", "dark"][self as usize]
    }
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Sound,
    Vibration,
    TableMode,
    LiveChances,
    /// Each rule in one line, when it first matters.
    Tips,
    /// Those of the people at other devices.
    Reactions,
}

/// Each switch's key and default, in the order of the enum.
const SWITCHES: [(&str, bool); 6] = [
    ("setting:sound", true),
    ("setting:vibration", true),
    ("setting:table", false),
    ("setting:chances", false),
    ("setting:tips", true),
    ("setting:reactions", true),
];

impl Choices {
    pub const fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub const fn turn(&mut self, switch: Switch, on: bool) {
        self.switches[switch as usize] = on;
    }

    pub(super) fn read(store: &Store) -> Self {
        let get = |key| store.get(key).unwrap_or_default();
        let theme = Theme::ALL.into_iter().find(|theme| theme.name() == get("setting:theme"));
        Self {
            language: Language::from_tag(&get("setting:language")),
            theme: theme.unwrap_or_default(),
            pace: Pace::from_name(&get("setting:pace")).unwrap_or_default(),
            pace_chosen: store.read("setting:paceChosen").unwrap_or_default(),
            helpers: Helpers {
                auto_move: store.read("setting:autoMove").unwrap_or(false),
                confirm: store.read("setting:confirm").unwrap_or(false),
                always_hint: store.read("setting:alwaysHint").unwrap_or(false),
            },
            switches: SWITCHES.map(|(key, default)| store.read(key).unwrap_or(default)),
            next_game: NextGame::read(store),
            relays: parse_relays(&get("setting:relays")).unwrap_or_default(),
        }
    }

    pub(super) fn entries(&self) -> Vec<(&'static str, String)> {
        let relays: Vec<_> = self.relays.iter().map(RelayAddress::as_str).collect();
        let mut entries = vec![
            ("setting:language", self.language.map_or("", Language::tag).to_owned()),
            ("setting:theme", self.theme.name().to_owned()),
            ("setting:pace", self.pace.name().to_owned()),
            ("setting:paceChosen", self.pace_chosen.to_string()),
            ("setting:autoMove", self.helpers.auto_move.to_string()),
            ("setting:confirm", self.helpers.confirm.to_string()),
            ("setting:alwaysHint", self.helpers.always_hint.to_string()),
            ("setting:relays", relays.join(",")),
        ];
        let switches = SWITCHES.into_iter().zip(self.switches);
        entries.extend(switches.map(|((key, _), is_on)| (key, is_on.to_string())));
        entries.extend(self.next_game.entries());
        entries
    }
}
