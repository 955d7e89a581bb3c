//! The screens, one for each [`Screen`].

mod game;
mod home;
mod my_games;
mod review;
mod setup;
mod statistics;

use leptos::prelude::*;

use crate::app::App;
use crate::model::route::Screen;
use crate::platform::page;
use crate::sheets::sheets;
use crate::text::{Message, say};
use crate::widgets::{Tag, afresh, fragment, live, tag};

pub fn whole_page(app: App) -> Tag {
    let screen = move || {
        app.retranslated.track();
        let (title, draw): (Message, fn(App) -> Tag) = match app.screen.get() {
            Screen::Home => (say::TAGLINE, home::home),
            Screen::Game(_) => (say::GAME, game::game),
            Screen::Review(_) => (say::REVIEW, review::review),
            Screen::MyGames => (say::MY_GAMES, my_games::my_games),
            Screen::Statistics => (say::STATISTICS, statistics::statistics),
        };
        page::set_title(&format!("Pyk! · {}", title.text()));
        afresh(move || draw(app))
    };
    fragment(vec![tag("main", "").focusable().child(live(screen)), sheets(app)])
}

/// The screen's heading, where the focus goes when it opens.
fn screen_title(class: &str, title: Message) -> Tag {
    tag("h1", class).focusable().focus_home().text(title.text())
}
