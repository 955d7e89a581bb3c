use leptos::prelude::*;
use pyk_client::library::LibraryInput;
use pyk_client::{Client, Input, Screen, Setting, Sheet, Switch};
use pyk_game::GameId;
use pyk_text::{Text, Words};

use crate::components::Button;
use crate::state::{say, use_link};

/// Over a game it holds only what a game needs.
#[component]
pub fn Menu() -> impl IntoView {
    match use_link().peek(|client| client.context().route.screen.game()) {
        Some(id) => view! { <GameMenu id /> }.into_any(),
        None => view! { <MainMenu /> }.into_any(),
    }
}

#[component]
fn Item(icon: &'static str, label: Words, #[prop(into)] input: Input) -> impl IntoView {
    view! { <Button class="item" icon label=say(label) on:click=use_link().sends(input) /> }
}

#[component]
fn GameMenu(id: GameId) -> impl IntoView {
    view! {
        <div class="menu">
            <Item icon="home" label=Text::new_game input=Screen::Home />
            <Item icon="help" label=Text::how_to_play input=Sheet::Help />
            <Item icon="settings" label=Text::settings input=Sheet::Settings />
            <Mute />
            <Item icon="share" label=Text::share_game input=LibraryInput::Share(id) />
        </div>
        <details>
            <summary>{say(Text::about_this_game)}</summary>
            <div class="menu">
                <Item icon="die" label=Text::the_die input=Sheet::Dice />
                <Item icon="flag" label=Text::position input=Sheet::Position />
                <Item icon="keys" label=Text::keys input=Sheet::Keys />
                <Item icon="save" label=Text::save_file input=LibraryInput::Export(id) />
            </div>
        </details>
    }
}

#[component]
fn MainMenu() -> impl IntoView {
    let can_install = use_link().slice(Client::can_install);
    view! {
        <div class="menu">
            <Item icon="home" label=Text::new_game input=Screen::Home />
            <Item icon="puzzle" label=Text::title_puzzles input=Screen::Puzzles(None) />
            <Item icon="ladder" label=Text::title_ladder input=Screen::Ladder />
            <Item icon="podium" label=Text::title_family input=Screen::Family />
            <Item icon="people" label=Text::title_people input=Screen::People />
            <Item icon="list" label=Text::my_games input=Screen::MyGames />
            <Item icon="chart" label=Text::statistics input=Screen::Statistics />
        </div>
        <div class="menu">
            <Item icon="help" label=Text::how_to_play input=Sheet::Help />
            <Item icon="settings" label=Text::settings input=Sheet::Settings />
            <Mute />
            <Show when=move || can_install.get()>
                <Item icon="save" label=Text::install input=Input::Install />
            </Show>
        </div>
    }
}

#[component]
fn Mute() -> impl IntoView {
    let link = use_link();
    let is_on = link.slice(|client| client.context().settings.is_on(Switch::Sound));
    view! {
        <Button
            class="item"
            icon=Signal::derive(move || if is_on.get() { "sound" } else { "mute" })
            label=say(move |text| if is_on.get() { text.mute() } else { text.unmute() })
            on:click=move |_| link.send(Setting::Switch(Switch::Sound, !is_on.get_untracked()))
        />
    }
}
