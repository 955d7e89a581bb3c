//! The top of the family's place, whose four screens are its tabs.

use leptos::prelude::*;
use pyk_client::Screen;
use pyk_text::{Text, Words};

use super::{Bar, Icon, ScreenTitle};
use crate::state::{say, use_app};

const TABS: [(Screen, &str, Words); 4] = [
    (Screen::Family, "podium", Text::title_family),
    (Screen::People, "people", Text::title_people),
    (Screen::Statistics, "chart", Text::statistics),
    (Screen::MyGames, "list", Text::my_games),
];

#[component]
pub fn FamilyTabs(shown: Screen) -> impl IntoView {
    let tab = move |(screen, icon, label): (Screen, &'static str, Words)| {
        view! {
            <button aria-current=(screen == shown).then_some("page") on:click=use_app().sends(screen)>
                <Icon name=icon />
                <span class="label">{say(label)}</span>
            </button>
        }
    };
    let title = TABS.into_iter().find(|tab| tab.0 == shown);
    view! {
        <Bar />
        {title.map(|(_, _, label)| view! { <ScreenTitle title=say(label) unseen=true /> })}
        <nav class="tabs" aria-label=say(Text::title_household)>{TABS.map(tab)}</nav>
    }
}
