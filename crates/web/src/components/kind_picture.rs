//! The picture of a kind of game.

use leptos::prelude::*;
use pyk_client::data::kinds::GameKind;
use pyk_rules::Preset;

/// A drawing from assets/kinds.svg.
#[component]
pub fn KindPicture(kind: GameKind) -> impl IntoView {
    view! {
        <svg class="kind-picture" viewBox="-24 -24 48 48" aria-hidden="true">
            <use href=format!("#kind-{}", kind_hook(&kind)) />
        </svg>
    }
}

/// Its name in assets/kinds.svg and in `data-kind`.
pub const fn kind_hook(kind: &GameKind) -> &'static str {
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
