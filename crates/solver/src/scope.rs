//! Which games the solver takes on.

use pyk_rules::{Colour, Position, Rule, Rules};

/// Any other rule needs more state than two placements, or lets a peg go back in the finish.
const SOLVABLE: &[Rule] = &[
    Rule::MustMove,
    Rule::EnterOnOne,
    Rule::NoJumpInFinish,
    Rule::HeadStart,
    Rule::SafeStart,
    Rule::GenerousFinish,
    Rule::TwoPegs,
];

/// Why a position has no exact solution here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolvable {
    /// This many colours play.
    #[error("only a duel can be solved, and {0} colours play here")]
    Crowd(usize),
    /// The two colours sit side by side.
    #[error("only opposite colours can be solved: red against yellow, or blue against green")]
    Neighbours,
    /// This rule holds.
    #[error("the rule {} cannot be solved; those that can are {}", .0.name(), solvable_names())]
    Rule(Rule),
}

fn solvable_names() -> String {
    SOLVABLE.iter().map(|rule| rule.name()).collect::<Vec<_>>().join(", ")
}

/// The rules that decide the values, if they can be solved.
pub fn deciding_rules(rules: Rules) -> Result<Rules, Unsolvable> {
    match rules.iter().find(|rule| !SOLVABLE.contains(rule)) {
        Some(rule) => Err(Unsolvable::Rule(rule)),
        None => Ok(rules.without(Rule::HeadStart).without(Rule::TwoPegs)),
    }
}

/// The colour to pop and its opponent, if they are alone and opposite.
pub fn duellists(position: &Position) -> Result<[Colour; 2], Unsolvable> {
    let popper = position.turn();
    match position.colours().count() {
        2 if position.plays(popper.opposite()) => Ok([popper, popper.opposite()]),
        2 => Err(Unsolvable::Neighbours),
        colours => Err(Unsolvable::Crowd(colours)),
    }
}
