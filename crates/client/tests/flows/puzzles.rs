use pyk_client::components::board::{Layout, Touch, TrailKind};
use pyk_client::components::quiz::{Feedback, QuizInput};
use pyk_client::data::helpers::Helper;
use pyk_client::features::puzzles::{Input, PuzzleSource, PuzzleStage, Puzzles};
use pyk_client::features::settings;
use pyk_client::testing::Browser;
use pyk_client::{Effect, Key, Notice, Sheet, Storage, StoreFault};
use pyk_rules::{Colour, Die, Move, Step};

use crate::coach_support::*;

fn confirm_moves(browser: &mut Browser, on: bool) {
    browser.send(Sheet::Settings);
    browser.send(settings::Input::Helper(Helper::Confirm, on));
    browser.back();
}

/// As the page does when it is resumed, and at midnight.
fn resume_after(browser: &mut Browser, millis: u64) {
    browser.run_for(millis);
    browser.send(pyk_client::Input::Tick);
}

fn shown(browser: &Browser) -> (String, PuzzleStage) {
    (browser.view::<Puzzles>().score.date, stage(browser))
}

fn asking(date: &str, place: usize) -> (String, PuzzleStage) {
    (date.into(), PuzzleStage::Asking(PuzzleSource::Daily(place)))
}

fn drag(browser: &mut Browser, from: u8, to: u8) {
    let [from, to] = [from, to].map(|n| Layout::default().hole(Colour::Red, Step::new(n).unwrap()));
    for touch in [Touch::Down(from), Touch::Move(to), Touch::Up(to)] {
        browser.send(Input::Quiz(QuizInput::Touch(touch)));
    }
}

#[test]
fn a_date_has_the_same_puzzles_on_every_device_and_the_next_has_others() {
    let today = open(&[], "#puzzles");
    let mut elsewhere = browser_with(&[]);
    elsewhere.clock.set(40 * DAY);
    elsewhere.open_tab("#puzzles/2027-01-31");
    assert_eq!(asked(&today), asked(&elsewhere));
    elsewhere.visit("#puzzles/2027-02-01");
    assert_ne!(asked(&today), asked(&elsewhere));
}

#[test]
fn nothing_is_given_away_before_the_answer_and_the_first_answer_stands() {
    let mut browser = open(&[], "#puzzles");
    let right: Move = RIGHT.parse().unwrap();
    browser.send(Input::Quiz(QuizInput::ToggleChances));
    assert_eq!((quiz(&browser).chance(right), quiz(&browser).standing(right)), (None, None));
    assert!(quiz(&browser).picture.trails.iter().all(|trail| trail.kind == TrailKind::Offer));

    browser.send(Input::Quiz(QuizInput::Key(Key::Digit(Die::ONE))));
    let arrows: Vec<_> = quiz(&browser).picture.trails.iter().map(|trail| trail.kind).collect();
    assert_eq!(arrows, [TrailKind::Worse, TrailKind::Better, TrailKind::Counted]);
    assert_eq!(quiz(&browser).chance(right), None);
    browser.send(Input::Quiz(QuizInput::ToggleChances));
    assert_eq!(quiz(&browser).chance(right), Some(0.6));
    pick(&mut browser, RIGHT);
    assert!(!quiz(&browser).verdict().unwrap().is_right);

    browser.reload();
    assert_eq!(stage(&browser), PuzzleStage::Asking(PuzzleSource::Daily(1)));
    browser.visit("#puzzles/2027-01-31");
    assert_eq!(stage(&browser), PuzzleStage::Asking(PuzzleSource::Daily(0)));
    answer(&mut browser, &[RIGHT, RIGHT]);
    assert_eq!(todays_answers(&browser), [Some(false), Some(true), None, None, None]);
}

#[test]
fn a_peg_is_dragged_to_its_own_hole_and_no_other() {
    let mut browser = open(&[], "#puzzles");
    drag(&mut browser, 20, 23);
    assert_eq!(quiz(&browser).feedback, None);
    drag(&mut browser, 20, 21);
    assert!(quiz(&browser).verdict().unwrap().is_right);
}

#[test]
fn confirming_each_move_holds_here_too_for_as_long_as_it_is_on() {
    let mut browser = open(&[], "#puzzles");
    confirm_moves(&mut browser, true);
    pick(&mut browser, WRONG);
    pick(&mut browser, RIGHT);
    assert!(matches!(quiz(&browser).feedback, Some(Feedback::Confirm(_))));
    answer(&mut browser, &[RIGHT]);
    assert_eq!(todays_answers(&browser)[0], Some(true));
    pick(&mut browser, RIGHT);
    confirm_moves(&mut browser, false);
    assert_eq!(quiz(&browser).feedback, None);
}

#[test]
fn more_puzzles_go_on_where_they_were_left() {
    let mut browser = open(&[], "#");
    solve_the_day(&mut browser);
    browser.send(Input::More);
    answer(&mut browser, &[WRONG]);
    let second = asked(&browser);
    browser.reload();
    assert_eq!(stage(&browser), PuzzleStage::Result);
    browser.send(Input::More);
    assert_eq!(
        (stage(&browser), asked(&browser)),
        (PuzzleStage::Asking(PuzzleSource::Extra(1)), second)
    );
}

