use fastrand::Rng;
use pyk_game::{Event, Game, GameId, Peg, Phase, Refusal, Timestamp, Turn};
use pyk_rules::Colour::{Red, Yellow};
use pyk_rules::{Colour, IllegalMove, Step};

use crate::table::{begin, command, die, play, practice, random_game, reopened, setup};

fn refusal(game: &mut Game, word: &str) -> Refusal {
    let before = game.clone();
    let refusal = game.apply(command(word)).unwrap_err();
    assert_eq!(*game, before, "{word} was refused but changed the game");
    refusal
}

fn played(events: &[Event]) -> Turn {
    let turn = |event: &Event| if let Event::Played(turn) = event { Some(*turn) } else { None };
    events.iter().find_map(turn).unwrap()
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    assert_eq!(refusal(&mut begin(setup("human,human,-,-", "")), "0-1"), Refusal::NotPopped);
    let game = &mut practice("position=0,0,0,5/-/0,0,0,0/-+r&rules=mustMove");
    assert_eq!(refusal(game, "5-8"), Refusal::NotPopped);
    assert_eq!(refusal(game, "hint"), Refusal::NotPopped);
    assert_eq!(refusal(game, "undo"), Refusal::NothingToUndo);
    assert_eq!(refusal(game, "redo"), Refusal::NothingToRedo);
    play(game, "3");
    assert_eq!(refusal(game, "4"), Refusal::AlreadyPopped);
    assert_eq!(refusal(game, "pass"), IllegalMove::MustMove.into());
    assert_eq!(refusal(game, "6-9"), IllegalMove::NoPeg(Step::new(6).unwrap()).into());
}

#[test]
fn the_last_peg_home_ends_the_game() {
    let game = &mut practice("position=27,30,31,32/-/0,0,0,0/-+r");
    let events = play(game, "2 27-29");
    assert!(played(&events).reaches_finish());
    assert_eq!(events.last(), Some(&Event::Won(Red)));
    assert_eq!(game.phase(), Phase::Over(Red));
    for word in ["6", "pass", "hint"] {
        assert_eq!(refusal(game, word), IllegalMove::GameOver.into());
    }
}

#[test]
fn a_pop_that_no_peg_can_use_is_passed_at_once() {
    let game = &mut practice("position=28,30,31,32/-/0,0,0,9/-+r");
    let events = play(game, "4");
    assert_eq!(events[0], Event::Popped(Red, die(4)));
    assert!(played(&events).choice.is_stuck());
    assert_eq!((game.phase(), game.pops()), (Phase::Pop(Yellow), 1));
}

#[test]
fn a_hint_marks_the_game() {
    let game = &mut practice("position=0,0,0,5/-/0,0,0,0/-+r");
    play(game, "3");
    assert!(!game.used_hints());
    assert_eq!(play(game, "hint"), []);
    assert!(reopened(game).used_hints());
}

#[test]
fn a_turn_names_the_peg_that_goes_back() {
    let capture = played(&play(&mut practice("position=0,0,0,12/-/0,0,1,9/-+r"), "3 12-15"));
    let name = |peg: Option<Peg>| peg.map(|peg| (peg.colour(), peg.number()));
    assert_eq!((name(capture.peg), name(capture.sent_back)), (Some((Red, 3)), Some((Yellow, 2))));

    let game = &mut practice("position=0,0,0,12/-/0,0,1,9/-+r&rules=start:mine");
    let mine = played(&play(game, "3 12-15"));
    assert_eq!(name(mine.sent_back), Some((Red, 3)));
}

#[test]
fn the_pegs_always_stand_where_the_position_says() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let game = random_game(&mut rng);
        for colour in Colour::ALL {
            let pegs = Peg::all().filter(|peg| peg.colour() == colour);
            let mut steps: Vec<Step> = pegs.filter_map(|peg| game.pegs().step(peg)).collect();
            steps.sort();
            let is_home = game.placed().contains(&colour) && !game.position().plays(colour);
            let home = is_home.then(|| [29, 30, 31, 32].map(|step| Step::new(step).unwrap()));
            assert_eq!(steps, game.position().steps(colour).or(home).map_or(Vec::new(), Vec::from));
        }
    }
}

#[test]
fn a_useless_pop_says_what_held_each_peg_back() {
    use pyk_rules::Obstacle::{self, CannotEnter, Jump, Overshoot, OwnPeg, SafePeg};
    let obstacles = |position: &str, rules: &str, pops: &str| -> Vec<(u8, Obstacle)> {
        let game = &mut practice(&format!("position={position}+r&rules={rules}"));
        let turn = played(&play(game, pops));
        turn.obstacles().into_iter().map(|(step, why)| (step.number(), why)).collect()
    };
    assert_eq!(obstacles("0,0,31,32/-/0,0,0,0/-", "", "3"), [(0, CannotEnter)]);
    assert_eq!(obstacles("0,0,0,30/-/0,0,0,0/-", "", "3"), [(0, CannotEnter), (30, Overshoot)]);
    assert_eq!(obstacles("27,30,31,32/-/0,0,0,0/-", "", "4"), [(27, OwnPeg)]);
    assert_eq!(obstacles("12,30,31,32/-/0,0,0,1/-", "start:safe", "3"), [(12, SafePeg)]);
    assert_eq!(
        obstacles("28,29,30,31/-/0,0,0,0/-", "noJumpInFinish", "4"),
        [(28, Jump), (31, Overshoot)]
    );
    let refused_bounce = obstacles("0,0,0,31/-/0,0,0,0/-", "finish:bounce", "2");
    assert_eq!(refused_bounce, [(0, CannotEnter), (31, Overshoot)]);
    assert_eq!(obstacles("0,0,0,5/-/0,0,0,0/-", "", "3 pass"), []);
    assert_eq!(obstacles("0,0,0,28/-/0,0,0,0/-", "threeSixes", "6 pass 6 pass 6"), []);
}

#[test]
fn a_retry_is_a_practice_copy_with_the_same_pop_and_fresh_later_ones() {
    let game = &mut practice("position=0,0,0,5/-/0,0,0,0/-+r&dice=3241");
    play(game, "6 5-8 6 6 8-12");
    let retry = |index| game.retry(index, GameId::new(7), Timestamp::default());

    let again = &mut retry(2).unwrap();
    assert_eq!(reopened(again), *again);
    assert_eq!((again.pending(), again.is_held()), (Some(die(4)), true));
    assert_eq!(play(again, "pass 5")[0], Event::Popped(Yellow, die(5)));

    let before_a_useless_pop = &mut retry(1).unwrap();
    play(before_a_useless_pop, "6");
    assert_eq!(
        (before_a_useless_pop.pending(), before_a_useless_pop.is_held()),
        (Some(die(6)), false)
    );
    assert_eq!(retry(3), None);
}
