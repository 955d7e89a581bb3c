//! Damaged input never panics, and whatever is accepted is a game that plays on and saves.

use fastrand::Rng;
use pyk_game::{Game, Timestamp, export, import};
use pyk_rules::{Move, Position, Rules};
use serde_json::Value;

use crate::table::{ID, random_command, random_game, reopened};

fn mangle(text: &str, rng: &mut Rng) -> Vec<u8> {
    const LIKELY: &[u8] = b"0123456789abcdfmsxAF!,/- +&=%:\"{}[]\\";
    let mut bytes = Vec::from(text);
    for _ in 0..rng.u8(1..=3) {
        let at = rng.usize(..=bytes.len());
        let end = bytes.len().min(at + 1);
        let likely = LIKELY[rng.usize(..LIKELY.len())];
        let (range, new) = match rng.u8(..12) {
            0 => (at..bytes.len(), vec![]),
            1 => (at..end, vec![rng.u8(..)]),
            2 => (at..at, "ż😀".into()),
            3 => (at..at, bytes[rng.usize(..=at)..at].to_vec()),
            4 | 5 => (at..end, vec![]),
            6 | 7 => (at..at, vec![likely]),
            _ => (at..end, vec![likely]),
        };
        bytes.splice(range, new);
    }
    bytes
}

fn mangle_text(text: &str, rng: &mut Rng) -> String {
    String::from_utf8_lossy(&mangle(text, rng)).into_owned()
}

fn plays_on(mut game: Game, rng: &mut Rng) {
    for _ in 0..10 {
        assert_eq!(reopened(&game), game);
        let _refused = game.apply(random_command(&game, rng));
    }
}

#[test]
fn mangled_notation_is_refused_or_round_trips() {
    let rng = &mut Rng::with_seed(7);
    let mut accepted = [0; 3];
    for _ in 0..100 {
        let game = random_game(rng);
        for _ in 0..100 {
            let text = mangle_text(&game.position().to_string(), rng);
            if let Ok(position) = Position::parse(&text, game.rules()) {
                assert_eq!(Position::parse(&position.to_string(), game.rules()), Ok(position));
                accepted[0] += 1;
            }
            if let Ok(rules) = mangle_text(&game.rules().to_string(), rng).parse::<Rules>() {
                assert_eq!(rules.to_string().parse(), Ok(rules));
                accepted[1] += 1;
            }
            if let Ok(mv) = mangle_text("26-29", rng).parse::<Move>() {
                assert_eq!(mv.to_string().parse(), Ok(mv));
                accepted[2] += 1;
            }
        }
    }
    assert!(accepted.iter().all(|count| (100..5_000).contains(count)), "{accepted:?}");
}

#[test]
fn a_mangled_practice_link_is_refused_or_plays() {
    let rng = &mut Rng::with_seed(8);
    let mut accepted = 0;
    for _ in 0..100 {
        let game = random_game(rng);
        let (position, seats, rules) = (game.position(), game.seats(), game.rules());
        let link = format!("position={position}&seats={seats}&rules={rules}&dice=6341&pace=fast");
        for _ in 0..100 {
            if let Ok(practice) = mangle_text(&link, rng).parse() {
                plays_on(Game::practice(ID, Timestamp::default(), practice), rng);
                accepted += 1;
            }
        }
    }
    assert!((100..5_000).contains(&accepted), "{accepted}");
}

#[test]
fn a_mangled_file_or_link_is_refused_or_plays() {
    let rng = &mut Rng::with_seed(9);
    let mut accepted = 0;
    for _ in 0..100 {
        let game = random_game(rng);
        for text in [game.to_json(), game.to_fragment(), export(&[game.to_json()], None)] {
            for _ in 0..40 {
                for game in import(&mangle(&text, rng)).into_iter().flatten().flatten() {
                    plays_on(game, rng);
                    accepted += 1;
                }
            }
        }
    }
    assert!((100..5_000).contains(&accepted), "{accepted}");
}

#[test]
fn a_record_with_another_games_fields_is_refused_or_plays() {
    let rng = &mut Rng::with_seed(10);
    let record = |_| serde_json::from_str(&random_game(rng).to_json()).unwrap();
    let records: Vec<Value> = (0..100).map(record).collect();
    let mut accepted = 0;
    for _ in 0..1_500 {
        let [mut record, donor] = [(); 2].map(|()| records[rng.usize(..records.len())].clone());
        for (name, value) in donor.as_object().unwrap().iter().filter(|_| rng.u8(..5) == 0) {
            record[name] = value.clone();
        }
        if let Ok(game) = Game::from_json(&record.to_string()) {
            plays_on(game, rng);
            accepted += 1;
        }
    }
    assert!((100..1_400).contains(&accepted), "{accepted}");
}
