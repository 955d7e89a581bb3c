use leptos::prelude::*;
use pyk_game::{Pace, Setup};

use crate::app::App;
use crate::model::settings::{Switch, Theme};
use crate::platform::feedback;
use crate::text::{Language, Message, say, terms};
use crate::widgets::{Tag, choice, fragment, nothing, toggle};

/// A game keeps its own pace, so in a game that is the one to show.
fn setup(app: App) -> Setup {
    app.at_table(|table| Some(table.game().setup().clone()))
        .unwrap_or_else(|| app.settings.read().setup.clone())
}

pub fn settings(app: App) -> Tag {
    let switch = |switch, label: Message, explanation| {
        toggle(
            (label, explanation),
            move || app.is_on(switch),
            move |on| app.change_settings(&|settings| settings.turn(switch, on)),
        )
    };
    fragment(vec![
        choice(
            app,
            ("pace", say::PACE),
            &Pace::ALL.iter().copied().map(terms::pace).collect::<Vec<_>>(),
            |app| Pace::ALL.iter().position(|&pace| pace == setup(app).pace),
            |app, index| app.set_options(Some(Pace::ALL[index]), None),
        ),
        choice(
            app,
            ("language", say::LANGUAGE),
            &Language::ALL.map(Language::own_name),
            |_| Some(Language::current() as usize),
            |app, index| {
                app.change_settings(&|settings| settings.language = Some(Language::ALL[index]))
            },
        ),
        choice(
            app,
            ("theme", say::THEME),
            &[say::THEME_DEVICE.text(), say::THEME_LIGHT.text(), say::THEME_DARK.text()],
            |app| Some(app.settings.read().theme as usize),
            |app, index| app.change_settings(&|settings| settings.theme = Theme::ALL[index]),
        ),
        switch(Switch::Sound, say::SOUND, None),
        if feedback::can_vibrate() {
            switch(Switch::Vibration, say::VIBRATION, None)
        } else {
            nothing()
        },
        toggle(
            (say::AUTO_MOVE, Some(say::AUTO_MOVE_IS)),
            move || setup(app).auto_move,
            move |on| app.set_options(None, Some(on)),
        ),
        switch(Switch::ConfirmMoves, say::CONFIRM, Some(say::CONFIRM_IS)),
        switch(Switch::TableMode, say::TABLE, Some(say::TABLE_IS)),
        switch(Switch::LiveChances, say::LIVE_CHANCES, Some(say::LIVE_CHANCES_IS)),
    ])
}
