//! How perfect play behaves against itself: `habits TABLE`, with the whole duel's table.

use std::env;
use std::error::Error;
use std::path::PathBuf;

use pyk_rules::{Choice, Choices, Colour, Die, Effect, Move, Position, Step};
use pyk_solver::Table;

const GAMES: u32 = 200_000;
/// A game this long counts as stalled.
const MOST_POPS: u32 = 10_000;

type Test = fn(&Choice) -> bool;

/// Kinds of move. Each is counted where one is legal, and again where one is played.
const MOVES: [(&str, Test); 4] = [
    ("passes", |choice| choice.mv() == Move::Pass),
    ("captures", |choice| matches!(choice.effect(), Effect::Capture(_))),
    ("enters", |choice| matches!(choice.mv(), Move::Peg { from: Step::BASE, .. })),
    ("brings a peg home", |choice| {
        choice.after().pegs_home(choice.colour()) > choice.before().pegs_home(choice.colour())
    }),
];

/// Situations, by what every peg move would do. Each is counted, and again where it passes.
const EVERY_MOVE: [(&str, Test); 3] = [
    ("gives the opponent more faces that capture", |choice| {
        shots(&choice.after(), choice.colour().opposite())
            > shots(choice.before(), choice.colour().opposite())
    }),
    ("leaves the mover fewer faces that capture", |choice| {
        choice.effect() == Effect::Quiet
            && shots(&choice.after(), choice.colour()) < shots(choice.before(), choice.colour())
    }),
    (
        "stays inside the finish",
        |choice| matches!(choice.mv(), Move::Peg { from, .. } if from.is_home()),
    ),
];

#[derive(Default)]
struct Tally {
    moves: [Share; MOVES.len()],
    situations: [Share; EVERY_MOVE.len()],
    with_a_safe_move: Share,
    /// The sum of each pass's lead over the best peg move.
    gained_by_passing: f64,
}

#[derive(Clone, Copy, Default)]
struct Share {
    chosen: u32,
    met: u32,
}

impl Share {
    fn count(&mut self, is_met: bool, is_chosen: bool) {
        self.met += u32::from(is_met);
        self.chosen += u32::from(is_met && is_chosen);
    }

    fn print(self, what: &str) {
        let percent = 100.0 * f64::from(self.chosen) / f64::from(self.met);
        println!("{percent:5.1}% of {:>9}: {what}", self.met);
    }
}

impl Tally {
    fn count(&mut self, choices: &Choices, best: &Choice, table: &Table) {
        for (share, (_, is)) in self.moves.iter_mut().zip(MOVES) {
            share.count(choices.iter().any(|choice| is(&choice)), is(best));
        }
        let passes = best.mv() == Move::Pass;
        for (share, (_, does)) in self.situations.iter_mut().zip(EVERY_MOVE) {
            share.count(choices.peg_moves().all(|choice| does(&choice)), passes);
        }
        let is_safe = |choice| EVERY_MOVE.iter().all(|(_, does)| !does(&choice));
        self.with_a_safe_move.count(choices.peg_moves().any(is_safe), passes);
        let chance = |choice: Choice| table.chance_after(&choice).unwrap_or_default();
        self.gained_by_passing +=
            chance(*best) - choices.peg_moves().map(chance).fold(0.0, f64::max);
    }
}

/// How many faces would let `colour` capture, if it were to pop.
fn shots(position: &Position, colour: Colour) -> usize {
    let pegs = Colour::ALL.map(|colour| position.steps(colour));
    let Ok(position) = Position::new(pegs, colour, 0, position.rules()) else { return 0 };
    let captures = |choice: Choice| matches!(choice.effect(), Effect::Capture(_));
    Die::ALL.into_iter().filter(|&die| position.choices(die).iter().any(captures)).count()
}

fn main() -> Result<(), Box<dyn Error>> {
    let table = Table::read(&PathBuf::from(env::args_os().nth(1).ok_or("name the table's file")?))?;
    let opening = Position::start(&[Colour::Red, Colour::Yellow], Colour::Red, table.rules())?;
    let first = table.chance(&opening).ok_or("the table is not whole")?;
    let mut dice = fastrand::Rng::with_seed(1);
    let (mut tally, mut all_pops, mut longest) = (Tally::default(), 0, 0);
    for _ in 0..GAMES {
        let (mut position, mut pops) = (opening, 0);
        while position.winner().is_none() && pops < MOST_POPS {
            let choices = position.choices(Die::ALL[usize::from(dice.u8(..6))]);
            let best = table.best(&choices).ok_or("the table is not whole")?;
            if choices.len() > 1 {
                tally.count(&choices, &best, &table);
            }
            (position, pops) = (best.after(), pops + 1);
        }
        (all_pops, longest) = (all_pops + pops, longest.max(pops));
    }

    println!("The first to pop wins {:.2}%.", 100.0 * first);
    println!(
        "{GAMES} games of {:.1} pops, the longest {longest}.",
        f64::from(all_pops) / f64::from(GAMES)
    );
    for (share, (name, _)) in tally.moves.iter().zip(MOVES) {
        share.print(&format!("{name} when it may"));
    }
    for (share, (name, _)) in tally.situations.iter().zip(EVERY_MOVE) {
        share.print(&format!("passes when every peg move {name}"));
    }
    tally.with_a_safe_move.print("passes when some peg move has none of these faults");
    let points = 100.0 * tally.gained_by_passing / f64::from(2 * GAMES);
    println!("Its passes gain a player {points:.1} points a game over the best peg moves.");
    Ok(())
}
