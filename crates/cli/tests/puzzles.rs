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
fn a_seed_makes_one_book_on_any_threads() {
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
    assert_ne!(make("2", "3"), first);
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
    assert_eq!(fs::read_to_string(book).unwrap(), "the old book");
}
