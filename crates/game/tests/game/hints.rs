//! Reasons are checked by playing out every pop, and by counting holes.

use std::collections::HashMap;
use std::mem::discriminant;

use fastrand::Rng;
use pyk_bot::Level;
use pyk_game::coach::{Compared, Gap, Hint, Pops, Reason};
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

/// The position with the same pegs and `colour` to pop.
fn to_pop(position: &Position, colour: Colour) -> Position {
    let pegs = Colour::ALL.map(|colour| position.steps(colour));
    let handed_over = Position::new(pegs, colour, 0, position.rules()).ok();
    handed_over.filter(|_| position.turn() != colour).unwrap_or(*position)
}

/// The faces with which `colour` has a legal move of this kind.
fn faces(position: &Position, colour: Colour, kind: impl Fn(&Choice) -> bool) -> Vec<Die> {
    let can = |choice: Choice| choice.colour() == colour && kind(&choice);
    Die::ALL
        .into_iter()
        .filter(|&die| to_pop(position, colour).choices(die).iter().any(can))
        .collect()
}

/// Whether `pops` has just those faces, each with a legal move of this kind.
fn are_pops(
    pops: Pops,
    position: &Position,
    colour: Colour,
    kind: impl Fn(&Choice) -> bool,
) -> bool {
    let is_played = |(die, from, to)| {
        to_pop(position, colour).choices(die).find(Move::Peg { from, to }).is_ok_and(|it| kind(&it))
    };
    pops.iter().all(is_played)
        && pops.iter().map(|(die, ..)| die).eq(faces(position, colour, &kind))
}

/// The step of the furthest peg of `prey` that a pop lets `hunter` send back.
fn worst_hit(position: &Position, hunter: Colour, prey: Colour) -> Option<u8> {
    let all = Die::ALL.map(|die| to_pop(position, hunter).choices(die));
    all.iter().flat_map(Choices::iter).filter_map(|choice| sent_back(&choice, prey)).max()
}

/// A track step of `owner` as `viewer` counts it.
fn seen(step: u8, owner: Colour, viewer: Colour) -> u8 {
    (7 * owner.index() as u8 + step + 55 - 7 * viewer.index() as u8) % 28 + 1
}

fn on_track(position: &Position, colour: Colour) -> Vec<u8> {
    steps(position, colour).into_iter().filter(|step| (1..=28).contains(step)).collect()
}

/// The pegs of `prey` that can be captured, as `hunter` counts.
fn targets(position: &Position, prey: Colour, hunter: Colour) -> Vec<u8> {
    let is_guarded = position.rules().has(Rule::SafeStart) || position.rules().has(Rule::MineStart);
    let open = on_track(position, prey).into_iter().filter(|&step| step != 1 || !is_guarded);
    open.map(|step| seen(step, prey, hunter)).collect()
}

fn nearest(from: &[u8], to: &[u8]) -> u8 {
    let ways = from.iter().flat_map(|from| to.iter().filter_map(|to| to.checked_sub(*from)));
    ways.filter(|&steps| steps > 0).min().unwrap_or(u8::MAX)
}

/// Whether `gap` is the shortest way from one of these steps to one of those.
fn spans(gap: Gap, from: &[u8], to: &[u8]) -> bool {
    let holes: Vec<u8> = gap.holes().map(Step::number).collect();
    let has_ends = from.contains(&holes[0]) && to.contains(&holes[usize::from(gap.steps())]);
    has_ends && gap.steps() == nearest(from, to)
}

