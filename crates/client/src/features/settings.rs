//! The sheet of settings. Each works at once.

use pyk_game::{Game, Pace, Person};

use crate::data::Data;
use crate::data::games::Games;
use crate::data::helpers::{Helper, Helpers, helpers_of, set_helper, set_usual_helper};
use crate::data::people::People;
use crate::data::settings::{Choices, Settings, Switch, Theme};
use crate::effect::{Effect, Focus};
use crate::feature::{Event, Feature};
use crate::language::Language;
use crate::response::Response;

pub struct Preferences;

#[derive(Clone, Copy, Debug)]
pub enum Input {
    Language(Language),
    Theme(Theme),
    Pace(Pace),
    /// For everyone at the table, and for whoever has not chosen their own.
    Helper(Helper, bool),
    Switch(Switch, bool),
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub choices: Choices,
    pub language: Language,
    /// The one in force. A game may have its own.
    pub pace: Pace,
    /// Those that anyone at the table has.
    pub helpers: Helpers,
    pub can_vibrate: bool,
}

pub struct Needs<'a> {
    settings: &'a mut Settings,
    people: &'a mut People,
    games: &'a Games,
    stand_in_language: &'a mut Option<Language>,
}

impl Feature for Preferences {
    type Input = Input;
    type View = View;
    type Needs<'a> = Needs<'a>;

    fn needs(data: &mut Data) -> Needs<'_> {
        let Data { settings, people, games, stand_in_language, .. } = data;
        Needs { settings, people, games, stand_in_language }
    }

    fn update(&mut self, event: Event<Input>, needs: Needs) -> Response {
        let Event::Input(input) = event else { return Response::default() };
        let Needs { settings, people, games, stand_in_language } = needs;
        match input {
            Input::Language(language) => {
                *stand_in_language = None;
                settings.change(|choices| choices.language = Some(language));
            }
            Input::Theme(theme) => settings.change(|choices| choices.theme = theme),
            Input::Pace(pace) => settings.choose_pace(pace),
            Input::Switch(switch, on) => settings.change(|choices| choices.turn(switch, on)),
            Input::Helper(helper, on) => {
                set_usual_helper(helper, on, settings);
                let game = games.current().map(Game::id);
                for person in at_the_table(helper, games, people, settings) {
                    if helpers_of(&person, game, people, settings).has(helper) != on {
                        set_helper((helper, on), &person, game, people, settings);
                    }
                }
            }
        }
        Response::without_notice().and(Effect::WakeAudio).and(Focus::Keep)
    }

    fn view(&self, data: &Data) -> View {
        let Data { settings, people, games, .. } = data;
        let game = games.current().map(Game::id);
        let table = |helper| at_the_table(helper, games, people, settings);
        let has = |person: &Person, helper| helpers_of(person, game, people, settings).has(helper);
        View {
            choices: Choices::clone(settings),
            language: data.language(),
            pace: game
                .map_or(settings.pace, |id| settings.pace_of(id, games.record(id).as_deref())),
            helpers: Helpers::from_fn(|helper| {
                table(helper).iter().any(|person| has(person, helper))
            }),
            can_vibrate: data.device.can_vibrate,
        }
    }
}

/// The people of the game on the screen, or else of the next, who can have `helper`. Where there are
/// none, someone who has the device's helpers.
fn at_the_table(
    helper: Helper,
    games: &Games,
    people: &People,
    settings: &Settings,
) -> Vec<Person> {
    let seats = match games.current() {
        Some(game) => people.seats_today(game.seats(), game.created()),
        None => people.present(&settings.next_game.seats),
    };
    let can_have =
        |one: &Person| !one.is_little || (helper == Helper::AutoMove && games.current().is_some());
    let seated: Vec<Person> =
        seats.0.iter().filter_map(|seat| seat.person().cloned()).filter(can_have).collect();
    if seated.is_empty() { vec![Person::default()] } else { seated }
}
