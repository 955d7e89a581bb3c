//! The first screen: the board with its four seats, the kind of game, and Play.

mod seats;
mod ways_back;

use leptos::prelude::*;
use pyk_client::data::settings::WINS_NEEDED;
use pyk_client::features::home::{self, Input, View};
use pyk_client::{Screen, Sheet};
use pyk_text::{Text, Words};

use self::seats::SeatedBoard;
use self::ways_back::GoOn;
use crate::components::{Bar, Button, Icon, KindPicture, KindTiles, ScreenTitle, Tool, pressed};
use crate::state::{part, say, use_app, use_view};

const DOORS: [(&str, Words, Screen); 4] = [
    ("ladder", Text::title_ladder, Screen::Ladder),
    ("podium", Text::title_family, Screen::Family),
    ("people", Text::title_people, Screen::People),
    ("list", Text::my_games, Screen::MyGames),
];

/// The `offers` follow the dock, and its children come last.
#[component]
pub fn Home(offers: AnyView, children: Children) -> impl IntoView {
    let view = use_view::<home::Home>();
    let ways_back = part(view, |view| view.ways_back.clone());
    let is_returning = Signal::derive(move || ways_back.read().first.is_some());
    let other = |way| view! { <GoOn way class="" /> };
    let door = |(icon, label, screen): (&'static str, Words, Screen)| {
        view! { <Button class="quiet" icon label=say(label) sends=screen /> }
    };
    view! {
        <div class="home" class:returning=is_returning>
            <Bar>
                <Tool icon="help" label=say(Text::how_to_play) sends=Sheet::Help />
                <Tool icon="globe" label=say(Text::language) sends=Sheet::Language />
            </Bar>
            <ScreenTitle title=say(Text::tagline) unseen=true />
            <SeatedBoard view />
            <div class="home-choices">
                // Always in view. What was left unfinished comes before a new game.
                <div class="dock">
                    {move || ways_back.get().first.map(|way| view! { <GoOn way class="big primary" /> })}
                    <Button
                        class=Signal::derive(move || if is_returning.get() { "big" } else { "big primary" })
                        icon="play"
                        label=say(move |text| if is_returning.get() { text.new_game() } else { text.play() })
                        hook="start"
                        sends=Input::Play
                    />
                    <ToPuzzles view />
                </div>
                {offers}
                <Kinds view />
                <SeriesLength view />
                {move || ways_back.get().others.into_iter().map(other).collect_view()}
                <nav class="home-links">{DOORS.map(door)}</nav>
                {children()}
            </div>
        </div>
    }
}

#[component]
fn ToPuzzles(view: Memo<View>) -> impl IntoView {
    let days = |streak: u32| {
        view! {
            <span class="days" aria-hidden="true"><Icon name="flame" />{streak.to_string()}</span>
            <span class="unseen">{say(move |text| text.puzzles_streak(streak))}</span>
        }
    };
    view! {
        <button class="big" data-action="puzzle" on:click=use_app().sends(Screen::Puzzles(None))>
            <Icon name="puzzle" />
            <span class="label">{say(Text::title_puzzles)}</span>
            {move || Some(view.read().streak).filter(|&streak| streak > 0).map(days)}
        </button>
    }
}

/// More stands for whatever is chosen under it.
#[component]
fn Kinds(view: Memo<View>) -> impl IntoView {
    view! {
        <KindTiles tiles=part(view, |view| view.tiles.clone()) chooses=|kind| Input::Choose(kind).into()>
            <button
                class="pick more"
                class:holds-choice=move || view.read().more.kind.is_some()
                on:click=use_app().sends(Sheet::Rules)
            >
                <KindPicture name="more" />
                <span class="label">{say(Text::home_more)}</span>
                <span class="aside">{say(move |text| text.under_more(&view.read().more))}</span>
            </button>
        </KindTiles>
    }
}

#[component]
fn SeriesLength(view: Memo<View>) -> impl IntoView {
    let option = move |wins: u8| {
        view! {
            <button
                aria-pressed=move || pressed(view.read().wins_needed == wins)
                on:click=use_app().sends(Input::SetWinsNeeded(wins))
            >
                {say(move |text| if wins == 1 { text.home_one_game() } else { text.home_first_to(wins) })}
            </button>
        }
    };
    view! {
        <div class="lengths" role="group" aria-label=say(Text::home_length)>
            {WINS_NEEDED.map(option)}
        </div>
    }
}
