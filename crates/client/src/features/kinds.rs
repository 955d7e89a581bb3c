//! The sheet with every kind of game and the single rules.

use pyk_game::DiceSource;
use pyk_rules::{Preset, Rule, Rules};

use crate::components::minutes::Minutes;
use crate::components::tiles::{Tile, tiles};
use crate::data::kinds::GameKind;
use crate::data::people::People;
use crate::data::settings::{NextGame, Settings};
use crate::data::{Change, Data};
use crate::effect::Focus;
use crate::feature::{Event, Feature};
use crate::notice::Notice;
use crate::response::Response;

#[derive(Default)]
pub struct Kinds {
    minutes: Minutes,
}

#[derive(Clone, Debug)]
pub enum Input {
    Choose(GameKind),
    SetRule(Rule, bool),
    SetOwnDie(bool),
    /// Keeps the chosen rules under this name.
    Keep(String),
    /// The rules stay chosen, so a slip costs only their name.
    Forget(Rules),
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub tiles: Vec<Tile>,
    pub chosen: GameKind,
    pub rules: Rules,
    pub has_own_die: bool,
}

pub struct Needs<'a> {
    people: &'a mut People,
    settings: &'a mut Settings,
}

impl Feature for Kinds {
    type Input = Input;
    type View = View;
    type Needs<'a> = Needs<'a>;

    fn needs(data: &mut Data) -> Needs<'_> {
        Needs { people: &mut data.people, settings: &mut data.settings }
    }

    fn update(&mut self, event: Event<Input>, needs: Needs) -> Response {
        let woken = match event {
            Event::Input(input) => return Response::without_notice().and(take(input, needs)),
            Event::Opened | Event::Changed(Change::Settings | Change::People) => None,
            Event::Reply(ticket, _) => Some(ticket),
            Event::Changed(_) | Event::Covered(_) | Event::Closed => return Response::default(),
        };
        let (next, people) = (&needs.settings.next_game, &*needs.people);
        let unlisted = family_kinds(next, people).map(|kind| next.setup_with(&kind, people));
        self.minutes.work(woken, &unlisted.collect::<Vec<_>>())
    }

    fn view(&self, data: &Data) -> View {
        let (next, people) = (&data.settings.next_game, &data.people);
        let presets = Preset::ALL.iter().copied().map(GameKind::Preset);
        let kinds = presets.chain([GameKind::SmallChildren]).chain(family_kinds(next, people));
        View {
            tiles: tiles(kinds.collect(), next, people, &self.minutes),
            chosen: next.kind(people),
            rules: next.rules,
            has_own_die: next.dice == DiceSource::Real,
        }
    }
}

fn take(input: Input, Needs { people, settings }: Needs) -> Response {
    match input {
        Input::Choose(kind) => settings.change(|all| all.next_game.choose(&kind, people)),
        Input::SetRule(rule, on) => settings.change(|all| all.next_game.set_rule(rule, on, people)),
        Input::SetOwnDie(on) => {
            let dice = if on { DiceSource::Real } else { DiceSource::Random };
            settings.change(|all| all.next_game.dice = dice);
        }
        Input::Keep(name) => {
            if let Err(objection) = people.keep_rules(&name, settings.next_game.rules) {
                return Notice::BadName(objection).into();
            }
        }
        Input::Forget(rules) => people.forget_rules(rules),
    }
    Focus::Keep.into()
}

/// The rules that are kept under a name, and last the mix that has none.
fn family_kinds(next: &NextGame, people: &People) -> impl Iterator<Item = GameKind> {
    let candidates = [Some(next.kind(people)), next.mix.map(|mix| GameKind::of(mix, people))];
    let mix = candidates.into_iter().flatten().find(|kind| matches!(kind, GameKind::Mix(_)));
    GameKind::all_own(people).chain(mix)
}
