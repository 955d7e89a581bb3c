//! The kinds of game, and which of them is chosen for the next.

use pyk_game::Setup;
use pyk_rules::{Preset, Rule, Rules};

use super::people::People;
use super::settings::NextGame;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameKind {
    Preset(Preset),
    /// Quick, with Gentle bots and all the helpers.
    SmallChildren,
    /// Rules that the family keeps under this name.
    Own(String, Rules),
    /// Rules that have no name.
    Mix(Rules),
}

impl GameKind {
    pub const fn rules(&self) -> Rules {
        match self {
            Self::Preset(preset) => preset.rules(),
            Self::SmallChildren => Preset::Quick.rules(),
            Self::Own(_, rules) | Self::Mix(rules) => *rules,
        }
    }

    /// What these rules are called. Two sets goes with the seats, and is no part of a kind.
    pub fn of(rules: Rules, people: &People) -> Self {
        let rules = rules.without(Rule::Teams);
        let own = Self::all_own(people).find(|own| own.rules() == rules);
        own.or(Preset::of(rules).map(Self::Preset)).unwrap_or(Self::Mix(rules))
    }

    pub fn all_own(people: &People) -> impl Iterator<Item = Self> {
        people.rule_sets().iter().map(|own| Self::Own(own.name().to_owned(), own.rules))
    }
}

impl NextGame {
    pub fn kind(&self, people: &People) -> GameKind {
        if self.for_children { GameKind::SmallChildren } else { GameKind::of(self.rules, people) }
    }

    /// A mix without a name is remembered, so that it can be chosen again.
    pub fn choose(&mut self, kind: &GameKind, people: &People) {
        if let GameKind::Mix(rules) = self.kind(people) {
            self.mix = Some(rules);
        }
        self.for_children = *kind == GameKind::SmallChildren;
        let has_two_sets = self.rules.has(Rule::Teams);
        self.rules = if has_two_sets { kind.rules().with(Rule::Teams) } else { kind.rules() };
    }

    /// The set-up that choosing `kind` would give.
    pub fn setup_with(&self, kind: &GameKind, people: &People) -> Setup {
        let mut chosen = self.clone();
        chosen.choose(kind, people);
        chosen.setup(people)
    }
}
