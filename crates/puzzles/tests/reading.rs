//! The book's format.

use pyk_puzzles::{Book, BookError, Puzzle};
use pyk_rules::{Die, Move, Position, Rule, Rules};

const BOARD: &str = "0,0,5,26/-/0,3,15,31/- r";

fn puzzle(rules: Rules, chances: &[f64]) -> Option<Puzzle> {
    Puzzle::new(Position::parse(BOARD, rules).unwrap().choices(Die::new(3).unwrap()), chances)
}

/// The puzzles differ in the chance of their right move: 50%, 51% and so on.
fn numbered(number: u8) -> Puzzle {
    puzzle(Rules::CLASSIC, &[0.3124, 0.5 + f64::from(number) / 100.0, 0.298]).unwrap()
}

fn book() -> Book {
    let days = [[0, 1, 2, 3, 4], [5, 6, 7, 8, 9]].map(|day| day.map(numbered));
    Book::new(&days, &[10, 11].map(numbered)).unwrap()
}

#[test]
fn a_puzzle_knows_its_moves() {
    let puzzle = numbered(0);
    assert_eq!(puzzle.to_string(), format!("{BOARD}:3:312 500 298"));
    let ranked: Vec<_> = puzzle.ranked().map(|(mv, chance)| format!("{mv} {chance}")).collect();
    assert_eq!(ranked, ["26-29 0.5", "5-8 0.312", "pass 0.298"]);
    assert_eq!((puzzle.best().to_string().as_str(), puzzle.lead()), ("26-29", 0.188));
    assert_eq!(puzzle.chance(Move::Pass), Some(0.298));
    assert_eq!(puzzle.chance("5-9".parse().unwrap()), None);
}

#[test]
fn a_puzzle_needs_one_best_move_and_a_chance_for_each() {
    for chances in [&[0.5, 0.5, 0.1][..], &[0.5, 0.1], &[0.5, 0.1, 0.1, 0.1], &[f64::NAN, 0.2, 0.1]]
    {
        assert_eq!(puzzle(Rules::CLASSIC, chances), None, "{chances:?}");
    }
    assert_eq!(puzzle(Rules::CLASSIC.with(Rule::MustMove), &[0.5, 0.1]), None);
}

#[test]
fn every_day_and_every_extra_has_its_puzzles() {
    let book = book();
    for (day, first) in [(0, 0), (1, 5), (2, 0), (-1, 5), (i64::MIN, 0), (i64::MAX, 5)] {
        assert_eq!(book.daily(day), Ok([0, 1, 2, 3, 4].map(|place| numbered(first + place))));
    }
    for (index, number) in [(0, 10), (1, 11), (2, 10), (usize::MAX, 11)] {
        assert_eq!(book.extra(index), Ok(numbered(number)));
    }
}

#[test]
fn a_book_reads_back_with_any_line_ends() {
    let text = book().to_string();
    assert_eq!(Book::parse(&text), Ok(book()));
    assert_eq!(Book::parse(&format!("\u{feff}{}", text.replace('\n', " \r\n"))), Ok(book()));
}

#[test]
fn a_text_that_is_cut_off_or_no_book_is_refused() {
    let text = book().to_string();
    for cut in 0..text.len() {
        assert!(Book::parse(&text[..cut]).is_err(), "cut at {cut}");
    }
    assert_eq!(Book::parse(&text[..text.len() - 2]), Err(BookError::Incomplete));
    assert_eq!(Book::parse("<!doctype html>\n"), Err(BookError::Foreign));
    assert_eq!(Book::parse("Pyk! puzzles 1: 0 days, 0 extras\n"), Err(BookError::Foreign));
}

#[test]
fn a_bad_line_spoils_only_its_own_day() {
    for bad in ["312 1560 298", "312 560", "312 x 298"] {
        let book = Book::parse(&book().to_string().replace("312 560 298", bad)).unwrap();
        assert_eq!(book.daily(1), Err(BookError::Unreadable(7)));
        assert!(book.daily(0).is_ok());
    }
}

#[test]
fn each_revision_leaves_the_days_before_it_as_they_were() {
    let line = |chance: usize| format!("0,0,4,7/-/0,1,23,32/- r:2:{chance} 458 382\n");
    let edition = |chances: [usize; 11]| {
        Book::parse(&format!("Pyk! puzzles 1: 2 days, 1 extras\n{}", chances.map(line).concat()))
            .unwrap()
    };
    let first = edition([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    let second = edition([1, 20, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    let third = edition([1, 2, 3, 4, 30, 5, 6, 31, 8, 9, 10]);
    let revised = second.clone().succeeding(&first, 11).unwrap();
    let text = third.clone().succeeding(&revised, 20).unwrap().to_string();
    let book = Book::parse(&text).unwrap();
    for day in -5..30 {
        let edition = [&first, &second, &third][usize::from(day >= 11) + usize::from(day >= 20)];
        assert_eq!(book.daily(day), edition.daily(day), "{day}");
    }
    let damaged = Book::parse(&text.replace("|0|", "|7|")).unwrap();
    assert!(matches!(damaged.daily(0), Err(BookError::Unreadable(_))));
}
