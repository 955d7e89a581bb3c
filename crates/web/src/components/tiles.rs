//! The kinds of game, as picture tiles.

use leptos::prelude::*;
use pyk_client::Input;
use pyk_client::components::tiles::Tile;
use pyk_client::data::kinds::GameKind;
use pyk_rules::Preset;
use pyk_text::Text;

use super::pressed;
use crate::state::{say, use_app};

/// Its children are further tiles.
#[component]
pub fn KindTiles(
    tiles: Memo<Vec<Tile>>,
    chooses: fn(GameKind) -> Input,
    children: Children,
) -> impl IntoView {
    let tile = move |Tile { kind, minutes, is_chosen }| {
        let (picture, choose) = (drawing(&kind), use_app().sends(chooses(kind.clone())));
        let length = move |text: &Text| minutes.map(|n| text.home_minutes(n)).unwrap_or_default();
        view! {
            <button class="pick" aria-pressed=pressed(is_chosen) on:click=choose>
                <KindPicture name=picture />
                <span class="label">{say(move |text| text.kind_name(&kind))}</span>
                <span class="aside">{say(length)}</span>
            </button>
        }
    };
    view! {
        <div class="kinds" role="group" aria-label=say(Text::home_kind)>
            {move || tiles.get().into_iter().map(tile).collect_view()}
            {children()}
        </div>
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

const fn drawing(kind: &GameKind) -> &'static str {
    match kind {
        GameKind::Preset(Preset::Classic) => "classic",
        GameKind::Preset(Preset::Trouble) => "trouble",
        GameKind::Preset(Preset::Chinczyk) => "chinczyk",
        GameKind::Preset(Preset::FinnishStudent) => "finnish",
        GameKind::Preset(Preset::Quick) => "quick",
        GameKind::Preset(Preset::German) => "german",
        GameKind::Preset(Preset::Ludo) => "ludo",
        GameKind::SmallChildren => "children",
        GameKind::Own(..) | GameKind::Mix(_) => "own",
    }
}
