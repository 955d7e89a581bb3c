//! Updates, installing, and keeping the storage.

use pyk_client::features::install::{Input, Install};
use pyk_client::speech::Announcement;
use pyk_client::testing::Browser;
use pyk_client::{Effect, Key, Safari, Sheet, StoreFault};

use crate::play::player::*;

const LAST_MOVE: &str = "#play?position=26,30,31,32/-/0,0,0,1/-+r&dice=3&pace=instant";

fn on(safari: Option<Safari>, prompts_to_persist: bool) -> Browser {
    let mut browser = Browser::default();
    (browser.device.safari, browser.device.prompts_to_persist) = (safari, prompts_to_persist);
    browser.open_tab("");
    browser.send(Input::Persisted(false));
    browser.settle();
    browser
}

fn win_a_game(browser: &mut Browser) {
    browser.visit(LAST_MOVE);
    browser.key(Key::Space);
    browser.play("26-29");
}

fn count(browser: &mut Browser, effect: &Effect) -> usize {
    browser.take_effects().iter().filter(|&other| other == effect).count()
}

#[test]
fn an_update_is_announced_once_and_not_offered_while_a_game_is_unsaved() {
    let mut browser = Browser::at(LAST_MOVE);
    browser.send(Input::UpdateWaits);
    browser.send(Input::UpdateWaits);
    assert_eq!(count(&mut browser, &Effect::Announce(Announcement::UpdateWaits)), 1);
    browser.store.fault.set(Some(StoreFault::Full));
    browser.key(Key::Space);
    assert!(!browser.view::<Install>().can_update);
    browser.store.fault.set(None);
    browser.play("26-29");
    assert!(browser.view::<Install>().can_update);
}

#[test]
fn install_takes_the_browsers_offer_once_and_otherwise_explains() {
    let mut browser = on(None, false);
    assert!(!browser.view::<Install>().can_install);
    browser.send(Input::Installable(true));
    assert!(browser.view::<Install>().can_install);
    browser.send(Input::Install);
    assert_eq!(count(&mut browser, &Effect::Install), 1);
    assert!(!browser.view::<Install>().can_install);

    let mut safari = on(Some(Safari::Tab), false);
    safari.send(Input::Install);
    assert_eq!(safari.frame().route.sheet, Some(Sheet::Install));
}

#[test]
fn each_new_game_asks_to_keep_the_storage_until_it_is_granted_but_a_user_is_asked_once() {
    for (prompts, askings) in [(false, 2), (true, 1)] {
        let mut browser = on(None, prompts);
        assert_eq!(count(&mut browser, &Effect::AskToPersist), 0, "nothing to keep yet");
        win_a_game(&mut browser);
        win_a_game(&mut browser);
        assert_eq!(count(&mut browser, &Effect::AskToPersist), askings);
        browser.send(Input::Persisted(true));
        win_a_game(&mut browser);
        assert_eq!(count(&mut browser, &Effect::AskToPersist), 0);
    }
}

#[test]
fn a_tab_of_safari_urges_installing_after_a_game_and_two_weeks_after_later() {
    let mut browser = on(Some(Safari::Tab), false);
    let urges = |browser: &Browser| browser.view::<Install>().urges_installing;
    assert!(!urges(&browser));
    win_a_game(&mut browser);
    assert!(urges(&browser));
    browser.send(Input::Later);
    browser.run_for(13 * 86_400_000);
    assert!(!urges(&browser));
    browser.run_for(86_400_000);
    assert!(urges(&browser));
    browser.send(Input::Persisted(true));
    assert!(!urges(&browser));
}

#[test]
fn only_safaris_app_offers_pasting_and_only_while_it_is_empty() {
    assert!(!on(Some(Safari::Tab), false).view::<Install>().offers_pasting);
    let mut browser = on(Some(Safari::App), false);
    assert!(browser.view::<Install>().offers_pasting);
    win_a_game(&mut browser);
    assert!(!browser.view::<Install>().offers_pasting);
}
