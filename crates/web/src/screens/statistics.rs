//! Each player's figures over all games, and the die's.

use leptos::prelude::*;

use super::screen_title;
use crate::app::App;
use crate::model::statistics::{Judging, PlayerFigures, dice_over_games, player_figures};
use crate::platform::clock;
use crate::platform::storage::LocalStore;
use crate::text::say;
use crate::widgets::{
    Tag, bar, dice_charts, div, fragment, heading, live, nothing, paragraph, subheading, tag,
};

/// With a thousand games to judge, drawing after each would take longer than the judging.
const REDRAW_EVERY: usize = 10;

pub fn statistics(app: App) -> Tag {
    let games_left = RwSignal::new(0_usize);
    let mut judging = None;
    clock::keep_doing(Box::new(move || {
        let catalogue = app.catalogue.read();
        let Some(catalogue) = catalogue.as_ref().filter(|_| !games_left.is_disposed()) else {
            return !games_left.is_disposed();
        };
        let judging = judging.get_or_insert_with(|| Judging::of(&catalogue.games, &LocalStore));
        let has_more = clock::slice(&mut || judging.step(&app.shelf.read(), &LocalStore));
        let rounded = judging.games_left().next_multiple_of(REDRAW_EVERY);
        if rounded != games_left.get() || !has_more {
            games_left.set(rounded);
        }
        has_more
    }));

    let players = move || {
        let working =
            if games_left.get() > 0 { paragraph("aside", say::JUDGING.text()) } else { nothing() };
        match app
            .catalogue
            .read()
            .as_ref()
            .map(|catalogue| player_figures(&catalogue.games, &LocalStore))
        {
            None => paragraph("aside", say::LOOKING.text()),
            Some(players) if players.is_empty() => paragraph("tile", say::NO_PLAYERS.text()),
            Some(players) => {
                fragment(vec![div("tiles").child(players.iter().map(player).collect()), working])
            }
        }
    };
    let dice = move || {
        let figures =
            app.catalogue.read().as_ref().map(|catalogue| dice_over_games(&catalogue.games));
        dice_charts(say::FROM_RANDOM, &figures.unwrap_or_default())
    };
    let content = div("sheaf")
        .child(screen_title("", say::STATISTICS))
        .child(heading(say::PLAYERS.text()))
        .child(paragraph("aside", say::STATISTICS_ARE.text()))
        .child(live(players))
        .child(heading(say::THE_DIE.text()))
        .child(live(dice));
    fragment(vec![bar(app, nothing()), content])
}

fn player(player: &PlayerFigures) -> Tag {
    let tile = div("tile").child(subheading(&player.name)).child(paragraph("", &player.tally));
    if player.history.is_empty() {
        return tile;
    }
    let percents: Vec<String> =
        player.history.iter().map(|percent| format!("{percent}%")).collect();
    let column =
        |percent: &String| tag("span", "column").attr("style", &format!("--size:{percent}"));
    tile.child(div("history").child(percents.iter().map(column).collect()))
        .child(paragraph("aside", &say::ACCURACY_OVER_TIME.with(&[&percents.join(", ")])))
}
