//! Reasons are checked by counting holes, apart from the move generator that the coach asks.

use std::collections::HashMap;
use std::mem::discriminant;

use fastrand::Rng;
use pyk_bot::Level;
use pyk_game::coach::{Hint, Reason};
use pyk_rules::Colour::{Blue, Yellow};
use pyk_rules::{Choice, Choices, Colour, Die, Move, Position, Rule, Step};

use crate::table::{any_choice, begin, die, finish, random_setup};

fn choices(position: &str, rules: &str, pips: u8) -> Choices {
    Position::parse(position, rules.parse().unwrap()).unwrap().choices(die(pips))
}

/// Every pop of some games of random moves, at random tables.
fn seeded_choices(games: usize) -> Vec<Choices> {
    let (mut dice, mut moves) = (Rng::with_seed(11), Rng::with_seed(12));
    let mut seen = Vec::new();
    for _ in 0..games {
        finish(begin(random_setup(&mut dice)), &mut dice, |choices| {
            seen.push(*choices);
            any_choice(choices, &mut moves)
        });
    }
    seen
}

fn steps(position: &Position, colour: Colour) -> [u8; 4] {
    position.steps(colour).unwrap().map(|step| step.number())
}

fn ends(choice: &Choice) -> Option<(u8, u8)> {
    let Move::Peg { from, to } = choice.mv() else { return None };
    Some((from.number(), to.number()))
}

/// The step of the peg of `colour` that the move sends back to its base.
fn sent_back(choice: &Choice, colour: Colour) -> Option<u8> {
    let (before, after) = (steps(choice.before(), colour), steps(&choice.after(), colour));
    let in_base = |steps: [u8; 4]| steps.iter().filter(|&&step| step == 0).count();
    before.into_iter().find(|step| !after.contains(step) && in_base(after) > in_base(before))
}

fn meets_mine(choice: &Choice) -> bool {
    ends(choice).is_some_and(|(_, to)| !steps(&choice.after(), choice.colour()).contains(&to))
}

/// Whether the hunter's peg on `from` is one pop away from the prey's peg on `at`.
fn can_hit(position: &Position, (hunter, from): (Colour, u8), (prey, at): (Colour, u8)) -> bool {
    let rules = position.rules();
    let is_guarded = at == 1 && (rules.has(Rule::SafeStart) || rules.has(Rule::MineStart));
    let target = (7 * prey.index() as u8 + at + 55 - 7 * hunter.index() as u8) % 28 + 1;
    let is_near = if from == 0 { target == 1 } else { (from + 1..=from + 6).contains(&target) };
    let are_there = steps(position, hunter).contains(&from) && steps(position, prey).contains(&at);
    let are_rivals = !position.allied(hunter, prey) && position.winner().is_none();
    let is_free = || from == 0 || !is_bound_elsewhere(position, (hunter, from), target - from);
    are_there && are_rivals && (1..=28).contains(&at) && !is_guarded && is_near && is_free()
}

/// Whether a house rule would make the hunter use `pips` for another peg than the one on `from`.
fn is_bound_elsewhere(position: &Position, (hunter, from): (Colour, u8), pips: u8) -> bool {
    let (rules, own) = (position.rules(), steps(position, hunter));
    let is_open = |step| {
        let occupant = position.occupant(hunter, Step::new(step).unwrap());
        occupant.is_none_or(|other| !position.allied(hunter, other))
    };
    let enters = pips == 6 || (pips == 1 && rules.has(Rule::EnterOnOne));
    let must_enter = rules.has(Rule::MustEnter) && enters && is_open(1);
    let must_clear =
        rules.has(Rule::ClearStart) && from != 1 && own.contains(&1) && is_open(1 + pips);
    own[0] == 0 && (must_enter || must_clear)
}

fn in_reach(position: &Position, hunter: Colour, prey: (Colour, u8)) -> bool {
    (0..=28).any(|from| can_hit(position, (hunter, from), prey))
}

fn is_behind(position: &Position, hunter: (Colour, u8), prey: Colour) -> bool {
    hunter.1 > 0 && (1..=28).any(|at| can_hit(position, hunter, (prey, at)))
}

