//! A card for each seat, beside its corner. A tap on it changes who plays.

use leptos::prelude::*;
use pyk_client::Sheet;
use pyk_game::Seat;
use pyk_rules::Colour;
use pyk_text::Text;

use crate::components::{Avatar, DieFace};
use crate::state::{say, use_link, use_table};

#[component]
pub fn Cards() -> impl IntoView {
    let table = use_table();
    let layout = table.slice(|table, _| table.layout()).get_untracked();
    let colours = table.seats.read_untracked().colours();
    let card = |colour| view! { <SeatCard colour corner=layout.corner(colour) /> };
    colours.into_iter().map(card).collect_view()
}

#[component]
fn SeatCard(colour: Colour, corner: usize) -> impl IntoView {
    let link = use_link();
    let card = use_table().slice(move |table, cx| table.card(cx, colour));
    // Most turns change only the die, so each part has a memo of its own.
    let seat = Memo::new(move |_| card.read().seat.clone());
    let die = Memo::new(move |_| card.read().last_pop);
    let home = Memo::new(move |_| card.read().pegs_home);
    let open = move |_| {
        if card.read_untracked().can_change {
            link.send(Sheet::Seat(colour));
        }
    };
    view! {
        <button
            class=format!("card corner-{corner} {colour}")
            class:far=move || card.read().faces_far_side
            data-seat=colour.letter()
            aria-current=move || card.read().has_turn.then_some("true")
            aria-disabled=move || (!card.read().can_change).then_some("true")
            on:click=open
        >
            <Avatar
                face=Memo::new(move |_| card.read().face)
                mood=Memo::new(move |_| card.read().mood)
            />
            <span class=format!("token {colour}")></span>
            <bdi class="name">{say(move |text| text.sitter_name(&seat.read(), colour))}</bdi>
            <Detail seat colour percent=Memo::new(move |_| card.read().percent) />
            <span class="progress" style=move || format!("--home:{}", home.get())></span>
            <span class="unseen">
                {say(move |text| text.pegs_home(home.get()))} ". " {say(Text::change_player)}
            </span>
            {move || die.get().map(|die| view! { <DieFace die /> })}
        </button>
    }
}

/// The chance to win if it is shown, and otherwise what kind of player this is.
#[component]
fn Detail(seat: Memo<Seat>, colour: Colour, percent: Memo<Option<u8>>) -> impl IntoView {
    let words = say(move |text| match percent.get() {
        Some(percent) => text.percent(f32::from(percent) / 100.0),
        None => text.seat_detail(&seat.read(), colour),
    });
    let shows_chance = move || percent.get().is_some();
    view! {
        <span class="aside" class:chance=shows_chance>
            {words}
            <Show when=shows_chance>
                <span class="more">{say(Text::to_win)}</span>
            </Show>
        </span>
    }
}
