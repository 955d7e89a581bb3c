//! The usual kinds of game, and behind them every kind and the single rules.

use leptos::prelude::*;
use pyk_client::Sheet;
use pyk_client::components::tiles::Tile;
use pyk_client::data::kinds::GameKind;
use pyk_client::features::kinds::{Input, Kinds, View};
use pyk_rules::Rule;
use pyk_text::{Text, Words, quoted};

use crate::components::{
    Button, Chip, Chips, KindPicture, NameForm, Sends, Toggle, kind_hook, pressed,
};
use crate::state::{part, say, use_app, use_view};

/// The words for a rule and its rival, and for what holds without either.
#[derive(Clone, Copy)]
struct Rivals {
    first: Rule,
    legend: Words,
    usual: (Words, Words),
}

const RIVALS: [Rivals; 2] = [
    Rivals {
        first: Rule::SafeStart,
        legend: Text::rules_start,
        usual: (Text::rules_usual_start, Text::rules_usual_start_is),
    },
    Rivals {
        first: Rule::BounceFinish,
        legend: Text::rules_finish,
        usual: (Text::rules_usual_finish, Text::rules_usual_finish_is),
    },
];

#[component]
pub fn UsualKinds() -> impl IntoView {
    let view = use_view::<Kinds>();
    let row = |tile| view! { <KindButton tile sends=Input::Pick is_explained=true /> };
    view! {
        <div class="usual-kinds stack">{move || view.get().usual.into_iter().map(row).collect_view()}</div>
        <Button class="quiet" icon="settings" label=say(Text::home_more) hook="rules" sends=Sheet::Rules />
    }
}

#[component]
fn KindButton(tile: Tile, sends: fn(GameKind) -> Input, is_explained: bool) -> impl IntoView {
    let Tile { kind, minutes, is_chosen } = tile;
    let (hook, choose) = (kind_hook(&kind), use_app().sends(sends(kind.clone())));
    let length = move |text: &Text| minutes.map(|n| text.home_minutes(n)).unwrap_or_default();
    let meaning = is_explained.then(|| kind.clone()).map(|kind| {
        view! { <span class="aside meaning">{say(move |text| text.kind_meaning(&kind))}</span> }
    });
    let picture = view! { <KindPicture kind=kind.clone() /> };
    view! {
        <button class="pick" data-kind=hook aria-pressed=pressed(is_chosen) on:click=choose>
            {picture}
            <span class="label">{say(move |text| text.kind_name(&kind))}</span>
            <span class="aside">{say(length)}</span>
            {meaning}
        </button>
    }
}

#[component]
pub fn KindsOfGame() -> impl IntoView {
    let (app, view) = (use_app(), use_view::<Kinds>());
    let toggle = move |rule: Rule| {
        view! {
            <Toggle
                label=say(move |text| text.rule_name(rule))
                explanation=say(move |text| text.rule_meaning(rule))
                is_on=Signal::derive(move || view.read().rules.has(rule))
                on_turn=move |on| app.send(Input::SetRule(rule, on))
            />
        }
    };
    let tile = |tile| view! { <KindButton tile sends=Input::Choose is_explained=false /> };
    let tiles = part(view, |view| view.tiles.clone());
    let singles =
        Rule::ALL.iter().copied().filter(|rule| *rule != Rule::Teams && rule.rival().is_none());
    let has_mix =
        move || view.read().tiles.iter().any(|tile| matches!(tile.kind, GameKind::Mix(_)));
    view! {
        <div class="rules-sheet stack">
            // The tile of a new mix has its place ready, so that no switch moves under a finger.
            <div class="kinds" role="group" aria-label=say(Text::home_kind)>
                {move || tiles.get().into_iter().map(tile).collect_view()}
                <span hidden=has_mix></span>
            </div>
            <p class="meaning" aria-live="polite">{say(move |text| text.kind_meaning(&view.read().chosen))}</p>
            {toggle(Rule::Teams)}
            <Toggle
                label=say(Text::own_die)
                explanation=say(Text::own_die_is)
                is_on=Signal::derive(move || view.read().has_own_die)
                on_turn=move |on| app.send(Input::SetOwnDie(on))
            />
            <fieldset class="fields house-rules">
                <legend class="legend">{say(Text::house_rules)}</legend>
                {singles.map(toggle).collect_view()}
                {RIVALS.map(|rivals| view! { <RivalChips rivals view /> })}
            </fieldset>
            <Keeping view />
            <Button class="big" icon="check" label=say(Text::people_done) sends=pyk_client::Input::CloseSheet />
        </div>
    }
}

#[component]
fn RivalChips(rivals: Rivals, view: Memo<View>) -> impl IntoView {
    let options = [None, Some(rivals.first), rivals.first.rival()];
    let chosen = move || options.into_iter().flatten().find(|&rule| view.read().rules.has(rule));
    let chip = move |option: Option<Rule>| {
        let rule = move || option.or_else(chosen).unwrap_or(rivals.first);
        let label = move |text: &Text| option.map_or(rivals.usual.0(text), |r| text.rule_name(r));
        view! {
            <Chip
                name=rivals.first.name()
                label=say(label)
                is_chosen=Signal::derive(move || chosen() == option)
                sends=Sends::at_the_tap(move || Input::SetRule(rule(), option.is_some()))
            />
        }
    };
    let meaning =
        move |text: &Text| chosen().map_or(rivals.usual.1(text), |r| text.rule_meaning(r));
    view! {
        <Chips legend=say(rivals.legend)>{options.map(chip)}</Chips>
        <p class="aside">{say(meaning)}</p>
    }
}

/// Gives a mix of rules a name, or takes it away.
#[component]
fn Keeping(view: Memo<View>) -> impl IntoView {
    let is_mix = part(view, |view| matches!(view.chosen, GameKind::Mix(_)));
    let name = RwSignal::new(String::new());
    let keep = move || {
        view! {
            <NameForm
                label=Text::rules_keep_as
                name=name.into()
                on_type=Callback::new(move |typed| name.set(typed))
                sends=Sends::at_the_tap(move || Input::Keep(name.get_untracked()))
            >
                <Button class="big primary" icon="check" label=say(Text::rules_keep) />
            </NameForm>
        }
    };
    let forget = move || {
        let GameKind::Own(name, rules) = view.get().chosen else { return None };
        let label = say(move |text| text.rules_forget(quoted(&name)));
        Some(view! { <Button class="quiet" icon="delete" label sends=Input::Forget(rules) /> })
    };
    (move || is_mix.get().then(keep), forget)
}
