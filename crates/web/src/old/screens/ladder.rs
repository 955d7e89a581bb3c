//! The ladder of bots to beat, and how well its climber plays.

mod rating;

use leptos::prelude::*;
use pyk_client::coach::{self, CoachInput, Rung};
use pyk_client::people::{Face, Mood};
use pyk_game::{Name, Seat};
use pyk_rules::Colour;
use pyk_text::Text;

use self::rating::RatingTile;
use crate::components::{Avatar, Bar, Button, Icon, ScreenTitle};
use crate::state::{say, use_link};

#[component]
pub fn Ladder() -> impl IntoView {
    let link = use_link();
    let ladder = link.slice(|client| client.coach().ladder().cloned().unwrap_or_default());
    let people = Memo::new(move |_| ladder.read().people.clone());
    let rungs = Memo::new(move |_| ladder.read().rungs.clone());
    let next = Memo::new(move |_| ladder.read().next());
    let explanation = say(move |text| match next.get().is_some_and(|rung| rung.is_won) {
        true => text.ladder_topped(),
        false => text.ladder_is(),
    });
    let step = move |rung: Rung| view! { <Step rung is_next=next.get() == Some(rung) /> };
    let play = move |Rung { level, .. }| {
        view! {
            <Button
                class="big primary"
                icon="play"
                label=say(move |text| text.ladder_play(text.bot_name(level)))
                hook="climb"
                on:click=link.sends(CoachInput::Challenge(level))
            />
        }
    };
    view! {
        <Bar />
        <div class="ladder">
            <div class="heading">
                <ScreenTitle title=say(Text::title_ladder) />
                <Show when=move || people.read().len().gt(&1)>
                    <div class="climbers" role="group" aria-label=say(Text::ladder_climber)>
                        <For each=move || people.get() key=Name::clone let:name>
                            <Climber name ladder />
                        </For>
                    </div>
                </Show>
            </div>
            <div class="stack">
                <p>{explanation}</p>
                <ol class="rungs">{move || rungs.get().into_iter().rev().map(step).collect_view()}</ol>
                {move || next.get().map(play)}
            </div>
            <RatingTile ratings=Memo::new(move |_| ladder.read().ratings.clone()) />
        </div>
    }
}

#[component]
fn Climber(name: Name, ladder: Memo<coach::Ladder>) -> impl IntoView {
    let link = use_link();
    let (seat, shown, own) = (Seat::Person(name.clone()), name.shown(), name.clone());
    let label = say(move |text| if shown.is_empty() { text.you() } else { shown.clone() });
    view! {
        <button
            aria-pressed=move || (ladder.read().climber == own).to_string()
            on:click=link.sends(CoachInput::Climber(name))
        >
            <Avatar face=link.slice(move |client| client.context().people.face(&seat, Colour::Red)) />
            <bdi>{label}</bdi>
        </button>
    }
}

#[component]
fn Step(rung: Rung, is_next: bool) -> impl IntoView {
    let Rung { level, is_won, is_open, series } = rung;
    let standing = match series {
        Some(tally) => say(move |text| text.ladder_score(tally.losses, tally.wins)).into_any(),
        None if is_won => view! { <Icon name="cup" /> {say(Text::ladder_won)} }.into_any(),
        None if is_open => view! { <Icon name="play" /> }.into_any(),
        None => view! { <span class="unseen">{say(Text::ladder_locked)}</span> }.into_any(),
    };
    view! {
        <li>
            <button
                class:won=is_won
                aria-current=is_next.then_some("step")
                aria-disabled=(!is_open).then_some("true")
                on:click=use_link().sends(CoachInput::Challenge(level))
            >
                <Avatar face=Face::Bot(level) mood=if is_won { Mood::Sad } else { Mood::Calm } />
                <span class="label">
                    {say(move |text| text.bot_name(level))} " "
                    <span class="aside">{say(move |text| text.level_name(level))}</span>
                </span>
                <span class="standing">{standing}</span>
            </button>
        </li>
    }
}
