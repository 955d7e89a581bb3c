//! What My games says.

mod common;

use pyk_bot::Level;
use pyk_client::components::game_row::GameRow;
use pyk_client::{ImportReport, Notice, StoreFault};
use pyk_game::{GameId, ImportError, Name, Person, RecordError, Seat, Seats, Timestamp};
use pyk_rules::{Colour, Rules};

fn said(notice: &Notice) -> String {
    common::text("en").notice(notice)
}

#[test]
fn an_import_says_how_many_games_were_kept_how_many_not_and_why() {
    let report = ImportReport {
        added: 5,
        extended: 4,
        known: 3,
        diverged: 2,
        not_kept: 8,
        fault: Some(StoreFault::Full),
        ..ImportReport::default()
    };
    assert_eq!(
        said(&Notice::Imported(Box::new(report))),
        "New games: 5. Brought up to date: 4. Already here: 3. \
         Played differently elsewhere, so kept as copies: 2. \
         Kept: 14. Not kept: 8, because the storage is full. \
         To make room, delete games and empty the bin."
    );
}

#[test]
fn extras_are_called_up_to_date_only_if_all_of_them_are() {
    let whole = ImportReport { has_extras: true, ..ImportReport::default() };
    let is_claimed = |report| said(&Notice::Imported(Box::new(report))).contains("are up to date");
    assert!(!is_claimed(ImportReport { extras_left_out: 1, ..whole.clone() }));
    assert!(!is_claimed(ImportReport { extras_fault: Some(StoreFault::Full), ..whole.clone() }));
    assert!(is_claimed(whole));
}

#[test]
fn a_refusal_names_the_limit_or_the_encoding() {
    for (error, cause) in [
        (RecordError::TooManySeatChanges.into(), "1000"),
        (pyk_game::import(b"{\"names\":[\"J\xF6rg\"]}").unwrap_err(), "Latin-1"),
        (ImportError::ExtrasTooLarge, "2 MB"),
    ] {
        let sentence = said(&Notice::BadImport(error));
        assert!(sentence.contains(cause), "{sentence}");
    }
}

#[test]
fn a_bot_that_beats_a_person_of_its_name_wins_as_its_colour() {
    let text = common::text("en");
    let facts = |name| {
        let person = Seat::Person(Person::named(Name::new(name).unwrap()));
        let row = GameRow {
            id: GameId::new(1),
            updated: Timestamp::default(),
            seats: Seats([person, Seat::Empty, Seat::Bot(Level::Normal), Seat::Empty]),
            rules: Rules::default(),
            players: Vec::new(),
            winner: Some(Colour::Yellow),
            is_over: true,
            pops: 1,
            labels: Vec::new(),
        };
        text.game_facts(&row, "today".into())
    };
    let robi = text.bot_name(Level::Normal);
    assert!(facts("Ola").starts_with(&format!("{robi} won!")));
    assert!(facts(&robi).starts_with("Yellow won!"));
}
