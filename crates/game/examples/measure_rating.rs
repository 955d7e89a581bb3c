//! Measures the rating's table in docs/coach.md:
//! `cargo run --release -p pyk-game --example measure_rating`.

mod common;

use common::{Outcome, play};
use fastrand::Rng;
use pyk_bot::Level;
use pyk_game::coach::{Form, Rank, Rating};
use pyk_rules::Colour;

/// How many games each level plays.
const GAMES: usize = 100;
/// How many times [`Rating::RECENT_GAMES`] of them are drawn, with replacement, and rated.
const DRAWS: usize = 2_000;

fn main() -> Outcome {
    println!(
        "| Plays as | Rated as itself | Score: 5% | median | 95% | Points given away a game |"
    );
    println!("|{}", " --- |".repeat(6));
    let rng = &mut Rng::with_seed(0);
    for &level in Level::ALL {
        let forms = forms(level, rng)?;
        let draw =
            |_| Rating::of(&[(); Rating::RECENT_GAMES].map(|()| forms[rng.usize(..forms.len())]));
        let mut ratings: Vec<Rating> = (0..DRAWS).filter_map(draw).collect();
        ratings.sort_by(|a, b| a.score.total_cmp(&b.score));
        let right = ratings.iter().filter(|rating| rating.rank() == Rank::At(level)).count();
        let right = 100.0 * right as f32 / DRAWS as f32;
        let [low, median, high] = [5, 50, 95].map(|percent| ratings[DRAWS * percent / 100].score);
        let points = 100.0 * forms.iter().map(Form::given_away).sum::<f32>() / forms.len() as f32;
        println!("| {level} | {right:.1}% | {low:.2} | {median:.2} | {high:.2} | {points:.1} |");
    }
    Ok(())
}

/// `level` sits at red as a person would, and plays duels against each of the levels in turn.
fn forms(level: Level, rng: &mut Rng) -> Outcome<Vec<Form>> {
    let mut forms = Vec::new();
    for &rival in Level::ALL.iter().cycle().take(GAMES) {
        let game = play(&[Some(level), None, Some(rival), None], rng.u64(..))?;
        forms.push(Form::of(&game, Colour::Red));
    }
    Ok(forms)
}
