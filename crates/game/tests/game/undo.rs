use fastrand::Rng;
use pyk_game::{Command, DiceSource, Event, Game, Phase};
use pyk_rules::Colour::{Red, Yellow};

use crate::table::{begin, die, play, practice, random_game, reopened, setup};

/// Red, a person, has moved twice; yellow's third pop awaits the bot's move.
fn duel() -> Game {
    let mut game = practice("position=0,0,2,5/-/0,0,0,3/-+r&seats=human,-,normal,-");
    play(&mut game, "3 5-8 1 3-4 2 2-4 6 4-10 5");
    game
}

fn real_die(seats: &str) -> Game {
    let mut setup = setup(seats, "headStart");
    setup.dice = DiceSource::Real;
    begin(setup)
}

fn moment(game: &Game) -> (String, Option<u8>) {
    (game.position().to_string(), game.pending().map(|die| die.pips()))
}

#[test]
fn undo_returns_to_the_last_persons_move_with_the_same_die() {
    let game = &mut duel();
    assert!(!game.used_undo());
    assert_eq!(play(game, "undo"), [Event::Undone]);
    assert_eq!(moment(game), ("0,0,2,8/-/0,0,0,4/- r".into(), Some(2)));
    play(game, "undo");
    assert_eq!(moment(game), ("0,0,2,5/-/0,0,0,3/- r".into(), Some(3)));
    assert!(game.used_undo() && !game.can_undo());
}

#[test]
fn the_pops_come_again_in_order_also_after_a_reload() {
    let game = &mut duel();
    play(game, "undo undo pass");
    let game = &mut reopened(game);
    play(game, "4 pass 4 pass 4 pass 4 pass 4 pass");
    let pops: Vec<u8> = game.turns().iter().map(|turn| turn.choice.die().pips()).collect();
    assert_eq!(pops, [3, 1, 2, 6, 5, 4]);
}

#[test]
fn pops_taken_back_come_before_the_rest_of_the_set_ones() {
    let game = &mut practice("position=0,0,0,5/-/0,0,0,0/-+r&dice=123");
    play(game, "6 5-6 6 undo pass");
    assert_eq!(play(game, "6")[0], Event::Popped(Yellow, die(2)));
    assert_eq!(play(game, "6")[0], Event::Popped(Red, die(3)));
}

#[test]
fn each_redo_reverses_one_undo_also_after_a_reload() {
    let game = &mut duel();
    play(game, "undo");
    let halfway = moment(game);
    play(game, "undo");
    let game = &mut reopened(game);
    assert_eq!(play(game, "redo"), [Event::Redone]);
    assert_eq!(moment(game), halfway);
    play(game, "redo");
    assert_eq!((game.turns(), moment(game)), (duel().turns(), moment(&duel())));
    assert!(!game.can_redo());
}

#[test]
fn redo_is_offered_until_a_different_move_is_made() {
    let game = &mut duel();
    play(game, "undo undo 5-8 6 3-4");
    assert!(game.can_redo());
    play(game, "6 8-10");
    assert!(!game.can_redo());
}

#[test]
fn after_an_undo_the_only_move_waits_for_a_tap_once() {
    let game = &mut practice("position=0,0,0,5/-/0,0,0,0/-+r");
    play(game, "3 5-8 undo");
    let game = &mut reopened(game);
    assert!(game.is_held());
    play(game, "5-8 1 2");
    assert!(!game.is_held());
}

#[test]
fn a_winning_move_can_be_taken_back() {
    let game = &mut practice("position=27,30,31,32/-/0,0,0,0/-+r");
    play(game, "2 27-29 undo");
    assert_eq!(game.pending(), Some(die(2)));
    play(game, "redo");
    assert_eq!(game.phase(), Phase::Over(Red));
}

#[test]
fn with_a_real_die_undo_takes_back_one_entry_and_forgets_it() {
    let game = &mut real_die("human,-,normal,-");
    play(game, "5 2 3 1-4 2 1-3");
    play(game, "undo");
    assert_eq!(game.phase(), Phase::Pop(Yellow));
    play(game, "undo");
    assert_eq!(moment(game), ("0,0,0,1/-/0,0,0,1/- r".into(), Some(3)));
    play(game, "undo");
    assert!(!game.can_redo());
    assert_eq!(play(game, "4"), [Event::Popped(Red, die(4))]);
}

#[test]
fn a_mistyped_opening_pop_can_be_taken_back() {
    let game = &mut real_die("human,-,normal,-");
    play(game, "2 5 undo");
    assert_eq!(game.phase(), Phase::Opening(Yellow));
    play(game, "undo");
    assert_eq!(*game, real_die("human,-,normal,-"));
    assert!(!game.can_undo());
}

#[test]
fn undoing_everything_and_redoing_it_loses_nothing() {
    let mut rng = Rng::with_seed(2);
    let mut undos = 0;
    for _ in 0..200 {
        let mut game = random_game(&mut rng);
        if game.setup().dice == DiceSource::Real {
            continue;
        }
        while game.apply(Command::Redo).is_ok() {}
        let before = game.clone();
        while game.apply(Command::Undo).is_ok() {
            undos += 1;
        }
        game = reopened(&game);
        while game.apply(Command::Redo).is_ok() {}
        assert_eq!((game.turns(), game.pegs()), (before.turns(), before.pegs()));
        assert_eq!((game.phase(), game.places()), (before.phase(), before.places()));
        assert_eq!(game.is_last_round(), before.is_last_round());
        assert_eq!(game.seat_changes(), before.seat_changes());
    }
    assert!(undos > 500, "{undos}");
}
