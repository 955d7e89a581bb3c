//! What `chances` and `judge` promise in any position.

mod common;

use common::{choices, pop, random_position};
use fastrand::Rng;
use pyk_bot::{Chances, Effort, Judged, Level, Lookahead, chances, judge};
use pyk_rules::{Colour, Die, Position, Rule};

const SAMPLES: [(Effort, u32); 3] =
    [(Effort::Glance, 3000), (Effort::Quick, 500), (Effort::Full, 100)];

#[test]
fn the_chances_of_the_sides_add_up_to_one() {
    let mut rng = Rng::with_seed(1);
    for (effort, samples) in SAMPLES {
        for _ in 0..samples {
            let position = random_position(&mut rng);
            let chances = chances(&position, effort);
            let teams = position.rules().has(Rule::Teams);
            let total: f32 = Colour::ALL.map(|colour| chances[colour]).iter().sum();
            assert!((total - if teams { 2.0 } else { 1.0 }).abs() < 1e-5, "{position}");
            for colour in Colour::ALL {
                assert!((0.0..=1.0).contains(&chances[colour]), "{position}");
                assert!(position.plays(colour) || chances[colour] == 0.0, "{position}");
                assert!(!teams || chances[colour] == chances[colour.opposite()], "{position}");
            }
        }
    }
}

#[test]
fn turning_the_board_turns_the_chances() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..3000 {
        let position = random_position(&mut rng);
        let pegs = Colour::ALL.map(|colour| position.steps(colour.clockwise(3)));
        let turn = position.turn().clockwise(1);
        let turned = Position::new(pegs, turn, position.tries(), position.rules()).unwrap();
        let [before, after] = [position, turned].map(|position| chances(&position, Effort::Glance));
        for colour in Colour::ALL {
            assert!((before[colour] - after[colour.clockwise(1)]).abs() < 1e-4, "{position}");
        }
    }
}

#[test]
fn every_legal_move_is_judged_once_and_the_best_comes_first() {
    let mut rng = Rng::with_seed(3);
    for (effort, samples) in SAMPLES {
        for seed in 0..samples {
            let position = random_position(&mut rng);
            let choices = position.choices(pop(&mut rng));
            let judged = judge(&choices, effort);
            assert_eq!(judged.len(), choices.len());
            assert!(choices.iter().all(|choice| judged.iter().any(|j| j.choice == choice)));
            let worths = judged.iter().map(|judged| judged.chances[position.turn()]);
            assert!(worths.rev().is_sorted(), "{position}");
            if effort == Effort::Full {
                let best = judged.first().map(|best| best.choice);
                assert_eq!(Level::Master.choose(&choices, seed.into()), best);
            } else {
                assert!(judged.iter().all(|j| j.chances == chances(&j.choice.after(), effort)));
            }
        }
    }
}

#[test]
fn a_quick_look_is_the_mean_of_the_best_glances() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..500 {
        let position = random_position(&mut rng);
        let best = |die| judge(&position.choices(die), Effort::Glance)[0].chances[position.turn()];
        let mean = Die::ALL.map(best).iter().sum::<f32>() / 6.0;
        assert!((chances(&position, Effort::Quick)[position.turn()] - mean).abs() < 1e-6);
    }
}

#[test]
fn what_a_lookahead_remembers_saves_work_and_changes_no_answer() {
    let mut rng = Rng::with_seed(5);
    let mut kept = Lookahead::new();
    for _ in 0..30 {
        let position = random_position(&mut rng);
        assert_eq!(kept.chances(&position, 1), chances(&position, Effort::Quick));
        assert_eq!(kept.chances(&position, 2), Lookahead::new().chances(&position, 2));
        let work = kept.work();
        kept.chances(&position, 2);
        assert_eq!(kept.work(), work + 1);
    }
}

#[test]
fn a_win_is_taken_and_is_certain() {
    let cases = [
        ("26,30,31,32/-/0,0,0,0/- r", "", [1.0, 0.0, 0.0, 0.0]),
        ("0,0,0,0/26,30,31,32/0,0,0,0/29,30,31,32 b", "teams", [0.0, 1.0, 0.0, 1.0]),
    ];
    for (position, rules, expected) in cases {
        for (effort, _) in SAMPLES {
            let best = judge(&choices(position, rules, 3), effort)[0];
            let won = best.choice.after();
            assert_eq!(Colour::ALL.map(|colour| best.chances[colour]), expected);
            assert_eq!(chances(&won, effort), best.chances);
            assert_eq!(judge(&won.choices(Die::SIX), effort), []);
        }
    }
}

#[test]
fn judgements_survive_serde_and_impossible_chances_do_not() {
    let judged = judge(&choices("0,0,5,12/-/0,0,0,1/- r", "", 6), Effort::Quick);
    let json = serde_json::to_string(&(Level::Hard, &judged)).unwrap();
    assert!(json.starts_with("[\"hard\","), "{json}");
    assert_eq!(serde_json::from_str::<(Level, Vec<Judged>)>(&json).unwrap(), (Level::Hard, judged));
    assert!(serde_json::from_str::<Chances>("[1.5,0,0,0]").is_err());
}

#[test]
fn the_most_crowded_board_is_judged() {
    let rules = "mustMove,mustCapture,enterOnOne,threeTries,noJumpInFinish,finish:bounce";
    let choices = choices("1,9,10,11/1,5,6,7/1,2,3,4/1,2,3,4 r 2", rules, 6);
    assert_eq!(judge(&choices, Effort::Full).len(), choices.len());
}
