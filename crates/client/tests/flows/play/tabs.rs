//! Saving, and two tabs on one game.

use pyk_client::Input::Stored;
use pyk_client::Notice;
use pyk_client::features::play::{Ask, Input};
use pyk_client::features::results;
use pyk_client::testing::Browser;
use pyk_client::{Key, Storage, StoreFault};

use super::player::*;

/// The first tab has popped. The second is in front, at the same game.
fn two_tabs(has_locks: bool) -> Browser {
    let mut browser = Browser::default();
    browser.has_locks = has_locks;
    browser.open_tab(&format!("#play?{TWO_MOVES}&dice=312&pace=instant"));
    browser.key(Key::Space);
    let address = browser.tab().fragment().to_owned();
    browser.open_tab(&address);
    browser
}

#[test]
fn a_second_tab_watches_and_plays_on_when_the_first_closes() {
    let mut browser = two_tabs(true);
    browser.play("12-15");
    assert!(browser.stored().turns().is_empty());
    browser.switch_to(0);
    browser.play("5-8");
    browser.close_tab();
    browser.switch_to(1);
    browser.key(Key::Space);
    assert_eq!(
        (browser.stored().pops(), browser.position().as_str()),
        (2, "0,0,8,12/-/0,0,0,1/- y")
    );
}

#[test]
fn without_locks_the_tab_that_moves_last_plays() {
    let mut browser = two_tabs(false);
    browser.play("5-8");
    browser.switch_to(0);
    assert_eq!(browser.table().ask, Ask::TakeOver);
    browser.send(Input::TakeOver);
    browser.key(Key::Space);
    browser.switch_to(1);
    assert_eq!((browser.table().ask, browser.game().pops()), (Ask::TakeOver, 2));
}

#[test]
fn a_game_deleted_elsewhere_is_stored_again_only_if_the_player_says_so() {
    for hears_of_it in [true, false] {
        let mut browser = practise(&format!("{TWO_MOVES}&dice=3"));
        browser.key(Key::Space);
        let key = format!("game:{}", browser.game().id());
        browser.store.remove(&key);
        if hears_of_it {
            browser.send(Stored(key.clone()));
        }
        browser.play("5-8");
        assert_eq!(browser.frame().notice, Some(Notice::DeletedElsewhere));
        assert_eq!((browser.table().ask, browser.store.get(&key)), (Ask::KeepOrLeave, None));

        browser.send(Input::Keep);
        browser.settle();
        browser.play("5-8");
        assert_eq!(browser.stored().turns().len(), 1);
    }
}

#[test]
fn a_save_that_is_damaged_during_play_is_not_overwritten() {
    let mut browser = practise(&format!("{TWO_MOVES}&dice=3"));
    browser.key(Key::Space);
    let key = format!("game:{}", browser.game().id());
    browser.store.set(&key, "{oops").unwrap();
    browser.play("5-8");
    assert!(matches!(browser.frame().notice, Some(Notice::SaveUnreadable(..))));
    browser.play("5-8");
    assert_eq!(
        (browser.stored().turns().len(), browser.store.get(&key).unwrap().as_str()),
        (1, "{oops")
    );
}

#[test]
fn a_full_store_stops_no_game_and_saving_resumes() {
    let mut browser = practise(&format!("{TWO_MOVES}&dice=3"));
    browser.store.fault.set(Some(StoreFault::Full));
    browser.key(Key::Space);
    assert_eq!(browser.frame().unsaved, Some((StoreFault::Full, true)));
    browser.store.fault.set(None);
    browser.play("5-8");
    assert_eq!((browser.frame().unsaved, browser.stored().turns().len()), (None, 1));
}

fn won_with_places_left() -> Browser {
    let mut browser = practise("position=26,30,31,32/0,0,0,20/0,0,9,30/-+r&dice=3&pace=instant");
    browser.key(Key::Space);
    browser.play("26-29");
    browser
}

#[test]
fn play_on_in_a_watching_tab_takes_the_game_over() {
    let mut browser = won_with_places_left();
    let address = browser.tab().fragment().to_owned();
    browser.open_tab(&address);
    browser.send(results::Input::PlayOn);
    assert_eq!((browser.table().ask, browser.stored().is_played_on()), (Ask::Pop, true));
}

#[test]
fn a_game_deleted_at_its_results_can_be_kept_too() {
    let mut browser = won_with_places_left();
    let key = format!("game:{}", browser.game().id());
    browser.store.remove(&key);
    browser.send(Stored(key));
    assert_eq!((browser.table().ask, browser.table().shows_results), (Ask::KeepOrLeave, false));
    browser.send(Input::Keep);
    assert!(browser.table().shows_results && browser.stored().winner().is_some());
}
