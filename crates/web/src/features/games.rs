//! My games: every stored game, to continue, review, save or delete.

use leptos::prelude::*;
use pyk_client::components::game_row::GameRow;
use pyk_client::components::paging::Paged;
use pyk_client::features::export;
use pyk_client::features::games::{self, Input, Section, View};
use pyk_client::{Screen, Sheet};
use pyk_game::{GameId, RecordError};
use pyk_text::Text;

use crate::components::{Button, ExportAllButton, FamilyTabs, Tool, game_facts, paged};
use crate::state::{say, use_app, use_view, use_words};

#[component]
pub fn MyGames() -> impl IntoView {
    let (view, words) = (use_view::<games::MyGames>(), use_words());
    let bin = say(move |text| match view.read().in_bin {
        0 => text.title_bin(),
        games => format!("{} ({games})", text.title_bin()),
    });
    view! {
        <FamilyTabs shown=Screen::MyGames />
        <div class="sheaf my-games">
            <div class="file-tools">
                <Button
                    class="quiet"
                    icon="import"
                    label=say(Text::import)
                    hook="import"
                    sends=Sheet::Import
                />
                <ExportAllButton class="quiet" />
                <Button class="quiet" icon="delete" label=bin hook="bin" sends=Sheet::Bin />
            </div>
            {move || lists(&view.read(), &words.read())}
        </div>
    }
}

fn lists(view: &View, text: &Text) -> AnyView {
    if view.is_empty() {
        let (class, words) =
            if view.is_looking { ("aside", text.looking()) } else { ("tile", text.no_games()) };
        return view! { <p class=class>{words}</p> }.into_any();
    }
    let game = |game: &GameRow| stored_game(game, &view.locale, text);
    let save = |(id, error): &(GameId, RecordError)| unreadable_save(*id, error, text);
    vec![
        section(text.unreadable(), Section::Unreadable, &view.unreadable, &save),
        section(text.in_progress(), Section::InProgress, &view.in_progress, &game),
        section(text.finished(), Section::Finished, &view.finished, &game),
    ]
    .into_any()
}

fn section<T>(
    title: String,
    section: Section,
    list: &Paged<T>,
    row: &dyn Fn(&T) -> AnyView,
) -> AnyView {
    let rows = (!list.rows.is_empty()).then(|| paged("tiles", list, Input::ShowMore(section), row));
    rows.map(|rows| view! { <h2>{title}</h2> {rows} }).into_any()
}

fn stored_game(game: &GameRow, locale: &str, text: &Text) -> AnyView {
    let action = if game.is_over { text.review() } else { text.continue_game() };
    view! {
        <li class="game-row">
            <button class="bookmark" on:click=use_app().sends(game.screen())>
                {game_facts(game, Some(action), locale, text)}
            </button>
            {tools(game.id, game.is_over, &text.line_up(&game.seats), text)}
        </li>
    }
    .into_any()
}

fn unreadable_save(id: GameId, error: &RecordError, text: &Text) -> AnyView {
    view! {
        <li class="game-row unreadable">
            <p>{text.save_unreadable(text.record_error(error))}</p>
            {tools(id, false, &id.to_string(), text)}
        </li>
    }
    .into_any()
}

/// `name` tells one game's buttons from the next's.
fn tools(id: GameId, is_over: bool, name: &str, text: &Text) -> AnyView {
    let label = |action: String| Signal::stored(text.named(action, name));
    let (save, delete) = (label(text.save_file()), label(text.delete()));
    let results = is_over.then(|| label(text.games_results()));
    view! {
        <div class="tools">
            {results.map(|label| view! { <Tool icon="podium" label sends=Screen::Game(id) /> })}
            <Tool icon="save" label=save sends=export::Input::Save(id) />
            <Tool icon="delete" label=delete hook="delete" sends=Input::Delete(id) />
        </div>
    }
    .into_any()
}
