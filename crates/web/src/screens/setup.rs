//! Who plays, and by which rules.

use leptos::ev;
use leptos::prelude::*;
use pyk_game::{DiceSource, MAX_NAME_CHARS, Name, Seat, Setup};
use pyk_rules::{Colour, Preset, Rule};

use crate::app::App;
use crate::model::setup_form::{seat_kinds, set_preset, set_rule, set_seat};
use crate::text::{say, terms};
use crate::widgets::{Tag, choice, div, fragment, heading, live, paragraph, peg, tag, toggle};

fn change(app: App, change: &dyn Fn(&mut Setup)) {
    app.change_settings(&|settings| change(&mut settings.setup));
}

pub fn setup_form(app: App) -> Tag {
    let players = div("tile")
        .child(heading(say::PLAYERS.text()))
        .child(Colour::ALL.iter().map(|&colour| seat_row(app, colour)).collect())
        .child(rule_toggle(app, Rule::Teams));

    let house_rules = Rule::ALL.iter().filter(|&&rule| rule != Rule::Teams);
    let folded = tag("details", "")
        .child(tag("summary", "").text(say::HOUSE_RULES.text()))
        .child(house_rules.map(|&rule| rule_toggle(app, rule)).collect());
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
    fragment(vec![
        players,
        div("tile").child(presets(app)).child(folded).child(auto_move).child(own_die),
    ])
}

fn preset(app: App) -> Option<Preset> {
    Preset::of(app.settings.read().setup.rules)
}

fn presets(app: App) -> Tag {
    let names: Vec<&str> =
        Preset::ALL.iter().map(|&preset| terms::preset(preset).0.text()).collect();
    let options = choice(
        app,
        ("preset", say::RULES),
        &names,
        |app| Preset::ALL.iter().position(|&each| Some(each) == preset(app)),
        |app, index| change(app, &|setup| set_preset(setup, Preset::ALL[index])),
    );
    let explanation = move || {
        paragraph(
            "aside",
            preset(app).map_or(say::OWN_MIX, |preset| terms::preset(preset).1).text(),
        )
    };
    fragment(vec![options, live(explanation)])
}

fn rule_toggle(app: App, rule: Rule) -> Tag {
    let (label, explanation) = terms::rule(rule);
    toggle(
        (label, Some(explanation)),
        move || app.settings.read().setup.rules.has(rule),
        move |on| change(app, &|setup| set_rule(setup, rule, on)),
    )
}

fn seat_row(app: App, colour: Colour) -> Tag {
    let kind = move || app.settings.read().setup.seats[colour].kind();
    let sit = move |seat: Option<Seat>| {
        if let Some(seat) = seat {
            change(app, &|setup| set_seat(setup, colour, seat.clone()));
        }
    };
    let option = |seat: &Seat| {
        let value = seat.kind();
        tag("option", "")
            .attr("value", value)
            .live_prop("selected", Box::new(move || (kind() == value).into()))
            .text(terms::seat_kind(seat))
    };
    let who = tag("select", "")
        .named(&say::WHO_PLAYS.with(&[&terms::colour(colour)]))
        .on(ev::change, move |event| sit(event_target_value(&event).parse().ok()))
        .child(seat_kinds().iter().map(option).collect());

    let typed = move || match &app.settings.read().setup.seats[colour] {
        Seat::Person(name) => name.typed().into(),
        _ => "".into(),
    };
    let name = tag("input", "")
        .attr("type", "text")
        .attr("dir", "auto")
        .attr("autocomplete", "off")
        .attr("maxlength", &MAX_NAME_CHARS.to_string())
        .attr("placeholder", say::NAME.text())
        .named(&say::NAME_OF.with(&[&terms::colour(colour)]))
        .live_prop("value", Box::new(typed))
        .on(ev::input, move |event| {
            sit(Name::new(&event_target_value(&event)).ok().map(Seat::Person))
        });
    div("seat")
        .live_attr("data-seat", move || kind().to_owned())
        .child(peg(colour))
        .child(who)
        .child(name)
}
