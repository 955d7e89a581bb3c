//! The kinds of game, as picture tiles.

use leptos::prelude::*;
use pyk_client::lobby::{Kind, LobbyInput};
use pyk_rules::Preset;
use pyk_text::Text;

use super::pressed;
use crate::state::{say, use_link};

/// Its children are further tiles.
#[component]
pub fn KindTiles(
    kinds: Memo<Vec<Kind>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="kinds" role="group" aria-label=say(Text::home_kind)>
            <For each=move || kinds.get() key=Kind::clone let:kind>
                <KindTile kind />
            </For>
            {children.map(|children| children())}
        </div>
    }
}

#[component]
fn KindTile(kind: Kind) -> impl IntoView {
    let link = use_link();
    let (picture, choose) = (drawing(&kind), LobbyInput::Choose(kind.clone()));
    let tile = link.slice({
        let kind = kind.clone();
        move |client| client.lobby().tile(client.context(), &kind)
    });
    let minutes = move |text: &Text| tile.get().minutes.map(|minutes| text.home_minutes(minutes));
    view! {
        <button
            class="pick"
            aria-pressed=move || pressed(tile.get().is_chosen)
            on:click=link.sends(choose)
        >
            <KindPicture name=picture />
            <span class="label">{say(move |text| text.kind_name(&kind))}</span>
            <span class="aside">{say(move |text| minutes(text).unwrap_or_default())}</span>
        </button>
    }
}

/// A drawing from assets/kinds.svg.
#[component]
pub fn KindPicture(name: &'static str) -> impl IntoView {
    view! {
        <svg class="kind-picture" viewBox="-24 -24 48 48" aria-hidden="true">
            <use href=format!("#kind-{name}") />
        </svg>
    }
}

const fn drawing(kind: &Kind) -> &'static str {
    let preset = match kind {
        Kind::Preset(preset) => preset,
        Kind::SmallChildren => return "children",
        Kind::Own(..) | Kind::Mix(_) => return "own",
    };
    match preset {
        Preset::Leaflet => "classic",
        Preset::Trouble => "trouble",
        Preset::Chinczyk => "chinczyk",
        Preset::FinnishStudent => "finnish",
        Preset::Quick => "quick",
        Preset::German => "german",
        Preset::Ludo => "ludo",
        _ => "own",
    }
}
