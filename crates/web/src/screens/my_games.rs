//! Every stored game: to continue, review, save or delete.

use leptos::ev;
use leptos::prelude::*;
use pyk_game::GameId;
use pyk_game::coach::Summary;

use super::screen_title;
use crate::app::App;
use crate::model::route::{Screen, Sheet};
use crate::platform::{clock, page};
use crate::text::{Message, narration, problems, say, terms};
use crate::widgets::{
    Tag, bar, button, div, fragment, heading, icon, live, nothing, paragraph, peg, span, tag,
};

/// How many games of each kind are listed at first, and added by "Show more".
const PAGE: usize = 20;

pub fn my_games(app: App) -> Tag {
    let shown = RwSignal::new(PAGE);
    let tools = div("links")
        .child(
            button("quiet", "out", say::IMPORT)
                .hook("import")
                .does(move || app.open_sheet(Sheet::Import)),
        )
        .child(
            button("quiet", "save", say::EXPORT_ALL)
                .hook("export-all")
                .does(move || app.export_all()),
        )
        .child(button("quiet", "chart", say::STATISTICS).does(move || app.go(Screen::Statistics)));
    let content = div("sheaf")
        .child(screen_title("", say::MY_GAMES))
        .child(tools)
        .child(live(move || lists(app, shown)));
    fragment(vec![bar(app, nothing()), content])
}

fn lists(app: App, shown: RwSignal<usize>) -> Tag {
    let catalogue = app.catalogue.read();
    let Some(catalogue) = catalogue.as_ref() else {
        return paragraph("aside", say::LOOKING.text());
    };
    if catalogue.games.is_empty() && catalogue.unreadable.is_empty() {
        return paragraph("tile", say::NO_GAMES.text());
    }
    let mut unreadable = catalogue.unreadable.iter().map(|(id, error)| {
        let cause = paragraph("aside", &say::SAVE_UNREADABLE.with(&[&problems::record(error)]));
        row(app, *id, cause, &id.to_string())
    });
    let games = |are_over: bool| {
        let games = catalogue.games.iter().filter(move |game| game.winner().is_some() == are_over);
        games.map(move |game| game_row(app, game))
    };
    fragment(vec![
        list(say::UNREADABLE, &mut unreadable, shown),
        list(say::IN_PROGRESS, &mut games(false), shown),
        list(say::FINISHED, &mut games(true), shown),
    ])
}

fn list(title: Message, rows: &mut dyn Iterator<Item = Tag>, shown: RwSignal<usize>) -> Tag {
    let Some(first) = rows.next() else { return nothing() };
    let list = div("tile")
        .child(heading(title.text()))
        .child(first)
        .child(rows.take(shown.get() - 1).collect());
    let more = button("quiet", "list", say::SHOW_MORE).does(move || {
        shown.set(shown.get() + PAGE);
        page::keep_focus();
    });
    if rows.next().is_some() { list.child(more) } else { list }
}

fn game_row(app: App, game: &Summary) -> Tag {
    let (id, line_up) = (game.id, terms::line_up(&game.seats));
    let mut facts = format!("{} · {}", clock::in_words(game.updated), say::POPS.count(game.pops));
    let marks = [
        (game.practice, say::PRACTICE),
        (game.used_hints, say::WITH_HINTS),
        (game.used_undo, say::WITH_UNDO),
    ];
    for (_, mark) in marks.iter().filter(|(applies, _)| *applies) {
        facts = format!("{facts} · {}", mark.text());
    }
    let (picture, action, screen) = match game.winner() {
        Some(winner) => {
            facts = format!(
                "{} · {facts}",
                narration::victory(&game.seats, game.position.rules(), winner)
            );
            (peg(winner), say::REVIEW, Screen::Review(id))
        }
        None => (icon("play"), say::CONTINUE, Screen::Game(id)),
    };
    let open = tag("button", "bookmark")
        .child(picture)
        .child(span("label", &say::NAMED.with(&[&action.text(), &line_up])))
        .child(span("aside", &facts))
        .does(move || app.go(screen));
    row(app, id, open, &line_up)
}

fn row(app: App, id: GameId, main: Tag, name: &str) -> Tag {
    let tool = |icon, label: Message| {
        button("tool", icon, label).named(&say::NAMED.with(&[&label.text(), &name]))
    };
    // The next game slides under the finger, so a double tap must not delete that one too.
    let delete = move |click: web_sys::MouseEvent| {
        if click.detail() < 2 {
            app.delete(id);
        }
    };
    div("stored")
        .child(main)
        .child(tool("save", say::SAVE_FILE).does(move || app.export(&[id])))
        .child(tool("delete", say::DELETE).hook("delete").on(ev::click, delete))
}
