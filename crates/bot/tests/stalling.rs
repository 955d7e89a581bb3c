//! Master may wait, but every game ends.

mod common;

use common::{game, random_position, random_rules, tables};
use fastrand::Rng;
use pyk_bot::{Effort, Level, judge};
use pyk_rules::{Choices, Colour, Die, Move, Position, Preset, Rule, Rules};

const MOST_POPS: usize = 3000;

#[track_caller]
fn assert_ends(start: Position, seed: u64, always_passes: impl Fn(Colour) -> bool) {
    let choose = |choices: &Choices, seed| {
        let pass = choices.pass().filter(|pass| always_passes(pass.colour()));
        pass.or_else(|| Level::Master.choose(choices, seed))
    };
    let pops = game(start, seed, choose).take(MOST_POPS + 1).count();
    assert!(pops <= MOST_POPS, "{start} under \"{}\" with seed {seed}", start.rules());
}

/// Every preset and every kind of table, though not every pair of them: Master takes its time.
fn preset_tables() -> impl Iterator<Item = (u64, Position)> {
    (0..).zip(Preset::ALL.iter().flat_map(|preset| tables(preset.rules()))).step_by(3)
}

#[test]
fn games_among_masters_end() {
    preset_tables().for_each(|(seed, start)| assert_ends(start, seed, |_| false));
}

#[test]
fn games_against_a_seat_that_always_passes_end() {
    for (seed, start) in preset_tables() {
        assert_ends(start, seed, |colour| colour == Colour::Red);
    }
}

#[test]
fn games_under_any_house_rules_end() {
    let mut rng = Rng::with_seed(1);
    for seed in 0..10 {
        let start = tables(random_rules(&mut rng).without(Rule::Teams))[seed % 5];
        assert_ends(start, seed as u64, |colour| colour == Colour::Red);
    }
}

/// Such positions are rare: red's last peg is safest where it is, whatever it pops.
#[test]
fn master_moves_on_one_face_where_the_net_would_wait_on_all() {
    for position in [
        "1,30,31,32/21,30,31,32/0,0,24,29/13,16,27,32 r",
        "1,30,31,32/19,30,31,32/0,1,23,32/0,15,23,32 r",
    ] {
        let position = Position::parse(position, Rules::CLASSIC).unwrap();
        let faces_moved_on = |effort| {
            let best = Die::ALL.map(|die| judge(&position.choices(die), effort)[0].choice.mv());
            best.iter().filter(|&&mv| mv != Move::Pass).count()
        };
        assert_eq!([Effort::Glance, Effort::Full].map(faces_moved_on), [0, 1], "{position}");
    }
}

#[test]
fn a_finish_that_blocks_itself_is_cleared() {
    let rules = "noJumpInFinish,finish:bounce".parse().unwrap();
    let start = Position::parse("28,29,30,31/-/0,0,0,0/- r", rules).unwrap();
    (0..10).for_each(|seed| assert_ends(start, seed, |colour| colour == Colour::Yellow));
}

#[test]
fn master_passes_by_choice_but_never_on_all_six_faces() {
    let mut rng = Rng::with_seed(2);
    let mut passes = 0;
    for _ in 0..150 {
        let position = random_position(&mut rng);
        let played = Die::ALL.map(|die| Level::Master.choose(&position.choices(die), 0).unwrap());
        let moves = played.iter().any(|choice| choice.mv() != Move::Pass);
        assert!(moves || played.iter().all(|choice| choice.is_stuck()), "{position}");
        passes += played.iter().filter(|c| c.mv() == Move::Pass && !c.is_stuck()).count();
    }
    assert!(passes > 0);
}
