//! What My games says.

mod common;

use pyk_client::StoreFault;
use pyk_client::library::Intake;
use pyk_client::notice::LibraryNotice;

#[test]
fn an_import_says_how_many_games_were_kept_how_many_not_and_why() {
    let fault = Some(StoreFault::Full);
    let intake = Intake {
        added: 5,
        extended: 4,
        known: 3,
        diverged: 2,
        not_kept: 8,
        fault,
        ..Intake::default()
    };
    assert_eq!(
        common::text("en").library_notice(&LibraryNotice::Imported(intake)),
        "New games: 5. Brought up to date: 4. Already here: 3. \
         Played differently elsewhere, so kept as copies: 2. \
         Kept: 14. Not kept: 8, because the storage is full. \
         To make room, delete games and empty the bin."
    );
}
