//! What people have chosen, under one key each.
//!
//! Only a value that changed is written. So two tabs never undo each other's choices, and a value
//! from a newer version stays where it is.

use pyk_game::{DiceSource, Game, Name, Pace, Seat, Setup, Timestamp};
use pyk_rules::Colour;

use crate::data::store::{Store, within_latin_1};
use crate::language::Language;
use crate::world::StoreFault;

const KEYS: &str = "setting:";
/// The four seats' names, as JSON. The first releases have a key for each colour instead.
const NAMES: &str = "names";

/// One choice in the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Language(Language),
    Theme(Theme),
    Pace(Pace),
    AutoMove(bool),
    Switch(Switch, bool),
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
    ConfirmMoves,
    TableMode,
    LiveChances,
    /// Each rule in one line, when it first matters.
    Tips,
}

/// Each switch's key and default, in the order of the enum.
const SWITCHES: [(&str, bool); 6] = [
    ("sound", true),
    ("vibration", true),
    ("confirm", false),
    ("table", false),
    ("chances", false),
    ("tips", true),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub theme: Theme,
    switches: [bool; SWITCHES.len()],
    /// What the first screen offers, with the pace of new games.
    pub setup: Setup,
    /// When the pace and "play my only move" were chosen. A game that was last played before then
    /// takes them on.
    pace_chosen: Timestamp,
    auto_move_chosen: Timestamp,
}

impl Settings {
    pub fn load(store: &Store) -> Self {
        let get = |name: &str| store.get(&key(name)).unwrap_or_default();
        let switch = |name, default| get(name).parse().unwrap_or(default);
        let moment = |name| get(name).parse().ok().and_then(Timestamp::from_millis);

        let mut setup = Setup::default();
        setup.seats = get("seats").parse().unwrap_or(setup.seats);
        let names: [String; 4] = serde_json::from_str(&get(NAMES)).unwrap_or_default();
        for (colour, listed) in Colour::ALL.into_iter().zip(names) {
            if let Seat::Person(name) = &mut setup.seats[colour] {
                let text = store.get(&key(colour.name())).unwrap_or(listed);
                *name = Name::new(&text).unwrap_or_default();
            }
        }
        setup.rules = get("rules").parse().unwrap_or_default();
        setup.pace = Pace::from_name(&get("pace")).unwrap_or_default();
        setup.dice = if switch("ownDie", false) { DiceSource::Real } else { DiceSource::Random };
        setup.auto_move = switch("autoMove", false);
        Self {
            language: Language::from_tag(&get("language")),
            theme: Theme::ALL
                .into_iter()
                .find(|theme| theme.name() == get("theme"))
                .unwrap_or_default(),
            switches: SWITCHES.map(|(name, default)| switch(name, default)),
            setup,
            pace_chosen: moment("paceChosen").unwrap_or_default(),
            auto_move_chosen: moment("autoMoveChosen").unwrap_or_default(),
        }
    }

    pub fn has_key(key: &str) -> bool {
        key.starts_with(KEYS)
    }

    pub fn set(&mut self, setting: Setting, now: Timestamp) {
        match setting {
            Setting::Language(language) => self.language = Some(language),
            Setting::Theme(theme) => self.theme = theme,
            Setting::Pace(pace) => (self.setup.pace, self.pace_chosen) = (pace, now),
            Setting::AutoMove(on) => (self.setup.auto_move, self.auto_move_chosen) = (on, now),
            Setting::Switch(switch, on) => self.switches[switch as usize] = on,
        }
    }

    /// The pace and "play my only move" for `game`: its own, unless others were chosen since.
    pub fn options_for(&self, game: &Game) -> (Pace, bool) {
        let source = |chosen| if chosen > game.updated() { &self.setup } else { game.setup() };
        (source(self.pace_chosen).pace, source(self.auto_move_chosen).auto_move)
    }

    pub fn save_changes(&self, before: &Self, store: &Store) -> Result<(), StoreFault> {
        let entries = self.entries().into_iter().zip(before.entries());
        let changed = entries.filter(|(new, old)| new != old);
        store.set_all(changed.map(|((name, value), _)| (key(name), value)))?;
        if self.names() != before.names() {
            Colour::ALL.iter().for_each(|colour| store.remove(&key(colour.name())));
        }
        Ok(())
    }

    fn names(&self) -> [&str; 4] {
        Colour::ALL.map(|colour| self.setup.seats[colour].name().unwrap_or_default())
    }

    fn entries(&self) -> Vec<(&'static str, String)> {
        let setup = &self.setup;
        let mut entries = vec![
            ("language", self.language.map_or("", Language::tag).to_owned()),
            ("theme", self.theme.name().to_owned()),
            ("pace", setup.pace.name().to_owned()),
            ("seats", setup.seats.to_string()),
            (NAMES, within_latin_1(&serde_json::json!(self.names()).to_string())),
            ("rules", setup.rules.to_string()),
            ("ownDie", (setup.dice == DiceSource::Real).to_string()),
            ("autoMove", setup.auto_move.to_string()),
            ("paceChosen", self.pace_chosen.millis().to_string()),
            ("autoMoveChosen", self.auto_move_chosen.millis().to_string()),
        ];
        for ((name, _), is_on) in SWITCHES.into_iter().zip(self.switches) {
            entries.push((name, is_on.to_string()));
        }
        entries
    }

    pub const fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }
}

fn key(name: &str) -> String {
    format!("{KEYS}{name}")
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::testing::Memory;

    /// Released versions stored these, so they must load for ever.
    const FIRST_RELEASE: [(&str, &str); 13] = [
        ("language", "pl"),
        ("theme", "dark"),
        ("pace", "fast"),
        ("seats", "master,human,-,easy"),
        ("blue", "Ola"),
        ("rules", "mustMove,start:mine"),
        ("ownDie", "true"),
        ("autoMove", "true"),
        ("sound", "false"),
        ("vibration", "false"),
        ("confirm", "true"),
        ("table", "true"),
        ("chances", "true"),
    ];

    fn empty() -> Rc<Store> {
        Rc::new(Memory::default()).open()
    }

    #[test]
    fn every_stored_setting_loads_and_is_written_the_same() {
        let (old, new) = (empty(), empty());
        FIRST_RELEASE.iter().for_each(|(name, value)| old.set(&key(name), value).unwrap());
        Settings::load(&old).save_changes(&Settings::load(&new), &new).unwrap();
        assert_eq!(Settings::load(&new), Settings::load(&old));
        old.remove("setting:blue");
        old.set("setting:names", r#"["","Ola","",""]"#).unwrap();
        assert_eq!(new.keys(), old.keys());
        assert!(old.keys().iter().all(|key| old.get(key) == new.get(key)));
    }

    #[test]
    fn a_value_from_a_newer_version_gives_the_default_and_stays() {
        let store = empty();
        store.set("setting:theme", "sepia").unwrap();
        let before = Settings::load(&store);
        assert_eq!((before.theme, &before.setup), (Theme::Device, &Setup::default()));

        let mut after = before.clone();
        after.set(Setting::Switch(Switch::Sound, false), Timestamp::default());
        after.save_changes(&before, &store).unwrap();
        assert_eq!(store.get("setting:theme").as_deref(), Some("sepia"));
    }
}
