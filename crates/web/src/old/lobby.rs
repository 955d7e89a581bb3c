//! What the first screen, the People screen and their sheets share.

mod editor;
mod kinds;

use leptos::prelude::*;
use pyk_client::people::Face;

pub use self::editor::{HelperToggles, NameForm, NewcomerForm, PersonForm};
pub use self::kinds::{KindPicture, KindTiles};
use super::Avatar;

/// A face over a name, as one of several to choose from. Its children go under the name.
#[component]
pub fn FaceButton(
    #[prop(into)] face: Signal<Face>,
    label: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <button class="pick">
            <Avatar face />
            <bdi class="label">{label}</bdi>
            {children.map(|children| children())}
        </button>
    }
}

/// The value of `aria-pressed`.
pub const fn pressed(is_pressed: bool) -> &'static str {
    if is_pressed { "true" } else { "false" }
}
