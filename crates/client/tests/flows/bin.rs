//! Deleting games, and bringing them back.

use pyk_client::data::games::game_key;
use pyk_client::features::bin::{self, Bin};
use pyk_client::features::games;
use pyk_client::testing::Browser;
use pyk_client::{Input, Notice, Remedy, Screen, Sheet, Storage, StoreFault};
use pyk_game::GameId;

use crate::records::{DAY, NOON, duel, id, won};
use crate::visitor::{Visitor, file_of, open, unheard};

fn binned(browser: &mut Browser) -> Vec<(GameId, u64)> {
    browser.send(Sheet::Bin);
    browser.view::<Bin>().games.rows.iter().map(|row| (row.id, row.days_left)).collect()
}

fn restore(browser: &mut Browser, id: GameId) {
    browser.send(Input::Remedy(Remedy::Restore(vec![id])));
}

#[test]
fn the_notice_brings_back_all_that_was_deleted_while_it_stood() {
    let games = [duel(1, "C"), duel(2, "C"), duel(3, "C")];
    let mut browser = open("#games", &games);
    browser.send(games::Input::Delete(id(1)));
    browser.send(games::Input::Delete(id(2)));
    assert_eq!((browser.listed(), browser.in_bin()), (vec![id(3)], 2));
    browser.send(Input::Remedy(browser.told().remedy().unwrap()));
    assert_eq!((browser.stored(), browser.in_bin()), (games.to_vec(), 0));
    assert_eq!(browser.listed().len(), 3);
}

#[test]
fn a_deleted_game_can_be_brought_back_for_30_days() {
    let mut browser = open("#games", &[won(1, "Ola", "Jan"), duel(2, "C")]);
    browser.store.set(&format!("notes:{}", id(2)), "of that game").unwrap();
    browser.send(games::Input::Delete(id(2)));
    browser.clock.set(NOON + DAY);
    browser.send(games::Input::Delete(id(1)));
    for day in [7, 14, 21, 28, 29] {
        browser.clock.set(NOON + day * DAY);
        browser.reload();
    }
    assert_eq!(binned(&mut browser), [(id(1), 2), (id(2), 1)]);

    for day in [30, 31] {
        browser.clock.set(NOON + day * DAY);
        browser.reload();
    }
    assert_eq!(binned(&mut browser), [(id(1), 1)]);
    assert!(!browser.store.keys().iter().any(|key| key.ends_with(&id(2).to_string())));
    restore(&mut browser, id(1));
    assert_eq!((browser.stored(), binned(&mut browser)), (vec![won(1, "Ola", "Jan")], vec![]));
}

#[test]
fn a_full_store_still_deletes_and_emptying_the_bin_makes_room() {
    let mut browser = open("#games", &[duel(1, "C"), duel(2, "C")]);
    for key in browser.store.keys().iter().filter(|key| key.starts_with("cache:")) {
        browser.store.remove(key);
    }
    browser.store.room.set(Some(browser.store.bytes()));
    browser.send(games::Input::Delete(id(1)));
    browser.reload();
    assert_eq!(binned(&mut browser), [(id(1), 30)]);
    assert_eq!(browser.import(&file_of(&[duel(3, "C")])).not_kept, 1);

    browser.send(Sheet::Bin);
    browser.send(bin::Input::Empty);
    assert_eq!(browser.told(), Notice::BinEmptied);
    assert_eq!(browser.import(&file_of(&[duel(3, "C")])).added, 1);
    restore(&mut browser, id(1));
    assert_eq!((browser.told(), browser.listed()), (Notice::Restored(0), vec![id(2), id(3)]));
}

#[test]
fn a_game_that_finds_no_room_stays_where_it_is_and_that_is_said() {
    let mut browser = open("#games", &[duel(1, "C"), duel(2, "C")]);
    browser.send(games::Input::Delete(id(1)));
    browser.store.fault.set(Some(StoreFault::Full));
    restore(&mut browser, id(1));
    assert_eq!(browser.told(), Notice::StaysInBin(StoreFault::Full));
    browser.send(games::Input::Delete(id(2)));
    assert_eq!(browser.told(), Notice::NotDeleted(StoreFault::Full));
    browser.reload();
    assert_eq!((browser.listed(), binned(&mut browser)), (vec![id(2)], vec![(id(1), 30)]));
}

