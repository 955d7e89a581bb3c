//! Every refusal names its cause.

use pyk_rules::{Die, Move, Position, Rules};

fn position(text: &str, rules: &str) -> Position {
    Position::parse(text, rules.parse().unwrap()).unwrap()
}

#[test]
fn invalid_positions() {
    for (text, rules, cause) in [
        ("", "", "four colours' pegs"),
        ("0,0,0,0/0,0,0,0 r", "", "four colours' pegs"),
        ("0,0,0/-/0,0,0,0/- r", "", "red needs four steps"),
        ("0,0,0,33/-/0,0,0,0/- r", "", "not \"33\""),
        ("0,0,0,+3/-/0,0,0,0/- r", "", "not \"+3\""),
        ("0,0,0,0/-/0,0,0,0/- x", "", "not \"x\""),
        ("0,0,0,0/-/-/- r", "", "at least two colours"),
        ("0,0,0,0/-/0,0,0,0/- b", "", "blue is to pop, but does not play"),
        ("0,0,30,30/-/0,0,0,0/- r", "", "step 30 of red"),
        ("0,0,0,15/-/0,0,0,1/- r", "", "step 1 of yellow"),
        ("0,0,0,0/-/0,0,0,0/- r", "teams", "all four colours"),
        ("0,0,0,0/-/0,0,0,0/- r 1", "", "needs the rule threeTries"),
        ("0,0,0,0/-/0,0,0,0/- r 3", "threeTries", "must be 1 or 2"),
        ("0,0,0,0/-/0,0,0,0/- r 6", "threeTries", "need the rule threeSixes"),
        ("0,0,0,0/-/0,0,0,0/- r 666", "threeSixes", "written 6 or 66"),
        ("0,0,0,0/-/0,0,0,0/- r 3", "threeSixes", "written 6 or 66"),
        ("0,0,0,0/-/0,0,0,0/- r 1 6", "threeTries,threeSixes", "four colours' pegs"),
        ("29,30,31,32/-/29,30,31,32/- r", "", "more than one side"),
    ] {
        let error = Position::parse(text, rules.parse().unwrap()).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn illegal_moves() {
    for (text, rules, die, mv, cause) in [
        ("29,30,31,32/-/0,0,0,0/- r", "", 1, "pass", "over"),
        ("0,0,0,5/-/0,0,0,0/- r", "", 3, "6-9", "no peg on step 6"),
        ("0,0,0,5/-/0,0,0,0/- r", "", 3, "5-9", "lands on step 8"),
        ("0,0,0,5/-/0,0,0,0/- r", "", 3, "0-1", "out of the base"),
        ("0,0,5,8/-/0,0,0,0/- r", "", 3, "5-8", "same side"),
        ("0,0,0,30/-/0,0,0,0/- r", "", 3, "30-32", "free finish hole"),
        ("0,0,0,12/-/0,0,0,1/- r", "start:safe", 3, "12-15", "safe"),
        ("0,0,28,29/-/0,0,0,0/- r", "noJumpInFinish", 2, "28-30", "jump"),
        ("0,0,0,5/-/0,0,0,0/- r", "mustMove", 3, "pass", "mustMove"),
        ("0,0,5,12/-/0,0,0,1/- r", "mustCapture", 3, "5-8", "mustCapture"),
        ("0,0,5,12/-/0,0,0,1/- r", "mustCapture", 3, "pass", "mustCapture"),
        ("0,0,5,9/-/0,0,0,1/- r", "mustEnter,mustCapture", 6, "9-15", "mustEnter"),
        ("0,0,0,5/-/0,0,0,0/- r", "mustEnter", 6, "pass", "mustEnter"),
        ("0,0,1,12/-/0,0,0,1/- r", "clearStart,mustCapture", 3, "12-15", "clearStart"),
        ("0,0,0,5/-/0,0,0,0/- r 66", "threeSixes", 6, "5-11", "threeSixes"),
    ] {
        let choices = position(text, rules).choices(Die::new(die).unwrap());
        let error = choices.find(mv.parse().unwrap()).unwrap_err().to_string();
        assert!(error.contains(cause), "{text} {mv}: {error}");
    }
}

#[test]
fn bad_rules_moves_and_dice() {
    let error = |text: &str| text.parse::<Rules>().unwrap_err().to_string();
    assert!(error("mustmove").contains("no rule \"mustmove\""));
    assert!(error("start:safe,start:mine").contains("exclude each other"));
    assert!("5-33".parse::<Move>().unwrap_err().to_string().contains("\"5-33\" is not a move"));
    assert_eq!(Die::new(7).unwrap_err().to_string(), "a die shows 1 to 6, not 7");
}

#[test]
fn a_peg_on_the_track_earns_no_further_try() {
    let choices = position("28,30,31,32/-/0,0,0,0/- r", "threeTries").choices(Die::new(4).unwrap());
    assert_eq!(choices.pass().unwrap().after().to_string(), "28,30,31,32/-/0,0,0,0/- y");
}

#[test]
fn a_bounce_visits_hole_four_and_comes_back() {
    let choices = position("0,0,0,29/-/0,0,0,0/- r", "finish:bounce").choices(Die::new(5).unwrap());
    let path: Vec<u8> = choices.get(0).unwrap().path().iter().map(|step| step.number()).collect();
    assert_eq!(path, [30, 31, 32, 31, 30]);
}
