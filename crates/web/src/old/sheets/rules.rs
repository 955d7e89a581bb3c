//! Every kind of game, and the single rules.

use leptos::prelude::*;
use pyk_client::Input;
use pyk_client::lobby::{Kind, LobbyInput};
use pyk_game::DiceSource;
use pyk_rules::{Rule, Rules};
use pyk_text::{Text, Words, quoted};

use crate::components::lobby::{KindTiles, NameForm};
use crate::components::{Button, Chip, Chips, Toggle};
use crate::state::{say, use_link};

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
pub fn RulesSheet() -> impl IntoView {
    let link = use_link();
    let kinds = link.slice(|client| client.lobby().all_kinds(client.context()));
    let kind = link.slice(|client| client.lobby().kind(client.context()));
    let rules = link.slice(|client| client.context().settings.setup.rules);
    let has_own_die = link.slice(|client| client.context().settings.setup.dice == DiceSource::Real);
    let singles =
        Rule::ALL.iter().copied().filter(|rule| *rule != Rule::Teams && rule.rival().is_none());
    view! {
        <div class="rules-sheet stack">
            // The tile of a new mix has its place ready, so that no switch moves under a finger.
            <KindTiles kinds>
                <Show when=move || !matches!(kinds.read().last(), Some(Kind::Mix(_)))>
                    <span></span>
                </Show>
            </KindTiles>
            <p class="meaning" aria-live="polite">{say(move |text| text.kind_meaning(&kind.read()))}</p>
            <RuleToggle rule=Rule::Teams rules />
            <Toggle
                label=say(Text::own_die)
                explanation=say(Text::own_die_is)
                is_on=has_own_die
                on_turn=move |on| link.send(LobbyInput::SetOwnDie(on))
            />
            <fieldset class="fields house-rules">
                <legend class="legend">{say(Text::house_rules)}</legend>
                {singles.map(|rule| view! { <RuleToggle rule rules /> }).collect_view()}
                {RIVALS.map(|rivals| view! { <RivalChips rivals rules /> })}
            </fieldset>
            <Keeping kind />
            <Button
                class="big"
                icon="check"
                label=say(Text::people_done)
                on:click=link.sends(Input::CloseSheet)
            />
        </div>
    }
}

#[component]
fn RuleToggle(rule: Rule, rules: Memo<Rules>) -> impl IntoView {
    let link = use_link();
    view! {
        <Toggle
            label=say(move |text| text.rule_name(rule))
            explanation=say(move |text| text.rule_meaning(rule))
            is_on=Signal::derive(move || rules.get().has(rule))
            on_turn=move |on| link.send(LobbyInput::SetRule(rule, on))
        />
    }
}

#[component]
fn RivalChips(rivals: Rivals, rules: Memo<Rules>) -> impl IntoView {
    let link = use_link();
    let options = [None, Some(rivals.first), rivals.first.rival()];
    let chosen =
        Memo::new(move |_| options.into_iter().flatten().find(|&rule| rules.get().has(rule)));
    let chip = move |option: Option<Rule>| {
        let pick = move |_| {
            if let Some(rule) = option.or(chosen.get()) {
                link.send(LobbyInput::SetRule(rule, option.is_some()));
            }
        };
        let label = move |text: &Text| option.map_or(rivals.usual.0(text), |r| text.rule_name(r));
        view! {
            <Chip
                name=rivals.first.name()
                label=say(label)
                is_chosen=Signal::derive(move || chosen.get() == option)
                on:change=pick
            />
        }
    };
    let meaning =
        move |text: &Text| chosen.get().map_or(rivals.usual.1(text), |r| text.rule_meaning(r));
    view! {
        <Chips legend=say(rivals.legend)>
            {options.map(chip)}
        </Chips>
        <p class="aside">{say(meaning)}</p>
    }
}

/// Gives a mix of rules a name, or takes it away.
#[component]
fn Keeping(kind: Memo<Kind>) -> impl IntoView {
    let link = use_link();
    let name = RwSignal::new(String::new());
    let forget = move || {
        let Kind::Own(name, rules) = kind.get() else { return None };
        Some(view! {
            <Button
                class="quiet"
                icon="delete"
                label=say(move |text| text.rules_forget(quoted(&name)))
                on:click=link.sends(LobbyInput::ForgetRules(rules))
            />
        })
    };
    view! {
        <Show when=move || matches!(*kind.read(), Kind::Mix(_))>
            <NameForm
                label=say(Text::rules_keep_as)
                name
                action=say(Text::rules_keep)
                on_submit=move |()| link.send(LobbyInput::KeepRules(name.get()))
            />
        </Show>
        {forget}
    }
}