#[test]
fn with_no_share_sheet_the_result_is_copied_with_its_days_link() {
    let mut browser = open(&[], "#");
    solve_the_day(&mut browser);
    browser.send(Input::Share("5 of 5".into()));
    let link = "https://example.org/pyk/#puzzles/2027-01-31";
    let is_copy =
        |e: &Effect| matches!(e, Effect::Copy { text, .. } if *text == format!("5 of 5\n{link}"));
    assert!(browser.take_effects().iter().any(is_copy));
    assert_eq!(browser.frame().notice, Some(Notice::ResultCopied));
}

#[test]
fn a_book_that_is_missing_or_damaged_is_reported_and_can_be_fetched_again() {
    for asset in [None, Some("<html>Not found</html>".to_owned())] {
        let mut browser = browser_with(&[]);
        let book = std::mem::replace(&mut browser.asset, asset);
        browser.open_tab("#puzzles");
        assert_eq!(
            (stage(&browser), browser.frame().notice),
            (PuzzleStage::Missing, Some(Notice::NoPuzzles))
        );
        browser.asset = book;
        browser.send(Input::FetchAgain);
        assert_eq!(stage(&browser), PuzzleStage::Asking(PuzzleSource::Daily(0)));
    }
}

#[test]
fn a_store_that_refuses_or_holds_nonsense_stops_nothing_and_loses_nothing() {
    let mut browser = open(&[], "#");
    browser.store.fault.set(Some(StoreFault::Full));
    solve_the_day(&mut browser);
    assert!(streak(&browser) == 1 && browser.frame().unsaved.is_some());
    assert_eq!(streak(&moved_to_another_device(&browser)), 1);

    let mut browser = browser_with(&[]);
    for key in ["puzzles:day:20849", "puzzles:day:x", "puzzles:missed:x", "puzzles:extras"] {
        browser.store.set(key, "{\"newer\":1}").unwrap();
    }
    browser.open_tab("#");
    solve_the_day(&mut browser);
    assert_eq!(stage(&browser), PuzzleStage::Result);
    assert_eq!(streak(&moved_to_another_device(&browser)), 1);
    assert_eq!(browser.store.get("damaged:puzzles:day:20849").unwrap(), "{\"newer\":1}");
}

#[test]
fn two_tabs_share_the_days_answers() {
    let mut browser = open(&[], "#puzzles");
    browser.open_tab("#puzzles");
    answer(&mut browser, &[WRONG, RIGHT]);
    browser.switch_to(0);
    answer(&mut browser, &[RIGHT]);
    assert_eq!(todays_answers(&browser), [Some(false), Some(true), None, None, None]);
}

#[test]
fn a_page_that_is_left_open_overnight_turns_to_the_new_set() {
    for (answered, wants_more) in [(0, false), (3, false), (5, false), (5, true)] {
        let mut browser = open(&[], "#puzzles");
        answer(&mut browser, &[RIGHT; 5][..answered]);
        if wants_more {
            browser.send(Input::More);
        }
        resume_after(&mut browser, 20 * HOUR);
        assert_eq!(shown(&browser), asking("2027-02-01", 0), "after {answered} answers");
    }
}

#[test]
fn midnight_takes_no_question_away_until_it_has_lain_for_hours() {
    let mut browser = open(&[], "#");
    browser.run_for(11 * HOUR);
    open_puzzles(&mut browser);
    answer(&mut browser, &[RIGHT; 2]);
    resume_after(&mut browser, HOUR);
    assert_eq!(shown(&browser), asking("2027-01-31", 2));
    browser.run_for(3 * HOUR);
    assert_eq!(shown(&browser), asking("2027-02-01", 0));
}

#[test]
fn the_last_puzzle_and_the_streak_survive_a_reload_after_midnight() {
    let mut browser = open(&[], "#");
    solve_the_day(&mut browser);
    browser.run_for(DAY + 12 * HOUR - 180_000);
    open_puzzles(&mut browser);
    answer(&mut browser, &[RIGHT; 4]);
    browser.run_for(240_000);
    browser.reload();
    assert_eq!((shown(&browser), streak(&browser)), (asking("2027-02-01", 4), 1));

    answer(&mut browser, &[RIGHT]);
    let score = browser.view::<Puzzles>().score;
    assert_eq!(
        (stage(&browser), score.streak, score.is_today),
        (PuzzleStage::Result, Some(2), false)
    );
    browser.send(Input::Today);
    assert_eq!(shown(&browser), asking("2027-02-02", 0));
}

#[test]
fn a_link_stays_on_its_day_and_then_leads_to_today() {
    let mut browser = open(&[], "#puzzles/2027-01-31");
    answer(&mut browser, &[RIGHT; 5]);
    resume_after(&mut browser, DAY);
    let score = browser.view::<Puzzles>().score;
    assert_eq!((score.date.as_str(), score.is_today, score.streak), ("2027-01-31", false, None));
    browser.send(Input::Today);
    assert_eq!(shown(&browser), asking("2027-02-01", 0));
}
