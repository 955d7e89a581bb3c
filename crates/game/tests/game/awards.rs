//! Awards are checked against the positions, apart from the effects that the coach counts.

use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;
use pyk_bot::Chances;
use pyk_game::Game;
use pyk_game::coach::{Award, DiceStats, Review, awards};
use pyk_rules::{Choice, Colour, Die, Position};

use crate::table::{evening, random_game};

fn steps(position: &Position, colour: Colour) -> impl Iterator<Item = u32> {
    position.steps(colour).into_iter().flatten().map(|step| u32::from(step.number()))
}

fn sends_back(choice: &Choice, prey: Colour) -> u32 {
    let in_base = |position: &Position| steps(position, prey).filter(|&step| step == 0).count();
    u32::from(prey != choice.colour() && in_base(&choice.after()) > in_base(choice.before()))
}

fn is_true(award: Award, game: &Game, me: Colour, chart: &[Chances]) -> bool {
    let all = || game.turns().iter().map(|turn| turn.choice);
    let by = |colour| all().filter(move |choice| choice.colour() == colour);
    let captures = |c| by(c).flat_map(|m| Colour::ALL.map(|prey| sends_back(&m, prey))).sum();
    let captured = |c| all().map(|choice| sends_back(&choice, c)).sum();
    let journey = |c| by(c).map(|choice| choice.path().len() as u32).sum();
    let pops =
        |c| by(c).map(|m| m.die()).chain(game.pending().filter(|_| game.position().turn() == c));
    let run = |c| {
        let faces: String = pops(c).map(|die| die.to_string()).collect();
        (1..).take_while(|&length| faces.contains(&"6".repeat(length))).count() as u32
    };
    let homecomings =
        |m: &Choice| m.after().pegs_home(m.colour()) > m.before().pegs_home(m.colour());
    let others = || game.seats().colours().into_iter().filter(|&other| other != me);
    let is_most = |n: u32, of: &dyn Fn(Colour) -> u32| of(me) == n && others().all(|c| of(c) < n);
    let race = game.played_on_after().unwrap_or(game.turns().len());
    match award {
        Award::GreatestComeback(percent) => {
            let lowest = chart[..=race].iter().map(|c| c[me] * 100.0).fold(100.0, f32::min);
            game.has_won(me) && lowest.ceil() as u32 == percent && percent <= 30
        }
        Award::CameFromBehind(gap) => {
            let total = |choice: &Choice, c| steps(choice.before(), c).sum::<u32>();
            let was_behind = |m: Choice| others().any(|c| total(&m, c) == total(&m, me) + gap);
            game.has_won(me) && all().take(race).any(was_behind)
        }
        Award::MostCaptures(n) => is_most(n, &captures),
        Award::LongestWait(n) => is_most(n, &|c| DiceStats::of(game, c).longest_wait()),
        Award::MostCaptured(n) => is_most(n, &captured),
        Award::MostSixes(n) => is_most(n, &|c| DiceStats::of(game, c).count(Die::SIX)),
        Award::NeverCaptured => captured(me) == 0 && others().all(|other| captured(other) > 0),
        Award::FirstPegHome => all().find(homecomings).is_some_and(|first| first.colour() == me),
        Award::SixesInARow(n) => is_most(n, &run),
        Award::LongestJourney(n) => is_most(n, &journey),
        Award::Captures(n) => n > 0 && captures(me) == n,
        Award::PegsHome(n) => n > 0 && by(me).filter(homecomings).count() as u32 == n,
        Award::Journey(n) => n > 0 && journey(me) == n,
        Award::TookPart => journey(me) == 0,
    }
}

#[test]
fn everyone_gets_a_true_award_with_the_chart_or_without() {
    let rng = &mut Rng::with_seed(30);
    let mut kinds = HashSet::new();
    for number in 0..300 {
        let game = if number % 3 == 0 { evening(rng) } else { random_game(rng) };
        let review = Review::new(&game);
        for chart in [None, Some(review.chart())] {
            let (colours, given): (Vec<_>, Vec<_>) = awards(&game, chart).into_iter().unzip();
            assert_eq!(colours, game.seats().colours());
            for (colour, award) in colours.into_iter().zip(given) {
                assert!(
                    is_true(award, &game, colour, review.chart()),
                    "{award:?}: {}",
                    game.to_json()
                );
                kinds.insert(discriminant(&award));
            }
        }
    }
    assert_eq!(kinds.len(), 14, "every award is met");
}

#[test]
fn a_chart_that_is_too_short_is_passed_over() {
    let game = evening(&mut Rng::with_seed(31));
    assert_eq!(awards(&game, Some(&[])), awards(&game, None));
}
