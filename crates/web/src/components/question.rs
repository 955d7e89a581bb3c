use leptos::html::Div;
use leptos::prelude::*;
use pyk_client::Input;
use pyk_client::components::face::Face;
use pyk_game::Seat;
use pyk_rules::Colour;
use pyk_text::Words;

use super::{Avatar, Button};
use crate::state::say;

/// A question with two answers, which takes the focus.
#[component]
pub fn Question(
    words: Signal<String>,
    /// Whose face stands beside it.
    #[prop(optional)]
    about: Option<Seat>,
    yes: (Words, Input),
    no: (Words, Input),
) -> impl IntoView {
    // It comes last in a sheet, which may end above it.
    let card = NodeRef::<Div>::new();
    Effect::new(move || {
        if let Some(card) = card.get() {
            card.scroll_into_view_with_bool(false);
        }
    });
    view! {
        <div class="yes-or-no" node_ref=card>
            {about.map(|about| view! { <Avatar face=Face::of(&about, Colour::Red) /> })}
            <p tabindex="-1" data-focus="">{words}</p>
            <Button class="big" icon="check" label=say(yes.0) sends=yes.1 />
            <Button class="big" icon="close" label=say(no.0) sends=no.1 />
        </div>
    }
}
