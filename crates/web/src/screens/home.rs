//! The first screen: the board, the games to continue, and Play.

use leptos::prelude::*;
use pyk_game::Game;
use pyk_rules::Die;

use super::screen_title;
use super::setup::SetupForm;
use crate::app::App;
use crate::board::{Board, die_cube};
use crate::model::route::{Screen, Sheet};
use crate::model::setup_form;
use crate::platform::offline;
use crate::text::{say, terms};
use crate::widgets::{Bar, Button, group, icon, live, nothing, span};

#[component]
pub fn HomeScreen(app: App) -> impl IntoView {
    let play = move || app.start(app.settings.get().setup);
    let picture = Memo::new(move |_| setup_form::picture(&app.settings.read().setup));
    // A child will press the dome before finding Play, so the dome starts the game too.
    let dome =
        view! { <div class="dome" on:click=move |_| play()>{die_cube(|| (Die::SIX, 0))}</div> }
            .into_any();

    let buttons = move || {
        let recent = app.shelf.read().recent();
        let class = if recent.is_empty() { "big primary" } else { "big" };
        let mut buttons: Vec<AnyView> =
            recent.iter().enumerate().map(|(index, game)| resume(app, game, index == 0)).collect();
        buttons.insert(
            buttons.len().min(1),
            Button::new(class, "play", say::PLAY).hook("start").does(play),
        );
        buttons.into_any()
    };
    let install = move || match app.is_installable.get() || offline::is_ios_tab() {
        true => Button::new("quiet", "save", say::INSTALL).does(move || app.install()),
        false => nothing(),
    };
    let links = vec![
        Button::new("quiet", "help", say::HOW_TO_PLAY).does(move || app.open_sheet(Sheet::Help)),
        Button::new("quiet", "list", say::MY_GAMES).does(move || app.go(Screen::MyGames)),
        live(install),
    ];
    let status = move || match (app.update_waits.get(), app.is_ready_offline.get()) {
        (true, _) => say::UPDATE_WAITS.text(),
        (_, true) => say::READY_OFFLINE.text(),
        _ => "",
    };
    view! {
        <div class="home">
            <Bar app />
            <div class="showcase"><Board picture dome /></div>
            <div class="lobby">
                {screen_title("unseen", say::TAGLINE)}
                {group("stack", vec![live(buttons)])}
                <SetupForm app />
                {group("links", links)}
                <p class="aside status" role="status">{status}</p>
            </div>
        </div>
    }
}

fn resume(app: App, game: &Game, is_latest: bool) -> AnyView {
    let id = game.id();
    let summary = format!("{} · {}", terms::line_up(game.seats()), say::POPS.count(game.pops()));
    let content = vec![icon("next"), span("label", say::CONTINUE.text()), span("aside", summary)];
    let class = if is_latest { "big primary resume" } else { "resume" };
    Button::holding(class, content).hook("continue").does(move || app.go(Screen::Game(id)))
}
