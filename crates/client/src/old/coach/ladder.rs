//! The ladder of duels, and a person's rating. Both are worked out from the games on the shelf.

use std::collections::HashMap;
use std::ops::Add;

use pyk_bot::Level;
use pyk_game::coach::{Form, Rating, Summary};
use pyk_game::{GameId, Name, Seat, Seats, Series, Setup};
use pyk_rules::Colour;

use super::judging::Judge;
use crate::context::Context;
use crate::people::Person;
use crate::route::Screen;

/// A rung is won by whoever first has this many wins.
pub const WINS_FOR_A_RUNG: u8 = 2;
/// The line of a rating goes back this many games.
const MOST_GAMES: usize = 100;

/// The level on the rung above.
pub fn next_opponent(level: Level) -> Option<Level> {
    Level::ALL.iter().copied().skip_while(|&lower| lower != level).nth(1)
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ladder {
    /// Whose ladder this is. The empty name is whoever plays alone without one.
    pub climber: Name,
    pub people: Vec<Name>,
    /// One for each level, from the weakest. There are none until the games have been read.
    pub rungs: Vec<Rung>,
    /// The rating after each game that counts, the oldest first.
    pub ratings: Vec<Rating>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    pub level: Level,
    pub is_won: bool,
    /// Whether it, or the rung below it, is won.
    pub is_open: bool,
    /// The series against it that is not yet decided.
    pub series: Option<Tally>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    series: Series,
    pub wins: u8,
    pub losses: u8,
    unfinished: Option<GameId>,
}

/// A game with the names that its people have today.
struct Played<'a> {
    game: &'a Summary,
    seats: Seats,
}

impl Played<'_> {
    fn colours_of(&self, key: &str) -> impl Iterator<Item = Colour> {
        people_in(&self.seats).filter(move |(_, name)| name.key() == key).map(|(colour, _)| colour)
    }

    fn series(&self) -> Option<Series> {
        self.game.series.filter(|series| series.is_ladder())
    }

    /// The bot that sat down against `colour`.
    fn opponent(&self, colour: Colour) -> Option<Level> {
        let first = self.game.stints.iter().find(|stint| stint.colour != colour)?;
        if let Seat::Bot(level) = first.seat { Some(level) } else { None }
    }
}

impl Ladder {
    /// The ladder of `climber`, or else of whoever is likeliest to want theirs.
    pub(super) fn of(cx: &Context, judge: &Judge, climber: Option<&Name>) -> Self {
        let played = |game| Played { game, seats: cx.people.named(&game.credited, game.created) };
        let games: Vec<Played> = cx.catalogue.counted().map(played).collect();
        let mut people: Vec<Name> = cx.people.all().map(Person::name).collect();
        if people.is_empty() || likely(cx, &games).any(|name| name.key().is_empty()) {
            people.insert(0, Name::default());
        }
        let known = |name: &Name| people.iter().find(|person| person.key() == name.key());
        let wanted = climber.into_iter().chain(likely(cx, &games)).find_map(known);
        let climber = wanted.unwrap_or(&people[0]).clone();

        let key = climber.key();
        let theirs: Vec<&Played> =
            games.iter().filter(|played| played.colours_of(&key).next().is_some()).collect();
        let form = |played: &&Played| {
            let forms = judge.forms(&cx.world.store, played.game)?;
            played.colours_of(&key).map(|colour| forms[colour.index()]).reduce(Add::add)
        };
        let mut forms: Vec<Form> =
            theirs.iter().filter_map(form).filter(Form::counts).take(MOST_GAMES).collect();
        forms.reverse();
        let ratings = Rating::line(&forms).into_iter().map(|(_, rating)| rating).collect();
        Self { rungs: rungs(&theirs, &key), ratings, climber, people }
    }

    /// The lowest rung that is not won, or the top one once all are.
    pub fn next(&self) -> Option<Rung> {
        self.rungs.iter().find(|rung| !rung.is_won).or(self.rungs.last()).copied()
    }

    /// Goes on with the series against `level`, or begins one.
    pub(super) fn challenge(&self, cx: &mut Context, level: Level) {
        let Some(rung) = self.rungs.iter().find(|rung| rung.level == level && rung.is_open) else {
            return;
        };
        if let Some(id) = rung.series.and_then(|tally| tally.unfinished) {
            return cx.go(Screen::Game(id));
        }
        let begun = || Series::new(cx.world.dice.game_id(), WINS_FOR_A_RUNG, true);
        let mut setup = Setup::default();
        setup.series = Some(rung.series.map_or_else(begun, |tally| tally.series));
        setup.seats =
            Seats([Seat::Person(self.climber.clone()), Seat::Empty, Seat::Bot(level), Seat::Empty]);
        (setup.pace, setup.auto_move) = (cx.settings.setup.pace, cx.settings.setup.auto_move);
        cx.start(setup);
    }
}

/// Whoever may want their ladder, the likeliest first: those who have climbed, those who have
/// played, and those who are seated for the next game.
fn likely<'a>(cx: &'a Context, games: &'a [Played]) -> impl Iterator<Item = &'a Name> {
    let names = |played: &'a Played| people_in(&played.seats).map(|(_, name)| name);
    let climbers = games.iter().filter(|played| played.series().is_some()).flat_map(names);
    let seated = people_in(&cx.settings.setup.seats).map(|(_, name)| name);
    climbers.chain(games.iter().flat_map(names)).chain(seated)
}

/// The people at a table, but for the nameless among several, who cannot be told apart.
fn people_in(seats: &Seats) -> impl Iterator<Item = (Colour, &Name)> {
    let is_alone = seats.people().len() == 1;
    Colour::ALL.into_iter().filter_map(move |colour| match &seats[colour] {
        Seat::Person(name) if is_alone || !name.key().is_empty() => Some((colour, name)),
        Seat::Person(_) | Seat::Bot(_) | Seat::Empty => None,
    })
}

/// `games` are the climber's, the latest first.
fn rungs(games: &[&Played], key: &str) -> Vec<Rung> {
    let mut tallies: HashMap<GameId, (Level, Tally)> = HashMap::new();
    let mut latest: HashMap<Level, GameId> = HashMap::new();
    for played in games {
        let Some((series, colour)) = played.series().zip(played.colours_of(key).next()) else {
            continue;
        };
        let Some(level) = played.opponent(colour) else { continue };
        latest.entry(level).or_insert(series.id());
        let blank = Tally { series, wins: 0, losses: 0, unfinished: None };
        let (_, tally) = tallies.entry(series.id()).or_insert((level, blank));
        match played.game.winner() {
            Some(winner) if winner == colour => tally.wins = tally.wins.saturating_add(1),
            Some(_) => tally.losses = tally.losses.saturating_add(1),
            None => tally.unfinished = tally.unfinished.or(Some(played.game.id)),
        }
    }
    let mut is_open = true;
    let rung = |&level: &Level| {
        let mut against = tallies.values().filter(|(opponent, _)| *opponent == level);
        let is_won = against.any(|(_, tally)| tally.wins >= WINS_FOR_A_RUNG);
        let last = latest.get(&level).and_then(|id| tallies.get(id)).map(|&(_, tally)| tally);
        let series = last.filter(|tally| tally.wins.max(tally.losses) < WINS_FOR_A_RUNG);
        let rung = Rung { level, is_won, is_open: is_open || is_won, series };
        is_open = is_won;
        rung
    };
    Level::ALL.iter().map(rung).collect()
}
