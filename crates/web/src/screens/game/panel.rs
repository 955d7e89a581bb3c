//! Under or beside the board: the prompt, the moves, Pass and the last moves.

use leptos::ev;
use pyk_rules::{Die, Move};

use super::counts;
use crate::app::App;
use crate::model::table::Table;
use crate::model::table::panel::{Ask, LogLine, Offer};
use crate::platform::page;
use crate::text::narration::Deed;
use crate::text::{Message, say};
use crate::widgets::{
    Tag, button, div, face, fragment, icon, nothing, on_change, paragraph, peg, span, tag, unseen,
};

/// Past this many characters the prompt is set smaller, to fit its fixed height.
const LONG_PROMPT: usize = 40;

pub fn panel(app: App) -> Tag {
    let prompt = |text: String| {
        paragraph(if text.chars().count() > LONG_PROMPT { "prompt long" } else { "prompt" }, &text)
    };
    let log = |lines: Vec<LogLine>| {
        tag("ol", "log").named(say::LAST_MOVES.text()).child(lines.iter().map(log_line).collect())
    };
    div("panel")
        .child(on_change(move || app.at_table(Table::prompt), prompt))
        .child(on_change(move || app.at_table(Table::ask), move |ask| asked(app, &ask)))
        .child(on_change(move || app.at_table(Table::log), log))
}

fn asked(app: App, ask: &Ask) -> Tag {
    let nudge = |class, text: Message| div(class).child(icon("hand")).text(text.text());
    let mut pass = nothing();
    let row = match ask {
        Ask::Nothing => nothing(),
        Ask::Hurry => nudge("nudge", say::TAP_TO_HURRY),
        Ask::Pop => nudge("nudge urgent", say::TAP_THE_DOME),
        Ask::Face => Die::ALL.iter().map(|&die| face_button(app, die)).collect(),
        Ask::TakeOver => {
            button("big", "play", say::PLAY_HERE).hook("take-over").does(move || app.take_over())
        }
        Ask::Move(offers) => {
            let mut row = nothing();
            for (offer, number) in offers.iter().zip(1..) {
                match offer.mv {
                    Move::Pass => pass = move_button(app, "pass", offer).named(&offer.description),
                    Move::Peg { .. } => row = row.child(numbered_move(app, number, offer)),
                }
            }
            row
        }
    };
    fragment(vec![div("moves").child(row), pass])
}

fn face_button(app: App, die: Die) -> Tag {
    tag("button", "enter-face").named(&die.to_string()).child(face(die)).on(
        ev::click,
        move |click| {
            if counts(app, &click) {
                app.pop(Some(die));
            }
        },
    )
}

fn numbered_move(app: App, number: u32, offer: &Offer) -> Tag {
    move_button(app, "move", offer)
        .attr("data-number", &number.to_string())
        .named(&format!("{number}: {}", offer.description))
}

fn move_button(app: App, class: &str, offer: &Offer) -> Tag {
    let mv = offer.mv;
    let picture = match offer.deed {
        Deed::Pass => nothing(),
        Deed::Capture(victim) => peg(victim),
        Deed::Mine => icon("capture"),
        Deed::ComeOut => icon("out"),
        Deed::IntoFinish => icon("flag"),
        Deed::InsideFinish(_) | Deed::Forward => icon("forward"),
    };
    let on_click = move |click| {
        if counts(app, &click) {
            app.pick(mv);
        }
    };
    tag("button", class)
        .attr("data-move", &mv.to_string())
        .attr_if(offer.is_hinted, "data-hint", "")
        .attr_if(offer.is_selected, "data-selected", "")
        .on(ev::click, on_click)
        .on(ev::pointerenter, move |event| {
            app.preview(Some(mv).filter(|_| event.pointer_type() != "touch"))
        })
        .on(ev::pointerleave, move |_| app.preview(None))
        .on(ev::focus, move |event| {
            app.preview(Some(mv).filter(|_| page::comes_from(&event, ":focus-visible")))
        })
        .on(ev::blur, move |_| app.preview(None))
        .child(picture)
        .child(span("label", &offer.label))
        .child(offer.chance.as_deref().map_or_else(nothing, |chance| span("odds", chance)))
}

fn log_line(line: &LogLine) -> Tag {
    let die = |die| fragment(vec![face(die), unseen(&format!("({die}) "))]);
    tag("li", "")
        .child(tag("span", &format!("token {}", line.colour)))
        .child(line.die.map_or_else(nothing, die))
        .child(span("", &line.text))
}
