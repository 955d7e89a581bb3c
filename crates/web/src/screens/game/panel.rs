//! Under or beside the board: the prompt, the moves, Pass and the last moves.

use leptos::prelude::*;
use pyk_rules::{Die, Move};

use super::counts;
use crate::app::App;
use crate::model::table::Table;
use crate::model::table::panel::{Ask, LogLine, Offer};
use crate::text::narration::Deed;
use crate::text::{Message, say};
use crate::widgets::{Button, face, group, icon, live, nothing, peg, span, unseen};

/// Past this many characters the prompt is set smaller, to fit its fixed height.
const LONG_PROMPT: usize = 40;

#[component]
pub fn Panel(app: App) -> impl IntoView {
    let ask = Memo::new(move |_| app.at_table(Table::ask));
    let log = Memo::new(move |_| app.at_table(Table::log));
    let prompt = move || app.at_table(Table::prompt);
    let prompt_class =
        move || if prompt().chars().count() > LONG_PROMPT { "prompt long" } else { "prompt" };
    let pass = move || match &*ask.read() {
        Ask::Move(offers) => offers
            .last()
            .filter(|offer| offer.mv == Move::Pass)
            .map_or_else(nothing, |pass| move_button(app, None, pass)),
        _ => nothing(),
    };
    view! {
        <div class="panel">
            <p class=prompt_class>{prompt}</p>
            {group("moves", vec![live(move || asked(app, &ask.read()))])}
            {live(pass)}
            <ol class="log" aria-label=say::LAST_MOVES.text()>
                {live(move || log.get().into_iter().map(log_line).collect::<Vec<_>>().into_any())}
            </ol>
        </div>
    }
}

fn asked(app: App, ask: &Ask) -> AnyView {
    let nudge = |class, text: Message| group(class, vec![icon("hand"), span("", text.text())]);
    let enter = |die| {
        Button::holding("enter-face", vec![face(die)]).named(die.to_string()).on_click(Box::new(
            move |click| {
                if counts(app, &click) {
                    app.pop(Some(die));
                }
            },
        ))
    };
    match ask {
        Ask::Nothing => nothing(),
        Ask::Hurry => nudge("nudge", say::TAP_TO_HURRY),
        Ask::Pop => nudge("nudge urgent", say::TAP_THE_DOME),
        Ask::Face => Die::ALL.into_iter().map(enter).collect::<Vec<_>>().into_any(),
        Ask::TakeOver => Button::new("big", "play", say::PLAY_HERE)
            .hook("take-over")
            .does(move || app.take_over()),
        Ask::Move(offers) => {
            let peg_moves = offers.iter().filter(|offer| offer.mv != Move::Pass).zip(1..);
            peg_moves
                .map(|(offer, number)| move_button(app, Some(number), offer))
                .collect::<Vec<_>>()
                .into_any()
        }
    }
}

fn move_button(app: App, number: Option<usize>, offer: &Offer) -> AnyView {
    let mv = offer.mv;
    let picture = match offer.deed {
        Deed::Pass => nothing(),
        Deed::Capture(victim) => peg(victim),
        Deed::Mine => icon("capture"),
        Deed::ComeOut => icon("out"),
        Deed::IntoFinish => icon("flag"),
        Deed::InsideFinish(_) | Deed::Forward => icon("forward"),
    };
    let key = number.map(|number| format!("{number}: ")).unwrap_or_default();
    view! {
        <button
            type="button"
            class=if number.is_some() { "move" } else { "pass" }
            data-move=mv.to_string()
            data-number=number.map(|number| number.to_string())
            data-hint=offer.is_hinted.then_some("")
            data-selected=offer.is_selected.then_some("")
            data-chance=offer.chance.clone()
            aria-label=key + &offer.description
            on:click=move |click| {
                if counts(app, &click) {
                    app.pick(mv);
                }
            }
            on:pointerenter=move |_| app.preview(Some(mv))
            on:pointerleave=move |_| app.preview(None)
            on:focus=move |_| app.preview(Some(mv))
            on:blur=move |_| app.preview(None)
        >
            {picture}
            {span("label", offer.label.clone())}
        </button>
    }
    .into_any()
}

fn log_line(line: LogLine) -> AnyView {
    view! {
        <li>
            {peg(line.colour)}
            {line.die.map_or_else(nothing, face)}
            {span("", line.text)}
            {unseen(line.die.map(|die| format!(" ({})", say::DIE_SHOWS.with(&[&die]))).unwrap_or_default())}
        </li>
    }
    .into_any()
}
