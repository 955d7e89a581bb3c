//! Stopping early, from the menu.

use pyk_client::Input::CloseSheet;
use pyk_client::features::menu::{self, Menu};
use pyk_client::features::play::{Badge, Input, Tap};
use pyk_client::features::results;
use pyk_client::speech::Line;
use pyk_client::testing::Browser;
use pyk_client::{Key, Sheet};
use pyk_game::{GameId, Series, Setup};
use pyk_rules::Colour::{Blue, Red, Yellow};

use super::player::*;

const YELLOW_LEADS: &str = "position=0,0,0,5/-/0,0,9,30/-+r&seats=human,-,easy,-&dice=2323";

fn offered(browser: &mut Browser) -> Option<bool> {
    browser.send(Sheet::Menu);
    let offered = browser.view::<Menu>().is_last_round;
    browser.send(CloseSheet);
    offered
}

fn call(browser: &mut Browser, on: bool) {
    assert_eq!(offered(browser), Some(!on));
    browser.send(Sheet::Menu);
    browser.send(menu::Input::LastRound(on));
    browser.settle();
}

fn take_a_turn(browser: &mut Browser) {
    browser.key(Key::Space);
    browser.key(Key::Pass);
}

#[test]
fn everyone_has_one_more_turn_and_then_the_results_come() {
    let mut browser = practise(YELLOW_LEADS);
    call(&mut browser, true);
    assert!(browser.frame().route.sheet.is_none());
    assert!(browser.heard().contains(&vec![Line::LastRound]));
    browser.reload();
    assert_eq!(browser.table().badge, Some(Badge::LastRound));
    take_a_turn(&mut browser);
    let table = browser.table();
    assert_eq!((table.hooks.tap, table.prompt, table.hooks.pops), (Tap::Results, Line::TimeUp, 2));
    assert_eq!((browser.stored().winner(), offered(&mut browser)), (Some(Yellow), None));
}

#[test]
fn it_can_be_taken_back_and_loses_no_pop() {
    let mut browser = practise(YELLOW_LEADS);
    browser.key(Key::Space);
    call(&mut browser, true);
    call(&mut browser, false);
    assert!(browser.heard().contains(&vec![Line::LastRoundCancelled]));
    browser.play("5-7");
    assert_eq!((browser.table().hooks.tap, browser.table().hooks.pops), (Tap::Pop, 2));
    assert_eq!(browser.table().badge, Some(Badge::DiceAreSet));
}

#[test]
fn it_stops_a_race_for_places_and_the_winner_stays() {
    let mut browser = practise("position=26,30,31,32/0,0,0,20/0,0,9,30/-+r&dice=311");
    browser.key(Key::Space);
    browser.play("26-29");
    browser.send(results::Input::PlayOn);
    browser.settle();
    call(&mut browser, true);
    for colour in [Blue, Yellow] {
        assert_eq!(browser.table().turn, colour);
        take_a_turn(&mut browser);
    }
    assert_eq!((browser.table().hooks.tap, browser.stored().winner()), (Tap::Results, Some(Red)));
}

#[test]
fn a_watching_tab_cannot_call_it_and_sees_it_end() {
    let mut browser = practise(YELLOW_LEADS);
    let address = browser.tab().fragment().to_owned();
    let watcher = browser.open_tab(&address);
    assert_eq!(offered(&mut browser), None);
    browser.switch_to(0);
    call(&mut browser, true);
    take_a_turn(&mut browser);
    browser.switch_to(watcher);
    assert_eq!(browser.table().hooks.tap, Tap::Results);
}

#[test]
fn the_ladder_has_none() {
    for is_ladder in [false, true] {
        let series = Some(Series::new(GameId::new(9), 2, is_ladder));
        let seats = "human,-,easy,-".parse().unwrap();
        let mut browser = sit_down(Setup { seats, series, ..Setup::default() }, 1);
        browser.dice.load("51");
        browser.send(Input::Key(Key::Space));
        browser.settle();
        assert_eq!(offered(&mut browser).is_none(), is_ladder);
    }
}
