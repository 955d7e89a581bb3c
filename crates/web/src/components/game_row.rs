use leptos::prelude::*;
use pyk_client::components::face::Mood;
use pyk_client::components::game_row::{GameRow, RowPlayer};
use pyk_text::Text;

use super::avatar::Avatar;
use crate::browser::clock;

/// Who played a game and how it went. Screen readers hear the `action` first.
pub fn game_facts(game: &GameRow, action: Option<String>, locale: &str, text: &Text) -> AnyView {
    view! {
        <span class="line-up" aria-hidden="true">
            {game.players.iter().copied().map(player).collect_view()}
        </span>
        <span class="label">
            <span class="unseen">{action.map(|action| action + ": ")}</span>
            {text.line_up(&game.seats)}
        </span>
        <span class="unseen">{text.game_places(game)}</span>
        <span class="aside">{text.game_facts(game, clock::in_words(game.updated, locale))}</span>
    }
    .into_any()
}

fn player(RowPlayer { colour, face, place }: RowPlayer) -> impl IntoView {
    let mood = if place == Some(1) { Mood::Happy } else { Mood::Calm };
    view! {
        <span class=format!("ringed {colour}")>
            <Avatar face mood />
            {place.map(|place| view! { <span class="medal" data-medal=place.to_string()></span> })}
        </span>
    }
}
