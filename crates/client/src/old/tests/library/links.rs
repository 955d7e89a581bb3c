use pyk_client::library::{LibraryInput, Mark};
use pyk_client::notice::{LibraryNotice, Notice};
use pyk_client::testing::Browser;
use pyk_client::{Effect, Screen, Sheet};
use pyk_game::{Game, ImportError};

use crate::games::{duel, id};
use crate::visitor::{Visitor, open};

fn follow(browser: &mut Browser, game: &Game) {
    browser.visit(&game.to_fragment());
}

fn paste(browser: &mut Browser, game: &Game) {
    browser.send(Sheet::Import);
    browser
        .send(LibraryInput::Paste(format!("Look (https://example.org/{}).", game.to_fragment())));
}

fn shown(browser: &Browser) -> &Game {
    browser.client().table().unwrap().game()
}

#[test]
fn a_shared_link_continues_the_game_on_another_device() {
    let mut here = open(&format!("#game/{}", id(1)), &[duel(1, "C")]);
    here.send(LibraryInput::Share(id(1)));
    assert_eq!(here.client().context().route.sheet, Some(Sheet::Share));
    let link = here.library().link().unwrap().to_owned();
    here.send(LibraryInput::CopyLink);
    assert_eq!(here.told(), LibraryNotice::Copied);
    let is_copied = |effect| matches!(effect, Effect::Copy { text, .. } if text == link);
    assert!(here.take_effects().into_iter().any(is_copied));

    let fragment = link.strip_prefix("https://example.org/pyk/").unwrap();
    let mut there = Browser::at(fragment);
    assert_eq!((shown(&there), there.notice()), (&duel(1, "C"), None));
    there.visit(&fragment[..200]);
    assert_eq!(there.told(), LibraryNotice::BadLink(ImportError::DamagedLink));
}

#[test]
fn another_moment_of_a_game_is_told_of_shown_as_it_was_sent_and_counted_once() {
    for receive in [follow, paste] {
        for (plays, told) in [("C", LibraryNotice::SentEarlier), ("u", LibraryNotice::SentDiverged)]
        {
            let (own, sent) = (duel(1, "os"), duel(1, plays));
            let mut browser = open("#games", std::slice::from_ref(&own));
            receive(&mut browser, &sent);
            assert_eq!(browser.told(), told);
            assert_eq!(shown(&browser).position(), sent.position());
            assert_eq!(shown(&browser).pending(), sent.pending());

            browser.send(Screen::MyGames);
            receive(&mut browser, &sent);
            browser.send(Screen::MyGames);
            assert_eq!((browser.stored().len(), &browser.stored()[0]), (2, &own));
            assert_eq!(browser.rows().iter().filter(|row| row.marks == [Mark::Copy]).count(), 1);
            assert_eq!(browser.client().context().catalogue.counted().count(), 1);
        }
    }
}

#[test]
fn a_later_moment_brings_the_open_game_up_to_date() {
    let mut browser = open(&format!("#game/{}", id(1)), &[duel(1, "C")]);
    follow(&mut browser, &duel(1, "os"));
    browser.settle();
    assert_eq!(browser.told(), LibraryNotice::SentLater);
    assert_eq!((shown(&browser).pops(), browser.stored()), (2, vec![duel(1, "os")]));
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
        browser.send(LibraryInput::Paste(text.into()));
        assert_eq!(browser.notice(), None, "{text}");
        assert_eq!(shown(&browser).position().to_string(), "0,0,5,12/-/0,0,0,1/- r");
        assert!(browser.stored()[0].is_practice());
    }
    let mut browser = open("#games/import", &[]);
    browser.send(LibraryInput::Paste("#play?position=1".into()));
    assert!(matches!(browser.notice(), Some(Notice::BadPracticeLink(_))));
}

#[test]
fn a_pasted_address_opens_its_game_here_and_is_explained_elsewhere() {
    for screen in ["game", "review", "learn"] {
        let mut browser = open("#games/import", &[]);
        browser.send(LibraryInput::Paste(format!("https://example.org/pyk/#{screen}/{}", id(1))));
        assert_eq!(browser.told(), LibraryNotice::LocalAddress);
    }
    let mut browser = open("#games/import", &[duel(1, "C")]);
    browser.send(LibraryInput::Paste(format!("https://example.org/pyk/#game/{}/menu.", id(1))));
    assert_eq!(shown(&browser).id(), id(1));
}
