//! The one sentence, the three cards, and the one thing to do about them.

use std::cmp::Ordering;
use std::sync::Arc;

use leptos::prelude::*;
use pyk_client::components::face::Face;
use pyk_client::features::review::{Cards, Findings, Input, KeyMoment, SideSummary};
use pyk_game::coach::Luck;
use pyk_rules::Die;
use pyk_text::{Text, Words};

use super::moments::Emblem;
use super::{Cursor, side_name};
use crate::components::{Avatar, Button, DieFace, Icon};
use crate::state::say;

#[component]
pub fn Story(
    headline: SideSummary,
    cards: Cards,
    findings: Arc<Findings>,
    cursor: Cursor,
) -> impl IntoView {
    let SideSummary { side, verdict, helped, lessons, .. } = headline;
    let (face, table) = (Face::at(&findings.seats, side), findings.clone());
    let sentence = say(move |text| text.headline(&headline, &table.seats, table.rules));
    let whose =
        say(move |text| text.whose_review(side_name(text, &findings, side), verdict, helped));
    let card = |title: Words, moment: Option<KeyMoment>, failing_that: Words| match moment {
        Some(moment) => view! { <MoveCard title moment cursor /> }.into_any(),
        None => {
            plain_card(view! { <Icon name="check" /> }.into_any(), say(title), say(failing_that))
        }
    };
    let [no_best_move, no_lesson]: [Words; 2] = match verdict {
        Some(_) => [Text::review_no_best_move, Text::no_mistakes],
        None => [Text::review_no_best_move, Text::review_nothing_to_judge],
    };
    let learn = || {
        let label = say(Text::review_learn);
        view! { <Button class="big primary" icon="hint" label hook="learn" sends=Input::Learn /> }
    };

    view! {
        <div class="told">
            <Avatar face />
            <h2>{sentence}</h2>
            <p class="aside">{whose}</p>
        </div>
        <div class="findings">
            {card(Text::review_best_move, cards.best_move, no_best_move)}
            {card(Text::review_lesson, cards.lesson, no_lesson)}
            {dice_card(cards.luck)}
        </div>
        {(lessons > 0).then(learn)}
    }
}

/// A tap shows the move on the board.
#[component]
fn MoveCard(title: Words, moment: KeyMoment, cursor: Cursor) -> impl IntoView {
    let (pop, told) = (moment.pop, moment.clone());
    view! {
        <button class="finding" aria-current=move || cursor.is_at(pop) on:click=move |_| cursor.reveal(pop)>
            <Emblem moment />
            <b>{say(title)}</b>
            " "
            <span class="why">{say(move |text| text.moment_detail(&told).unwrap_or_default())}</span>
            <Icon name="next" />
        </button>
    }
}

fn dice_card(luck: Luck) -> AnyView {
    let (die, title): (Die, Words) = match luck.leaning() {
        Ordering::Less if luck.is_by_timing() => (Die::ONE, Text::review_timing_unkind),
        Ordering::Greater if luck.is_by_timing() => (Die::SIX, Text::review_timing_kind),
        Ordering::Less => (Die::ONE, Text::review_dice_unkind),
        Ordering::Equal => (Die::ALL[2], Text::review_dice_even),
        Ordering::Greater => (Die::SIX, Text::review_dice_kind),
    };
    let counted = say(move |text| text.luck_counted(&luck));
    plain_card(view! { <DieFace die /> }.into_any(), say(title), counted)
}

fn plain_card(picture: AnyView, title: Signal<String>, why: Signal<String>) -> AnyView {
    view! { <p class="finding">{picture} <b>{title}</b> " " <span class="why">{why}</span></p> }
        .into_any()
}
