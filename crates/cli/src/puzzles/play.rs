//! Plays a game, and judges its choices as puzzles.

use fastrand::Rng;
use pyk_bot::{Effort, Level, chances, judge};
use pyk_puzzles::Puzzle;
use pyk_rules::{Choice, Choices, Colour, Die, Position, Rules};
use pyk_solver::Table;

use super::kind::Company;

/// Three points, and the room that rounding and the table's own error need.
const EXACT_LEAD: f32 = 0.031;
/// Three points, and one more for the error of the search.
const SEARCHED_LEAD: f32 = 0.04;
/// Far beyond any real game. It ends a stand-off in which all would pass for ever.
const MOST_POPS: usize = 2000;

/// The choices of one game that look like puzzles. Those of a crowd have yet to be [confirmed].
///
/// Each seat is taken by Normal or by a strong player: perfect in a duel, and else Master's net.
pub fn candidates(company: Company, table: &Table, rng: &mut Rng) -> Vec<Puzzle> {
    let is_strong = Colour::ALL.map(|_| rng.bool());
    let mut position = opening(company, rng);
    let mut found = Vec::new();
    for _ in 0..MOST_POPS {
        let choices = position.choices(Die::ALL[usize::from(rng.u8(..6))]);
        let Some(normal) = Level::Normal.choose(&choices, 0) else { break };
        let judged = match company {
            _ if choices.len() == 1 => None,
            Company::Duel => puzzle_by(choices, |choice| table.chance_after(choice)),
            Company::Crowd => puzzle_by(choices, |choice| Some(by_net(choice, Effort::Glance))),
        };
        let best = judged.as_ref().and_then(|puzzle| choices.find(puzzle.best()).ok());
        position = best.filter(|_| is_strong[position.turn().index()]).unwrap_or(normal).after();
        let least = if company == Company::Duel { EXACT_LEAD } else { SEARCHED_LEAD };
        found.extend(judged.filter(|puzzle| puzzle.lead() >= least));
    }
    found
}

/// The puzzle with the chances of a full search after each move, if that bears out the first look
/// and Master plays the same.
pub fn confirmed(candidate: &Puzzle) -> Option<Puzzle> {
    let choices = candidate.choices();
    let searched = puzzle_by(choices, |choice| Some(by_net(choice, Effort::Full)))?;
    let holds = searched.best() == candidate.best()
        && searched.lead() >= SEARCHED_LEAD
        && judge(&choices, Effort::Full).first()?.choice.mv() == searched.best();
    holds.then_some(searched)
}

fn puzzle_by(choices: Choices, chance: impl Fn(&Choice) -> Option<f64>) -> Option<Puzzle> {
    let chances: Option<Vec<_>> = choices.iter().map(|choice| chance(&choice)).collect();
    Puzzle::new(choices, &chances?)
}

fn by_net(choice: &Choice, effort: Effort) -> f64 {
    chances(&choice.after(), effort)[choice.colour()].into()
}

/// Red against yellow, or a crowd in which one colour is missing one time in three.
fn opening(company: Company, rng: &mut Rng) -> Position {
    let mut colours = Colour::ALL.to_vec();
    match company {
        Company::Duel => colours = vec![Colour::Red, Colour::Yellow],
        Company::Crowd if rng.u8(..3) == 0 => drop(colours.remove(rng.u8(..4).into())),
        Company::Crowd => {}
    }
    let first = colours[usize::from(rng.u8(..colours.len() as u8))];
    Position::start(&colours, first, Rules::CLASSIC).expect("two or more colours play")
}
