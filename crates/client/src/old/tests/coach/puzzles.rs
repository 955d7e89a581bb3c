use pyk_client::board::{Layout, Touch, TrailKind};
use pyk_client::coach::{CoachInput, PuzzleStage, QuizInput, Reply, Source};
use pyk_client::notice::CoachNotice;
use pyk_client::testing::Browser;
use pyk_client::{Effect, Key, Setting, Storage, StoreFault, Switch};
use pyk_rules::{Colour, Die, Move, Step};

use crate::support::*;

fn notice_is(browser: &Browser, notice: CoachNotice) -> bool {
    browser.client().context().notice == Some(notice.into())
}

fn answers(browser: &Browser) -> [Option<bool>; 5] {
    browser.client().coach().today(browser.client().context()).answers
}

fn drag(browser: &mut Browser, from: u8, to: u8) {
    let [from, to] = [from, to].map(|n| Layout::default().hole(Colour::Red, Step::new(n).unwrap()));
    for touch in [Touch::Down(from), Touch::Move(to), Touch::Up(to)] {
        browser.send(CoachInput::Quiz(QuizInput::Touch(touch)));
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
    assert_eq!((quiz(&browser).chance(right), quiz(&browser).standing(right)), (None, None));
    assert!(quiz(&browser).picture().trails.iter().all(|trail| trail.kind == TrailKind::Offer));

    browser.send(CoachInput::Quiz(QuizInput::Key(Key::Digit(Die::ONE))));
    let arrows: Vec<_> = quiz(&browser).picture().trails.iter().map(|trail| trail.kind).collect();
    assert_eq!(arrows, [TrailKind::Worse, TrailKind::Better]);
    assert_eq!(quiz(&browser).chance(right), Some(0.6));
    pick(&mut browser, RIGHT);
    assert!(!quiz(&browser).verdict().unwrap().is_right);

    browser.reload();
    assert_eq!(stage(&browser), PuzzleStage::Asking(Source::Daily(1)));
    browser.visit("#puzzles/2027-01-31");
    assert_eq!(stage(&browser), PuzzleStage::Asking(Source::Daily(0)));
    answer(&mut browser, &[RIGHT, RIGHT]);
    assert_eq!(answers(&browser), [Some(false), Some(true), None, None, None]);
}

#[test]
fn a_peg_is_dragged_to_its_own_hole_and_no_other() {
    let mut browser = open(&[], "#puzzles");
    drag(&mut browser, 20, 23);
    assert_eq!(quiz(&browser).reply(), None);
    drag(&mut browser, 20, 21);
    assert!(quiz(&browser).verdict().unwrap().is_right);
}

#[test]
fn confirming_each_move_holds_here_too_for_as_long_as_it_is_on() {
    let mut browser = open(&[], "#puzzles");
    browser.send(Setting::Switch(Switch::ConfirmMoves, true));
    pick(&mut browser, WRONG);
    pick(&mut browser, RIGHT);
    assert!(matches!(quiz(&browser).reply(), Some(Reply::Confirm(_))));
    answer(&mut browser, &[RIGHT]);
    assert_eq!(answers(&browser)[0], Some(true));
    pick(&mut browser, RIGHT);
    browser.send(Setting::Switch(Switch::ConfirmMoves, false));
    assert_eq!(quiz(&browser).reply(), None);
}

#[test]
fn more_puzzles_go_on_where_they_were_left() {
    let mut browser = open(&[], "#");
    solve_the_day(&mut browser);
    browser.send(CoachInput::Next);
    answer(&mut browser, &[WRONG]);
    let second = asked(&browser);
    browser.reload();
    assert_eq!(stage(&browser), PuzzleStage::Result);
    browser.send(CoachInput::Next);
    assert_eq!((stage(&browser), asked(&browser)), (PuzzleStage::Asking(Source::Extra(1)), second));
}

#[test]
fn with_no_share_sheet_the_result_is_copied_with_its_days_link() {
    let mut browser = open(&[], "#");
    solve_the_day(&mut browser);
    browser.send(CoachInput::Share("5 of 5".into()));
    let link = "https://example.org/pyk/#puzzles/2027-01-31";
    let is_copy =
        |e: &Effect| matches!(e, Effect::Copy { text, .. } if *text == format!("5 of 5\n{link}"));
    assert!(browser.take_effects().iter().any(is_copy));
    assert!(notice_is(&browser, CoachNotice::ResultCopied));
}

#[test]
fn a_book_that_is_missing_or_damaged_is_reported_and_can_be_fetched_again() {
    for asset in [None, Some("<html>Not found</html>".to_owned())] {
        let mut browser = browser_with(&[]);
        let book = std::mem::replace(&mut browser.asset, asset);
        browser.open_tab("#puzzles");
        assert!(
            stage(&browser) == PuzzleStage::Missing && notice_is(&browser, CoachNotice::NoPuzzles)
        );
        browser.asset = book;
        browser.send(CoachInput::AskAgain);
        assert_eq!(stage(&browser), PuzzleStage::Asking(Source::Daily(0)));
    }
}

#[test]
fn a_store_that_refuses_or_holds_nonsense_stops_nothing_and_loses_nothing() {
    let mut browser = open(&[], "#");
    browser.store.fault.set(Some(StoreFault::Full));
    solve_the_day(&mut browser);
    assert!(streak(&browser) == 1 && notice_is(&browser, CoachNotice::NotSaved));

    let mut browser = browser_with(&[]);
    for key in ["puzzles:day:20849", "puzzles:day:x", "puzzles:missed:x", "puzzles:extras"] {
        browser.store.set(key, "{\"newer\":1}").unwrap();
    }
    browser.open_tab("#");
    solve_the_day(&mut browser);
    assert_eq!(stage(&browser), PuzzleStage::Result);
    assert_eq!(browser.store.get("damaged:puzzles:day:20849").unwrap(), "{\"newer\":1}");
    browser.reload();
    assert_eq!(streak(&browser), 1);
}

#[test]
fn two_tabs_share_the_days_answers() {
    let mut browser = open(&[], "#puzzles");
    browser.open_tab("#puzzles");
    answer(&mut browser, &[WRONG, RIGHT]);
    browser.switch_to(0);
    answer(&mut browser, &[RIGHT]);
    assert_eq!(answers(&browser), [Some(false), Some(true), None, None, None]);
}
