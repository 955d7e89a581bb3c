//! Every stored game: to continue, review, save or delete.

use leptos::prelude::*;
use pyk_game::GameId;
use pyk_game::coach::Summary;

use super::screen_title;
use crate::app::App;
use crate::model::route::{Screen, Sheet};
use crate::platform::{clock, page};
use crate::text::{Message, narration, problems, say, terms};
use crate::widgets::{Bar, Button, group, heading, icon, live, paragraph, peg, span};

/// How many games of each kind are listed at first, and added by "Show more".
const PAGE: usize = 20;

#[component]
pub fn MyGamesScreen(app: App) -> impl IntoView {
    let shown = RwSignal::new(PAGE);
    let tools = vec![
        Button::new("quiet", "out", say::IMPORT)
            .hook("import")
            .does(move || app.open_sheet(Sheet::Import)),
        Button::new("quiet", "save", say::EXPORT_ALL)
            .hook("export-all")
            .does(move || app.export_all()),
        Button::new("quiet", "chart", say::STATISTICS).does(move || app.go(Screen::Statistics)),
    ];
    let lists = move || {
        let catalogue = app.catalogue.read();
        let Some(catalogue) = catalogue.as_ref() else {
            return paragraph("aside", say::LOOKING.text());
        };
        let unreadable = catalogue.unreadable.iter().map(|(id, error)| {
            let cause = paragraph("aside", say::SAVE_UNREADABLE.with(&[&problems::record(error)]));
            row(app, *id, cause, &id.to_string())
        });
        let games = |are_over: bool| {
            let games =
                catalogue.games.iter().filter(move |game| game.winner().is_some() == are_over);
            games.map(move |game| game_row(app, game))
        };
        let mut lists = Vec::new();
        list(say::UNREADABLE, &mut unreadable.into_iter(), shown, &mut lists);
        list(say::IN_PROGRESS, &mut games(false), shown, &mut lists);
        list(say::FINISHED, &mut games(true), shown, &mut lists);
        if lists.is_empty() { paragraph("tile", say::NO_GAMES.text()) } else { lists.into_any() }
    };
    view! {
        <Bar app />
        {group("sheaf", vec![screen_title("", say::MY_GAMES), group("links", tools), live(lists)])}
    }
}

fn list(
    title: Message,
    rows: &mut dyn Iterator<Item = AnyView>,
    shown: RwSignal<usize>,
    lists: &mut Vec<AnyView>,
) {
    let mut content = vec![heading(title.text())];
    content.extend(rows.take(shown.get()));
    if rows.next().is_some() {
        content.push(Button::new("quiet", "list", say::SHOW_MORE).does(move || {
            *shown.write() += PAGE;
            page::keep_focus();
        }));
    }
    if content.len() > 1 {
        lists.push(group("tile", content));
    }
}

fn game_row(app: App, game: &Summary) -> AnyView {
    let (id, line_up) = (game.id, terms::line_up(&game.seats));
    let mut facts = vec![clock::in_words(game.updated), say::POPS.count(game.pops)];
    let marks = [
        (game.practice, say::PRACTICE),
        (game.used_hints, say::WITH_HINTS),
        (game.used_undo, say::WITH_UNDO),
    ];
    facts.extend(marks.into_iter().filter(|&(applies, _)| applies).map(|(_, mark)| mark.with(&[])));
    let (picture, action, screen) = match game.winner() {
        Some(winner) => {
            facts.insert(0, narration::victory(&game.seats, game.position.rules(), winner));
            (peg(winner), say::REVIEW, Screen::Review(id))
        }
        None => (icon("play"), say::CONTINUE, Screen::Game(id)),
    };
    let content = vec![
        picture,
        span("label", say::NAMED.with(&[&action.text(), &line_up])),
        span("aside", facts.join(" · ")),
    ];
    row(app, id, Button::holding("bookmark", content).does(move || app.go(screen)), &line_up)
}

fn row(app: App, id: GameId, main: AnyView, name: &str) -> AnyView {
    let tool = |icon, label: Message| {
        Button::tool(icon, label).named(say::NAMED.with(&[&label.text(), &name]))
    };
    let save = tool("save", say::SAVE_FILE).does(move || app.export(&[id]));
    // The next game slides under the finger, so a double tap must not delete that one too.
    let delete = tool("delete", say::DELETE).hook("delete").on_click(Box::new(move |click| {
        if click.detail() < 2 {
            app.delete(id);
        }
    }));
    group("stored", vec![main, save, delete])
}
