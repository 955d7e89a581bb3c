use pyk_rules::{Colour, Position};

/// The steps of four pegs in the finish, added up.
pub(crate) const ALL_HOME: u32 = 29 + 30 + 31 + 32;

/// One colour for each side that can win: every colour in the game, or with two sets red and blue.
pub fn sides(position: &Position) -> Vec<Colour> {
    let leads = |&colour: &Colour| position.colours().find(|&c| position.allied(c, colour));
    position.colours().filter(|colour| leads(colour) == Some(*colour)).collect()
}

/// How far a side has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// 1 for the leader. Sides that are level share a place.
    pub place: usize,
    /// The side, as in [`sides`].
    pub side: Colour,
    /// Its pegs in the finish.
    pub pegs_home: u8,
    /// The steps of all its pegs, added up.
    pub steps: u32,
}

/// The sides in order: by pegs home, then by steps.
pub fn standings(position: &Position) -> Vec<Standing> {
    let score = |side| {
        let colours = || position.colours().filter(move |&colour| position.allied(side, colour));
        let steps = colours().filter_map(|colour| position.steps(colour)).flatten();
        let pegs_home: u8 = colours().map(|colour| position.pegs_home(colour)).sum();
        (pegs_home, steps.map(|step| u32::from(step.number())).sum::<u32>())
    };
    let sides = sides(position);
    let mut standings: Vec<Standing> = Vec::new();
    for &side in &sides {
        let (pegs_home, steps) = score(side);
        let place = 1 + sides.iter().filter(|&&other| score(other) > score(side)).count();
        let row = standings.partition_point(|standing| standing.place <= place);
        standings.insert(row, Standing { place, side, pegs_home, steps });
    }
    standings
}
