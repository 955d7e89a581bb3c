//! Links that carry a game, followed or pasted. One game stays one game.

use fastrand::Rng;
use pyk_client::components::game_row::RowLabel;
use pyk_client::data::helpers::{Helper, helpers_of, set_usual_helper};
use pyk_client::features::export::{self, Export};
use pyk_client::features::{games, import};
use pyk_client::testing::{Browser, Worker};
use pyk_client::{Effect, Notice, Screen, Sheet, StoreFault};
use pyk_game::{Game, ImportError, Pace, Person};
use pyk_rules::Colour;
use serde_json::json;

use crate::records::{duel, game, id, of_guests, person, play, record};
use crate::visitor::{Visitor, open, stocked, unheard};

fn follow(browser: &mut Browser, game: &Game) {
    browser.visit(&game.to_fragment());
}

fn paste(browser: &mut Browser, game: &Game) {
    browser.send(Sheet::Import);
    browser
        .send(import::Input::Paste(format!("Look (https://example.org/{}).", game.to_fragment())));
}

#[test]
fn a_shared_link_continues_the_game_on_another_device() {
    let mut here = open(&format!("#game/{}", id(1)), &[duel(1, "C")]);
    here.send(export::Input::Share(id(1)));
    assert_eq!(here.frame().route.sheet, Some(Sheet::Share));
    let link = here.view::<Export>().link.unwrap();
    here.send(export::Input::CopyLink);
    assert_eq!(here.told(), Notice::Copied);
    let is_copied = |effect| matches!(effect, Effect::Copy { text, .. } if text == link);
    assert!(here.take_effects().into_iter().any(is_copied));

    let fragment = link.strip_prefix("https://example.org/pyk/").unwrap();
    let mut there = Browser::at(fragment);
    assert_eq!((of_guests(there.shown()), there.frame().notice), (duel(1, "C"), None));
    there.visit(&fragment[..100]);
    assert_eq!(there.told(), Notice::BadLink(ImportError::DamagedLink));
}

#[test]
fn another_moment_of_a_game_is_told_of_shown_as_it_was_sent_and_counted_once() {
    for receive in [follow, paste] {
        for (plays, told) in [("C", Notice::SentEarlier), ("u", Notice::SentDiverged)] {
            let (own, sent) = (duel(1, "os"), duel(1, plays));
            let mut browser = open("#games", std::slice::from_ref(&own));
            receive(&mut browser, &sent);
            assert_eq!(browser.told(), told);
            assert_eq!(browser.shown().position(), sent.position());
            assert_eq!(browser.shown().pending(), sent.pending());

            browser.send(Screen::MyGames);
            receive(&mut browser, &sent);
            browser.send(Screen::MyGames);
            assert_eq!((browser.stored().len(), &browser.stored()[0]), (2, &own));
            assert_eq!(
                browser.rows().iter().filter(|row| row.labels == [RowLabel::Copy]).count(),
                1
            );
            assert_eq!(browser.data().games.catalogue().counted().count(), 1);
        }
    }
}

#[test]
fn a_later_moment_brings_the_open_game_up_to_date() {
    let mut browser = open(&format!("#game/{}", id(1)), &[duel(1, "C")]);
    follow(&mut browser, &duel(1, "os"));
    browser.settle();
    assert_eq!(browser.told(), Notice::SentLater);
    assert_eq!(
        (browser.shown().pops(), browser.stored().iter().map(of_guests).collect()),
        (2, vec![duel(1, "os")])
    );
}

#[test]
fn a_pasted_practice_link_opens_however_it_is_wrapped() {
    for text in [
        "https://example.org/pyk/#play?position=0,0,5,12/-/0,0,0,1/-+r&dice=3",
        "#1 puzzle! Try <https://example.org/#play?position=0,0,5,12/-/0,0,0,1/-%20r&dice=3>, by me",
        "  #play?position=0,0,5,12/-/0,0,0,1/- r&dice=3.\r\n",
        "(#play?position=0,0,5,12/-/0,0,0,1/-+r&seats=human,-,easy,-) really",
    ] {
        let mut browser = open("#games/import", &[]);
        browser.send(import::Input::Paste(text.into()));
        assert_eq!(browser.frame().notice, None, "{text}");
        assert_eq!(browser.shown().position().to_string(), "0,0,5,12/-/0,0,0,1/- r");
        assert!(browser.stored()[0].is_practice());
    }
    let mut browser = open("#games/import", &[]);
    browser.send(import::Input::Paste("#play?position=1".into()));
    assert!(matches!(browser.frame().notice, Some(Notice::BadPracticeLink(_))));
}

#[test]
fn a_pasted_address_opens_its_game_here_and_is_explained_elsewhere() {
    for screen in ["game", "review", "learn"] {
        let mut browser = open("#games/import", &[]);
        browser.send(import::Input::Paste(format!("https://example.org/pyk/#{screen}/{}", id(1))));
        assert_eq!(browser.told(), Notice::LocalAddress);
    }
    let mut browser = open("#games/import", &[duel(1, "C")]);
    browser.send(import::Input::Paste(format!("https://example.org/pyk/#game/{}/menu.", id(1))));
    assert_eq!(browser.shown().id(), id(1));
}

#[test]
fn a_pasted_link_opens_its_game_whether_that_is_new_or_known() {
    let mut browser = open("#games", &[]);
    for _ in 0..2 {
        paste(&mut browser, &duel(1, "C"));
        assert_eq!(browser.tab().fragment(), format!("#game/{}", id(1)));
        assert_eq!(
            (browser.frame().notice, browser.stored().iter().map(of_guests).collect()),
            (None, vec![duel(1, "C")])
        );
        browser.send(Screen::MyGames);
    }
}

