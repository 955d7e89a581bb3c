use leptos::prelude::*;
use pyk_client::{Client, Setting, Switch, Theme};
use pyk_game::Pace;
use pyk_text::{Text, Words};

use super::language::LanguageChips;
use crate::components::{Chip, Chips, Toggle};
use crate::state::{say, use_link};

#[component]
pub fn SettingsSheet() -> impl IntoView {
    let link = use_link();
    let can_vibrate = link.peek(|client| client.context().world.device.can_vibrate);
    view! {
        <PaceChips />
        <SwitchToggle switch=Switch::Sound label=Text::sound />
        <Show when=move || can_vibrate>
            <SwitchToggle switch=Switch::Vibration label=Text::vibration />
        </Show>
        <Toggle
            label=say(Text::auto_move)
            explanation=say(Text::auto_move_is)
            is_on=link.slice(|client| options(client).1)
            on_turn=move |on| link.send(Setting::AutoMove(on))
        />
        <SwitchToggle switch=Switch::ConfirmMoves label=Text::confirm means=Text::confirm_is />
        <SwitchToggle switch=Switch::Tips label=Text::tips_setting means=Text::tips_setting_is />
        <SwitchToggle switch=Switch::TableMode label=Text::table means=Text::table_is />
        <SwitchToggle
            switch=Switch::LiveChances
            label=Text::live_chances
            means=Text::live_chances_is
        />
        <ThemeChips />
        <LanguageChips />
    }
}

/// The pace and "play my only move" that are in force. A game may have its own.
fn options(client: &Client) -> (Pace, bool) {
    let settings = &client.context().settings;
    match client.table() {
        Some(table) => settings.options_for(table.game()),
        None => (settings.setup.pace, settings.setup.auto_move),
    }
}

#[component]
fn PaceChips() -> impl IntoView {
    let link = use_link();
    let chip = move |&pace: &Pace| {
        view! {
            <Chip
                name="pace"
                label=say(move |text| text.pace_name(pace))
                is_chosen=link.slice(move |client| options(client).0 == pace)
                on:change=link.sends(Setting::Pace(pace))
            />
        }
    };
    view! { <Chips legend=say(Text::pace)>{Pace::ALL.iter().map(chip).collect_view()}</Chips> }
}

#[component]
fn ThemeChips() -> impl IntoView {
    let link = use_link();
    let chip = move |theme: Theme| {
        let label: Words = match theme {
            Theme::Device => Text::theme_device,
            Theme::Light => Text::theme_light,
            Theme::Dark => Text::theme_dark,
        };
        view! {
            <Chip
                name="theme"
                label=say(label)
                is_chosen=link.slice(move |client| client.context().settings.theme == theme)
                on:change=link.sends(Setting::Theme(theme))
            />
        }
    };
    view! { <Chips legend=say(Text::theme)>{Theme::ALL.map(chip)}</Chips> }
}

#[component]
fn SwitchToggle(
    switch: Switch,
    label: Words,
    #[prop(optional)] means: Option<Words>,
) -> impl IntoView {
    let link = use_link();
    view! {
        <Toggle
            label=say(label)
            explanation=say(move |text| means.map(|words| words(text)).unwrap_or_default())
            is_on=link.slice(move |client| client.context().settings.is_on(switch))
            on_turn=move |on| link.send(Setting::Switch(switch, on))
        />
    }
}
