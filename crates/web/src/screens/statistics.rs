//! Each player's figures over all games, and the die's.

use leptos::prelude::*;

use super::screen_title;
use crate::app::App;
use crate::model::statistics::{Judging, PlayerFigures, dice_over_games, player_figures};
use crate::platform::clock;
use crate::platform::storage::LocalStore;
use crate::text::say;
use crate::widgets::{Bar, dice_charts, group, heading, live, nothing, paragraph, subheading};

/// With a thousand games to judge, drawing after each would take longer than the judging.
const REDRAW_EVERY: usize = 10;

#[component]
pub fn StatisticsScreen(app: App) -> impl IntoView {
    let games_left = RwSignal::new(0);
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
                vec![group("tiles", players.into_iter().map(player).collect()), working].into_any()
            }
        }
    };
    let dice = move || {
        let figures =
            app.catalogue.read().as_ref().map(|catalogue| dice_over_games(&catalogue.games));
        dice_charts(say::FROM_RANDOM, figures.unwrap_or_default()).into_any()
    };
    let content = vec![
        screen_title("", say::STATISTICS),
        heading(say::PLAYERS.text()),
        paragraph("aside", say::STATISTICS_ARE.text()),
        live(players),
        heading(say::THE_DIE.text()),
        live(dice),
    ];
    view! { <Bar app /> {group("sheaf", content)} }
}

fn player(player: PlayerFigures) -> AnyView {
    let mut content = vec![subheading(player.name), paragraph("", player.tally)];
    if !player.history.is_empty() {
        let percents: Vec<String> =
            player.history.iter().map(|percent| format!("{percent}%")).collect();
        let column = |percent: &String| {
            view! { <span class="column" style:--size=percent.clone() /> }.into_any()
        };
        content.push(group("history", percents.iter().map(column).collect()));
        content.push(paragraph("aside", say::ACCURACY_OVER_TIME.with(&[&percents.join(", ")])));
    }
    group("tile", content)
}
