//! Games as files, out and in.

use pyk_client::data::games::game_key;
use pyk_client::features::{export, import, play};
use pyk_client::{Effect, ImportReport, Input, Notice, Reply, Screen, Sheet, Storage, StoreFault};
use pyk_game::{Assist, Game, ImportError, RecordError};

use crate::records::{duel, id, won};
use crate::visitor::{Visitor, file_of, open, stocked, unstarted};

#[test]
fn one_game_or_all_go_to_another_device_without_duplicates() {
    let games = [won(1, "Ola", "Jan"), duel(2, "C")];
    let (mut here, mut there) = (open("#games", &games), open("#games", &[]));
    here.send(export::Input::Save(id(1)));
    assert_eq!(
        there.import(&here.downloaded().unwrap()),
        ImportReport { added: 1, ..ImportReport::default() }
    );
    here.send(export::Input::SaveAll);
    let report = there.import(&here.downloaded().unwrap());
    assert_eq!(
        report,
        ImportReport { added: 1, known: 1, has_extras: true, ..ImportReport::default() }
    );
    assert_eq!((there.rows(), there.tab().fragment()), (here.rows(), "#games"));
    assert_eq!(there.listed(), [id(2), id(1)]);
}

#[test]
fn of_two_copies_the_longer_is_kept_or_both_if_they_diverge() {
    let mut browser = open("#games", &[duel(1, "o")]);
    for (plays, report, pops) in [
        ("C", ImportReport { known: 1, ..ImportReport::default() }, vec![1]),
        ("os", ImportReport { extended: 1, ..ImportReport::default() }, vec![2]),
        ("u", ImportReport { diverged: 1, ..ImportReport::default() }, vec![2, 1]),
        ("u", ImportReport { known: 1, ..ImportReport::default() }, vec![2, 1]),
    ] {
        assert_eq!(browser.import(&duel(1, plays).to_json()), report, "{plays}");
        assert_eq!(browser.stored().iter().map(Game::pops).collect::<Vec<_>>(), pops);
    }
}

#[test]
fn an_import_overwrites_no_damaged_save_doubles_nothing_and_names_what_it_refuses() {
    let mut browser = open("#games", &[]);
    browser.store.set(&game_key(id(1)), "{oops").unwrap();
    let report = browser.import(&pyk_game::export(
        &[duel(1, "C").to_json(), duel(1, "C").to_json(), "7".into()],
        None,
    ));
    assert_eq!((report.added, report.known, report.refused), (1, 1, 1));
    assert_eq!(report.first_refusal, Some(RecordError::NotAGame));
    assert!(browser.told().is_problem());
    assert_eq!(browser.store.get(&game_key(id(1))).as_deref(), Some("{oops"));
}

