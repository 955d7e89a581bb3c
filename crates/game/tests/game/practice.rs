use pyk_game::{DiceSource, MAX_SET_POPS, Pace, Phase, Practice, PracticeError, SeatsError};
use pyk_rules::Colour::{Blue, Red, Yellow};
use pyk_rules::{InvalidPosition, ParsePositionError, ParseRulesError};

use crate::table::{play, practice, reopened};

const POSITION: &str = "position=0,0,5,26/-/0,3,15,31/-+y";

#[test]
fn a_link_sets_everything() {
    let rest = "seats=human,-,normal,-&rules=mustMove&dice=634&pace=instant";
    let game = &mut reopened(&practice(&format!("{POSITION}&{rest}")));
    assert_eq!(game.position().to_string(), "0,0,5,26/-/0,3,15,31/- y");
    assert_eq!(game.seats().to_string(), "human,-,normal,-");
    assert_eq!(game.rules().to_string(), "mustMove");
    assert_eq!(game.setup().dice, DiceSource::Set);
    assert!(game.is_practice() && game.opening().is_none());
    play(game, "1 0-1 1 1-4 1 5-9 1 4-5");
    let pops: Vec<u8> = game.turns().iter().map(|turn| turn.choice.die().pips()).collect();
    assert_eq!(pops, [6, 3, 4, 1]);
}

#[test]
fn only_the_position_is_required() {
    let game = practice(POSITION);
    assert_eq!(game.seats().to_string(), "human,-,human,-");
    assert_eq!((game.phase(), game.setup().dice), (Phase::Pop(Yellow), DiceSource::Random));
    assert_eq!(practice("position=29,30,31,32/-/0,0,0,0/-+r").phase(), Phase::Over(Red));
}

#[test]
fn a_link_tells_its_pace_if_it_has_one() {
    let pace = |query: &str| query.parse::<Practice>().unwrap().pace();
    assert_eq!((pace(POSITION), pace(&format!("pace=fast&{POSITION}"))), (None, Some(Pace::Fast)));
}

#[test]
fn encoding_does_not_change_a_link() {
    for query in [
        "position=0,0,5,26/-/0,3,15,31/-%20y",
        "position=0,0,5,26/-/0,3,15,31/- y&",
        "position=0%2C0%2C5%2C26%2F-%2F0%2C3%2C15%2C31%2F-%2By&rules=&dice=",
    ] {
        assert_eq!(practice(query), practice(POSITION), "{query}");
    }
}

#[test]
fn a_senseless_link_names_its_cause() {
    use PracticeError::*;
    let error = |query: &str| query.parse::<Practice>().unwrap_err();
    let with = |part: &str| error(&format!("{POSITION}&{part}"));
    assert_eq!(error(""), NoPosition);
    assert_eq!(error("position=start"), ParsePositionError::Shape.into());
    assert_eq!(with("speed=fast"), UnknownPart("speed".into()));
    assert_eq!(with(POSITION), Repeated("position"));
    assert_eq!(with("rules=fly"), ParseRulesError::Unknown("fly".into()).into());
    assert_eq!(with("rules=teams"), Position(InvalidPosition::TeamsNeedFourColours.into()));
    assert_eq!(with("seats=human,human"), SeatsError::Count.into());
    assert_eq!(with("seats=human,-,cat,-"), SeatsError::Unknown("cat".into()).into());
    assert_eq!(with("seats=human,easy,human,-"), SeatsError::Mismatch(Blue).into());
    assert_eq!(with("seats=-,-,human,-"), SeatsError::Mismatch(Red).into());
    assert_eq!(with("dice=617"), Die('7'));
    assert_eq!(with("pace=warp"), Pace("warp".into()));
}

#[test]
fn a_link_past_a_limit_is_refused_in_a_short_message() {
    let with = |part: &str, length| format!("{POSITION}&{part}{}", "6".repeat(length)).parse();
    assert!(matches!(with("dice=", MAX_SET_POPS), Ok(Practice { .. })));
    assert_eq!(with("dice=", MAX_SET_POPS + 1), Err(PracticeError::TooManyDice));
    assert_eq!(with("rules=", 100_000), Err(PracticeError::TooLong("rules")));
    assert!(with("", 100_000).unwrap_err().to_string().len() < 200);
}
