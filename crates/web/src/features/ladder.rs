//! The ladder of bots to beat, and how well its climber plays.

mod rating;

use leptos::prelude::*;
use pyk_client::components::face::{Face, Mood};
use pyk_client::data::ladder::Rung;
use pyk_client::features::ladder::{self, Input};
use pyk_game::{Person, PersonId, Seat};
use pyk_rules::Colour;
use pyk_text::Text;

use self::rating::RatingTile;
use crate::components::{Avatar, Bar, Icon, ScreenTitle};
use crate::state::{part, say, use_app, use_view};

#[component]
pub fn Ladder() -> impl IntoView {
    let view = use_view::<ladder::Ladder>();
    let (people, climber) =
        (part(view, |view| view.people.clone()), part(view, |view| view.climber.id));
    let rungs = part(view, |view| (view.rungs.clone(), view.next(), view.shortcut()));
    let climbers = move || {
        let people = Some(people.get()).filter(|people| people.len() > 1)?;
        let buttons = people.into_iter().map(|person| view! { <ClimberButton person climber /> });
        Some(view! {
            <div class="climbers" role="group" aria-label=say(Text::ladder_climber)>
                {buttons.collect_view()}
            </div>
        })
    };
    let climb = move || {
        let ladder = view.get_untracked();
        let (rungs, next, shortcut) = rungs.get();
        let step = |rung: Rung| {
            let (is_next, is_shortcut) = (next == Some(rung), shortcut == Some(rung.level));
            view! { <Step rung is_next is_shortcut is_open=ladder.is_open(rung) /> }
        };
        let is_topped = next.is_none() && !rungs.is_empty();
        view! {
            <p>{say(if is_topped { Text::ladder_topped } else { Text::ladder_is })}</p>
            <ol class="rungs">{rungs.into_iter().rev().map(step).collect_view()}</ol>
        }
    };

    view! {
        <Bar />
        <div class="ladder">
            <div class="heading"><ScreenTitle title=say(Text::title_ladder) /> {climbers}</div>
            <div class="stack">{climb}</div>
            <RatingTile
                ratings=part(view, |view| view.ratings.clone())
                why_unrated=part(view, |view| view.why_unrated)
                is_judging=part(view, |view| view.is_judging)
            />
        </div>
    }
}

#[component]
fn ClimberButton(person: Person, climber: Memo<Option<PersonId>>) -> impl IntoView {
    let (id, name) = (person.id, person.name.shown());
    let label = name;
    view! {
        <button
            aria-pressed=move || (climber.get() == id).to_string()
            on:click=use_app().sends(Input::Choose(id))
        >
            <Avatar face=Face::of(&Seat::Person(person), Colour::Red) />
            <bdi>{label}</bdi>
        </button>
    }
}

#[component]
fn Step(rung: Rung, is_next: bool, is_shortcut: bool, is_open: bool) -> impl IntoView {
    let Rung { level, is_won, score, .. } = rung;
    let standing = match score {
        _ if is_won => view! { <Icon name="cup" /> {say(Text::ladder_won)} }.into_any(),
        Some(score) => say(move |text| text.ladder_score(score.losses, score.wins)).into_any(),
        None if is_shortcut => view! { {say(Text::ladder_skip)} <Icon name="fast" /> }.into_any(),
        None if is_open => view! { <Icon name="play" /> }.into_any(),
        None => view! { <span class="unseen">{say(Text::ladder_locked)}</span> }.into_any(),
    };
    view! {
        <li>
            <button
                class:won=is_won
                data-action=is_next.then_some("climb")
                aria-current=is_next.then_some("step")
                aria-disabled=(!is_open).then_some("true")
                on:click=use_app().sends(Input::Challenge(level))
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
