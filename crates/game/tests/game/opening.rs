use pyk_game::{Event, Game, Phase, Timestamp};
use pyk_rules::Colour::{Blue, Green, Red, Yellow};
use pyk_rules::InvalidPosition;

use crate::table::{ID, begin, die, play, reopened, setup};

#[test]
fn the_highest_pop_begins() {
    let mut game = begin(setup("human,-,normal,easy", ""));
    assert_eq!(play(&mut game, "2"), [Event::OpeningPop(Red, die(2))]);
    assert_eq!(game.phase(), Phase::Opening(Yellow));
    assert_eq!(play(&mut game, "5 4"), [Event::OpeningPop(Green, die(4)), Event::Begins(Yellow)]);
    assert_eq!(game.phase(), Phase::Pop(Yellow));
    assert_eq!(game.pops(), 0);
    assert_eq!(reopened(&game), game);
}

#[test]
fn only_those_who_tie_for_highest_pop_again() {
    let mut game = begin(setup("human,human,human,human", ""));
    assert_eq!(play(&mut game, "4 5 5 5").last(), Some(&Event::OpeningTie));
    assert_eq!(game.phase(), Phase::Opening(Blue));
    assert_eq!(play(&mut game, "2 1 2").last(), Some(&Event::OpeningTie));
    play(&mut game, "1");
    assert_eq!(reopened(&game).phase(), Phase::Opening(Green));
    // Red's 4 of the first round is higher, and no longer counts.
    assert_eq!(play(&mut game, "3").last(), Some(&Event::Begins(Green)));
    assert_eq!(game.opening().unwrap().latest(Red), Some(die(4)));
}

#[test]
fn a_tie_below_the_highest_does_not_matter() {
    let mut game = begin(setup("human,human,human,-", ""));
    assert_eq!(play(&mut game, "3 3 4").last(), Some(&Event::Begins(Yellow)));
}

#[test]
fn with_two_sets_each_side_pops_once() {
    let mut game = begin(setup("human,human,human,human", "teams,headStart"));
    assert_eq!(play(&mut game, "3 3").last(), Some(&Event::OpeningTie));
    assert_eq!(play(&mut game, "1 6"), [Event::OpeningPop(Blue, die(6)), Event::Begins(Blue)]);
    assert_eq!(game.position().to_string(), "0,0,0,1/0,0,0,1/0,0,0,1/0,0,0,1 b");
}

#[test]
fn a_table_that_makes_no_game_is_refused() {
    let refusal = |seats, rules| Game::new(ID, Timestamp::default(), setup(seats, rules)).err();
    assert_eq!(refusal("-,-,-,-", ""), Some(InvalidPosition::TooFewColours));
    assert_eq!(refusal("-,human,-,-", ""), Some(InvalidPosition::TooFewColours));
    assert_eq!(
        refusal("human,human,human,-", "teams"),
        Some(InvalidPosition::TeamsNeedFourColours)
    );
}
