use pyk_client::Input::CloseSheet;
use pyk_client::Notice;
use pyk_client::testing::Browser;
use pyk_client::{Key, Route, Screen, Sheet, Storage};

use super::player::*;

fn route(browser: &Browser) -> Route {
    browser.frame().route
}

/// The first screen, and after it a game with a pop.
fn in_a_game() -> Browser {
    let mut browser = Browser::at("");
    browser.visit(&format!("#play?{TWO_MOVES}&dice=3&pace=instant"));
    browser.key(Key::Space);
    browser
}

#[test]
fn a_practice_link_leaves_the_address_and_is_opened_once() {
    let mut browser = in_a_game();
    assert_eq!(browser.tab().fragment(), format!("#game/{}", browser.game().id()));
    browser.reload();
    assert_eq!(browser.game().pops(), 1);
    assert_eq!(browser.store.keys().iter().filter(|key| key.starts_with("game:")).count(), 1);
}

#[test]
fn a_closed_sheet_leaves_no_step_in_the_history() {
    let mut browser = in_a_game();
    browser.send(Sheet::Menu);
    browser.send(Sheet::Settings);
    browser.reload();
    assert_eq!(route(&browser).sheet, Some(Sheet::Settings));
    browser.send(CloseSheet);
    browser.back();
    assert_eq!(route(&browser), Route::default());
}

#[test]
fn back_from_a_screen_that_the_menu_opened_returns_without_the_menu() {
    let mut browser = in_a_game();
    let game = route(&browser);
    browser.send(Sheet::Menu);
    browser.send(Screen::MyGames);
    assert!(browser.data().games.current().is_none());
    browser.back();
    assert_eq!(route(&browser), game);
}

#[test]
fn an_address_that_leads_nowhere_is_told_and_changes_nothing() {
    let mut browser = in_a_game();
    let before = browser.tab().fragment().to_owned();
    for (fragment, notice) in [
        ("#nowhere", Notice::NoSuchPage("nowhere".into())),
        ("#puzzles/2027-13-01", Notice::NoSuchDate("2027-13-01".into())),
        ("#review/00000000000000aa", Notice::NoSuchGame),
    ] {
        browser.visit(fragment);
        assert_eq!(browser.frame().notice, Some(notice));
        assert_eq!((browser.tab().fragment(), browser.game().pops()), (before.as_str(), 1));
    }
}
