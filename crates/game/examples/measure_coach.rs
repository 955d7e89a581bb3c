//! Measures the figures in docs/coach.md: `cargo run --release -p pyk-game --example measure_coach`.

mod common;

use std::time::Instant;

use common::{Outcome, play};
use pyk_bot::Level;
use pyk_game::coach::{Grade, Report, Review};
use pyk_game::{Command, Game, GameId, Timestamp, sides};
use pyk_rules::Die;
use serde_json::Value;

const DUEL_VALUES: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../bot/tests/data/duel-values.jsonl");
const TABLES: [(u8, [bool; 4]); 2] = [(2, [true, false, true, false]), (4, [true; 4])];
const PLAYERS: [(Level, u64); 3] = [(Level::Master, 5), (Level::Normal, 30), (Level::Easy, 10)];
const HEADINGS: &str = "| Colours | Players | Games | Loss: median | 75% | 90% | 99% \
    | Slips | Blunders | Remainder: mean | largest |";

fn main() -> Outcome {
    own_error()?;
    println!("\n{HEADINGS}\n|{}", " --- |".repeat(11));
    let mut times = Times::default();
    for (colours, seats) in TABLES {
        for (level, games) in PLAYERS {
            let mut tally = Tally::default();
            for seed in 0..games {
                tally.review(&play(&seats.map(|plays| plays.then_some(level)), seed)?, &mut times);
            }
            println!("| {colours} | {level} | {games} | {} |", tally.cells());
        }
    }
    let [charts, steps, whole] = [times.charts, times.steps, times.per_300_pops].map(Spread::of);
    println!("\n| Work | Median | 99% |\n| --- | --- | --- |");
    for (work, time) in [("The first chart", charts), ("One step", steps), ("300 pops", whole)] {
        println!("| {work} | {:.1} ms | {:.1} ms |", time.at(0.5), time.at(0.99));
    }
    Ok(())
}

/// What the review charges for moves that are known to be perfect.
fn own_error() -> Outcome {
    let (mut charges, mut flagged) = (Vec::new(), 0);
    for line in std::fs::read_to_string(DUEL_VALUES)?.lines() {
        let line: Value = serde_json::from_str(line)?;
        let position = line["position"].as_str().ok_or("position")?;
        let values = line["values"].as_object().ok_or("values")?.iter();
        let exact = |value: &Value| value.as_f64().unwrap_or_default();
        let (perfect, _) = values.max_by(|a, b| exact(a.1).total_cmp(&exact(b.1))).ok_or("move")?;

        let link = format!("position={position}&dice={}", line["die"]).parse()?;
        let mut game = Game::practice(GameId::new(0), Timestamp::default(), link);
        let mover = game.position().turn();
        game.apply(Command::Pop(Die::ONE))?;
        game.apply(Command::Move(perfect.parse()?))?;
        let report = Report::of(&game);
        charges.push(report.account(mover).own_choices.abs() * 100.0);
        flagged += report.mistakes.len();
    }
    let (moves, charges) = (charges.len(), Spread::of(charges));
    let [most, nearly_all, all] = [0.99, 0.999, 1.0].map(|share| charges.at(share));
    println!("| Perfect moves | Charged: 99% | 99.9% | largest | Flagged |");
    println!("|{}", " --- |".repeat(5));
    println!("| {moves} | {most:.2} | {nearly_all:.2} | {all:.2} | {flagged} |");
    Ok(())
}

#[derive(Default)]
struct Times {
    charts: Vec<f32>,
    steps: Vec<f32>,
    per_300_pops: Vec<f32>,
}

fn milliseconds(since: Instant) -> f32 {
    since.elapsed().as_secs_f32() * 1000.0
}

#[derive(Default)]
struct Tally {
    /// In points, of the moves that lost anything.
    losses: Vec<f32>,
    /// In points, one for each player of each game.
    remainders: Vec<f32>,
    grades: Vec<Grade>,
}

impl Tally {
    fn review(&mut self, game: &Game, times: &mut Times) {
        let began = Instant::now();
        let mut review = Review::new(game);
        times.charts.push(milliseconds(began));
        while let Some(turn) = game.turns().get(review.progress().0) {
            let mover = turn.choice.colour();
            let before = review.report().account(mover).own_choices;
            let step_began = Instant::now();
            review.step();
            times.steps.push(milliseconds(step_began));
            let loss = before - review.report().account(mover).own_choices;
            self.losses.extend((loss > 0.0).then_some(loss * 100.0));
        }
        times.per_300_pops.push(milliseconds(began) * 300.0 / game.pops() as f32);
        let report = review.report();
        self.grades.extend(report.mistakes.iter().map(|mistake| mistake.grade));
        for side in sides(game.position()) {
            self.remainders.push(report.account(side).remainder.abs() * 100.0);
        }
    }

    fn cells(self) -> String {
        let players = self.remainders.len() as f32;
        let each = |grade| self.grades.iter().filter(|&&g| g == grade).count() as f32 / players;
        let losses = Spread::of(self.losses);
        let losses = [0.5, 0.75, 0.9, 0.99].map(|share| format!("{:.1}", losses.at(share)));
        let mean_remainder = self.remainders.iter().sum::<f32>() / players;
        format!(
            "{} | {:.1} | {:.1} | {mean_remainder:.1} | {:.1}",
            losses.join(" | "),
            each(Grade::Slip),
            each(Grade::Blunder),
            Spread::of(self.remainders).at(1.0),
        )
    }
}

struct Spread(Vec<f32>);

impl Spread {
    fn of(mut values: Vec<f32>) -> Self {
        values.sort_by(f32::total_cmp);
        Self(values)
    }

    fn at(&self, share: f32) -> f32 {
        let place = (self.0.len().saturating_sub(1) as f32 * share).round() as usize;
        self.0.get(place).copied().unwrap_or_default()
    }
}
