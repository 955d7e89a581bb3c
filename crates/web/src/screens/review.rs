//! A game's review: the chart, tied to a board that steps through the game, and what it teaches.

mod chart;
mod findings;

use leptos::ev;
use leptos::prelude::*;
use pyk_rules::Die;

use super::screen_title;
use crate::app::App;
use crate::board::{board, still_dome};
use crate::model::review::Study;
use crate::platform::{clock, entropy, page};
use crate::text::say;
use crate::widgets::{Tag, bar, button, div, fragment, live, nothing, on_change, paragraph, tag};

/// A review, and the pop of it that is shown.
#[derive(Clone, Copy)]
struct Viewer {
    study: RwSignal<Study>,
    cursor: RwSignal<usize>,
}

impl Viewer {
    fn go_to(self, pop: usize) {
        self.cursor.set(pop.min(self.study.read().pops()));
    }

    fn step(self, by: isize) {
        self.go_to(self.cursor.get().saturating_add_signed(by));
    }
}

pub fn review(app: App) -> Tag {
    let Some(study) = app.current_game().map(Study::new) else { return bar(app, nothing()) };
    let viewer = Viewer { cursor: RwSignal::new(study.pops()), study: RwSignal::new(study) };
    let Viewer { study, cursor } = viewer;
    // Once the screen is left its signals are gone, and the work ends.
    clock::keep_doing(Box::new(move || {
        study.try_write().is_some_and(|mut study| clock::slice(&mut || study.review.step()))
    }));

    let dome = still_dome(move || study.read().die(cursor.get()).unwrap_or(Die::SIX));
    let retry = move || {
        let game = study.read().game.retry(
            cursor.get().saturating_sub(1),
            entropy::game_id(),
            clock::now(),
        );
        game.inspect(|game| app.begin(game));
    };
    let on_key = move |event: web_sys::KeyboardEvent| match event.key().as_str() {
        _ if event.alt_key() || page::comes_from(&event, "input") => {}
        "ArrowLeft" => viewer.step(-1),
        "ArrowRight" => viewer.step(1),
        _ => {}
    };
    let is_done = move || study.read().review.is_done();
    let lobby = div("lobby")
        .child(screen_title("unseen", say::REVIEW))
        .child(
            div("caption")
                .attr("aria-live", "polite")
                .child(on_change(move || study.read().caption(cursor.get()), caption)),
        )
        .child(chart::chart(viewer))
        .child(
            div("links")
                .child(button("quiet", "again", say::TRY_FROM_HERE).hook("retry").does(retry)),
        )
        .child(live(
            move || if is_done() { findings::findings(viewer) } else { progress(&study.read()) },
        ));
    div("review")
        .focusable()
        .attr("data-review", "")
        .live_attr("aria-busy", move || (!is_done()).then(|| "true".to_owned()))
        .on(ev::keydown, on_key)
        .child(bar(app, nothing()))
        .child(
            div("showcase")
                .child(board(Box::new(move || study.read().picture(cursor.get())), dome)),
        )
        .child(lobby)
}

fn caption((caption, advice): (String, Option<String>)) -> Tag {
    fragment(vec![
        paragraph("", &caption),
        advice.map_or_else(nothing, |advice| paragraph("advice", &advice)),
    ])
}

fn progress(study: &Study) -> Tag {
    let (done, all) = study.review.progress();
    let bar = tag("progress", "").attr("max", &all.to_string()).attr("value", &done.to_string());
    tag("label", "tile working").text(say::REVIEWING.text()).child(bar)
}
