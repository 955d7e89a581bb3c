//! A card for each seat, beside its corner. A tap on it changes who plays.

use leptos::prelude::*;
use pyk_client::features::play::{Card, View, Whereabouts};
use pyk_rules::Colour;
use pyk_text::Text;

use crate::components::{Avatar, DieFace};
use crate::state::{part, say, use_app};

#[component]
pub fn Cards(view: Memo<View>) -> impl IntoView {
    let colours = view.read_untracked().seats.colours();
    colours.into_iter().map(|colour| view! { <SeatCard view colour /> }).collect_view()
}

#[component]
fn SeatCard(view: Memo<View>, colour: Colour) -> impl IntoView {
    let app = use_app();
    let card: Memo<Card> =
        Memo::new(move |_| view.read().cards[colour.index()].unwrap_or_default());
    // Most turns change only the die, so each part has a memo of its own.
    let seats = part(view, |view| view.seats.clone());
    let (die, home) = (part(card, |card| card.last_pop), part(card, |card| card.pegs_home));
    let percent = part(card, |card| card.percent);
    let detail = say(move |text| match percent.get() {
        Some(percent) => text.percent(f32::from(percent) / 100.0),
        None => text.seat_detail(&seats.read()[colour], colour),
    });
    let wins = part(card, |card| card.wins as usize);
    let stars = move || {
        let wins = Some(wins.get()).filter(|&wins| wins > 0)?;
        let label = say(move |text| text.wins_count(wins));
        Some(view! { <span class="stars" role="img" aria-label=label>{"★".repeat(wins)}</span> })
    };
    let open = move |_| {
        if let Some(sheet) = card.get_untracked().sheet {
            app.send(sheet);
        }
    };
    let is_open = part(card, |card| card.whereabouts == Whereabouts::Expected);
    let name = say(move |text| match is_open.get() {
        true => text.chair_open(),
        false => text.name_at(&seats.read(), colour),
    });
    // The board turns when a guest is seated, and the cards with it.
    let class = Memo::new(move |_| {
        let Card { corner, faces_far_side, .. } = card.get();
        let far = if faces_far_side { " far" } else { "" };
        format!("card corner-{corner} {colour}{far}{}", if is_open.get() { " open" } else { "" })
    });
    view! {
        <button
            class=class
            data-seat=colour.letter()
            aria-current=move || card.read().has_turn.then_some("true")
            aria-disabled=move || card.read().sheet.is_none().then_some("true")
            on:click=open
        >
            <Avatar face=part(card, |card| card.face) mood=part(card, |card| card.mood) />
            <span class=format!("token {colour}")></span>
            <bdi class="name">{name}</bdi>
            <span class="aside" class:chance=move || percent.get().is_some()>
                {detail}
                {move || percent.get().map(|_| view! { <span class="more">{say(Text::to_win)}</span> })}
            </span>
            {stars}
            <span class="progress" style=move || format!("--home:{}", home.get())></span>
            <span class="unseen">
                {say(move |text| format!("{}. {}", text.pegs_home(home.get()), text.change_player()))}
            </span>
            {move || die.get().map(|die| view! { <DieFace die /> })}
        </button>
    }
}
