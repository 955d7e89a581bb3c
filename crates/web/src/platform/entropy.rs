use pyk_game::{GameId, die_from_byte};
use pyk_rules::Die;

fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    assert!(getrandom::fill(&mut bytes).is_ok(), "the browser has no random generator");
    bytes
}

pub fn pop() -> Die {
    loop {
        if let Some(die) = die_from_byte(bytes::<1>()[0]) {
            return die;
        }
    }
}

pub fn game_id() -> GameId {
    GameId::new(u64::from_le_bytes(bytes()))
}
