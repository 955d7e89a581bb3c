//! Deleted games, to bring back or to be rid of.

use leptos::prelude::*;
use pyk_client::Input;
use pyk_client::library::{BinRow, LibraryInput, List};
use pyk_client::notice::Remedy;
use pyk_client::shelf::BIN_DAYS;
use pyk_text::Text;

use crate::components::Button;
use crate::components::library::{GameFacts, Paged, UnreadableFacts};
use crate::state::{say, use_link};

#[component]
pub fn Bin() -> impl IntoView {
    let link = use_link();
    let page = link.slice(|client| client.library().binned().clone());
    let asks = link.slice(|client| client.library().asks_to_empty_bin());
    view! {
        <div class="stack library">
            <p>{say(|text| text.bin_keeps(BIN_DAYS))}</p>
            <Show
                when=move || !page.read().rows.is_empty()
                fallback=|| view! { <p class="tile">{say(Text::bin_is_empty)}</p> }
            >
                <Show when=move || !asks.get() fallback=Question>
                    <Button
                        class="quiet"
                        icon="delete"
                        label=say(Text::bin_empty)
                        on:click=link.sends(LibraryInput::AskToEmptyBin(true))
                    />
                </Show>
                <Paged list=List::Bin class="tiles" page let:row>
                    <Binned row />
                </Paged>
            </Show>
        </div>
    }
}

/// The question takes the button's place, so that a second tap lands on no answer.
#[component]
fn Question() -> impl IntoView {
    let link = use_link();
    view! {
        <div class="tile warning">
            <p tabindex="-1" data-focus="">{say(Text::bin_ask)}</p>
            <div class="big-pair">
                <Button
                    class="big"
                    icon="undo"
                    label=say(Text::bin_no)
                    on:click=link.sends(LibraryInput::AskToEmptyBin(false))
                />
                <Button
                    class="big"
                    icon="delete"
                    label=say(Text::bin_yes)
                    on:click=link.sends(LibraryInput::EmptyBin)
                />
            </div>
        </div>
    }
}

#[component]
fn Binned(row: BinRow) -> impl IntoView {
    let BinRow { id, game, days_left } = row;
    let facts = match game {
        Ok(game) => view! { <GameFacts game /> }.into_any(),
        Err(save) => view! { <UnreadableFacts error=save.error /> }.into_any(),
    };
    view! {
        <li class="shelved binned">
            <div id=format!("binned-{id}") class="bookmark">{facts}</div>
            <div class="last-chance">
                <span class="aside">{say(move |text| text.bin_days_left(days_left))}</span>
                <Button
                    class="quiet"
                    icon="undo"
                    label=say(Text::restore)
                    attr:aria-describedby=format!("binned-{id}")
                    on:click=use_link().sends(Input::Remedy(Remedy::Restore(vec![id])))
                />
            </div>
        </li>
    }
}
