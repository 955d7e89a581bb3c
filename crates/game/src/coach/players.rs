use pyk_rules::Colour;

use super::{Accuracies, Accuracy, Summary};
use crate::Timestamp;

/// One person's finished games, without the practice games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// The name. It is empty for whoever gave none and was the only person at the table.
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

/// Everyone who finished one of `games`, those with the most games first.
///
/// `accuracies` gives what an [`AccuracyCheck`](super::AccuracyCheck) found, if it has run yet.
pub fn players(
    games: &[Summary],
    accuracies: &dyn Fn(&Summary) -> Option<Accuracies>,
) -> Vec<Player> {
    let mut players: Vec<Player> = Vec::new();
    for game in games.iter().filter(|game| !game.practice && game.winner().is_some()) {
        let accuracies = accuracies(game).unwrap_or_default();
        let names = Colour::ALL.map(|colour| name_at(game, colour));
        for (seat, &name) in names.iter().enumerate() {
            let Some(name) = name.filter(|_| !names[..seat].contains(&name)) else { continue };
            let mut place = players.iter().take_while(|player| player.name != name).count();
            if place == players.len() {
                players.push(Player { name: name.to_owned(), ..Player::default() });
            }
            players[place].count(game, &accuracies);
            while place > 0 && players[place].games > players[place - 1].games {
                players.swap(place, place - 1);
                place -= 1;
            }
        }
    }
    players
}

fn name_at(game: &Summary, colour: Colour) -> Option<&str> {
    let is_alone = || game.seats.people() == [colour];
    game.seats[colour].name().or_else(|| is_alone().then_some(""))
}

impl Player {
    fn count(&mut self, game: &Summary, accuracies: &Accuracies) {
        let (mut won, mut accuracy) = (false, Accuracy::default());
        for colour in Colour::ALL {
            if name_at(game, colour) == Some(&self.name) {
                won |= game.position.has_won(colour);
                accuracy = accuracy + accuracies[colour];
                self.captures += game.captures[colour.index()];
            }
        }
        self.games += 1;
        self.wins += u32::from(won);
        self.accuracy = self.accuracy + accuracy;
        if let Some(percent) = accuracy.percent() {
            let place = self.history.iter().take_while(|(ended, _)| *ended <= game.updated).count();
            self.history.insert(place, (game.updated, percent));
        }
    }
}
