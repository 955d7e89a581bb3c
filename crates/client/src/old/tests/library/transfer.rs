use pyk_client::library::{Intake, LibraryInput};
use pyk_client::notice::LibraryNotice;
use pyk_client::shelf::game_key;
use pyk_client::table::TableInput;
use pyk_client::{Effect, Sheet, Storage, StoreFault};
use pyk_game::{Game, ImportError, RecordError, export};

use crate::games::{duel, id, won};
use crate::visitor::{Visitor, file_of, open, stocked, unstarted};

#[test]
fn one_game_or_all_go_to_another_device_without_duplicates() {
    let games = [won(1, "Ola", "Jan"), duel(2, "C")];
    let (mut here, mut there) = (open("#games", &games), open("#games", &[]));
    here.send(LibraryInput::Export(id(1)));
    assert_eq!(there.import(&here.downloaded().unwrap()), Intake { added: 1, ..Intake::default() });
    here.send(LibraryInput::ExportAll);
    let intake = there.import(&here.downloaded().unwrap());
    assert_eq!(intake, Intake { added: 1, known: 1, ..Intake::default() });
    assert_eq!((there.stored(), there.tab().fragment()), (games.to_vec(), "#games"));
    assert_eq!(there.listed(), [id(2), id(1)]);
}

#[test]
fn of_two_copies_the_longer_is_kept_or_both_if_they_diverge() {
    let mut browser = open("#games", &[duel(1, "o")]);
    for (plays, intake, pops) in [
        ("C", Intake { known: 1, ..Intake::default() }, vec![1]),
        ("os", Intake { extended: 1, ..Intake::default() }, vec![2]),
        ("u", Intake { diverged: 1, ..Intake::default() }, vec![2, 1]),
        ("u", Intake { known: 1, ..Intake::default() }, vec![2, 1]),
    ] {
        assert_eq!(browser.import(&duel(1, plays).to_json()), intake, "{plays}");
        assert_eq!(browser.stored().iter().map(Game::pops).collect::<Vec<_>>(), pops);
    }
}

#[test]
fn an_import_overwrites_no_damaged_save_doubles_nothing_and_names_what_it_refuses() {
    let mut browser = open("#games", &[]);
    browser.store.set(&game_key(id(1)), "{oops").unwrap();
    let intake =
        browser.import(&export(&[duel(1, "C").to_json(), duel(1, "C").to_json(), "7".into()]));
    assert_eq!((intake.added, intake.known, intake.refused), (1, 1, 1));
    assert_eq!(intake.first_refusal, Some(RecordError::NotAGame));
    assert!(browser.notice().unwrap().is_problem());
    assert_eq!(browser.store.get(&game_key(id(1))).as_deref(), Some("{oops"));
}

#[test]
fn what_gives_no_game_is_refused_with_its_cause_and_the_sheet_stays() {
    let mut browser = open("#games/import", &[]);
    let illegal = duel(1, "o").to_json().replace(r#""plays":"o""#, r#""plays":"oa""#);
    for (file, cause) in [
        ("", ImportError::Empty),
        ("Dear diary", ImportError::Unrecognised),
        (&illegal[..100], RecordError::CutShort.into()),
        (&illegal, RecordError::IllegalPlay(2).into()),
    ] {
        browser.send(LibraryInput::ImportFile(Some(file.into())));
        assert_eq!(browser.told(), LibraryNotice::BadImport(cause));
    }
    browser.send(LibraryInput::ImportFile(None));
    assert_eq!(browser.told(), LibraryNotice::FileUnreadable);
    assert_eq!(browser.client().context().route.sheet, Some(Sheet::Import));
    assert_eq!(browser.stored(), []);
}

#[test]
fn an_import_into_a_full_store_says_how_many_games_were_kept() {
    let games: Vec<Game> = (1..=60).map(|number| duel(number, "o")).collect();
    let mut browser = open("#games", &games[59..]);
    browser.store.room.set(Some(12_000));
    let intake = browser.import(&file_of(&games));
    assert!(browser.notice().unwrap().is_problem());
    assert_eq!((intake.fault, intake.known), (Some(StoreFault::Full), 1));
    assert!(intake.added > 20 && intake.not_kept > 20);
    assert_eq!(intake.kept() + intake.not_kept, 60);
    assert_eq!(browser.client().context().catalogue.all().count(), intake.kept());
    browser.reload();
    assert_eq!(browser.stored().len(), intake.kept());
}

#[test]
fn a_large_import_goes_in_slices_and_is_whole() {
    let games: Vec<Game> = (1..=2100).map(|number| duel(number, "o")).collect();
    let mut browser = open("#games", &[]);
    browser.take_effects();
    assert_eq!(browser.import(&file_of(&games)).added, 2100);
    let effects = browser.take_effects();
    assert!(effects.iter().filter(|one| matches!(one, Effect::Wake { .. })).count() > 2);
    assert_eq!(browser.stored(), games);
}

#[test]
fn export_all_says_when_there_are_no_games_and_what_it_leaves_out() {
    let mut browser = open("#games", &[]);
    browser.send(LibraryInput::ExportAll);
    assert_eq!((browser.told(), browser.downloaded()), (LibraryNotice::NothingToExport, None));

    browser.import(&duel(1, "C").to_json());
    browser.store.set(&game_key(id(2)), "{oops").unwrap();
    browser.reload();
    browser.send(LibraryInput::ExportAll);
    assert_eq!(browser.told(), LibraryNotice::Exported { games: 1, left_out: 1 });
    assert_eq!(browser.downloaded(), Some(file_of(&[duel(1, "C")])));
}

#[test]
fn what_the_coach_keeps_travels_with_the_games() {
    let mut here = open(&format!("#game/{}", id(1)), &[duel(1, "C")]);
    here.settle();
    here.send(TableInput::Hint);
    here.settle();
    here.send(LibraryInput::ExportAll);
    let mut there = open("#games", &[]);
    there.import(&here.downloaded().unwrap());
    let key = format!("aids:{}", id(1));
    assert_eq!(there.store.get(&key).unwrap(), here.store.get(&key).unwrap());
}

#[test]
fn export_all_does_not_wait_for_the_games_to_be_read() {
    let games = [duel(1, "C"), duel(2, "o")];
    let browser = stocked(&games);
    browser.store.set(&game_key(id(3)), "{oops").unwrap();
    let file = unstarted(&browser).handle(LibraryInput::ExportAll).pop();
    assert!(matches!(file, Some(Effect::Download { text, .. }) if text == file_of(&games)));
}
