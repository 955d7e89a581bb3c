//! The first screen: the board with its four seats, the kind of game, and Play.

mod seats;
mod ways_in;

use leptos::prelude::*;
use pyk_client::lobby::{LobbyInput, WINS_NEEDED};
use pyk_client::{Client, Input, Screen, Sheet};
use pyk_text::{Text, Words};

use self::seats::SeatedBoard;
use self::ways_in::{Dock, OtherGames};
use crate::components::lobby::{KindPicture, KindTiles, pressed};
use crate::components::{Bar, Button, InstallCard, PasteOffer, ScreenTitle, Tool};
use crate::state::{say, use_link};

const DOORS: [(&str, Words, Screen); 4] = [
    ("ladder", Text::title_ladder, Screen::Ladder),
    ("podium", Text::title_family, Screen::Family),
    ("people", Text::title_people, Screen::People),
    ("list", Text::my_games, Screen::MyGames),
];

#[component]
pub fn Home() -> impl IntoView {
    let link = use_link();
    let is_returning = link.slice(|client| client.lobby().ways_in().has_unfinished());
    let door = |(icon, label, screen): (&'static str, Words, Screen)| {
        view! { <Button class="quiet" icon label=say(label) on:click=link.sends(screen) /> }
    };
    view! {
        <div class="home" class:returning=is_returning>
            <Bar>
                <Tool icon="help" label=say(Text::how_to_play) on:click=link.sends(Sheet::Help) />
                <Tool icon="globe" label=say(Text::language) on:click=link.sends(Sheet::Language) />
            </Bar>
            <ScreenTitle title=say(Text::tagline) unseen=true />
            <SeatedBoard />
            <div class="lobby">
                <Dock />
                <InstallCard />
                <PasteOffer />
                <Kinds />
                <SeriesLength />
                <OtherGames />
                <nav class="home-links">{DOORS.map(door)}</nav>
                <AppStatus />
            </div>
        </div>
    }
}

/// More stands for whatever is chosen under it.
#[component]
fn Kinds() -> impl IntoView {
    let link = use_link();
    let kinds = link.slice(|client| client.lobby().first_kinds(client.context()));
    let extras = link.slice(|client| client.lobby().extras(client.context()));
    view! {
        <KindTiles kinds>
            <button
                class="pick more"
                class:holds-choice=move || extras.read().kind.is_some()
                on:click=link.sends(Sheet::Rules)
            >
                <KindPicture name="more" />
                <span class="label">{say(Text::home_more)}</span>
                <span class="aside">{say(move |text| text.extras(&extras.read()))}</span>
            </button>
        </KindTiles>
    }
}

#[component]
fn SeriesLength() -> impl IntoView {
    let link = use_link();
    let chosen = link.slice(|client| client.lobby().wins_needed());
    let option = move |wins: u8| {
        view! {
            <button
                aria-pressed=move || pressed(chosen.get() == wins)
                on:click=link.sends(LobbyInput::SetWinsNeeded(wins))
            >
                {say(move |text| if wins == 1 { text.home_one_game() } else { text.home_first_to(wins) })}
            </button>
        }
    };
    view! {
        <div class="lengths" role="group" aria-label=say(Text::home_length)>
            {WINS_NEEDED.map(option)}
        </div>
    }
}

#[component]
fn AppStatus() -> impl IntoView {
    let link = use_link();
    let (installation, can_install) =
        (link.slice(Client::installation), link.slice(Client::can_install));
    let news = say(move |text| match installation.get() {
        app if app.update_waits => text.update_waits(),
        app if app.is_ready_offline => text.ready_offline(),
        _ => String::new(),
    });
    view! {
        <div class="app-status">
            <p class="aside" role="status">{news}</p>
            <Show when=move || can_install.get()>
                <Button
                    class="quiet"
                    icon="save"
                    label=say(Text::install)
                    on:click=link.sends(Input::Install)
                />
            </Show>
        </div>
    }
}
