//! Which features make up each screen.

use leptos::prelude::*;
use pyk_client::Screen;
use pyk_text::{Text, Words};

use crate::features::*;
use crate::state::provide_own_words;

pub fn draw(screen: Screen) -> AnyView {
    provide_own_words();
    match screen {
        Screen::Home => {
            let offers = view! { <install::InstallCard /> <install::PasteOffer /> }.into_any();
            let turns = ().into_any();
            let invite = ().into_any();
            let today = view! { <today::Today /> }.into_any();
            view! { <home::Home offers turns invite today><install::AppStatus /></home::Home> }
                .into_any()
        }
        Screen::Game(_) => {
            view! { <play::Play><results::Results><debrief::Debrief /></results::Results><install::InstallCard /></play::Play> }
                .into_any()
        }
        Screen::People => view! { <people::People /> }.into_any(),

        Screen::MyGames => view! { <games::MyGames /> }.into_any(),
        Screen::Statistics => view! { <statistics::Statistics /> }.into_any(),
        Screen::Family => view! { <statistics::Family /> }.into_any(),

        Screen::Review(_) => view! { <review::Review /> }.into_any(),
        Screen::Learn(..) => view! { <learn::Learn /> }.into_any(),
        Screen::Puzzles(_) => view! { <puzzles::Puzzles /> }.into_any(),
        Screen::Ladder => view! { <ladder::Ladder /> }.into_any(),
    }
}

pub fn title(screen: Screen) -> Words {
    match screen {
        Screen::Home => Text::tagline,
        Screen::Game(_) => Text::game,
        Screen::Review(_) => Text::review,
        Screen::Learn(..) => Text::title_learn,
        Screen::Puzzles(_) => Text::title_puzzles,
        Screen::Ladder => Text::title_ladder,
        Screen::MyGames => Text::my_games,
        Screen::Statistics => Text::statistics,
        Screen::Family => Text::title_family,
        Screen::People => Text::title_people,
    }
}
