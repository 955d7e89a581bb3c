//! The first screen: the board, the games to continue, and Play.

use leptos::prelude::*;
use pyk_game::Game;
use pyk_rules::Die;

use super::screen_title;
use super::setup::setup_form;
use crate::app::App;
use crate::board::{board, still_dome};
use crate::model::route::{Screen, Sheet};
use crate::model::setup_form::picture;
use crate::platform::clock;
use crate::text::{say, terms};
use crate::widgets::{Tag, afresh, bar, button, div, fragment, live, nothing, span, tag};

pub fn home(app: App) -> Tag {
    // A child will press the dome before finding Play, so the dome starts the game too.
    let dome = still_dome(|| Die::SIX).does(move || play(app));
    let lobby = div("lobby")
        .child(screen_title("unseen", say::TAGLINE))
        .child(div("stack").child(live(move || ways_in(app))))
        .child(soon(move || fragment(vec![setup_form(app), links(app), status(app)])));
    div("home")
        .child(bar(app, nothing()))
        .child(
            div("showcase")
                .child(board(Box::new(move || picture(&app.settings.read().setup)), dome)),
        )
        .child(lobby)
}

/// Drawn in a task of its own, so that a slow phone shows the board and Play without waiting.
fn soon(draw: impl Fn() -> Tag + Copy + Send + 'static) -> Tag {
    let is_due = RwSignal::new(false);
    clock::after(0, Box::new(move || is_due.set(true)));
    live(move || if is_due.get() { afresh(draw) } else { nothing() })
}

fn status(app: App) -> Tag {
    let news = move || match (app.update_waits.get(), app.is_ready_offline.get()) {
        (true, _) => span("", say::UPDATE_WAITS.text()),
        (_, true) => span("", say::READY_OFFLINE.text()),
        _ => nothing(),
    };
    tag("p", "aside status").attr("role", "status").child(live(news))
}

fn play(app: App) {
    let setup = app.settings.read().setup.clone();
    app.start(setup);
}

/// The latest unfinished game, then Play, then the other recent games.
fn ways_in(app: App) -> Tag {
    let recent = app.shelf.read().recent();
    let start = |class| button(class, "play", say::PLAY).hook("start").does(move || play(app));
    let Some((latest, others)) = recent.split_first() else { return start("big primary") };
    let others = others.iter().map(|game| resume(app, "resume", game)).collect();
    fragment(vec![resume(app, "big primary resume", latest), start("big"), others])
}

fn resume(app: App, class: &str, game: &Game) -> Tag {
    let id = game.id();
    let summary = format!("{} · {}", terms::line_up(game.seats()), say::POPS.count(game.pops()));
    button(class, "next", say::CONTINUE)
        .child(span("aside", &summary))
        .hook("continue")
        .does(move || app.go(Screen::Game(id)))
}

fn links(app: App) -> Tag {
    let install = move || match app.can_install() {
        true => button("quiet", "save", say::INSTALL).does(move || app.install()),
        false => nothing(),
    };
    div("links")
        .child(button("quiet", "help", say::HOW_TO_PLAY).does(move || app.open_sheet(Sheet::Help)))
        .child(button("quiet", "list", say::MY_GAMES).does(move || app.go(Screen::MyGames)))
        .child(live(install))
}
