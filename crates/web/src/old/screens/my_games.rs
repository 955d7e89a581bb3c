//! Every stored game: to continue, review, save or delete.

use leptos::prelude::*;
use pyk_client::library::{GameRow, LibraryInput, List, Lists, Page};
use pyk_client::{Client, Screen, Sheet};
use pyk_game::GameId;
use pyk_text::{Text, Words};

use crate::components::library::{GameFacts, Paged, UnreadableFacts};
use crate::components::{Bar, Button, ScreenTitle, Tool};
use crate::state::{say, use_link};

#[component]
pub fn MyGames() -> impl IntoView {
    let is_empty = use_link().slice(|client| client.library().lists().map(Lists::is_empty));
    view! {
        <Bar />
        <div class="sheaf library">
            <ScreenTitle title=say(Text::my_games) />
            <Doors />
            <Show when=move || is_empty.get().is_none()>
                <p class="aside">{say(Text::looking)}</p>
            </Show>
            <Show when=move || is_empty.get() == Some(true)>
                <p class="tile">{say(Text::no_games)}</p>
            </Show>
            <Unreadable />
            <Games list=List::InProgress title=Text::in_progress select=|all| &all.in_progress />
            <Games list=List::Finished title=Text::finished select=|all| &all.finished />
        </div>
    }
}

#[component]
fn Doors() -> impl IntoView {
    let link = use_link();
    let binned = link.slice(|client| client.library().games_in_bin());
    let bin = say(move |text| match binned.get() {
        0 => text.title_bin(),
        games => format!("{} ({games})", text.title_bin()),
    });
    view! {
        <div class="big-pair">
            <Button class="big" icon="podium" label=say(Text::title_family) on:click=link.sends(Screen::Family) />
            <Button class="big" icon="chart" label=say(Text::statistics) on:click=link.sends(Screen::Statistics) />
        </div>
        <div class="errands">
            <Button class="quiet" icon="import" label=say(Text::import) hook="import" on:click=link.sends(Sheet::Import) />
            <Button
                class="quiet"
                icon="save"
                label=say(Text::export_all)
                hook="export-all"
                on:click=link.sends(LibraryInput::ExportAll)
            />
            <Button class="quiet" icon="delete" label=bin hook="bin" on:click=link.sends(Sheet::Bin) />
        </div>
    }
}

fn page_of<T: Clone>(client: &Client, select: fn(&Lists) -> &Page<T>) -> Page<T> {
    client.library().lists().map(select).cloned().unwrap_or_default()
}

#[component]
fn Games(list: List, title: Words, select: fn(&Lists) -> &Page<GameRow>) -> impl IntoView {
    let page = use_link().slice(move |client| page_of(client, select));
    view! {
        <Show when=move || !page.read().rows.is_empty()>
            <h2>{say(title)}</h2>
            <Paged list class="tiles" page let:game>
                <StoredGame game />
            </Paged>
        </Show>
    }
}

#[component]
fn StoredGame(game: GameRow) -> impl IntoView {
    let (id, screen, seats) = (game.id, game.screen(), game.seats.clone());
    let action: Words = if game.is_over { Text::review } else { Text::continue_game };
    view! {
        <li class="shelved">
            <button class="bookmark" on:click=use_link().sends(screen)>
                <GameFacts game action />
            </button>
            <Tools id name=say(move |text| text.line_up(&seats)) />
        </li>
    }
}

#[component]
fn Unreadable() -> impl IntoView {
    let page = use_link().slice(|client| page_of(client, |all| &all.unreadable));
    view! {
        <Show when=move || !page.read().rows.is_empty()>
            <h2>{say(Text::unreadable)}</h2>
            <Paged list=List::Unreadable class="tiles" page let:save>
                <li class="shelved unreadable">
                    <UnreadableFacts error=save.error />
                    <Tools id=save.id name=save.id.to_string().into() />
                </li>
            </Paged>
        </Show>
    }
}

/// `name` tells one game's buttons from the next's.
#[component]
fn Tools(id: GameId, name: Signal<String>) -> impl IntoView {
    let link = use_link();
    let label = |action: Words| say(move |text| text.named(action(text), name.get()));
    view! {
        <div class="tools">
            <Tool icon="save" label=label(Text::save_file) on:click=link.sends(LibraryInput::Export(id)) />
            <Tool icon="delete" label=label(Text::delete) hook="delete" on:click=link.sends(LibraryInput::Delete(id)) />
        </div>
    }
}
