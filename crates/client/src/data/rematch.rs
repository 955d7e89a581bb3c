//! Beginning a game, and what follows one.

use pyk_bot::Level;
use pyk_game::coach::Summary;
use pyk_game::{DiceSource, Game, GameId, Seat, Seats, Series, Setup};
use pyk_invite::Order;
use pyk_rules::{Colour, InvalidPosition, Rule};

use super::games::{Catalogue, Games};
use super::people::People;
use super::seating::{as_little_one, is_little, without_second_colours};
use super::settings::Settings;
use super::tables::Tables;
use super::{Data, series};
use crate::world::{Clock, Dice};

/// What follows a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    Rematch,
    /// The series is not decided.
    GameOfSeries,
    NewSeries,
    /// A rung of the ladder is won, and this is the bot on the next.
    Opponent(Level),
}

impl Sequel {
    pub fn of(game: &Summary, games: &Catalogue, people: &People) -> Self {
        let Some(series) = series::of(game, games) else { return Self::Rematch };
        if series::open_score(game, games, people).is_some() {
            return Self::GameOfSeries;
        }
        let wins = series::score_after(game, games, people);
        let has_climbed = (game.credited.0.iter().zip(wins))
            .any(|(seat, wins)| seat.is_person() && wins >= series.wins_needed().into());
        let is_beaten = |level: &Level| game.credited.0.contains(&Seat::Bot(*level));
        let next = Level::ALL.iter().copied().skip_while(|level| !is_beaten(level)).nth(1);
        next.filter(|_| series.is_ladder() && has_climbed).map_or(Self::NewSeries, Self::Opponent)
    }
}

/// All that it takes to begin a game.
pub struct Starter<'a> {
    pub games: &'a mut Games,
    pub people: &'a People,
    pub settings: &'a mut Settings,
    pub tables: &'a mut Tables,
    pub clock: &'a dyn Clock,
    pub dice: &'a dyn Dice,
}

impl<'a> Starter<'a> {
    pub fn new(data: &'a mut Data) -> Self {
        let Data { games, people, settings, tables, clock, dice, .. } = data;
        Self { games, people, settings, tables, clock: &**clock, dice: &**dice }
    }

    pub fn begin(&mut self, setup: Setup) -> Result<GameId, InvalidPosition> {
        let game = Game::new(self.dice.game_id(), self.clock.now(), setup)?;
        self.games.begin(&game);
        Ok(game.id())
    }

    /// The game that follows `game`. It is begun, unless it is under way already.
    /// A table across devices begins it by itself, from the screen of `game`.
    pub fn follow(&mut self, game: &Game) -> Result<GameId, InvalidPosition> {
        self.follow_in(series::of(&Summary::of(game), self.games.catalogue()), game)
    }

    /// As [`Self::follow`], and `game` becomes the first of a series unless it is in one.
    pub fn follow_in_series(&mut self, game: &Game) -> Result<GameId, InvalidPosition> {
        let first = Summary::of(game);
        let series = series::of(&first, self.games.catalogue());
        self.follow_in(series.or(Some(series::best_of_three(&first))), game)
    }

    fn follow_in(
        &mut self,
        series: Option<Series>,
        game: &Game,
    ) -> Result<GameId, InvalidPosition> {
        let (mut summary, games) = (Summary::of(game), self.games.catalogue());
        summary.series = series;
        let sequel = Sequel::of(&summary, games, self.people);
        let goes_on = sequel == Sequel::GameOfSeries;
        if let Some(id) = goes_on.then(|| series::under_way(&summary, games)).flatten() {
            return Ok(id);
        }
        let seats = self.seats_after(game, series.is_some());
        let mut setup = Setup { seats, series, ..game.setup().clone() };
        if let Sequel::Opponent(level) = sequel {
            let bots = setup.seats.0.iter_mut().filter(|seat| matches!(seat, Seat::Bot(_)));
            bots.for_each(|bot| *bot = Seat::Bot(level));
        }
        if setup.dice == DiceSource::Set {
            setup.dice = DiceSource::Random;
        }
        if let Some(old) = setup.series.filter(|_| !goes_on) {
            setup.series =
                Some(Series::new(self.dice.game_id(), old.wins_needed(), old.is_ladder()));
        }
        if let Some(table) = self.tables.of_mut(game.id()) {
            let next = Game::new(self.dice.game_id(), self.clock.now(), setup)?;
            table.order(Order::Rematch(next.to_json()));
            return Ok(game.id());
        }
        let record = self.games.record(game.id());
        let id = self.begin(setup)?;
        self.settings.carry_over(game.id(), record.as_deref(), id);
        Ok(id)
    }

    /// Whoever has left stays away, unless it is their series, or nobody else would be there.
    fn seats_after(&self, game: &Game, is_series: bool) -> Seats {
        let today = |seats| {
            let then = self.people.seats_today(seats, game.created());
            let mut seats = self.people.present(&then);
            // A game for small children stays one.
            for colour in Colour::ALL.into_iter().filter(|&colour| is_little(&then[colour])) {
                seats[colour] = as_little_one(seats[colour].clone(), true);
            }
            seats
        };
        let (credited, last) = (game.credited(), game.seats());
        let are_wanted_back = is_series || last.people().is_empty();
        let seats = today(if are_wanted_back { &credited } else { last });
        if game.rules().has(Rule::Teams) {
            return seats;
        }
        without_second_colours(seats, &today(game.first_seats()))
    }
}
