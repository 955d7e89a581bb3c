//! The game as a link, where the system has no share sheet.

use leptos::prelude::*;
use pyk_client::features::export::{Export, Input};
use pyk_text::Text;

use crate::components::Button;
use crate::state::{part, say, use_view};

#[component]
pub fn ShareSheet() -> impl IntoView {
    let view = use_view::<Export>();
    if view.read_untracked().link.is_none() {
        return view! { <p>{say(Text::no_such_game)}</p> }.into_any();
    }
    let shows_link = part(view, |view| view.shows_link);
    let link = move || {
        view! {
            <textarea
                readonly
                rows="4"
                aria-label=say(Text::link)
                prop:value=move || view.get().link.unwrap_or_default()
                on:focus:target=|event| event.target().select()
            ></textarea>
        }
    };
    view! {
        <p>{say(Text::share_is)}</p>
        <Button class="big primary" icon="copy" label=say(Text::copy_link) sends=Input::CopyLink />
        {move || shows_link.get().then(link)}
    }
    .into_any()
}
