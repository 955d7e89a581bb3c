//! The kinds of game that the tiles offer, and the single rules.

use pyk_game::{DiceSource, Setup};
use pyk_rules::{Preset, Rule, Rules};

use super::Lobby;
use super::seating::gentle;
use crate::context::Context;
use crate::effect::{Effect, Focus};
use crate::language::Language;
use crate::news::News;
use crate::notice::{LobbyNotice, Notice};
use crate::route::Screen;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Preset(Preset),
    /// Quick, with Gentle bots and all the helpers.
    SmallChildren,
    /// Rules that the family keeps under this name.
    Own(String, Rules),
    /// Rules that have no name.
    Mix(Rules),
}

/// How a kind of game is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// How long it usually takes with these seats.
    pub minutes: Option<u64>,
    pub is_chosen: bool,
}

/// What is chosen under More, and so has no tile on the first screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Extras {
    pub kind: Option<Kind>,
    pub has_two_sets: bool,
    pub has_own_die: bool,
}

impl Kind {
    pub const fn rules(&self) -> Rules {
        match self {
            Self::Preset(preset) => preset.rules(),
            Self::SmallChildren => Preset::Quick.rules(),
            Self::Own(_, rules) | Self::Mix(rules) => *rules,
        }
    }
}

/// How this kind of game is played where the language is spoken, or the nearest to it.
const fn custom(language: Language) -> Preset {
    match language {
        Language::English => Preset::Trouble,
        Language::Polish => Preset::Chinczyk,
        Language::Finnish => Preset::FinnishStudent,
        Language::German => Preset::German,
        Language::Swedish | Language::Ukrainian => Preset::Ludo,
    }
}

impl Lobby {
    /// The kind of game that is chosen.
    pub fn kind(&self, cx: &Context) -> Kind {
        if self.choices.for_children { Kind::SmallChildren } else { kind_of_rules(cx) }
    }

    /// The kinds on the first screen.
    pub fn first_kinds(&self, cx: &Context) -> Vec<Kind> {
        let presets = [Preset::CLASSIC, custom(cx.language()), Preset::Quick].map(Kind::Preset);
        presets.into_iter().chain([Kind::SmallChildren]).chain(own_kinds(cx)).collect()
    }

    pub fn extras(&self, cx: &Context) -> Extras {
        let has_chosen_tile = |kind: &Kind| match self.choices.for_children {
            true => kind.rules() == Kind::SmallChildren.rules(),
            false => self.first_kinds(cx).contains(kind),
        };
        Extras {
            kind: Some(kind_of_rules(cx)).filter(|kind| !has_chosen_tile(kind)),
            has_two_sets: cx.settings.setup.rules.has(Rule::Teams),
            has_own_die: cx.settings.setup.dice == DiceSource::Real,
        }
    }

    /// The kinds under More.
    pub fn all_kinds(&self, cx: &Context) -> Vec<Kind> {
        let chosen = Some(self.kind(cx)).filter(|kind| matches!(kind, Kind::Mix(_)));
        let is_unnamed = |&mix: &Rules| own_kinds(cx).all(|own| own.rules() != mix);
        let mix = chosen.or(self.choices.mix.filter(is_unnamed).map(Kind::Mix));
        let presets = Preset::ALL.iter().copied().map(Kind::Preset);
        presets.chain([Kind::SmallChildren]).chain(own_kinds(cx)).chain(mix).collect()
    }

    pub fn tile(&self, cx: &Context, kind: &Kind) -> Tile {
        Tile { minutes: self.minutes.of(&setup_of(cx, kind)), is_chosen: self.kind(cx) == *kind }
    }

    pub(super) fn time_own_rules(&mut self, cx: &mut Context, news: &News) {
        let kinds = if cx.route.screen == Screen::Home { self.all_kinds(cx) } else { Vec::new() };
        let own = kinds.iter().filter(|kind| matches!(kind, Kind::Own(..) | Kind::Mix(_)));
        let wanted: Vec<Setup> = own.map(|kind| setup_of(cx, kind)).collect();
        self.minutes.work(cx, news, &wanted);
    }

    pub(super) fn choose(&mut self, cx: &mut Context, kind: Kind) {
        if let Kind::Mix(rules) = self.kind(cx) {
            self.choices.mix = Some(rules);
        }
        self.choices.for_children = kind == Kind::SmallChildren;
        let rules = in_place_of(cx.settings.setup.rules, &kind);
        cx.change_settings(|settings| settings.setup.rules = rules);
    }
}

/// What the chosen rules are called.
fn kind_of_rules(cx: &Context) -> Kind {
    let rules = cx.settings.setup.rules.without(Rule::Teams);
    let named = own_kinds(cx).find(|own| own.rules() == rules);
    named.or(Preset::of(rules).map(Kind::Preset)).unwrap_or(Kind::Mix(rules))
}

/// The set-up that choosing `kind` would give.
fn setup_of(cx: &Context, kind: &Kind) -> Setup {
    let mut setup = cx.settings.setup.clone();
    setup.rules = in_place_of(setup.rules, kind);
    if *kind == Kind::SmallChildren {
        setup.seats = gentle(setup.seats);
    }
    setup
}

fn own_kinds(cx: &Context) -> impl Iterator<Item = Kind> {
    cx.people.rule_sets().iter().map(|own| Kind::Own(own.name().to_owned(), own.rules))
}

/// Two sets goes with the seats, and so stays.
const fn in_place_of(rules: Rules, kind: &Kind) -> Rules {
    if rules.has(Rule::Teams) { kind.rules().with(Rule::Teams) } else { kind.rules() }
}

pub fn set_rule(cx: &mut Context, rule: Rule, on: bool) {
    let rules = cx.settings.setup.rules;
    let rules = if on { rules.with(rule) } else { rules.without(rule) };
    cx.change_settings(|settings| settings.setup.rules = rules);
}

pub fn set_own_die(cx: &mut Context, on: bool) {
    let dice = if on { DiceSource::Real } else { DiceSource::Random };
    cx.change_settings(|settings| settings.setup.dice = dice);
}

pub fn keep_rules(cx: &mut Context, name: &str) {
    match cx.people.keep_rules(name, cx.settings.setup.rules) {
        Ok(()) => save_rule_sets(cx),
        Err(objection) => cx.tell(LobbyNotice::BadName(objection)),
    }
}

/// The rules stay chosen, so a slip costs only the name.
pub fn forget_rules(cx: &mut Context, rules: Rules) {
    cx.people.forget_rules(rules);
    save_rule_sets(cx);
}

fn save_rule_sets(cx: &mut Context) {
    if cx.people.save_rule_sets(&cx.world.store).is_err() {
        cx.tell(Notice::SettingNotSaved);
    }
    cx.emit(Effect::Focus(Focus::Keep));
}
