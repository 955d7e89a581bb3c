use pyk_game::{sides, standings};
use pyk_rules::Colour::{Blue, Green, Red, Yellow};
use pyk_rules::{Colour, Position};

fn table(position: &str, rules: &str) -> Vec<(usize, Colour, u8, u32)> {
    let position = Position::parse(position, rules.parse().unwrap()).unwrap();
    assert_eq!(standings(&position).len(), sides(&position).len());
    standings(&position).iter().map(|row| (row.place, row.side, row.pegs_home, row.steps)).collect()
}

#[test]
fn pegs_home_count_before_steps() {
    assert_eq!(
        table("0,20,21,22/0,0,0,29/-/29,30,31,32 g", ""),
        [(1, Green, 4, 122), (2, Blue, 1, 29), (3, Red, 0, 63)]
    );
}

#[test]
fn level_sides_share_a_place() {
    assert_eq!(
        table("0,0,0,1/0,0,2,3/0,0,0,5/0,0,0,0 r", ""),
        [(1, Blue, 0, 5), (1, Yellow, 0, 5), (3, Red, 0, 1), (4, Green, 0, 0)]
    );
}

#[test]
fn partners_stand_together() {
    assert_eq!(
        table("0,30,31,32/0,0,31,32/0,0,0,5/0,0,29,30 r", "teams"),
        [(1, Blue, 4, 122), (2, Red, 3, 98)]
    );
}
