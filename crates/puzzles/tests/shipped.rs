//! What the book that ships promises.

use std::collections::HashSet;

use pyk_bot::{Effort, Level, judge};
use pyk_game::coach::Reason;
use pyk_puzzles::{Book, Puzzle};
use pyk_rules::{Move, Position, Rules};
use pyk_solver::Plan;

/// 1 February 2027.
const REVISED: i64 = 20_850;

fn released() -> Book {
    Book::parse(include_str!("data/c138bb4.txt")).unwrap()
}

fn book() -> Book {
    Book::parse(include_str!("../../../assets/puzzles.txt")).unwrap()
}

fn days() -> Vec<[Puzzle; 5]> {
    let book = book();
    (0..book.days() as i64).map(|day| book.daily(REVISED + day).unwrap()).collect()
}

fn all() -> Vec<Puzzle> {
    let book = book();
    let extras = (0..book.extras()).map(|index| book.extra(index).unwrap());
    days().into_iter().flatten().chain(extras).collect()
}

fn colours(puzzle: &Puzzle) -> usize {
    puzzle.choices().position().colours().count()
}

fn fools_normal(puzzle: &Puzzle) -> bool {
    Level::Normal.choose(&puzzle.choices(), 0).unwrap().mv() != puzzle.best()
}

fn share(puzzles: &[Puzzle], is: impl Fn(&Puzzle) -> bool) -> f64 {
    puzzles.iter().filter(|puzzle| is(puzzle)).count() as f64 / puzzles.len() as f64
}

fn has_reasons(puzzle: &Puzzle) -> bool {
    let choice = |mv| puzzle.choices().find(mv).unwrap();
    let against = |(mv, _)| Reason::of(&choice(puzzle.best()), &choice(mv));
    let reasons: Vec<Reason> = puzzle.ranked().skip(1).map(against).collect();
    reasons[0].is_telling() && !reasons.contains(&Reason::BestChances)
}

#[test]
fn every_puzzle_has_a_reason_against_every_wrong_answer() {
    for puzzle in all() {
        assert!(has_reasons(&puzzle), "{puzzle}");
    }
}

#[test]
fn dates_before_february_2027_have_the_puzzles_that_were_released() {
    let (book, released) = (book(), released());
    for day in (REVISED - 2 * book.days() as i64..REVISED).chain([i64::MIN, -1, 0]) {
        assert_eq!(book.daily(day), released.daily(day), "{day}");
    }
}

/// All that is stored of the extras is how many were answered.
#[test]
fn no_extra_that_was_answered_comes_again_under_another_number() {
    let (book, released) = (book(), released());
    assert_eq!(book.extras(), released.extras());
    let extras = |book: &Book| {
        (0..book.extras()).map(|index| book.extra(index).unwrap()).collect::<Vec<_>>()
    };
    let (now, then) = (extras(&book), extras(&released));
    let replaced: Vec<_> = now.iter().zip(&then).filter(|(now, then)| now != then).collect();
    assert!(replaced.iter().all(|(fresh, _)| !then.contains(fresh)));
    assert!(replaced.len() < then.len() / 10, "{}", replaced.len());
}

#[test]
fn no_position_comes_twice_in_two_years() {
    assert!(book().days() > 731 && book().extras() >= 100);
    let all = all();
    let positions: HashSet<_> = all.iter().map(|puzzle| *puzzle.choices().position()).collect();
    assert_eq!(positions.len(), all.len());
}

#[test]
fn one_move_is_right_by_three_points_and_by_four_where_that_is_not_proven() {
    for puzzle in all() {
        assert!(puzzle.lead() >= if colours(&puzzle) == 2 { 0.031 } else { 0.04 }, "{puzzle}");
    }
}

#[test]
fn each_day_has_three_that_fool_normal_and_two_with_more_colours() {
    for five in days() {
        assert_eq!(share(&five, fools_normal), 0.6, "{}", five[0]);
        assert_eq!(share(&five, |puzzle| colours(puzzle) > 2), 0.4, "{}", five[0]);
    }
}

#[test]
fn a_day_goes_from_obvious_moves_and_wide_leads_to_neither() {
    let days = days();
    for five in &days {
        for pair in five.windows(2) {
            let is_easier =
                pair[1].lead() > pair[0].lead() && fools_normal(&pair[1]) <= fools_normal(&pair[0]);
            assert!(!is_easier, "{}", pair[1]);
        }
    }
    let places = [0, 1, 2, 3, 4].map(|place| days.iter().map(|five| five[place].clone()).collect());
    let fooling = places.map(|puzzles: Vec<_>| share(&puzzles, fools_normal));
    assert!(fooling.is_sorted() && fooling[0] < 0.1 && fooling[4] > 0.9, "{fooling:?}");
}

#[test]
fn some_are_passes_and_a_single_peg_move_gives_nothing_away() {
    let is_pass = |puzzle: &Puzzle| puzzle.best() == Move::Pass;
    let mut puzzles = all();
    assert!((0.1..0.2).contains(&share(&puzzles, is_pass)));
    puzzles.retain(|puzzle| puzzle.choices().peg_moves().len() == 1);
    assert!(puzzles.iter().all(|puzzle| puzzle.choices().pass().is_some()));
    assert!((0.25..0.75).contains(&share(&puzzles, is_pass)));
}

#[test]
fn the_late_duels_have_their_exact_answers() {
    let late = Position::parse("0,0,29,30/-/0,0,29,30/- r", Rules::CLASSIC).unwrap();
    let table = Plan::new(&late).unwrap().solve(|_| ()).unwrap();
    let mut proven = 0;
    for puzzle in all() {
        let choices = puzzle.choices();
        let Some(best) = table.best(&choices) else { continue };
        assert_eq!(best.mv(), puzzle.best(), "{puzzle}");
        for choice in choices.iter() {
            let exact = table.chance_after(&choice).unwrap();
            assert!((f64::from(puzzle.chance(choice.mv()).unwrap()) - exact).abs() < 0.00051);
            assert!(choice == best || table.chance_after(&best).unwrap() - exact >= 0.03);
        }
        proven += 1;
    }
    assert!(proven >= 100, "{proven}");
}

#[test]
fn the_net_that_ships_finds_nearly_every_answer() {
    let agrees =
        |puzzle: &Puzzle| judge(&puzzle.choices(), Effort::Quick)[0].choice.mv() == puzzle.best();
    assert!(share(&all(), agrees) > 0.995);
}