fn is_true(reason: Reason, better: &Choice, other: &Choice) -> bool {
    let (me, now, with, without) =
        (better.colour(), better.before(), better.after(), other.after());
    let hits = |prey| move |choice: &Choice| sent_back(choice, prey).is_some();
    let finishes = |choice: &Choice| choice.after().pegs_home(me) > choice.before().pegs_home(me);
    let enters = |choice: &Choice| !meets_mine(choice) && ends(choice).is_some_and(|it| it.0 == 0);
    let are_both = |pops: Compared<Pops>, colour, kind: &dyn Fn(&Choice) -> bool| {
        are_pops(pops.with, &with, colour, kind) && are_pops(pops.without, &without, colour, kind)
    };
    let waits = |position: &Position, colour| steps(position, colour)[0] == 0;
    let is_rival = |colour| !now.allied(me, colour);
    let sum = |pegs: [u8; 4]| pegs.into_iter().sum::<u8>();
    let gain = |after: &Position| sum(steps(after, me)).saturating_sub(sum(steps(now, me)));
    match reason {
        Reason::OnlyMove => false,
        Reason::Wins => with.has_won(me) && !without.has_won(me),
        Reason::Captures(prey, step) => {
            is_rival(prey)
                && sent_back(better, prey) == Some(step)
                && sent_back(other, prey) < Some(step)
        }
        Reason::AvoidsMine(owner) => {
            meets_mine(other) && !meets_mine(better) && ends(other).unwrap().1 == seen(1, owner, me)
        }
        Reason::Safer(hunter, pops) => {
            are_both(pops, hunter, &hits(me)) && pops.with.count() < pops.without.count()
        }
        Reason::RisksLess(hunter, cost, pops) => {
            [with, without].map(|it| worst_hit(&it, hunter, me))
                == [Some(cost.with), Some(cost.without)]
                && cost.with < cost.without
                && are_pops(pops, &without, hunter, hits(me))
        }
        Reason::ReachesFinish => finishes(better) && !finishes(other),
        Reason::Enters(pops) => {
            enters(better) && !enters(other) && faces(now, me, enters).len() == pops
        }
        Reason::Hunts(prey, pops) => {
            are_both(pops, me, &hits(prey)) && pops.with.count() > pops.without.count()
        }
        Reason::AvoidsStart(rival, gap) => {
            let is_clear = !waits(&with, rival) || nearest(&[1], &targets(&with, me, rival)) > 6;
            is_rival(rival)
                && waits(&without, rival)
                && spans(gap, &[1], &targets(&without, me, rival))
                && is_clear
        }
        Reason::Lurks(rival, gap) => {
            let start = [seen(1, rival, me)];
            let is_alone = !waits(&without, rival) || nearest(&on_track(&without, me), &start) > 6;
            is_rival(rival)
                && waits(&with, rival)
                && spans(gap, &on_track(&with, me), &start)
                && is_alone
        }
        Reason::KeepsAway(rival, gap) => {
            is_rival(rival)
                && spans(gap, &on_track(&without, rival), &targets(&without, me, rival))
                && nearest(&on_track(&with, rival), &targets(&with, me, rival)) > gap.steps()
        }
        Reason::ClosesIn(rival, gap) => {
            is_rival(rival)
                && spans(gap, &on_track(&with, me), &targets(&with, rival, me))
                && nearest(&on_track(&without, me), &targets(&without, rival, me)) > gap.steps()
        }
        Reason::EasesFinish(pops) => {
            are_both(pops, me, &finishes) && pops.with.count() > pops.without.count()
        }
        Reason::ClearsStart(pops) => {
            let is_freed = !steps(&with, me).contains(&1) && steps(&without, me).contains(&1);
            is_freed
                && pops > 0
                && [with, without].map(|it| faces(&it, me, enters).len()) == [pops, 0]
        }
        Reason::MakesRoom(deeper) => {
            ends(better).is_some_and(|(from, to)| from > 28 && to == from + deeper)
        }
        Reason::AdvancesLeader(gap) => {
            spans(gap.with, &on_track(&with, me), &[29])
                && spans(gap.without, &on_track(&without, me), &[29])
                && gap.with.steps() < gap.without.steps()
        }
        Reason::Gains(gained) => gained > 0 && (gain(&with), gain(&without)) == (gained, 0),
        Reason::BestChances => !with.has_won(me) || without.has_won(me),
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
                    "{reason:?}: {} {} {}: {} over {}",
                    better.before(),
                    better.before().rules(),
                    better.die(),
                    better.mv(),
                    other.mv()
                );
                *given.entry(discriminant(&reason)).or_insert(0) += 1;
            }
        }
    }
    assert_eq!(given.len(), 18, "every reason but OnlyMove is met");
    assert!(given.values().all(|&count| count >= 30), "{given:?}");
}

/// A reason's name, and what it counts.
fn in_short(reason: Reason) -> String {
    let counts = |pops: Compared<Pops>| format!("{} {}", pops.with.count(), pops.without.count());
    let counted = match reason {
        Reason::Safer(rival, pops) | Reason::Hunts(rival, pops) => {
            format!("{rival} {}", counts(pops))
        }
        Reason::RisksLess(rival, cost, _) => format!("{rival} {} {}", cost.with, cost.without),
        Reason::AvoidsStart(rival, gap)
        | Reason::Lurks(rival, gap)
        | Reason::KeepsAway(rival, gap)
        | Reason::ClosesIn(rival, gap) => format!("{rival} {}", gap.steps()),
        Reason::EasesFinish(pops) => counts(pops),
        Reason::AdvancesLeader(gap) => format!("{} {}", gap.with.steps(), gap.without.steps()),
        _ => return format!("{reason:?}"),
    };
    format!("{} {counted}", format!("{reason:?}").split('(').next().unwrap())
}

