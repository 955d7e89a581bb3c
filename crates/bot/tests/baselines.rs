//! Easy and Normal are the yardsticks for other bots, so their play is pinned here.

mod common;

use common::{choices, game, pop, random_position, tables};
use fastrand::Rng;
use pyk_bot::Level;
use pyk_rules::{Move, Rules};

const NO_JUMP_BOUNCE: &str = "noJumpInFinish,finish:bounce";

#[test]
fn normal_follows_its_priorities() {
    let cases = [
        ("a capture before entering", "0,0,3,24/-/0,0,0,23/- r", "", 6, "3-9"),
        ("entering before the finish", "0,0,3,24/-/0,0,0,0/- r", "", 6, "0-1"),
        ("the finish before the track", "0,3,27,29/-/0,0,0,0/- r", "", 3, "27-30"),
        ("the track before a move in the finish", "0,0,3,29/-/0,0,0,0/- r", "", 3, "3-6"),
        ("the peg furthest on", "0,3,9,20/-/0,0,0,0/- r", "", 2, "20-22"),
        ("the capture furthest on", "0,3,9,20/-/0,0,19,25/- r", "", 2, "9-11"),
        ("anything before a mine", "0,0,13,29/-/0,0,0,1/- r", "start:mine", 2, "29-31"),
        ("a mine before a pass", "0,0,0,13/-/0,0,0,1/- r", "start:mine", 2, "13-15"),
        ("a bounce is a move like any", "28,29,30,32/-/0,0,0,0/- r", "finish:bounce", 1, "32-31"),
        ("but not into the way", "28,29,30,32/-/0,0,0,0/- r", NO_JUMP_BOUNCE, 1, "30-31"),
    ];
    for (priority, position, rules, die, expected) in cases {
        let choice = Level::Normal.choose(&choices(position, rules, die), 0).unwrap();
        assert_eq!(choice.mv().to_string(), expected, "{priority}");
    }
}

#[test]
fn easy_picks_each_peg_move_equally_often() {
    let choices = choices("0,3,10,20/-/0,0,0,0/- r", "", 6);
    for choice in choices.peg_moves() {
        let picks = (0..4000).filter(|&seed| Level::Easy.choose(&choices, seed) == Some(choice));
        let picks = picks.count();
        assert!((900..1100).contains(&picks), "{}: {picks}", choice.mv());
    }
}

#[test]
fn neither_passes_by_choice() {
    let mut rng = Rng::with_seed(1);
    for seed in 0..5000 {
        let choices = random_position(&mut rng).choices(pop(&mut rng));
        for choice in [Level::Easy, Level::Normal].map(|level| level.choose(&choices, seed)) {
            assert_eq!(choice.is_none(), choices.is_empty());
            assert!(choice.is_none_or(|c| c.mv() != Move::Pass || c.is_stuck()), "{choices:?}");
        }
    }
}

#[test]
fn their_games_end_under_any_rules() {
    let mut rng = Rng::with_seed(2);
    for seed in 0..3000 {
        let start = random_position(&mut rng);
        for level in [Level::Easy, Level::Normal] {
            let mut moves = game(start, seed, |choices, seed| level.choose(choices, seed));
            assert!(moves.nth(20_000).is_none(), "{level} from {start} under {}", start.rules());
        }
    }
}

#[test]
fn normal_wins_63_9_percent_of_duels_against_easy() {
    const GAMES: u64 = 30_000;
    let [duel, ..] = tables(Rules::CLASSIC);
    let normal_wins = |&seed: &u64| {
        let is_normal = |colour| (colour == duel.turn()) == seed.is_multiple_of(2);
        let moves = game(duel, seed, |choices, seed| {
            let level =
                if is_normal(choices.position().turn()) { Level::Normal } else { Level::Easy };
            level.choose(choices, seed)
        });
        is_normal(moves.last().unwrap().colour())
    };
    let rate = (0..GAMES).filter(normal_wins).count() as f64 / GAMES as f64;
    // Three standard errors.
    assert!((rate - 0.639).abs() < 0.0083, "{rate}");
}

#[test]
fn levels_are_read_by_their_names() {
    let names: Vec<_> = Level::ALL.iter().map(Level::to_string).collect();
    assert_eq!(names, ["gentle", "easy", "normal", "hard", "master"]);
    let refusal = "Easy".parse::<Level>().unwrap_err().to_string();
    for &level in Level::ALL {
        assert_eq!(level.name().parse(), Ok(level));
        assert!(refusal.contains(level.name()), "{refusal}");
    }
}
