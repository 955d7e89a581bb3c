//! The coach's part of Export all.

use pyk_client::data::progress::TooMuch;
use pyk_client::testing::Browser;
use pyk_client::{Storage, StoreFault};
use serde_json::value::RawValue;

use crate::coach_support::*;

const ANSWERS: &str = r#""answers":[true,false,null,null,null]"#;

fn import(browser: &Browser, entries: impl IntoIterator<Item = String>) -> Result<usize, TooMuch> {
    let object = format!("{{{}}}", entries.into_iter().collect::<Vec<_>>().join(","));
    data_of(browser).progress.import(&RawValue::from_string(object).unwrap())
}

fn day(number: usize) -> String {
    format!(r#""puzzles:day:{number}":{{{ANSWERS}}}"#)
}

#[test]
fn a_part_that_is_past_a_limit_is_refused_whole() {
    let missed = |number| format!(r#""puzzles:missed:{number}":0"#);
    let aided = |number| format!(r#""aids:{}":"untold""#, id(number as u64));
    let kinds: [(TooMuch, &dyn Fn(usize) -> String); 3] = [
        (TooMuch::PuzzleDays, &day),
        (TooMuch::MissedMistakes, &missed),
        (TooMuch::HintedGames, &aided),
    ];
    for (too_much, entry) in kinds {
        let browser = Browser::default();
        assert_eq!(import(&browser, (0..=too_much.limit()).map(entry)), Err(too_much));
        assert!(data_of(&browser).progress.export().is_none());
        assert!(import(&browser, (0..too_much.limit()).map(entry)).is_ok());
    }
}

#[test]
fn only_what_is_understood_is_stored_and_the_rest_is_counted() {
    let browser = Browser::default();
    let entries = [
        format!(r#""puzzles:day:7":{{{ANSWERS},"padding":"{}"}}"#, "x".repeat(10_000)),
        format!(r#""puzzles:day:007":{{{ANSWERS}}}"#),
        format!(r#""aids:{}":{{"turns":[99999999]}}"#, id(1)),
        r#""puzzles:day:8":[],"puzzles:extras-and-more":1,"setting:theme":"dark""#.into(),
    ];
    assert_eq!(import(&browser, entries), Ok(5));
    assert_eq!(data_of(&browser).progress.export().unwrap().get(), format!("{{{}}}", day(7)));
    assert_eq!(browser.store.get("setting:theme"), None);
}

#[test]
fn what_finds_no_room_is_counted_and_what_is_known_is_not() {
    let browser = Browser::default();
    assert_eq!(import(&browser, [day(2)]), Ok(0));
    browser.store.fault.set(Some(StoreFault::Full));
    assert_eq!(import(&browser, (1..=3).map(day)), Ok(2));
}

#[test]
fn the_devices_own_answer_stands_and_the_others_are_added() {
    let mut browser = open(&[], "#puzzles");
    answer(&mut browser, &[WRONG]);
    assert_eq!(import(&browser, [day(20_849)]), Ok(0));
    assert_eq!(todays_answers(&browser), [Some(false), Some(false), None, None, None]);
}
