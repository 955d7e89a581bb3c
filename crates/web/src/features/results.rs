//! The end of a game: who won, the podium, and one more game.

mod podium;

use std::sync::Arc;

use leptos::prelude::*;
use pyk_client::Screen;
use pyk_client::features::results::{self, Headline, Input, Outcome};
use pyk_game::GameId;
use pyk_rules::Colour;
use pyk_text::Text;

use self::podium::Podium;
use crate::components::{Button, Icon, SaveButton, ShareButton};
use crate::state::{say, use_view};

const CONFETTI: usize = 28;

/// Its children come under the podium.
#[component]
pub fn Results(children: ChildrenFn) -> impl IntoView {
    let view = use_view::<results::Results>();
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
            <Keepsakes id=outcome.id />
        </section>
    }
}

#[component]
fn Onward(outcome: Arc<Outcome>) -> impl IntoView {
    let class = |plays_on| if outcome.person_races_on == plays_on { "big primary" } else { "big" };
    let play_on = outcome.can_play_on.then(|| {
        let label = say(Text::results_play_on);
        view! { <Button class=class(true) icon="flag" label hook="play-on" sends=Input::PlayOn /> }
    });
    let to_ladder = outcome.is_ladder().then(|| {
        view! { <Button class="big" icon="ladder" label=say(Text::title_ladder) sends=Screen::Ladder /> }
    });
    let sequel = outcome.sequel;
    view! {
        <div class="one-more">
            {play_on}
            <Button
                class=class(false)
                icon="again"
                label=say(move |text| text.sequel(sequel))
                hook="rematch"
                sends=Input::Rematch
            />
            {to_ladder}
        </div>
    }
}

#[component]
fn Keepsakes(id: GameId) -> impl IntoView {
    view! {
        <div class="keepsakes">
            <Button class="quiet" icon="chart" label=say(Text::review) hook="review" sends=Screen::Review(id) />
            <SaveButton id class="quiet" label=say(Text::save_file) />
            <ShareButton id class="quiet" label=say(Text::share) />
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