#[test]
fn a_link_opens_on_a_full_store_too() {
    let mut browser = open("", &[]);
    browser.store.fault.set(Some(StoreFault::Full));
    follow(&mut browser, &duel(1, "C"));
    assert_eq!(of_guests(browser.shown()), duel(1, "C"));
    assert_eq!(browser.frame().unsaved, Some((StoreFault::Full, true)));
}

/// Red has moved, and Master is thinking.
fn waiting_for_a_bot() -> Browser {
    let fields =
        json!({ "seats": "human,-,master,-", "start": "0,0,5,12/-/0,0,3,9/- r", "queue": "1" });
    let mut browser = stocked(&[game(1, fields)]);
    browser.worker = Worker::Takes(5000);
    browser.open_tab(&format!("#game/{}", id(1)));
    browser.pick_when_asked("5-8");
    browser
}

#[test]
fn a_game_is_handed_on_only_once_the_bots_have_moved() {
    type Taken = fn(&mut Browser) -> Option<String>;
    let ways: [(_, Taken); 2] = [
        (export::Input::Share(id(1)), Browser::shared),
        (export::Input::Save(id(1)), Browser::downloaded),
    ];
    for (input, taken) in ways {
        let mut browser = waiting_for_a_bot();
        browser.send(Sheet::Menu);
        browser.send(input);
        assert_eq!(taken(&mut browser), None);
        browser.settle();
        let sent = pyk_game::import(taken(&mut browser).unwrap().as_bytes()).unwrap().next();
        assert_eq!(sent.unwrap().unwrap().phase().awaited(), Some(Colour::Red));
    }
}

#[test]
fn a_second_tap_waits_for_no_bot_and_leaving_ends_the_wait() {
    let mut browser = waiting_for_a_bot();
    browser.send(export::Input::Share(id(1)));
    browser.send(export::Input::Share(id(1)));
    assert!(browser.shared().is_some());
    browser.settle();
    assert_eq!(browser.shared(), None);

    let mut browser = waiting_for_a_bot();
    browser.send(export::Input::Share(id(1)));
    browser.send(Screen::Home);
    browser.send(Screen::Game(id(1)));
    browser.settle();
    assert_eq!(browser.shared(), None);
}

#[test]
fn any_number_of_copies_count_once_whichever_are_deleted() {
    let (mut browser, mut rng) = (open("#games", &[]), Rng::with_seed(1));
    for _ in 0..12 {
        let mut copy = duel(1, "C");
        play(&mut copy, 12, &mut rng);
        follow(&mut browser, &copy);
        assert_eq!(browser.data().games.catalogue().counted().count(), 1);
    }
    browser.send(Screen::MyGames);
    let copies = browser.stored();
    assert_eq!(copies.len(), 12);
    for copy in &copies[1..] {
        browser.send(games::Input::Delete(copy.id()));
        assert_eq!(browser.data().games.catalogue().counted().count(), 1);
    }
}

#[test]
fn an_old_moment_of_a_finished_game_is_not_offered_to_continue() {
    let moment = |plays| game(1, json!({ "start": "26,30,31,32/-/0,0,9,30/- r", "plays": plays }));
    let mut browser = open("", &[moment("c")]);
    follow(&mut browser, &moment(""));
    browser.send(Screen::Home);
    assert_eq!((browser.stored().len(), browser.data().games.recent()), (2, vec![]));
    assert_eq!(unheard(&browser).games.recent(), []);
}

#[test]
fn a_game_from_elsewhere_changes_no_setting_and_plays_no_move() {
    let fields = json!({ "rules": "mustMove", "start": "0,0,0,5/-/0,0,0,1/- r", "autoMove": true });
    let mut browser = open("#games", &[]);
    browser.import(&record(1, fields));
    browser.send(Screen::Game(id(1)));
    browser.settle();
    let (data, stored) = (browser.data(), browser.data().games.record(id(1)));
    assert_eq!(data.settings.pace_of(id(1), stored.as_deref()), Pace::Normal);
    assert!(browser.shown().turns().is_empty());

    set_usual_helper(Helper::AutoMove, true, &mut unheard(&browser).settings);
    browser.open_tab("#play?position=0,0,0,5/-/0,0,0,1/-+r");
    let (data, game) = (browser.data(), Some(browser.shown().id()));
    assert!(helpers_of(&Person::default(), game, &data.people, &data.settings).auto_move);
}

#[test]
fn a_little_one_is_one_on_the_other_device_too() {
    let mut sent = duel(1, "C");
    sent.update_people(|person| person.is_little = true);
    let mut here = open(&format!("#game/{}", id(1)), &[sent]);
    here.send(export::Input::Share(id(1)));
    let there = Browser::at(&here.shared().unwrap());
    assert!(there.shown().seats()[Colour::Red].person().unwrap().is_little);
}

#[test]
fn a_name_given_after_sharing_is_still_there_after_the_reply() {
    let mut named = duel(1, "C");
    named.change_seat(Colour::Red, person("Ola")).unwrap();
    let mut browser = open("#games", &[named]);
    follow(&mut browser, &duel(1, "os"));
    assert_eq!((browser.told(), browser.stored().len()), (Notice::SentLater, 1));
    assert_eq!(browser.shown().seats()[Colour::Red].name(), Some("Ola"));
}