#[test]
fn each_situation_gets_the_reason_that_a_player_would_give() {
    for (position, rules, pips, better, other, reason) in [
        ("0,0,5,16/-/0,0,0,5/- r", "", 3, "16-19", "5-8", "Captures(Yellow, 5)"),
        ("0,0,5,16/-/0,0,5,22/- r", "", 3, "5-8", "16-19", "Captures(Yellow, 22)"),
        ("0,0,0,12/-/0,0,0,1/- r", "start:mine", 3, "pass", "12-15", "AvoidsMine(Yellow)"),
        ("0,0,5,26/-/0,0,0,0/- r", "", 3, "26-29", "5-8", "ReachesFinish"),
        ("0,0,0,2/-/0,0,0,0/- r", "", 6, "0-1", "2-8", "Enters(1)"),
        ("0,0,0,2/-/0,0,0,0/- r", "enterOnOne", 6, "0-1", "2-8", "Enters(2)"),
        ("0,0,2,14/0,0,2,3/-/- r", "", 3, "14-17", "2-5", "Safer blue 0 2"),
        ("0,0,2,15/-/0,0,0,0/- r", "", 3, "15-18", "2-5", "Safer yellow 0 1"),
        ("0,0,0,7/0,0,0,2/-/- r", "", 4, "pass", "7-11", "Safer blue 0 1"),
        ("0,0,8,22/-/0,0,3,20/- r", "", 3, "22-25", "8-11", "RisksLess yellow 8 22"),
        ("0,0,0,26/-/0,0,0,14/- r", "", 4, "pass", "26-30", "Hunts yellow 1 0"),
        ("0,0,2,9/-/0,0,0,3/- r", "", 3, "9-12", "2-5", "Hunts yellow 1 0"),
        ("0,0,0,13/-/0,0,0,0/- r", "", 5, "pass", "13-18", "AvoidsStart yellow 3"),
        ("0,0,2,8/-/0,0,0,0/- r", "", 3, "8-11", "2-5", "Lurks yellow 4"),
        ("0,0,2,24/-/0,0,0,2/- r", "", 3, "24-27", "2-5", "KeepsAway yellow 8"),
        ("0,0,0,2/-/0,0,0,1/- r", "", 3, "2-5", "pass", "ClosesIn yellow 10"),
        ("0,0,1,9/-/0,0,0,0/- r", "", 3, "1-4", "9-12", "ClearsStart(1)"),
        ("0,0,9,29/-/0,0,0,0/- r", "", 3, "29-32", "9-12", "MakesRoom(3)"),
        ("0,0,9,22/-/0,0,0,0/- r", "", 3, "22-25", "9-12", "EasesFinish 3 0"),
        ("0,0,4,9/-/0,0,0,0/- r", "", 3, "9-12", "4-7", "AdvancesLeader 17 20"),
        ("0,0,4,9/-/0,0,0,0/- r", "", 3, "4-7", "pass", "Gains(3)"),
        ("0,0,4,9/-/0,0,0,0/- r", "", 3, "4-7", "9-12", "BestChances"),
        ("0,0,0,15/0,0,0,0/0,0,0,3/0,0,0,0 r", "teams", 3, "pass", "15-18", "BestChances"),
    ] {
        let find = |mv: &str| choices(position, rules, pips).find(mv.parse().unwrap()).unwrap();
        assert_eq!(
            in_short(Reason::of(&find(better), &find(other))),
            reason,
            "{position}: {better}"
        );
    }
}

#[test]
fn a_hint_is_masters_move_with_every_option_and_a_true_reason() {
    for choices in seeded_choices(20).iter().step_by(15) {
        let hint = Hint::of(choices).unwrap();
        assert_eq!(Some(hint.best), Level::Master.choose(choices, 0));
        let best = hint.chance_after(hint.best.mv()).unwrap();
        assert!(choices.iter().all(|c| (0.0..=best).contains(&hint.chance_after(c.mv()).unwrap())));
        let other_peg = hint.options[1..].iter().find(|other| other.choice.mv() != Move::Pass);
        let other_peg = other_peg.filter(|it| Reason::of(&hint.best, &it.choice).is_telling());
        match other_peg.or(hint.options.get(1)) {
            Some(other) => assert!(is_true(hint.reason, &hint.best, &other.choice)),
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
