//! The first screen, and the kinds of game.

use pyk_client::data::kinds::GameKind;
use pyk_client::features::home::{ChosenKind, Destination, WayBack};
use pyk_rules::Colour;

use crate::{Text, quoted};

impl Text {
    /// `Small children`.
    pub fn kind_name(&self, kind: &GameKind) -> String {
        match kind {
            GameKind::Preset(preset) => self.preset_name(*preset),
            GameKind::SmallChildren => self.kind_children(),
            GameKind::Own(name, _) => quoted(name),
            GameKind::Mix(_) => self.kind_mix(),
        }
    }

    /// Its rules, in a sentence or as a list.
    pub fn kind_meaning(&self, kind: &GameKind) -> String {
        match kind {
            GameKind::Preset(preset) => self.preset_meaning(*preset),
            GameKind::SmallChildren => self.kind_children_is(),
            GameKind::Own(_, rules) | GameKind::Mix(rules) => {
                rules.iter().map(|rule| self.rule_name(rule)).collect::<Vec<_>>().join(" · ")
            }
        }
    }

    /// `10 min · Teams · Use a real die`.
    pub fn kind_details(&self, chosen: &ChosenKind) -> String {
        let parts = [
            chosen.minutes.map(|minutes| self.home_minutes(minutes)),
            chosen.is_altered.then(|| self.kind_mix()),
            chosen.has_teams.then(|| self.teams()),
            chosen.has_own_die.then(|| self.own_die()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// `Ola, Robi · 12 pops`, or for a series `Ola: 1 · Robi: 0`.
    pub fn way_back(&self, WayBack { seats, to, .. }: &WayBack) -> String {
        match *to {
            Destination::Table { pops } => format!("{} · {}", self.line_up(seats), self.pops(pops)),
            Destination::Podium => self.line_up(seats),
            Destination::Series { wins } => {
                let entry = |colour: Colour| {
                    self.named(self.distinct_name(seats, colour), wins[colour.index()])
                };
                seats.colours().into_iter().map(entry).collect::<Vec<_>>().join(" · ")
            }
        }
    }
}
