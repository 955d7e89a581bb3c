//! What a table says is true, and says what to do.

mod common;

use std::collections::BTreeSet;

use fastrand::Rng;
use pyk_client::speech::{Line, Tip};
use pyk_game::Seats;
use pyk_rules::{Choices, Colour, Die, Position, Rule, Rules, Step};

fn choices(position: &str, rules: &str, pips: u8) -> Choices {
    Position::parse(position, rules.parse().unwrap()).unwrap().choices(Die::new(pips).unwrap())
}

fn seats(kinds: &str) -> Seats {
    kinds.parse().unwrap()
}

/// Any rules, with red to pop and its pegs mostly near the finish, where most can go wrong.
fn any_position(rng: &mut Rng) -> Option<Position> {
    let names = Rule::ALL.iter().filter(|_| rng.u8(..4) == 0).map(|rule| rule.name());
    let rules: Rules = names.collect::<Vec<_>>().join(",").parse().ok()?;
    let pegs = Colour::ALL.map(|colour| {
        let mut steps = [(); 4].map(|()| match rng.u8(..4) {
            0 => rng.u8(..2),
            1 => rng.u8(..=32),
            _ if colour == Colour::Red => rng.u8(25..=32),
            _ => 0,
        });
        steps.sort_unstable();
        steps.map(|step| step.to_string()).join(",")
    });
    Position::parse(&format!("{} r", pegs.join("/")), rules).ok()
}

/// Whether a reason holds for red's peg on `from`, worked out from the rules as they are written.
fn holds(reason: &str, position: &Position, from: Step, die: Die) -> bool {
    let has = |rule| position.rules().has(rule);
    let owner = |step: u8| position.occupant(Colour::Red, Step::new(step)?);
    let own = position.steps(Colour::Red).unwrap().map(Step::number);
    let is_free_hole = |step: u8| (29..=32).contains(&step) && !own.contains(&step);
    let (from, pips) = (from.number(), die.pips());
    let enters = pips == 6 || (pips == 1 && has(Rule::EnterOnOne));
    let to = if from == 0 { 1 } else { from + pips };
    match reason {
        "needs a 6" => from == 0 && !enters && !has(Rule::EnterOnOne),
        "needs a 1 or a 6" => from == 0 && !enters && has(Rule::EnterOnOne),
        "needs an exact count" => {
            !has(Rule::BounceFinish)
                && !has(Rule::GenerousFinish)
                && (to > 28 && !is_free_hole(to))
                && (from + 1..=from + 6).any(is_free_hole)
        }
        "own peg in the way" => own.contains(&to),
        "partner’s peg in the way" => has(Rule::Teams) && owner(to) == Some(Colour::Yellow),
        "the peg there is safe" => {
            has(Rule::SafeStart) && owner(to).is_some_and(|it| to == 7 * it.index() as u8 + 1)
        }
        "no jumping in the finish" => {
            let is_passed = |peg: u8| peg > from || (to > 32 && peg < from && peg > 64 - to);
            has(Rule::NoJumpInFinish) && own.into_iter().any(|peg| peg > 28 && is_passed(peg))
        }
        "the bounce must end on another free finish hole" => {
            has(Rule::BounceFinish) && to > 32 && !is_free_hole(64 - to)
        }
        "no free hole ahead" => from > 28 && !(from + 1..=32).any(is_free_hole),
        _ => false,
    }
}

#[test]
fn every_reason_that_a_peg_stays_is_true_under_any_rules() {
    let (text, mut rng, mut met) = (common::text("en"), Rng::with_seed(1), BTreeSet::new());
    for position in (0..10_000).filter_map(|_| any_position(&mut rng)) {
        for choices in Die::ALL.map(|die| position.choices(die)) {
            let mut reasons = Vec::new();
            for (from, obstacle) in choices.obstacles() {
                let (reason, die) = (text.obstacle(&choices, from, obstacle), choices.die());
                let rules = position.rules();
                assert!(holds(&reason, &position, from, die), "{reason}: {position} {rules} {die}");
                reasons.push(reason);
            }
            if let Some(stuck) = choices.get(0).filter(|only| only.is_stuck()) {
                let outcome = text.outcome(&seats("human,easy,easy,easy"), &stuck);
                let mut told = outcome.trim_start_matches("no move, ").split("; ");
                assert!(told.all(|told| reasons.iter().any(|it| it == told)), "{outcome}");
            }
            met.extend(reasons);
        }
    }
    assert_eq!(met.len(), 9, "{met:?}");
}

#[test]
fn a_generous_finish_asks_for_no_exact_count() {
    let stuck = choices("28,30,31,32/-/0,0,0,0/- r", "finish:generous", 2).get(0).unwrap();
    let outcome = common::text("en").outcome(&seats("human,-,human,-"), &stuck);
    assert_eq!(outcome, "no move, own peg in the way");
}

#[test]
fn a_forced_move_is_asked_for_with_its_pop_and_its_rule() {
    let choices = choices("0,0,0,5/-/0,0,0,0/- r", "mustMove", 3);
    let prompt =
        |kinds| common::text("en").line(&seats(kinds), &Line::Pick { choices, at_last: false });
    let call = "popped a 3. Must move: you cannot pass.";
    assert_eq!(prompt("human,-,easy,-"), format!("You {call}"));
    assert_eq!(prompt("human,-,human,-"), format!("Red {call}"));
}

#[test]
fn the_offer_of_a_helper_names_its_person() {
    let offer = common::text("en").tip(&seats("human,-,human,-"), Tip::AutoMove(Colour::Yellow));
    assert_eq!(offer, "Yellow: Shall your only move play itself?");
}
