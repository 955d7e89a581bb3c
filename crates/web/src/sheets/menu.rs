use leptos::prelude::*;
use pyk_game::GameId;

use crate::app::App;
use crate::model::route::{Screen, Sheet};
use crate::model::settings::Switch;
use crate::platform::offline;
use crate::text::{Message, say};
use crate::widgets::{Button, group, live};

pub fn menu(app: App, game: Option<GameId>) -> Vec<AnyView> {
    let item = |icon, label: Message| Button::new("item", icon, label);
    let sheet = |icon, label, sheet| item(icon, label).does(move || app.open_sheet(sheet));
    let screen = |icon, label, screen| item(icon, label).does(move || app.go(screen));
    let mute = move || {
        let is_on = app.is_on(Switch::Sound);
        let button = if is_on { item("sound", say::MUTE) } else { item("mute", say::UNMUTE) };
        button.does(move || app.change_settings(&|settings| settings.turn(Switch::Sound, !is_on)))
    };
    let mut everywhere = vec![
        screen("home", say::NEW_GAME, Screen::Home),
        sheet("help", say::HOW_TO_PLAY, Sheet::Help),
        sheet("settings", say::SETTINGS, Sheet::Settings),
        live(mute),
        screen("list", say::MY_GAMES, Screen::MyGames),
        screen("chart", say::STATISTICS, Screen::Statistics),
        sheet("keys", say::KEYS, Sheet::Keys),
    ];
    if app.is_installable.get() || offline::is_ios_tab() {
        everywhere.push(item("save", say::INSTALL).does(move || app.install()));
    }
    let this_game = game.map(|id| {
        vec![
            sheet("die", say::THE_DIE, Sheet::Dice),
            sheet("flag", say::POSITION, Sheet::Position),
            item("share", say::SHARE_GAME).does(move || app.share()),
            item("save", say::SAVE_FILE).does(move || app.export(&[id])),
        ]
    });
    [everywhere].into_iter().chain(this_game).map(|items| group("menu", items)).collect()
}
