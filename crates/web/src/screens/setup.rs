//! Who plays, and by which rules.

use leptos::prelude::*;
use pyk_game::{DiceSource, MAX_NAME_CHARS, Name, Seat, Setup};
use pyk_rules::{Colour, Preset, Rule};

use crate::app::App;
use crate::model::setup_form::{seat_kinds, set_preset, set_rule, set_seat};
use crate::text::{say, terms};
use crate::widgets::{choice, group, heading, live, paragraph, peg, toggle};

fn change(app: App, change: &dyn Fn(&mut Setup)) {
    app.change_settings(&|settings| change(&mut settings.setup));
}

#[component]
pub fn SetupForm(app: App) -> impl IntoView {
    let mut players = vec![heading(say::PLAYERS.text())];
    players.extend(Colour::ALL.map(|colour| seat_row(app, colour)));
    players.push(rule_toggle(app, Rule::Teams));

    let preset = move || Preset::of(app.settings.read().setup.rules);
    let presets = choice(
        "preset",
        say::RULES,
        Preset::ALL.iter().map(|&preset| terms::preset(preset).0.text()).collect(),
        move || Preset::ALL.iter().position(|&each| Some(each) == preset()),
        move |index| change(app, &|setup| set_preset(setup, Preset::ALL[index])),
    );
    let explanation = move || {
        paragraph("aside", preset().map_or(say::OWN_MIX, |preset| terms::preset(preset).1).text())
    };
    let house_rules = Rule::ALL.iter().filter(|&&rule| rule != Rule::Teams);
    let house_rules: Vec<AnyView> = house_rules.map(|&rule| rule_toggle(app, rule)).collect();
    let folded =
        view! { <details><summary>{say::HOUSE_RULES.text()}</summary>{house_rules}</details> };

    let auto_move = toggle(
        (say::AUTO_MOVE, Some(say::AUTO_MOVE_IS)),
        move || app.settings.read().setup.auto_move,
        move |on| app.set_options(None, Some(on)),
    );
    let own_die = toggle(
        (say::OWN_DIE, Some(say::OWN_DIE_IS)),
        move || app.settings.read().setup.dice == DiceSource::Real,
        move |on| {
            change(app, &|setup| {
                setup.dice = if on { DiceSource::Real } else { DiceSource::Random }
            })
        },
    );
    vec![
        group("tile", players),
        group("tile", vec![presets, live(explanation), folded.into_any(), auto_move, own_die]),
    ]
}

fn rule_toggle(app: App, rule: Rule) -> AnyView {
    let (label, explanation) = terms::rule(rule);
    toggle(
        (label, Some(explanation)),
        move || app.settings.read().setup.rules.has(rule),
        move |on| change(app, &|setup| set_rule(setup, rule, on)),
    )
}

fn seat_row(app: App, colour: Colour) -> AnyView {
    let seat = move || app.settings.read().setup.seats[colour].clone();
    let sit = move |seat: Option<Seat>| {
        if let Some(seat) = seat {
            change(app, &|setup| set_seat(setup, colour, seat.clone()));
        }
    };
    let option = |kind: &Seat| {
        let value = kind.kind();
        view! { <option value=value prop:selected=move || seat().kind() == value>{terms::seat_kind(kind)}</option> }.into_any()
    };
    let name = move || match seat() {
        Seat::Person(name) => name.typed().to_owned(),
        _ => String::new(),
    };
    view! {
        <div class="seat" data-seat=move || seat().kind()>
            {peg(colour)}
            <select
                aria-label=say::WHO_PLAYS.with(&[&terms::colour(colour)])
                on:change=move |event| sit(event_target_value(&event).parse().ok())
            >
                {seat_kinds().iter().map(option).collect::<Vec<_>>()}
            </select>
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                maxlength=MAX_NAME_CHARS.to_string()
                placeholder=say::NAME.text()
                aria-label=say::NAME_OF.with(&[&terms::colour(colour)])
                prop:value=name
                on:input=move |event| sit(Name::new(&event_target_value(&event)).ok().map(Seat::Person))
            />
        </div>
    }
    .into_any()
}
