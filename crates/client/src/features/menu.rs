//! The menu. Over a game it holds only what a game needs.

use pyk_game::{Command, GameId};

use crate::data::Data;
use crate::data::games::Games;
use crate::data::settings::{Settings, Switch};
use crate::effect::Effect;
use crate::feature::{Event, Feature};
use crate::response::{Navigation, Response};

pub struct Menu;

#[derive(Clone, Copy, Debug)]
pub enum Input {
    ToggleSound,
    /// Calls the last round, or takes that back.
    LastRound(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub game: Option<GameId>,
    /// The podium then offers to share and to save the game.
    pub is_over: bool,
    pub has_sound: bool,
    /// Whether the last round is being played, if that can be changed from here.
    pub is_last_round: Option<bool>,
}

impl Feature for Menu {
    type Input = Input;
    type View = View;
    type Needs<'a> = (&'a mut Games, &'a mut Settings);

    fn needs(data: &mut Data) -> Self::Needs<'_> {
        (&mut data.games, &mut data.settings)
    }

    fn update(&mut self, event: Event<Input>, (games, settings): Self::Needs<'_>) -> Response {
        let Event::Input(input) = event else { return Response::default() };
        match input {
            Input::ToggleSound => {
                settings
                    .change(|choices| choices.turn(Switch::Sound, !choices.is_on(Switch::Sound)));
                Effect::WakeAudio.into()
            }
            Input::LastRound(on) => {
                let command = if on { Command::LastRound } else { Command::CancelLastRound };
                games.edit_current(|game| game.apply(command).map(drop));
                Navigation::CloseSheet.into()
            }
        }
    }

    fn view(&self, data: &Data) -> View {
        let played = data.games.current().filter(|_| data.games.is_played_here());
        let endable = played.filter(|game| game.can_call_last_round() || game.is_last_round());
        View {
            game: data.games.current().map(|game| game.id()),
            is_over: data.games.current().is_some_and(|game| game.phase().awaited().is_none()),
            has_sound: data.settings.is_on(Switch::Sound),
            is_last_round: endable.map(|game| game.is_last_round()),
        }
    }
}
