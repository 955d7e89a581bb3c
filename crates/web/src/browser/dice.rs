use pyk_client::Dice;
use pyk_game::{GameId, PersonId, die_from_byte};
use pyk_rules::Die;

/// Draws from the browser's cryptographic generator.
pub struct FairDice;

impl Dice for FairDice {
    fn pop(&self) -> Die {
        loop {
            let [byte] = random_bytes();
            if let Some(die) = die_from_byte(byte) {
                return die;
            }
        }
    }

    fn person_id(&self) -> PersonId {
        PersonId::new(u64::from_le_bytes(random_bytes()))
    }

    fn game_id(&self) -> GameId {
        GameId::new(u64::from_le_bytes(random_bytes()))
    }
}

fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the browser should have a random generator");
    bytes
}
