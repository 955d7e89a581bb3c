//! The coach's line on the podium.

use leptos::prelude::*;
use pyk_client::components::face::{Face, Mood};
use pyk_client::features::debrief::{self, Remark, View};

use crate::components::Avatar;
use crate::state::{part, say, use_view};

/// Its room is taken before its words come, so that they move no button.
#[component]
pub fn Debrief() -> impl IntoView {
    let view = use_view::<debrief::Debrief>();
    let has_room = part(view, |view| view.player.is_some());
    let line = move || {
        view! {
            <p class="debrief" role="status">
                {move || view! { <Words debrief=view.get() /> }}
            </p>
        }
    };
    move || has_room.get().then(line)
}

#[component]
fn Words(debrief: View) -> impl IntoView {
    let equal = match debrief.remark {
        Some(Remark::NewLevel(level)) => Some(Face::Bot(level)),
        Some(Remark::Chose(..) | Remark::Unrated(_)) | None => None,
    };
    view! {
        <span class:new-level=equal.is_some()>
            {equal.map(|face| view! { <Avatar face mood=Mood::Happy /> })}
            {say(move |text| text.debrief(&debrief).unwrap_or_default())}
        </span>
    }
}
