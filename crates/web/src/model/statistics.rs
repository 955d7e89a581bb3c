//! The players' figures and the die's, as they are shown.

use pyk_game::coach::{Accuracies, AccuracyCheck, DiceStats, Summary, players};
use pyk_game::{Game, GameId, Seat};
use pyk_rules::Die;

use super::shelf::Shelf;
use super::store::Store;
use crate::text::coaching::percent;
use crate::text::{say, terms};

const MOST_GAMES_IN_HISTORY: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerFigures {
    pub name: String,
    pub tally: String,
    /// Accuracy in percent, the oldest game first.
    pub history: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiceFigures {
    pub title: String,
    pub counts: [u32; 6],
    pub fair_range: (u32, u32),
    pub text: String,
}

fn shown_name(name: &str) -> String {
    if name.is_empty() { say::YOU.with(&[]) } else { terms::quoted(name) }
}

pub fn player_figures(games: &[Summary], store: &dyn Store) -> Vec<PlayerFigures> {
    let figures =
        players(games, &|game| cached_accuracies(game, store)).into_iter().map(|player| {
            let counts = [
                (say::GAMES, player.games),
                (say::WINS_COUNT, player.wins),
                (say::CAPTURES_COUNT, player.captures),
            ];
            let mut tally = counts.map(|(noun, count)| noun.count(count as usize)).to_vec();
            tally.extend(player.accuracy.percent().map(|percent| say::ACCURACY.with(&[&percent])));
            let older = player.history.len().saturating_sub(MOST_GAMES_IN_HISTORY);
            let history = player.history[older..].iter().map(|&(_, percent)| percent).collect();
            PlayerFigures { name: shown_name(&player.name), tally: tally.join(" · "), history }
        });
    figures.collect()
}

pub fn dice_in_game(game: &Game) -> Vec<DiceFigures> {
    let of =
        |colour| dice_figures(&terms::player(game.seats(), colour), &DiceStats::of(game, colour));
    game.position().colours().filter_map(of).collect()
}

pub fn dice_over_games(games: &[Summary]) -> Vec<DiceFigures> {
    let mut figures = Vec::new();
    for player in players(games, &|_| None) {
        let is_theirs =
            |seat: &Seat| seat.is_person() && seat.name().unwrap_or_default() == player.name;
        figures
            .extend(dice_figures(&shown_name(&player.name), &DiceStats::over(games, &is_theirs)));
    }
    figures
        .extend(dice_figures(say::BOTS.text(), &DiceStats::over(games, &|seat| !seat.is_person())));
    figures
}

fn dice_figures(name: &str, stats: &DiceStats) -> Option<DiceFigures> {
    let pops = Some(stats.pops()).filter(|&pops| pops > 0)?;
    let (fair_range, wait) = (stats.fair_range(), stats.longest_wait());
    let mut text = say::FAIR_RANGE.with(&[&fair_range.0, &fair_range.1]);
    if wait > 0 {
        let once = percent(DiceStats::chance_of_no_six(wait) as f32);
        let anywhere = percent(stats.chance_of_longest_wait() as f32);
        text = format!(
            "{text} {}",
            say::LONGEST_WAIT.with(&[&say::POPS.count(wait as usize), &once, &anywhere])
        );
    }
    let title = say::NAMED.with(&[&name, &say::POPS.count(pops as usize)]);
    Some(DiceFigures { title, counts: Die::ALL.map(|die| stats.count(die)), fair_range, text })
}

pub fn accuracy_key(id: GameId) -> String {
    format!("cache:accuracy:{id}")
}

/// An entry counts only for the game as it stood, since a finished game can be taken back.
fn cached_accuracies(game: &Summary, store: &dyn Store) -> Option<Accuracies> {
    let entry = store.get(&accuracy_key(game.id))?;
    Accuracies::parse(entry.strip_prefix(&format!("{} ", game.updated.millis()))?)
}

/// Works out the accuracies that the cache lacks, a choice at a time.
pub struct Judging {
    waiting: Vec<GameId>,
    current: Option<(AccuracyCheck, Game)>,
}

impl Judging {
    pub fn of(games: &[Summary], store: &dyn Store) -> Self {
        let counts = |game: &&Summary| {
            !game.practice && game.winner().is_some() && !game.seats.people().is_empty()
        };
        let unjudged =
            games.iter().filter(counts).filter(|game| cached_accuracies(game, store).is_none());
        Self { waiting: unjudged.rev().map(|game| game.id).collect(), current: None }
    }

    pub fn games_left(&self) -> usize {
        self.waiting.len() + usize::from(self.current.is_some())
    }

    /// Does a little, and tells whether there was anything to do.
    pub fn step(&mut self, shelf: &Shelf, store: &dyn Store) -> bool {
        let Some((check, game)) = &mut self.current else {
            let Some(id) = self.waiting.pop() else { return false };
            self.current =
                shelf.load(id).and_then(Result::ok).map(|game| (AccuracyCheck::new(&game), game));
            return true;
        };
        if let Some(accuracies) = check.step() {
            let entry = format!("{} {accuracies}", game.updated().millis());
            if store.set(&accuracy_key(game.id()), &entry).is_err() {
                self.waiting.clear();
            }
            self.current = None;
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use pyk_game::{Command, Phase, Setup, Timestamp};

    use super::super::practice;
    use super::super::store::memory::Memory;
    use super::*;

    #[test]
    fn ten_pops_without_a_six_are_said_to_be_common() {
        let mut game = practice(1, "position=0,0,0,0/-/0,0,0,0/-+r");
        (0..20).for_each(|_| drop(game.apply(Command::Pop(Die::ONE))));
        let red = dice_in_game(&game).remove(0);
        assert_eq!((red.title.as_str(), red.counts[0]), ("Red: 10 pops", 10));
        assert!(
            red.text.contains("10 pops. After any pop, the chance of such a wait is 16%"),
            "{}",
            red.text
        );
    }

    #[test]
    fn a_games_accuracy_is_judged_once() {
        let mut game = Game::new(GameId::new(1), Timestamp::default(), Setup::default()).unwrap();
        let mut rng = fastrand::Rng::with_seed(1);
        while game.phase().awaited().is_some() {
            let command = match game.phase() {
                Phase::Move(choices) => Command::Move(choices.get(0).unwrap().mv()),
                _ => Command::Pop(Die::ALL[rng.usize(..6)]),
            };
            game.apply(command).unwrap();
        }
        let (store, games) = (Memory::leak(), [Summary::of(&game)]);
        let mut shelf = Shelf::new(store);
        shelf.save(&game);
        assert!(player_figures(&games, store)[0].history.is_empty());

        let mut judging = Judging::of(&games, store);
        while judging.step(&shelf, store) {}
        assert_eq!(player_figures(&games, store)[0].history.len(), 1);
        assert_eq!(Judging::of(&games, store).games_left(), 0);
    }
}
