//! A game's review: the chart, tied to a board that steps through the game, and what it teaches.

mod chart;
mod findings;

use leptos::prelude::*;
use pyk_rules::Die;

use self::chart::Chart;
use self::findings::findings;
use super::screen_title;
use crate::app::App;
use crate::board::{Board, still_dome};
use crate::model::review::Study;
use crate::platform::{clock, entropy, page};
use crate::text::say;
use crate::widgets::{Bar, Button, group, live, nothing, paragraph};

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

#[component]
pub fn ReviewScreen(app: App) -> impl IntoView {
    let Some(study) = app.current_game().map(Study::new) else {
        return view! { <Bar app /> }.into_any();
    };
    let viewer = Viewer { cursor: RwSignal::new(study.pops()), study: RwSignal::new(study) };
    let Viewer { study, cursor } = viewer;
    // Once the screen is left its signals are gone, and the work ends.
    clock::keep_doing(Box::new(move || {
        study.try_update(|study| clock::slice(&mut || study.review.step())) == Some(true)
    }));

    let picture = Memo::new(move |_| study.read().picture(cursor.get()));
    let dome = still_dome(move || study.read().die(cursor.get()).unwrap_or(Die::SIX));
    let caption = move || {
        let (caption, advice) = study.read().caption(cursor.get());
        vec![
            paragraph("", caption),
            advice.map_or_else(nothing, |advice| paragraph("advice", advice)),
        ]
        .into_any()
    };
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
    let is_done = Memo::new(move |_| study.read().review.is_done());
    view! {
        <div class="review" data-review="" tabindex="-1" aria-busy=move || (!is_done.get()).then_some("true") on:keydown=on_key>
            <Bar app />
            <div class="showcase"><Board picture dome /></div>
            <div class="lobby">
                {screen_title("unseen", say::REVIEW)}
                <Chart viewer />
                <div class="caption" aria-live=move || if is_done.get() { "polite" } else { "off" }>{live(caption)}</div>
                {group("links", vec![Button::new("quiet", "again", say::TRY_FROM_HERE).hook("retry").does(retry)])}
                {live(move || if is_done.get() { findings(viewer) } else { progress(study) })}
            </div>
        </div>
    }
    .into_any()
}

fn progress(study: RwSignal<Study>) -> AnyView {
    let (done, all) = study.read().review.progress();
    view! {
        <label class="tile working">{say::REVIEWING.text()} <progress value=done.to_string() max=all.to_string() /></label>
    }
    .into_any()
}
