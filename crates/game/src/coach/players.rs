use std::cmp::Reverse;
use std::collections::HashMap;

use pyk_rules::Colour;

use super::{Accuracies, Accuracy, Summary};
use crate::{Seat, Timestamp};

/// One person's finished games, without the practice games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// The name as first met, or empty for whoever gave none and was the only person at the table.
    pub name: String,
    /// How many games they finished. Several colours in one game count once.
    pub games: u32,
    /// How many of those they won.
    pub wins: u32,
    /// How many pegs they captured.
    pub captures: u32,
    /// Their accuracy over all games for which it is known.
    pub accuracy: Accuracy,
    /// When each of those games ended and their accuracy in it, in percent; the oldest first.
    pub history: Vec<(Timestamp, u8)>,
}

/// Everyone who gets a result of one of `games`, those with the most games first.
///
/// `accuracies` gives what an [`AccuracyCheck`](super::AccuracyCheck) found, if it has run yet.
pub fn players(
    games: &[Summary],
    accuracies: &dyn Fn(&Summary) -> Option<Accuracies>,
) -> Vec<Player> {
    let mut players: Vec<Player> = Vec::new();
    let mut places: HashMap<String, usize> = HashMap::new();
    for game in games.iter().filter(|game| !game.practice && game.winner().is_some()) {
        let accuracies = accuracies(game).unwrap_or_default();
        let keys = Colour::ALL.map(|colour| key(game, colour, &game.credited[colour]));
        for (index, key) in keys.iter().enumerate() {
            let Some(key) = key.as_ref().filter(|_| !keys[..index].contains(key)) else { continue };
            let place = *places.entry(key.clone()).or_insert_with(|| {
                let name = game.credited.0[index].name().unwrap_or_default().to_owned();
                players.push(Player { name, ..Player::default() });
                players.len() - 1
            });
            players[place].count(key, game, &accuracies);
        }
    }
    players.iter_mut().for_each(|player| player.history.sort_by_key(|&(ended, _)| ended));
    players.sort_by_key(|player| Reverse(player.games));
    players
}

/// Who `seat` is, if it is a person who can be told from the others.
fn key(game: &Summary, colour: Colour, seat: &Seat) -> Option<String> {
    let Seat::Person(name) = seat else { return None };
    Some(name.key()).filter(|key| !key.is_empty() || game.credited.people() == [colour])
}

impl Player {
    fn count(&mut self, own_key: &str, game: &Summary, accuracies: &Accuracies) {
        let is_own = |colour, seat| key(game, colour, seat).is_some_and(|key| key == own_key);
        let colours = || Colour::ALL.into_iter().filter(|&c| is_own(c, &game.credited[c]));
        let stints = game.stints.iter().filter(|stint| is_own(stint.colour, &stint.seat));
        let accuracy = colours().fold(Accuracy::default(), |sum, colour| sum + accuracies[colour]);
        self.games += 1;
        self.wins += u32::from(colours().any(|colour| game.has_won(colour)));
        self.captures += stints.map(|stint| stint.captures).sum::<u32>();
        self.accuracy = self.accuracy + accuracy;
        self.history.extend(accuracy.percent().map(|percent| (game.updated, percent)));
    }
}
