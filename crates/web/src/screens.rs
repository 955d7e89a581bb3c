//! The screens, one for each [`Screen`].

mod game;
mod home;
mod my_games;
mod review;
mod setup;
mod statistics;

use leptos::prelude::*;

use self::game::GameScreen;
use self::home::HomeScreen;
use self::my_games::MyGamesScreen;
use self::review::ReviewScreen;
use self::statistics::StatisticsScreen;
use crate::app::App;
use crate::model::route::Screen;
use crate::platform::page;
use crate::sheets::Sheets;
use crate::text::{Message, say};
use crate::widgets::live;

#[component]
pub fn Page(app: App) -> impl IntoView {
    let screen = move || {
        app.retranslated.track();
        let screen = app.screen.get();
        page::set_title(&format!("Pyk! · {}", title(screen).text()));
        // A live view is built anew, where a plain one would take over the last screen's elements.
        live(move || match screen {
            Screen::Home => view! { <HomeScreen app /> }.into_any(),
            Screen::Game(_) => view! { <GameScreen app /> }.into_any(),
            Screen::Review(_) => view! { <ReviewScreen app /> }.into_any(),
            Screen::MyGames => view! { <MyGamesScreen app /> }.into_any(),
            Screen::Statistics => view! { <StatisticsScreen app /> }.into_any(),
        })
    };
    view! {
        <main tabindex="-1">{live(screen)}</main>
        <Sheets app />
    }
}

const fn title(screen: Screen) -> Message {
    match screen {
        Screen::Home => say::TAGLINE,
        Screen::Game(_) => say::GAME,
        Screen::Review(_) => say::REVIEW,
        Screen::MyGames => say::MY_GAMES,
        Screen::Statistics => say::STATISTICS,
    }
}

/// The screen's heading, where the focus goes when it opens.
fn screen_title(class: &'static str, title: Message) -> AnyView {
    view! { <h1 class=class tabindex="-1" data-focus="">{title.text()}</h1> }.into_any()
}
