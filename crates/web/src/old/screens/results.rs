//! The end of a game: who won, the podium, and one more game.

mod podium;

use leptos::prelude::*;
use pyk_client::Screen;
use pyk_client::library::LibraryInput;
use pyk_client::lobby::{self, LobbyInput, Tally};
use pyk_client::table::TableInput;
use pyk_rules::Colour;
use pyk_text::Text;

use self::podium::Podium;
use crate::components::{Button, Icon};
use crate::state::{say, use_link};

const CONFETTI: usize = 28;

#[component]
pub fn Results() -> impl IntoView {
    let latest =
        use_link().slice(|client| lobby::Results::of(client.context(), client.table()?.game()));
    // An undo takes the win away a moment before it takes this view away.
    let first = latest.get_untracked()?;
    let results = Memo::new(move |last: Option<&lobby::Results>| {
        latest.get().unwrap_or_else(|| last.unwrap_or(&first).clone())
    });
    let note = move |text: &Text| text.results_closeness(&results.read()).unwrap_or_default();
    Some(view! {
        <Show when=move || results.read().has_confetti>
            <div class="confetti">{(0..CONFETTI).map(confetto).collect_view()}</div>
        </Show>
        <section class="results" aria-labelledby="results-title">
            <h2 id="results-title" tabindex="-1" data-focus="">
                <Show when=move || results.read().is_champion>
                    <Icon name="cup" />
                </Show>
                <span>
                    {say(move |text| text.results_headline(&results.read()))}
                    " "
                    <span class="aside">{say(note)}</span>
                </span>
            </h2>
            <Podium results />
            <Onward results />
            <Keepsakes results />
        </section>
    })
}

#[component]
fn Onward(results: Memo<lobby::Results>) -> impl IntoView {
    let link = use_link();
    let class = move |plays_on: bool| {
        let is_main = move || results.read().person_races_on == plays_on;
        Signal::derive(move || if is_main() { "big primary" } else { "big" })
    };
    let is_ladder = move || matches!(results.read().tally, Some(Tally::Series(s)) if s.is_ladder());
    view! {
        <div class="one-more">
            <Show when=move || results.read().can_play_on>
                <Button
                    class=class(true)
                    icon="flag"
                    label=say(Text::results_play_on)
                    hook="play-on"
                    on:click=link.sends(TableInput::PlayOn)
                />
            </Show>
            <Button
                class=class(false)
                icon="again"
                label=say(move |text| text.next_game(results.read().next))
                hook="rematch"
                on:click=link.sends(LobbyInput::Rematch)
            />
            <Show when=is_ladder>
                <Button
                    class="big"
                    icon="ladder"
                    label=say(Text::title_ladder)
                    on:click=link.sends(Screen::Ladder)
                />
            </Show>
        </div>
    }
}

#[component]
fn Keepsakes(results: Memo<lobby::Results>) -> impl IntoView {
    let (link, id) = (use_link(), results.read_untracked().id);
    view! {
        <div class="keepsakes">
            <Button
                class="quiet"
                icon="chart"
                label=say(Text::review)
                hook="review"
                on:click=link.sends(Screen::Review(id))
            />
            <Button
                class="quiet"
                icon="save"
                label=say(Text::save_file)
                hook="export"
                on:click=link.sends(LibraryInput::Export(id))
            />
            <Button
                class="quiet"
                icon="share"
                label=say(Text::share)
                hook="share"
                on:click=link.sends(LibraryInput::Share(id))
            />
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
