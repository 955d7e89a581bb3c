//! The menu, which holds what its screen does not show.

use leptos::prelude::*;
use pyk_client::features::install;
use pyk_client::features::menu::{self, Input, View};
use pyk_client::{Screen, Sheet};
use pyk_game::GameId;
use pyk_text::{Text, Words};

use crate::components::{Button, SaveButton, Sends, ShareButton};
use crate::state::{part, say, use_app, use_view};

#[component]
pub fn Menu() -> impl IntoView {
    let view = use_view::<menu::Menu>();
    let game = view.read_untracked().game;
    match game {
        Some(id) => view! { <GameMenu view id /> }.into_any(),
        None => view! { <MainMenu /> }.into_any(),
    }
}

#[component]
fn Item(icon: &'static str, label: Words, #[prop(into)] sends: Sends) -> impl IntoView {
    view! { <Button class="item" icon label=say(label) sends /> }
}

#[component]
fn GameMenu(view: Memo<View>, id: GameId) -> impl IntoView {
    let goes_on = !view.read_untracked().is_over;
    let is_last_round = part(view, |view| view.is_last_round);
    let last_round = move || {
        let is_on = is_last_round.get()?;
        let label = say(if is_on { Text::last_round_cancel } else { Text::last_round });
        let sends = Input::LastRound(!is_on);
        Some(view! { <Button class="item" icon="flag" label hook="last-round" sends /> })
    };
    view! {
        <div class="menu">
            <Item icon="home" label=Text::new_game sends=Screen::Home />
            {last_round}
            <Item icon="help" label=Text::how_to_play sends=Sheet::Help />
            <Item icon="settings" label=Text::settings sends=Sheet::Settings />
            <Mute view />
            {goes_on.then(|| view! { <ShareButton id class="item" label=say(Text::share_game) /> })}
        </div>
        <details>
            <summary>{say(Text::about_this_game)}</summary>
            <div class="menu">
                <Item icon="die" label=Text::the_die sends=Sheet::Dice />
                <Item icon="list" label=Text::position sends=Sheet::Position />
                <Item icon="keys" label=Text::keys sends=Sheet::Keys />
                {goes_on.then(|| view! { <SaveButton id class="item" label=say(Text::save_file) /> })}
            </div>
        </details>
    }
}

#[component]
fn MainMenu() -> impl IntoView {
    let screen = use_app().route().screen;
    let way_to = |to: Screen, icon, label: Words| {
        (to != screen).then(|| view! { <Item icon label sends=to /> })
    };
    let can_install = part(use_view::<install::Install>(), |view| view.can_install);
    let install =
        || view! { <Item icon="save" label=Text::install sends=install::Input::Install /> };
    view! {
        <div class="menu">
            {way_to(Screen::Home, "home", Text::new_game)}
            {way_to(Screen::Ladder, "ladder", Text::title_ladder)}
            <Item icon="help" label=Text::how_to_play sends=Sheet::Help />
            <Item icon="settings" label=Text::settings sends=Sheet::Settings />
            {move || can_install.get().then(install)}
        </div>
    }
}

#[component]
fn Mute(view: Memo<View>) -> impl IntoView {
    view! {
        <Button
            class="item"
            icon=part(view, |view| if view.has_sound { "sound" } else { "mute" })
            label=say(move |text| if view.read().has_sound { text.mute() } else { text.unmute() })
            sends=Input::ToggleSound
        />
    }
}
