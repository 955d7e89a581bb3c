//! The game's enums in words.

mod common;

use std::collections::HashSet;

use pyk_bot::Level;
use pyk_game::{Pace, Seats};
use pyk_rules::{Choice, Choices, Colour, Die, Position, Preset, Rule, Step};

fn choices(position: &str, rules: &str, pips: u8) -> Choices {
    Position::parse(position, rules.parse().unwrap()).unwrap().choices(Die::new(pips).unwrap())
}

fn first_choice(position: &str, rules: &str, pips: u8) -> Choice {
    choices(position, rules, pips).get(0).unwrap()
}

fn seats() -> Seats {
    "human,-,normal,-".parse().unwrap()
}

#[test]
fn every_rule_preset_level_and_pace_has_words_of_its_own() {
    let text = common::text("en");
    let mut words: Vec<String> = Vec::new();
    for &rule in Rule::ALL {
        assert_ne!(text.rule_name(rule), rule.name());
        words.extend([text.rule_name(rule), text.rule_meaning(rule)]);
    }
    for &preset in Preset::ALL {
        words.extend([text.preset_name(preset), text.preset_meaning(preset)]);
    }
    words.extend(Level::ALL.iter().map(|&level| text.bot_name(level)));
    words.extend(Pace::ALL.iter().map(|&pace| text.pace_name(pace)));
    words.extend([text.house_rules(), String::new()]);
    assert_eq!(words.iter().collect::<HashSet<_>>().len(), words.len(), "{words:?}");
}

#[test]
fn bots_of_one_level_have_different_names_and_the_first_the_usual_one() {
    let (text, seats) = (common::text("en"), "human,normal,normal,easy".parse().unwrap());
    assert_eq!(Colour::ALL.map(|c| text.player(&seats, c)), ["Red", "Robi", "Zuzu", "Bobo"]);
}

#[test]
fn a_line_up_names_every_bot() {
    let seats = "human,normal,easy,normal".parse().unwrap();
    assert_eq!(common::text("en").line_up(&seats), "Red, Robi, Bobo, Zuzu");
}

#[test]
fn a_useless_pop_gives_its_true_reasons() {
    let text = common::text("en");
    let bounce = "the bounce must end on another free finish hole; needs a 6";
    for (position, rules, pips, reasons) in [
        ("28,30,31,32/-/0,0,0,9/- r", "", 4, "needs an exact count"),
        ("0,0,0,28/-/0,0,0,9/- r", "", 5, "needs an exact count; needs a 6"),
        ("0,0,0,32/-/0,0,0,9/- r", "enterOnOne", 5, "needs a 1 or a 6"),
        ("0,0,0,31/-/0,0,0,9/- r", "finish:bounce", 2, bounce),
        ("12,30,31,32/-/0,0,0,1/- r", "start:safe", 3, "the peg there is safe"),
        ("12,30,31,32/0,0,0,0/0,0,0,1/0,0,0,0 r", "teams", 3, "partner’s peg in the way"),
    ] {
        let outcome = text.outcome(&seats(), &first_choice(position, rules, pips));
        assert_eq!(outcome, format!("no move, {reasons}"), "{position}");
    }
}

#[test]
fn a_void_six_is_told_as_such() {
    let void = first_choice("0,0,0,5/-/0,0,0,9/- r 66", "threeSixes", 6);
    let told = common::text("en").turn(&seats(), &void);
    assert_eq!(told, "Red popped a 6: the third 6 in a row does not count.");
}

#[test]
fn a_further_pop_says_what_earned_it() {
    let text = common::text("en");
    let earned = |position, rules, pips| text.further_pop(&first_choice(position, rules, pips));
    assert_eq!(earned("0,0,0,0/-/0,0,0,1/- r", "", 6).unwrap(), "A 6! Pop again.");
    assert_eq!(earned("0,0,0,0/-/0,0,0,1/- r 1", "threeTries", 2).unwrap(), "Try 3 of 3.");
    assert_eq!(
        earned("0,0,0,12/-/0,0,0,1/- r", "captureAgain", 3).unwrap(),
        "A capture! Pop again."
    );
    assert_eq!(earned("0,0,0,12/-/0,0,0,1/- r", "", 3), None);
}

#[test]
fn a_peg_that_stays_names_its_obstacle_or_the_rule() {
    let text = common::text("en");
    let choices = choices("0,5,12,32/-/0,0,0,1/- r", "mustCapture", 3);
    let why = |step| text.why_peg_stays(&choices, Step::new(step).unwrap());
    assert_eq!(why(0).unwrap(), "That peg cannot move: needs a 6.");
    assert_eq!(why(5).unwrap(), "Must capture: you have to take that peg.");
    assert_eq!(why(12), None);
    assert_eq!(why(32).unwrap(), "That peg cannot move: no free hole ahead.");
}

#[test]
fn a_move_is_named_by_what_one_sees() {
    let text = common::text("en");
    let names = |position, pips| {
        let choices = choices(position, "", pips);
        choices.iter().map(|choice| text.move_name(&choice)).collect::<Vec<_>>().join("; ")
    };
    assert_eq!(
        names("2,5,9,20/-/0,0,0,0/- r", 1),
        "the back peg; the third peg from the front; the second peg from the front; the front peg; pass"
    );
    assert!(names("0,2,5,9/-/0,0,0,0/- r", 1).contains("back peg; the middle peg; the front"));
    assert_eq!(names("0,0,5,32/-/0,0,0,0/- r", 6), "a new peg; the peg on the track; pass");
    assert_eq!(names("0,0,0,30/-/0,0,0,0/- r", 1), "the peg in finish hole 2; pass");
}

#[test]
fn a_generous_finish_counts_the_holes_that_are_moved() {
    let choice = first_choice("0,0,0,31/-/0,0,0,0/- r", "finish:generous", 3);
    assert_eq!(common::text("en").move_label(&choice), "Move 1");
}

#[test]
fn a_capture_names_its_victim() {
    let capture = first_choice("0,0,0,12/-/0,0,0,1/- r", "", 3);
    let [en, pl] = ["en", "pl"].map(common::text);
    assert_eq!(en.move_in_full(&capture), "Capture a yellow peg, from step 12 to step 15");
    assert_eq!(pl.turn(&seats(), &capture), "Czerwony: wypadło 3, zbicie żółtego pionka.");
}

#[test]
fn a_position_gives_others_pegs_in_the_movers_steps() {
    let position = *choices("0,0,12,30/-/0,0,0,1/- r", "", 1).position();
    assert_eq!(
        common::text("en").position_in_words(&seats(), &position),
        [
            "Red: 2 in base, step 12, finish hole 2.",
            "Yellow (Robi): 3 in base, step 1 (for Red: 15)."
        ]
    );
}
