//! Which features make up each screen.

use leptos::prelude::*;
use pyk_client::Screen;
use pyk_text::{Text, Words};

use crate::features::*;
use crate::state::provide_own_words;

pub fn draw(screen: Screen) -> AnyView {
    provide_own_words();
    match screen {
        // lobby: <home::Home card=|| view! { <install::InstallCard /> <install::PasteOffer /> } ..><install::AppStatus /></..>
        Screen::Home | Screen::People => view! { <install::AppStatus /> }.into_any(),
        Screen::Game(_) => {
            view! { <play::Play>"results" <install::InstallCard /></play::Play> }.into_any()
        }

        Screen::MyGames => view! { <games::MyGames /> }.into_any(),
        Screen::Statistics => view! { <statistics::Statistics /> }.into_any(),
        Screen::Family => view! { <statistics::Family /> }.into_any(),

        // coach
        Screen::Review(_) | Screen::Learn(_) | Screen::Puzzles(_) | Screen::Ladder => ().into_any(),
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
