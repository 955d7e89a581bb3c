//! The two sheets of the kinds of game: the usual few, and all of them with the single rules.

use pyk_game::DiceSource;
use pyk_rules::{Preset, Rule, Rules};

use crate::components::tiles::Tile;
use crate::data::Data;
use crate::data::kinds::GameKind;
use crate::data::people::People;
use crate::data::settings::{NextGame, Settings};
use crate::effect::Focus;
use crate::feature::{Event, Feature};
use crate::language::Language;
use crate::notice::Notice;
use crate::response::{Navigation, Response};

pub struct Kinds;

#[derive(Clone, Debug)]
pub enum Input {
    /// Chooses a kind, and closes the sheet.
    Pick(GameKind),
    /// Chooses a kind, whose rules may then be changed.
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
    /// What is offered first. The chosen kind is among them.
    pub usual: Vec<Tile>,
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
        let Event::Input(input) = event else { return Response::default() };
        Response::without_notice().and(take(input, needs))
    }

    fn view(&self, data: &Data) -> View {
        let (next, people) = (&data.settings.next_game, &data.people);
        let presets = Preset::ALL.iter().copied().map(GameKind::Preset);
        let kinds = presets.chain([GameKind::SmallChildren]).chain(family_kinds(next, people));
        let chosen = next.kind(people);
        let mut usual = Vec::from([Preset::Classic, Preset::Quick].map(GameKind::Preset));
        usual.extend([GameKind::SmallChildren, GameKind::Preset(custom(data.language()))]);
        usual.extend(GameKind::all_own(people));
        usual.extend((!usual.contains(&chosen)).then(|| chosen.clone()));
        let tile = |kind| Tile::of(kind, next, people);
        View {
            usual: usual.into_iter().map(tile).collect(),
            tiles: kinds.map(tile).collect(),
            chosen,
            rules: next.rules,
            has_own_die: next.dice == DiceSource::Real,
        }
    }
}

fn take(input: Input, Needs { people, settings }: Needs) -> Response {
    match input {
        Input::Pick(kind) => {
            settings.change(|all| all.next_game.choose(&kind, people));
            return Navigation::CloseSheet.into();
        }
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

/// How this game is played where the language is spoken, or the nearest to it.
const fn custom(language: Language) -> Preset {
    match language {
        Language::English => Preset::Trouble,
        Language::Polish => Preset::Chinczyk,
        Language::Finnish => Preset::FinnishStudent,
        Language::German => Preset::German,
        Language::Swedish | Language::Ukrainian => Preset::Ludo,
    }
}