#[test]
fn what_gives_no_game_is_refused_with_its_cause_and_the_sheet_stays() {
    let mut browser = open("#games/import", &[]);
    let illegal = duel(1, "o").to_json().replace(r#""plays":"o""#, r#""plays":"oa""#);
    for (file, cause) in [
        ("", ImportError::Empty),
        ("Dear diary", ImportError::Unrecognised),
        (&illegal[..60], RecordError::CutShort.into()),
        (&illegal, RecordError::IllegalPlay(2).into()),
    ] {
        browser.send(import::Input::File(Some(file.into())));
        assert_eq!(browser.told(), Notice::BadImport(cause));
    }
    browser.send(import::Input::File(None));
    assert_eq!(browser.told(), Notice::FileUnreadable);
    assert_eq!(browser.frame().route.sheet, Some(Sheet::Import));
    assert_eq!(browser.stored(), []);
}

#[test]
fn an_import_into_a_full_store_says_how_many_games_were_kept() {
    let games: Vec<Game> = (1..=60).map(|number| duel(number, "o")).collect();
    let mut browser = open("#games", &games[59..]);
    browser.store.room.set(Some(6000));
    let report = browser.import(&file_of(&games));
    assert!(browser.told().is_problem());
    assert_eq!((report.fault, report.known), (Some(StoreFault::Full), 1));
    assert!(report.added > 20 && report.not_kept > 20);
    assert_eq!(report.kept() + report.not_kept, 60);
    assert_eq!(browser.data().games.catalogue().all().count(), report.kept());
    browser.reload();
    assert_eq!(browser.stored().len(), report.kept());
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
    browser.send(export::Input::SaveAll);
    assert_eq!((browser.told(), browser.downloaded()), (Notice::NothingToExport, None));

    browser.import(&duel(1, "C").to_json());
    browser.store.set(&game_key(id(2)), "{oops").unwrap();
    browser.reload();
    browser.send(export::Input::SaveAll);
    assert_eq!(browser.told(), Notice::Exported { games: 1, left_out: 1 });
    let file = pyk_game::import(browser.downloaded().unwrap().as_bytes()).unwrap();
    assert_eq!(file.collect::<Vec<_>>(), [Ok(duel(1, "C"))]);
}

#[test]
fn hinted_turns_travel_with_a_game_and_the_same_file_again_has_nothing_judged_anew() {
    let mut here = open(&format!("#game/{}", id(1)), &[duel(1, "C"), won(2, "Ola", "Jan")]);
    here.settle();
    here.send(play::Input::Hint);
    here.settle();
    let (file, mut there) = (here.export_all(), open("#statistics", &[]));
    there.import(&file);
    assert_eq!(there.stored()[0].assist(0), Some(Assist::Aided));

    let old_file = include_str!("../fixtures/c138bb4/export.json");
    there.import(old_file);
    there.settle();
    let before = there.kept();
    there.take_effects();
    for file in [&file, old_file] {
        there.import(file);
    }
    there.settle();
    assert!(!there.take_effects().iter().any(|effect| matches!(effect, Effect::Think { .. })));
    assert_eq!(there.kept(), before);
}

#[test]
fn an_import_goes_on_behind_other_screens_and_closes_no_other_sheet() {
    let mut app = unstarted(&stocked(&[]));
    app.update(Sheet::Import);
    let effects = app.update(import::Input::File(Some(duel(1, "C").to_json().into())));
    app.update(Screen::Family);
    app.update(Sheet::Menu);
    app.update(Input::Reply(effects[0].ticket().unwrap(), Reply::Woke));
    let report = ImportReport { added: 1, ..ImportReport::default() };
    assert_eq!(app.frame().notice, Some(Notice::Imported(report.into())));
    assert_eq!(app.frame().route.sheet, Some(Sheet::Menu));
}

#[test]
fn everything_goes_by_the_clipboard_too_and_any_other_text_there_opens_the_sheet() {
    let (mut here, mut there) = (open("", &[won(1, "Ola", "Jan")]), open("", &[]));
    here.send(export::Input::CopyAll);
    assert!(here.view::<export::Export>().has_copied_all);
    let Some(Effect::Copy { text, .. }) = here.take_effects().pop() else { panic!("not copied") };
    there.send(import::Input::Clipboard(Some(text)));
    assert_eq!((there.stored(), there.frame().route.sheet), (here.stored(), None));
    there.send(import::Input::Clipboard(Some("Milk, eggs".into())));
    assert_eq!(there.frame().route.sheet, Some(Sheet::Import));
}

#[test]
fn what_the_clipboard_refuses_is_downloaded() {
    let games = [duel(1, "C")];
    let mut app = unstarted(&stocked(&games));
    let ticket = app.update(export::Input::CopyAll)[0].ticket().unwrap();
    let file = app.update(Input::Reply(ticket, Reply::Done(false))).remove(0);
    assert!(matches!(file, Effect::Download { text, .. } if text == file_of(&games)));
}

#[test]
fn export_all_does_not_wait_for_the_games_to_be_read() {
    let games = [duel(1, "C"), duel(2, "o")];
    let browser = stocked(&games);
    browser.store.set(&game_key(id(3)), "{oops").unwrap();
    let file = unstarted(&browser).update(export::Input::SaveAll).remove(0);
    assert!(matches!(file, Effect::Download { text, .. } if text == file_of(&games)));
}
