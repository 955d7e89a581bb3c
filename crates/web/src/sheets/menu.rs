use pyk_game::GameId;

use crate::app::App;
use crate::model::route::{Screen, Sheet};
use crate::model::settings::Switch;
use crate::text::{Message, say};
use crate::widgets::{Tag, button, div, fragment, live, nothing};

fn item(icon: &str, label: Message) -> Tag {
    button("item", icon, label)
}

pub fn menu(app: App, game: Option<GameId>) -> Tag {
    let sheet = |icon, label, sheet| item(icon, label).does(move || app.open_sheet(sheet));
    let screen = |icon, label, screen| item(icon, label).does(move || app.go(screen));
    let mute = move || {
        let is_on = app.is_on(Switch::Sound);
        let button = if is_on { item("sound", say::MUTE) } else { item("mute", say::UNMUTE) };
        button.does(move || app.change_settings(&|settings| settings.turn(Switch::Sound, !is_on)))
    };
    let install = app.can_install().then(|| item("save", say::INSTALL).does(move || app.install()));
    let everywhere = div("menu")
        .child(screen("home", say::NEW_GAME, Screen::Home))
        .child(sheet("help", say::HOW_TO_PLAY, Sheet::Help))
        .child(sheet("settings", say::SETTINGS, Sheet::Settings))
        .child(live(mute))
        .child(screen("list", say::MY_GAMES, Screen::MyGames))
        .child(screen("chart", say::STATISTICS, Screen::Statistics))
        .child(sheet("keys", say::KEYS, Sheet::Keys))
        .child(install.unwrap_or_else(nothing));
    let this_game = game.map_or_else(nothing, |id| {
        div("menu")
            .child(sheet("die", say::THE_DIE, Sheet::Dice))
            .child(sheet("flag", say::POSITION, Sheet::Position))
            .child(item("share", say::SHARE_GAME).does(move || app.share()))
            .child(item("save", say::SAVE_FILE).does(move || app.export(&[id])))
    });
    fragment(vec![everywhere, this_game])
}