fn finishing_faces(choice: &Choice) -> usize {
    let (mover, after) = (choice.colour(), choice.after());
    let again =
        Position::new(Colour::ALL.map(|c| after.steps(c)), mover, 0, after.rules()).unwrap();
    let finishes = |next: Choice| next.after().pegs_home(mover) > after.pegs_home(mover);
    Die::ALL.iter().filter(|&&die| again.choices(die).iter().any(finishes)).count()
}

fn is_true(reason: Reason, better: &Choice, other: &Choice) -> bool {
    let (me, now, with, without) =
        (better.colour(), better.before(), better.after(), other.after());
    let only_better = |holds: &dyn Fn(u8, u8) -> bool| {
        let of = |choice| !meets_mine(choice) && ends(choice).is_some_and(|(a, b)| holds(a, b));
        of(better) && !of(other)
    };
    let lands_clear_of =
        |hunter| ends(better).is_none_or(|(_, to)| !in_reach(&with, hunter, (me, to)));
    match reason {
        Reason::Wins => with.has_won(me) && !without.has_won(me),
        Reason::Captures(prey) => prey != me && sent_back(better, prey) > sent_back(other, prey),
        Reason::AvoidsMine(owner) => {
            let their_start = (7 * owner.index() as u8 + 28 - 7 * me.index() as u8) % 28 + 1;
            meets_mine(other) && !meets_mine(better) && ends(other).unwrap().1 == their_start
        }
        Reason::ReachesFinish => with.pegs_home(me) > without.pegs_home(me),
        Reason::Enters => only_better(&|from, _| from == 0),
        Reason::Escapes(hunter) => {
            let peg = (me, ends(better).unwrap().0);
            in_reach(now, hunter, peg) && in_reach(&without, hunter, peg) && lands_clear_of(hunter)
        }
        Reason::KeepsClear(hunter) => {
            let (from, to) = ends(other).unwrap();
            let stays_clear = !in_reach(&with, hunter, (me, from));
            in_reach(&without, hunter, (me, to)) && stays_clear && lands_clear_of(hunter)
        }
        Reason::WaitsBehind(prey) => {
            let from = ends(other).unwrap().0;
            is_behind(&with, (me, from), prey) && !steps(&without, me).contains(&from)
        }
        Reason::Chases(prey) => is_behind(&with, (me, ends(better).unwrap().1), prey),
        Reason::ClearsStart => {
            steps(&with, me)[0] == 0
                && !steps(&with, me).contains(&1)
                && steps(&without, me).contains(&1)
        }
        Reason::MakesRoom => only_better(&|from, to| from > 28 && to > from),
        Reason::EasesFinish => finishing_faces(better) > finishing_faces(other),
        Reason::AdvancesLeader => only_better(&|from, _| {
            (1..=28).contains(&from) && steps(now, me).iter().all(|&step| step <= from || step > 28)
        }),
        Reason::BestChances => !with.has_won(me) || without.has_won(me),
        _ => false,
    }
}

#[test]
fn every_reason_is_true_of_any_two_moves_under_any_rules() {
    let mut given = HashMap::new();
    for choices in seeded_choices(150) {
        for better in choices.iter() {
            for other in choices.iter().filter(|other| *other != better) {
                let reason = Reason::of(&better, &other);
                assert!(
                    is_true(reason, &better, &other),
                    "{reason:?}: {better:?} over {}",
                    other.mv()
                );
                *given.entry(discriminant(&reason)).or_insert(0) += 1;
            }
        }
    }
    assert_eq!(given.len(), 14, "every reason but OnlyMove is met");
    assert!(given.values().all(|&count| count >= 30), "{given:?}");
}

