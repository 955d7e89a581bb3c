//! The relays, folded away at the end of Settings.

use leptos::prelude::*;
use pyk_client::features::relays::{self, Input};
use pyk_invite::{RelayAddress, RelayState};
use pyk_text::Text;

use crate::components::Button;
use crate::state::{part, say, use_app, use_view};

#[component]
pub fn Relays() -> impl IntoView {
    let (app, view) = (use_app(), use_view::<relays::Relays>());
    let row = |(address, state): (RelayAddress, RelayState)| {
        view! {
            <p class:failing=matches!(state, RelayState::Failing(_))>
                {address.as_str().to_owned()} " "
                <strong>{say(move |text| text.relay_state(state))}</strong>
            </p>
        }
    };
    let failure = move || {
        view.read().is_cut_off.then(|| view! { <p role="alert">{say(Text::remote_cut_off)}</p> })
    };
    view! {
        <details class="relays">
            <summary>{say(Text::relays)}</summary>
            <div class="stack">
                <p class="aside" id="relays-are">{say(Text::relays_are)}</p>
                <textarea
                    rows="6"
                    autocapitalize="none"
                    spellcheck="false"
                    aria-label=say(Text::relays)
                    aria-describedby="relays-are"
                    prop:value=part(view, |view| view.addresses.clone())
                    on:change:target=move |event| app.send(Input::Set(event.target().value()))
                ></textarea>
                <Button class="big" icon="check" label=say(Text::relays_check) hook="check-relays" sends=Input::Check />
                <div role="status">{move || view.get().checked.into_iter().map(row).collect_view()}</div>
                {failure}
            </div>
        </details>
    }
}
