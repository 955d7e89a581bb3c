use leptos::prelude::*;
use pyk_game::{Pace, Setup};

use crate::app::App;
use crate::model::settings::{Switch, Theme};
use crate::platform::feedback;
use crate::text::{Language, Message, say, terms};
use crate::widgets::{choice, nothing, toggle};

pub fn settings(app: App) -> Vec<AnyView> {
    // A game keeps its own pace, so in a game that is the one to show.
    let setup = move || -> Setup {
        app.at_table(|table| Some(table.game().setup().clone()))
            .unwrap_or_else(|| app.settings.get().setup)
    };
    let switch = |switch, label: Message, explanation| {
        toggle(
            (label, explanation),
            move || app.is_on(switch),
            move |on| app.change_settings(&|settings| settings.turn(switch, on)),
        )
    };
    vec![
        choice(
            "pace",
            say::PACE,
            Pace::ALL.iter().copied().map(terms::pace).collect(),
            move || Pace::ALL.iter().position(|&pace| pace == setup().pace),
            move |index| app.set_options(Some(Pace::ALL[index]), None),
        ),
        choice(
            "language",
            say::LANGUAGE,
            Language::ALL.map(Language::own_name).into(),
            || Some(Language::current() as usize),
            move |index| {
                app.change_settings(&|settings| settings.language = Some(Language::ALL[index]))
            },
        ),
        choice(
            "theme",
            say::THEME,
            [say::THEME_DEVICE, say::THEME_LIGHT, say::THEME_DARK].map(Message::text).into(),
            move || Some(app.settings.read().theme as usize),
            move |index| app.change_settings(&|settings| settings.theme = Theme::ALL[index]),
        ),
        switch(Switch::Sound, say::SOUND, None),
        if feedback::can_vibrate() {
            switch(Switch::Vibration, say::VIBRATION, None)
        } else {
            nothing()
        },
        toggle(
            (say::AUTO_MOVE, Some(say::AUTO_MOVE_IS)),
            move || setup().auto_move,
            move |on| app.set_options(None, Some(on)),
        ),
        switch(Switch::ConfirmMoves, say::CONFIRM, Some(say::CONFIRM_IS)),
        switch(Switch::TableMode, say::TABLE, Some(say::TABLE_IS)),
        switch(Switch::LiveChances, say::LIVE_CHANCES, Some(say::LIVE_CHANCES_IS)),
    ]
}