#[test]
fn each_situation_gets_the_reason_that_a_player_would_give() {
    for (position, rules, pips, better, other, reason) in [
        ("0,0,5,16/-/0,0,0,5/- r", "", 3, "16-19", "5-8", Reason::Captures(Yellow)),
        ("0,0,5,16/-/0,0,5,22/- r", "", 3, "5-8", "16-19", Reason::Captures(Yellow)),
        ("0,0,0,12/-/0,0,0,1/- r", "start:mine", 3, "pass", "12-15", Reason::AvoidsMine(Yellow)),
        ("0,0,5,26/-/0,0,0,0/- r", "", 3, "26-29", "5-8", Reason::ReachesFinish),
        ("0,0,0,5/-/0,0,0,0/- r", "", 6, "0-1", "5-11", Reason::Enters),
        ("0,0,2,14/0,0,0,2/-/- r", "", 3, "14-17", "2-5", Reason::Escapes(Blue)),
        ("0,0,2,15/-/0,0,0,0/- r", "", 3, "15-18", "2-5", Reason::Escapes(Yellow)),
        ("0,0,0,7/0,0,0,2/-/- r", "", 4, "pass", "7-11", Reason::KeepsClear(Blue)),
        ("0,0,0,26/-/0,0,0,14/- r", "", 4, "pass", "26-30", Reason::WaitsBehind(Yellow)),
        ("0,0,2,9/-/0,0,0,3/- r", "", 3, "9-12", "2-5", Reason::Chases(Yellow)),
        ("0,0,1,9/-/0,0,0,0/- r", "", 3, "1-4", "9-12", Reason::ClearsStart),
        ("0,0,9,29/-/0,0,0,0/- r", "", 3, "29-32", "9-12", Reason::MakesRoom),
        ("0,0,9,22/-/0,0,0,0/- r", "", 3, "22-25", "9-12", Reason::EasesFinish),
        ("0,0,4,9/-/0,0,0,0/- r", "", 3, "9-12", "4-7", Reason::AdvancesLeader),
        ("0,0,4,9/-/0,0,0,0/- r", "", 3, "4-7", "9-12", Reason::BestChances),
        ("0,0,0,7/0,0,0,0/0,0,0,22/0,0,0,0 r", "teams", 3, "pass", "7-10", Reason::BestChances),
    ] {
        let find = |mv: &str| choices(position, rules, pips).find(mv.parse().unwrap()).unwrap();
        assert_eq!(Reason::of(&find(better), &find(other)), reason, "{position}: {better}");
    }
}

#[test]
fn a_hint_is_masters_move_with_every_option_and_a_true_reason() {
    for choices in seeded_choices(20).iter().step_by(15) {
        let hint = Hint::of(choices).unwrap();
        assert_eq!(Some(hint.best), Level::Master.choose(choices, 0));
        let best = hint.chance_after(hint.best.mv()).unwrap();
        assert!(choices.iter().all(|c| (0.0..=best).contains(&hint.chance_after(c.mv()).unwrap())));
        match hint.options.get(1) {
            Some(next) => assert!(is_true(hint.reason, &hint.best, &next.choice)),
            None => assert_eq!((hint.reason, choices.len()), (Reason::OnlyMove, 1)),
        }
    }
}

#[test]
fn there_is_no_hint_after_the_end_and_no_chance_for_an_illegal_move() {
    assert_eq!(Hint::of(&choices("29,30,31,32/-/0,0,0,0/- r", "", 1)), None);
    let hint = Hint::of(&choices("0,0,0,5/-/0,0,0,0/- r", "mustMove", 1)).unwrap();
    assert_eq!((hint.reason, hint.chance_after(Move::Pass)), (Reason::OnlyMove, None));
}

#[test]
fn a_move_within_half_a_point_of_the_best_is_right() {
    let (mut also_right, mut wrong) = (0, 0);
    for choices in seeded_choices(10).iter().step_by(10) {
        let hint = Hint::of(choices).unwrap();
        assert!(hint.is_right(hint.best.mv()));
        for other in &hint.options[1..] {
            let (mv, mover) = (other.choice.mv(), other.choice.colour());
            let loss = hint.options[0].chances[mover] - other.chances[mover];
            assert_eq!(hint.is_right(mv), loss <= 0.005);
            *(if hint.is_right(mv) { &mut also_right } else { &mut wrong }) += 1;
        }
        assert!(!hint.is_right("1-32".parse().unwrap()));
    }
    assert!(also_right > 10 && wrong > 10, "{also_right} {wrong}");
}
