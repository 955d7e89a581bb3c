//! The sheet of settings.

use leptos::prelude::*;
use pyk_client::Language;
use pyk_client::data::helpers::Helper;
use pyk_client::data::settings::{Switch, Theme};
use pyk_client::features::settings::{Input, Preferences, View};
use pyk_game::Pace;
use pyk_text::{Text, Words};

use crate::components::{Chip, Chips, Toggle};
use crate::state::{say, use_app, use_view};

#[component]
pub fn Settings() -> impl IntoView {
    let (app, view) = (use_app(), use_view::<Preferences>());
    let switch = move |switch: Switch, label: Words, means: Words| {
        view! {
            <Toggle
                label=say(label)
                explanation=say(means)
                is_on=Signal::derive(move || view.read().choices.is_on(switch))
                on_turn=move |on| app.send(Input::Switch(switch, on))
            />
        }
    };
    let helper = move |helper: Helper, label: Words, means: Words| {
        view! {
            <Toggle
                label=say(label)
                explanation=say(means)
                is_on=Signal::derive(move || view.read().helpers.has(helper))
                on_turn=move |on| app.send(Input::Helper(helper, on))
            />
        }
    };
    let plain: Words = |_| String::new();
    let can_vibrate = view.read_untracked().can_vibrate;
    view! {
        <LanguageChips view />
        <PaceChips view />
        {switch(Switch::Sound, Text::sound, plain)}
        {can_vibrate.then(|| switch(Switch::Vibration, Text::vibration, plain))}
        {helper(Helper::AutoMove, Text::auto_move, Text::auto_move_is)}
        {helper(Helper::Confirm, Text::confirm, Text::confirm_is)}
        {helper(Helper::AlwaysHint, Text::people_always_hint, Text::people_always_hint_is)}
        {switch(Switch::Tips, Text::tips_setting, Text::tips_setting_is)}
        {switch(Switch::TableMode, Text::table, Text::table_is)}
        {switch(Switch::LiveChances, Text::live_chances, Text::live_chances_is)}
        <ThemeChips view />
    }
}

#[component]
fn PaceChips(view: Memo<View>) -> impl IntoView {
    let chip = move |&pace: &Pace| {
        view! {
            <Chip
                name="pace"
                label=say(move |text| text.pace_name(pace))
                is_chosen=Signal::derive(move || view.read().pace == pace)
                sends=Input::Pace(pace)
            />
        }
    };
    view! { <Chips legend=say(Text::pace)>{Pace::ALL.iter().map(chip).collect_view()}</Chips> }
}

#[component]
fn ThemeChips(view: Memo<View>) -> impl IntoView {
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
                is_chosen=Signal::derive(move || view.read().choices.theme == theme)
                sends=Input::Theme(theme)
            />
        }
    };
    view! { <Chips legend=say(Text::theme)>{Theme::ALL.map(chip).collect_view()}</Chips> }
}

/// Each language in its own name, so that nobody needs to read the current one.
#[component]
fn LanguageChips(view: Memo<View>) -> impl IntoView {
    let chip = move |language: Language| {
        view! {
            <Chip
                name="language"
                label=Signal::stored(language.own_name().to_owned())
                is_chosen=Signal::derive(move || view.read().language == language)
                lang=language.tag()
                sends=Input::Language(language)
            />
        }
    };
    view! { <Chips legend=say(Text::language)>{Language::ALL.map(chip).collect_view()}</Chips> }
}
