//! The first screen: what waits, the board with its four seats, who plays, and Play.

mod seats;
mod ways_back;

use leptos::prelude::*;
use pyk_client::data::company::Company;
use pyk_client::features::home::{self, Input, View};
use pyk_client::{Screen, Sheet};
use pyk_text::{Text, Words};

use self::seats::SeatedBoard;
use self::ways_back::GoOn;
use crate::components::{Bar, Button, Icon, KindPicture, ScreenTitle, Sends, pressed};
use crate::state::{part, say, use_app, use_view};

/// Its props are what other features show on it. Its children come last.
#[component]
pub fn Home(
    /// What keeps the games safe, which comes before all else.
    offers: AnyView,
    /// The games in which another device waits for this one.
    turns: AnyView,
    /// The question's third answer.
    invite: AnyView,
    today: AnyView,
    children: Children,
) -> impl IntoView {
    let view = use_view::<home::Home>();
    let ways_back = part(view, |view| view.ways_back.clone());
    let is_awaited = move || view.read().is_awaited;
    let go_on = |way| view! { <GoOn way /> };
    // Settled on arrival, so that the card never moves from under a finger.
    let (today_first, today_last) =
        if view.read_untracked().is_returning { (Some(today), None) } else { (None, Some(today)) };
    view! {
        <div class="home">
            <Bar>
                <Button class="door" icon="podium" label=say(Text::title_household) hook="family" sends=Screen::Family />
            </Bar>
            <ScreenTitle title=say(Text::tagline) unseen=true />
            <div class="waiting">
                {offers}
                {turns}
                {move || ways_back.get().first.into_iter().map(go_on).collect_view()}
                {today_first}
            </div>
            <SeatedBoard view />
            <div class="home-choices">
                <Question view invite />
                <div class="dock">
                    <Kind view />
                    <Button
                        class=Signal::derive(move || if is_awaited() { "big" } else { "big primary" })
                        icon="play"
                        label=say(move |text| if is_awaited() { text.new_game() } else { text.play() })
                        hook="start"
                        sends=Input::Play
                    />
                </div>
                {today_last}
                {move || ways_back.get().others.into_iter().map(go_on).collect_view()}
                {children()}
            </div>
        </div>
    }
}

#[component]
fn Question(view: Memo<View>, invite: AnyView) -> impl IntoView {
    let answer = move |company,
                       icon: &'static str,
                       label: Words,
                       hook: &'static str,
                       sends: Sends| {
        let is_chosen = move || pressed(view.read().company == Some(company));
        view! {
            <button class="answer" data-action=hook aria-pressed=is_chosen on:click=sends.handler()>
                <Icon name=icon />
                <span class="label">{say(label)}</span>
            </button>
        }
    };
    view! {
        <div class="company" role="group" aria-labelledby="who-plays">
            <h2 id="who-plays">{say(Text::home_seats)}</h2>
            {answer(Company::Bots, "bot", Text::home_against_bots, "bots", Input::AgainstBots.into())}
            {answer(Company::People, "people", Text::home_together, "together", Sheet::Together.into())}
            {invite}
        </div>
    }
}

#[component]
fn Kind(view: Memo<View>) -> impl IntoView {
    let chosen = part(view, |view| view.kind.clone());
    view! {
        <button class="kind" data-action="kind" aria-haspopup="dialog" on:click=use_app().sends(Sheet::Kinds)>
            {move || view! { <KindPicture kind=chosen.get().kind /> }}
            <span class="who">
                <span class="unseen">{say(Text::home_kind)}</span>
                <span class="label">{say(move |text| text.kind_name(&chosen.read().kind))}</span>
                <span class="aside">{say(move |text| text.kind_details(&chosen.read()))}</span>
            </span>
            <Icon name="next" />
        </button>
    }
}
