//! Each person's figures over all games.

use pyk_game::coach::{Accuracies, Accuracy};

use super::players::{ByPlayer, Places, Placing, Portrait};

const MOST_GAMES_IN_HISTORY: usize = 30;

/// Of one person's games that have a winner.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Career {
    pub places: Places,
    pub captures: u32,
    pub accuracy: Accuracy,
    /// How many games the accuracy rests on.
    pub judged: u32,
    /// The accuracy in the last of those, in percent, the oldest first.
    pub history: Vec<u8>,
}

/// Games come the latest first.
pub fn add_game(
    careers: &mut ByPlayer<Career>,
    placings: &[Placing],
    captures: &[(Portrait, u32)],
    accuracies: &Accuracies,
) {
    for placing @ Placing { player, colours, .. } in placings {
        let career = careers.entry(player);
        career.places.add(placing);
        let own = captures.iter().filter(|(captor, _)| captor.is(player));
        career.captures += own.map(|(_, captures)| captures).sum::<u32>();

        let accuracy = colours.iter().fold(Accuracy::default(), |sum, &own| sum + accuracies[own]);
        let Some(percent) = accuracy.percent() else { continue };
        career.accuracy = career.accuracy + accuracy;
        career.judged += 1;
        if career.history.len() < MOST_GAMES_IN_HISTORY {
            career.history.insert(0, percent);
        }
    }
}
