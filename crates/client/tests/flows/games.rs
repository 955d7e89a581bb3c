//! The lists of My games.

use pyk_client::components::game_row::RowLabel;
use pyk_client::data::games::game_key;
use pyk_client::data::settings::Theme;
use pyk_client::features::games::{self, MyGames, Section};
use pyk_client::testing::Browser;
use pyk_client::{Effect, Input, Reply, Screen, Storage};
use pyk_game::Game;
use serde_json::json;

use crate::records::{duel, game, id, won};
use crate::visitor::{Visitor, file_of, open, stocked, unstarted};

fn finished(count: u64) -> Vec<Game> {
    (1..=count).map(|number| won(number, "Ola", "Jan")).collect()
}

#[test]
fn games_are_listed_latest_first_with_their_labels_and_places() {
    let places = include_str!("../../../game/tests/fixtures/format-2/places.json");
    let places = Game::from_json(places).unwrap();
    let marked = game(3, json!({ "practice": true, "hints": true, "undone": true }));
    let browser = open("#games", &[marked, won(1, "Ola", "Jan"), duel(2, "o"), places.clone()]);
    let rows = browser.rows();
    assert_eq!(browser.listed()[..2], [id(2), id(3)]);
    assert_eq!(rows[1].labels, [RowLabel::Practice, RowLabel::Hints, RowLabel::Undo]);
    assert_eq!((rows[0].screen(), rows[0].players[0].place), (Screen::Game(id(2)), None));

    let row = rows.iter().find(|row| row.id == places.id()).unwrap();
    let order: Vec<_> = row.players.iter().map(|one| (one.place.unwrap(), one.colour)).collect();
    let standings: Vec<_> = places.places().iter().map(|one| (one.place, one.side)).collect();
    assert_eq!((order, row.screen()), (standings, Screen::Review(places.id())));
    assert!(row.labels.contains(&RowLabel::SeatChanged));
}

#[test]
fn a_lengthened_list_is_as_long_after_back() {
    let mut browser = open("#games", &finished(50));
    assert_eq!(browser.listed().len(), 20);
    browser.send(games::Input::ShowMore(Section::Finished));
    browser.send(Screen::Game(id(33)));
    browser.back();
    assert_eq!(browser.listed(), (1..=40).map(id).collect::<Vec<_>>());
    browser.send(games::Input::ShowMore(Section::Finished));
    assert!(!browser.view::<MyGames>().finished.has_more);
}

/// How often the store is read until My games shows its first list, which must be the right one.
fn reads_until_listed(browser: &Browser) -> usize {
    let before = browser.store.reads.get();
    let mut app = unstarted(browser);
    let mut effects =
        app.update(Input::Address { fragment: "#games".into(), is_over_its_screen: false });
    while app.view::<MyGames>().unwrap().is_looking {
        if let Effect::Wake { ticket, .. } = effects.remove(0) {
            effects.extend(app.update(Input::Reply(ticket, Reply::Woke)));
        }
    }
    let page = app.view::<MyGames>().unwrap().finished;
    assert!(page.has_more && page.rows.iter().map(|row| row.id).eq((1..=20).map(id)));
    browser.store.reads.get() - before
}

#[test]
fn my_games_opens_with_as_little_work_for_many_games_as_for_few() {
    let [few, many] = [100, 1000].map(|count| reads_until_listed(&open("", &finished(count))));
    assert_eq!(few, many);
}

#[test]
fn without_the_caches_the_latest_games_are_still_the_first_to_be_listed() {
    assert!(reads_until_listed(&stocked(&finished(1500))) < 2 * 1500);
}

#[test]
fn another_tabs_import_costs_the_same_however_many_games_are_here() {
    let reads = |count| {
        let mut browser = open("#games", &finished(count));
        browser.open_tab("#games");
        let before = browser.store.reads.get();
        browser.import(&file_of(&(5001..5100).map(|n| duel(n, "o")).collect::<Vec<_>>()));
        browser.switch_to(0);
        browser.settle();
        assert_eq!(browser.listed()[0], id(5001));
        browser.store.reads.get() - before
    };
    assert_eq!(reads(30), reads(500));
}

#[test]
fn a_pop_leaves_the_catalogue_alone_and_a_win_does_not() {
    let mut browser = Browser::at("#play?position=20,30,31,32/-/0,0,0,1/-+r&dice=63&pace=instant");
    let catalogue = |browser: &Browser| {
        let catalogue = browser.data().games.catalogue();
        (catalogue.revision(), catalogue.all().next().unwrap().pops)
    };
    let before = catalogue(&browser);
    for (mv, expected) in [("20-26", before), ("26-29", (before.0 + 1, 2))] {
        browser.pop_when_asked();
        browser.pick_when_asked(mv);
        assert_eq!(catalogue(&browser), expected);
    }
}

#[test]
fn a_game_that_is_left_is_listed_as_it_stands() {
    let mut browser = open("#games", &[duel(1, "C")]);
    browser.send(Screen::Game(id(1)));
    browser.pick_when_asked("5-8");
    browser.pop_when_asked();
    browser.back();
    assert_eq!(browser.rows()[0].pops, 2);
}

#[test]
fn a_page_that_was_frozen_catches_up() {
    let mut browser = open("#games", &finished(2));
    browser.store.remove(&game_key(id(1)));
    browser.store.set(&game_key(id(3)), &won(3, "Ola", "Jan").to_json()).unwrap();
    browser.store.set("setting:theme", "dark").unwrap();
    browser.send(Input::Returned);
    assert_eq!(browser.listed(), [id(2), id(3)]);
    assert_eq!(browser.data().settings.theme, Theme::Dark);
}

#[test]
fn dates_are_written_by_the_browsers_own_tag_for_the_language_in_use() {
    for (tags, chosen, locale) in [
        (&["en-GB", "en"][..], "", "en-GB"),
        (&["en-GB", "de-AT"], "de", "de-AT"),
        (&["en-GB"], "pl", "pl"),
        (&["fr-FR"], "", "en"),
        (&["en-US@posix"], "", "en"),
    ] {
        let mut browser = stocked(&[]);
        browser.device.languages = tags.iter().map(|&tag| tag.into()).collect();
        browser.store.set("setting:language", chosen).unwrap();
        browser.open_tab("#games");
        assert_eq!(browser.view::<MyGames>().locale, locale);
    }
}