#[test]
fn a_game_that_was_never_stored_can_be_brought_back_too() {
    let mut browser = open("", &[]);
    browser.store.fault.set(Some(StoreFault::Blocked));
    browser.visit(&duel(1, "C").to_fragment());
    browser.send(Screen::MyGames);
    browser.send(games::Input::Delete(id(1)));
    assert_eq!((browser.listed(), binned(&mut browser)), (vec![], vec![(id(1), 30)]));
    restore(&mut browser, id(1));
    assert_eq!(browser.listed(), [id(1)]);
}

#[test]
fn a_damaged_save_goes_to_the_bin_and_comes_back_as_it_was() {
    let mut browser = open("#games", &[]);
    browser.store.set(&game_key(id(1)), "{oops").unwrap();
    browser.reload();
    browser.send(games::Input::Delete(id(1)));
    assert_eq!(binned(&mut browser), [(id(1), 30)]);
    restore(&mut browser, id(1));
    assert_eq!(browser.store.get(&game_key(id(1))).as_deref(), Some("{oops"));
}

#[test]
fn a_game_that_is_saved_or_imported_again_leaves_the_bin() {
    let mut browser = open("#games", &[duel(1, "C"), duel(2, "C")]);
    browser.send(games::Input::Delete(id(1)));
    browser.send(games::Input::Delete(id(2)));
    browser.import(&file_of(&[duel(1, "C")]));
    assert_eq!((browser.listed(), browser.in_bin()), (vec![id(1)], 1));
    unheard(&browser).games.save(&duel(2, "o"));
    browser.reload();
    assert_eq!((browser.listed().len(), browser.in_bin()), (2, 0));
}

#[test]
fn deleting_a_shorter_copy_does_not_push_the_longer_out_of_the_bin() {
    let mut browser = open("#games", &[duel(1, "os")]);
    browser.send(games::Input::Delete(id(1)));
    browser.import(&file_of(&[duel(1, "C")]));
    browser.send(games::Input::Delete(browser.listed()[0]));
    assert_eq!(binned(&mut browser).len(), 2);
    restore(&mut browser, id(1));
    assert_eq!(browser.stored(), [duel(1, "os")]);
}

#[test]
fn another_tab_sees_the_game_go_to_the_bin() {
    let mut browser = open("#games", &[duel(1, "C")]);
    browser.open_tab("#games");
    browser.send(games::Input::Delete(id(1)));
    browser.switch_to(0);
    browser.settle();
    assert_eq!((browser.listed(), browser.in_bin()), (vec![], 1));
}

#[test]
fn back_to_a_game_in_the_bin_offers_to_bring_it_back() {
    let mut browser = open(&format!("#game/{}", id(1)), &[duel(1, "C")]);
    browser.send(Screen::MyGames);
    browser.send(games::Input::Delete(id(1)));
    browser.back();
    assert_eq!(browser.told(), Notice::GameInBin(id(1)));
    browser.send(browser.told().remedy().unwrap());
    assert_eq!((browser.told(), browser.listed()), (Notice::Restored(1), vec![id(1)]));
}

#[test]
fn a_clock_that_is_a_year_ahead_or_behind_empties_no_bin() {
    for (deleted, looked) in [(NOON, NOON + 365 * DAY), (NOON - 365 * DAY, NOON)] {
        let mut browser = open("#games", &[duel(1, "C")]);
        browser.clock.set(deleted);
        browser.send(games::Input::Delete(id(1)));
        browser.clock.set(looked);
        browser.reload();
        assert_eq!(binned(&mut browser), [(id(1), 23)]);
    }
}

#[test]
fn a_game_whose_room_was_taken_meanwhile_is_back_or_still_in_the_bin() {
    for spare in [0, 1] {
        let mut browser = open("#games", &[duel(1, "C")]);
        browser.send(games::Input::Delete(id(1)));
        for key in browser.store.keys().iter().filter(|key| !key.starts_with("bin:")) {
            browser.store.remove(key);
        }
        browser.store.room.set(Some(browser.store.bytes() + spare));
        restore(&mut browser, id(1));
        assert_eq!(
            browser.told(),
            [Notice::StaysInBin(StoreFault::Full), Notice::Restored(1)][spare]
        );
        browser.reload();
        assert_eq!((browser.listed().len(), browser.in_bin()), (spare, 1 - spare));
    }
}
