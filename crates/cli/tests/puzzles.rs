//! `pyk puzzles`. The book that ships is tested in crates/puzzles.

mod common;

use std::fs;

use common::{assert_refused, output_of};
use pyk_puzzles::Book;
use tempfile::TempDir;

fn path_in(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).to_str().unwrap().to_owned()
}

#[test]
fn a_seed_makes_one_book_on_any_threads_and_a_revision_keeps_what_is_sound() {
    let folder = tempfile::tempdir().unwrap();
    let [table, book] = ["table", "book"].map(|name| path_in(&folder, name));
    output_of(&["solve", "0,0,30,32/-/0,0,31,32/- r", "--table", &table]);
    let make = |seed, threads| {
        let flags = ["--days", "1", "--extras", "2", "--seed", seed, "--threads", threads];
        output_of(&[&["puzzles", &book, "--table", &table], &flags[..]].concat());
        Book::parse(&fs::read_to_string(&book).unwrap()).unwrap()
    };
    let first = make("1", "1");
    assert_eq!((first.days(), first.extras()), (1, 2));
    assert!(first.daily(0).unwrap().iter().all(|puzzle| puzzle.lead() >= 0.03));
    assert_eq!(make("1", "3"), first);
    let second = make("2", "3");
    assert_ne!(second, first);

    // Its best move has nothing to count against the second best.
    let unexplained = "0,0,4,9/-/0,0,0,0/- r:3:550 500 400";
    let text = second.to_string().replace(&second.daily(0).unwrap()[2].to_string(), unexplained);
    fs::write(&book, &text).unwrap();
    output_of(&["puzzles", &book, "--table", &table, "--revise-from", "100"]);
    let revised = Book::parse(&fs::read_to_string(&book).unwrap()).unwrap();
    let (then, now) = (revised.daily(99).unwrap(), revised.daily(100).unwrap());
    assert_eq!(then, Book::parse(&text).unwrap().daily(99).unwrap());
    assert_eq!(then.map(|puzzle| now.contains(&puzzle)), [true, true, false, true, true]);
}

#[test]
fn a_table_that_cannot_serve_is_refused_and_nothing_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let [table, book] = ["table", "book"].map(|name| path_in(&folder, name));
    fs::write(&book, "the old book").unwrap();
    assert_refused(&["puzzles", &book, "--table", &table], 1, "cannot use");
    assert_refused(&["puzzles", &book, "--table", &book], 2, "a file each");
    let last = "0,30,31,32/-/0,30,31,32/- r";
    output_of(&["solve", last, "--table", &table, "--rules", "mustMove"]);
    assert_refused(&["puzzles", &book, "--table", &table], 1, "not of the Classic rules");
    let classic = path_in(&folder, "classic");
    output_of(&["solve", last, "--table", &classic]);
    assert_refused(
        &["puzzles", &book, "--table", &classic, "--revise-from", "1"],
        1,
        "not a puzzle book",
    );
    assert_eq!(fs::read_to_string(book).unwrap(), "the old book");
}
