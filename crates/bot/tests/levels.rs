//! What Gentle and Hard promise.

mod common;

use common::duel::{Solved, given_away};
use common::stats::mean;
use common::{choices, game, pop, random_position, tables};
use fastrand::Rng;
use pyk_bot::{Effort, Level, judge};
use pyk_rules::{Choice, Effect, Move, Rules};

fn captures(choice: Choice) -> bool {
    matches!(choice.effect(), Effect::Capture(_))
}

#[test]
fn gentle_captures_only_when_every_peg_move_does_and_never_passes_by_choice() {
    let mut rng = Rng::with_seed(1);
    let (mut spared, mut forced) = (0, 0);
    for seed in 0..5000 {
        let choices = random_position(&mut rng).choices(pop(&mut rng));
        let Some(choice) = Level::Gentle.choose(&choices, seed) else { continue };
        assert!(choice.mv() != Move::Pass || choice.is_stuck(), "{choices:?}");
        assert!(!captures(choice) || choices.peg_moves().all(captures), "{choices:?}");
        forced += u32::from(captures(choice));
        spared += u32::from(!captures(choice) && choices.peg_moves().any(captures));
    }
    assert!(spared > 100 && forced > 100, "{spared} spared, {forced} forced");
}

#[test]
fn gentle_wins_under_45_percent_of_duels_against_easy() {
    let [duel, ..] = tables(Rules::CLASSIC);
    let gentle_wins = |&seed: &u64| {
        let is_gentle = |colour| (colour == duel.turn()) == seed.is_multiple_of(2);
        let moves = game(duel, seed, |choices, seed| {
            let is_its_turn = is_gentle(choices.position().turn());
            if is_its_turn { Level::Gentle } else { Level::Easy }.choose(choices, seed)
        });
        is_gentle(moves.last().unwrap().colour())
    };
    let wins = (0..30_000).filter(gentle_wins).count();
    assert!(wins < 13_500, "{wins} of 30,000");
}

#[test]
fn hard_gives_away_about_seven_points_and_never_much_at_once() {
    let solved = Solved::all();
    for seed in 0..2 {
        let choose = |choices: &_| Level::Hard.choose(choices, seed).unwrap();
        let loss = mean(&given_away(&solved, choose));
        assert!((6.0..8.0).contains(&loss), "{loss}");
        let worst = solved.iter().map(|line| line.loss(&choose(&line.choices))).fold(0.0, f64::max);
        assert!(worst < 4.5, "{worst}");
    }
}

#[test]
fn hard_slips_only_into_a_peg_move_and_the_seed_decides_when() {
    let mut rng = Rng::with_seed(2);
    let mut left_to_chance = 0;
    for seed in 0..1000 {
        let choices = random_position(&mut rng).choices(pop(&mut rng));
        let Some(best) = judge(&choices, Effort::Quick).first().copied() else { continue };
        let [one, same, other] = [seed, seed, !seed].map(|seed| Level::Hard.choose(&choices, seed));
        assert_eq!(one, same);
        assert!(one == Some(best.choice) || one.unwrap().mv() != Move::Pass, "{choices:?}");
        left_to_chance += u32::from(one != other);
    }
    assert!(left_to_chance > 50, "{left_to_chance}");
}

#[test]
fn hard_never_overlooks_a_win() {
    let choices = choices("27,30,31,32/-/0,0,0,0/- r", "", 2);
    for seed in 0..50 {
        assert_eq!(Level::Hard.choose(&choices, seed).unwrap().mv().to_string(), "27-29");
    }
}

#[test]
fn their_games_end_under_any_rules() {
    let mut rng = Rng::with_seed(3);
    for (level, games) in [(Level::Gentle, 2000), (Level::Hard, 40)] {
        for seed in 0..games {
            let start = random_position(&mut rng);
            let mut moves = game(start, seed, |choices, seed| level.choose(choices, seed));
            assert!(moves.nth(20_000).is_none(), "{level} from {start} under {}", start.rules());
        }
    }
}

#[test]
fn only_the_levels_without_a_net_choose_at_once() {
    let choices = choices("0,3,10,20/-/0,0,0,0/- r", "", 6);
    for &level in Level::ALL {
        let needs_the_net = matches!(level, Level::Hard | Level::Master);
        let expected = level.choose(&choices, 5).filter(|_| !needs_the_net);
        assert_eq!(level.choose_at_once(&choices, 5), expected);
    }
}
