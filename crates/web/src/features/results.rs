//! The end of a game: who won, the podium, and one more game.

mod podium;

use std::sync::Arc;

use leptos::prelude::*;
use pyk_client::Screen;
use pyk_client::features::export;
use pyk_client::features::results::{self, Headline, Input, Outcome};
use pyk_rules::Colour;
use pyk_text::Text;

use self::podium::Podium;
use crate::browser::picture;
use crate::components::{Button, Icon, SaveButton};
use crate::state::{say, use_view, use_words};

const CONFETTI: usize = 28;

/// Its children come under the podium.
#[component]
pub fn Results(children: ChildrenFn) -> impl IntoView {
    let view = use_view::<results::Results>();
    let text = use_words();
    Effect::new(move || {
        if let Some(outcome) = view.get() {
            picture::prepare(text.read().poster(&outcome));
        }
    });
    move || view.get().map(|outcome| view! { <Ending outcome remark=children() /> })
}

#[component]
fn Ending(outcome: Arc<Outcome>, remark: AnyView) -> impl IntoView {
    let confetti =
        || view! { <div class="confetti">{(0..CONFETTI).map(confetto).collect_view()}</div> };
    let words = |words: fn(&Text, &Outcome) -> String| {
        let outcome = outcome.clone();
        say(move |text| words(text, &outcome))
    };
    view! {
        {outcome.has_confetti.then(confetti)}
        <section class="results" aria-labelledby="results-title">
            <h2 id="results-title" tabindex="-1" data-focus="">
                {(outcome.headline == Headline::WonTheSeries).then(|| view! { <Icon name="cup" /> })}
                <span>
                    {words(Text::results_headline)}
                    " "
                    <span class="aside">{words(Text::results_note)}</span>
                </span>
            </h2>
            <Podium outcome=outcome.clone() />
            {remark}
            <Onward outcome=outcome.clone() />
        </section>
    }
}

/// One main action and Done, and under them the quiet ones.
#[component]
fn Onward(outcome: Arc<Outcome>) -> impl IntoView {
    let (id, sequel) = (outcome.id, outcome.sequel);
    let rematch = |class: &'static str| {
        let label = say(move |text| text.sequel(sequel));
        view! { <Button class icon="again" label hook="rematch" sends=Input::Rematch /> }.into_any()
    };
    let play_on = |class: &'static str| {
        let label = say(Text::results_play_on);
        view! { <Button class icon="flag" label hook="play-on" sends=Input::PlayOn /> }.into_any()
    };
    let (main, other) = match outcome.calls_to_play_on() {
        _ if outcome.is_watched => (().into_any(), None),
        true => (play_on("big primary"), Some(rematch("quiet"))),
        false => (rematch("big primary"), outcome.can_play_on.then(|| play_on("quiet"))),
    };
    let series = outcome.offers_series.then(|| {
        let label = say(Text::results_best_of_three);
        view! { <Button class="quiet" icon="cup" label hook="series" sends=Input::BestOfThree /> }
    });
    view! {
        <div class="one-more">
            {main}
            <Button class="big" icon="check" label=say(Text::results_done) hook="done" sends=outcome.way_out() />
        </div>
        <div class="keepsakes">
            {other}
            {series}
            <Button class="quiet" icon="share" label=say(Text::share) hook="share" sends=export::Input::SharePicture />
            <Button class="quiet" icon="chart" label=say(Text::review) hook="review" sends=Screen::Review(id) />
            <SaveButton id class="quiet" label=say(Text::save_file) />
        </div>
    }
}

/// Scattered by multiples of primes, which looks random enough.
fn confetto(index: usize) -> impl IntoView {
    view! {
        <span
            class=Colour::Red.clockwise(index).name()
            style:left=format!("{}%", index * 37 % 100)
            style:animation-delay=format!("{}ms", index * 211 % 900)
        ></span>
    }
}
