//! What a table shows unasked, and what only on request.

use pyk_client::Key;
use pyk_client::features::play::{Badge, Tap};
use pyk_client::testing::Browser;
use pyk_game::{DiceSource, GameId, Series, Setup};

use super::player::*;

#[test]
fn the_opening_plays_by_itself_and_counts_as_nobodys_play() {
    let seats = || "human,human,human,-".parse().unwrap();
    let mut browser = sit_down(Setup { seats: seats(), ..Setup::default() }, 3);
    browser.send(pyk_client::features::play::Input::Key(Key::Undo));
    browser.settle();
    let game = browser.stored();
    assert!(game.opening().unwrap().winner().is_some() && !game.has_person_popped());
    assert!(
        browser.table().hooks.tap == Tap::Pop && !browser.table().can_undo && !game.used_undo()
    );

    let mut browser =
        sit_down(Setup { seats: seats(), dice: DiceSource::Real, ..Setup::default() }, 3);
    browser.settle();
    assert_eq!(browser.game().opening().unwrap().pops(), []);
}

#[test]
fn a_hint_has_figures_only_when_it_is_asked_for_again() {
    let figures =
        |browser: &Browser| browser.table().offers.iter().filter_map(|it| it.chance).count();
    let mut browser = practise(&format!("{TWO_MOVES}&dice=33"));
    for mv in ["5-8", "1-4"] {
        browser.key(Key::Space);
        browser.key(Key::Hint);
        assert!(browser.table().shows_hint && figures(&browser) == 0);
        browser.key(Key::Hint);
        assert_eq!(figures(&browser), browser.table().offers.len());
        browser.play(mv);
    }
}

#[test]
fn a_game_of_a_series_has_the_score() {
    let series = Some(Series::new(GameId::new(9), 2, false));
    let seats = "human,-,easy,-".parse().unwrap();
    let mut browser = sit_down(Setup { seats, series, ..Setup::default() }, 3);
    browser.settle();
    assert_eq!(browser.table().badge, Some(Badge::Series([Some(0), None, Some(0), None])));
    while browser.table().hooks.tap != Tap::Results {
        browser.answer();
        browser.settle();
    }
    let winner = browser.game().winner().unwrap();
    browser.send(pyk_client::features::results::Input::Rematch);
    browser.settle();
    let Some(Badge::Series(wins)) = browser.table().badge else { panic!("no score") };
    assert_eq!((wins[winner.index()], wins.into_iter().flatten().sum()), (Some(1), 1));
    assert_eq!(browser.card(winner).wins, 1);
}
