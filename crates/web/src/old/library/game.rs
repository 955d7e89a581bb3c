use leptos::prelude::*;
use pyk_client::library::{GameRow, Seated};
use pyk_client::people::Mood;
use pyk_text::{Text, Words};

use crate::browser::clock;
use crate::components::Avatar;
use crate::state::{say, use_link};

/// Who played a game and how it went. Screen readers hear the `action` first.
#[component]
pub fn GameFacts(game: GameRow, #[prop(optional)] action: Option<Words>) -> impl IntoView {
    let language = use_link().slice(|client| client.context().language());
    let faces = game.players.iter().map(|&player| view! { <Player player /> }).collect_view();
    let game = StoredValue::new(game);
    let facts = move |text: &Text| {
        let game = game.read_value();
        text.game_facts(&game, clock::in_words(game.updated, language.get()))
    };
    view! {
        <span class="line-up" aria-hidden="true">{faces}</span>
        <span class="label">
            <span class="unseen">{action.map(|action| say(move |text| action(text) + ": "))}</span>
            {say(move |text| text.line_up(&game.read_value().seats))}
        </span>
        <span class="unseen">{say(move |text| text.game_places(&game.read_value()))}</span>
        <span class="aside">{say(facts)}</span>
    }
}

#[component]
fn Player(player: Seated) -> impl IntoView {
    let Seated { colour, face, place } = player;
    let mood = if place == Some(1) { Mood::Happy } else { Mood::Calm };
    view! {
        <span class=format!("ringed {colour}")>
            <Avatar face mood />
            {place.map(|place| view! { <span class="medal" data-medal=place></span> })}
        </span>
    }
}

/// Why a save does not open.
#[component]
pub fn UnreadableFacts(error: pyk_game::RecordError) -> impl IntoView {
    view! { <p>{say(move |text| text.save_unreadable(text.record_error(&error)))}</p> }
}
