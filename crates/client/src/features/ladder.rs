//! The ladder of duels, and a person's rating. Both are worked out from the stored games.

use pyk_bot::Level;
use pyk_game::coach::Rating;
use pyk_game::{Game, Person, PersonId, Seat, Seats, Series, Setup};

use crate::data::games::Games;
use crate::data::judgements::Judgements;
use crate::data::ladder::{Rung, WINS_FOR_A_RUNG, next_rung, rungs, usual_climber};
use crate::data::people::{Member, People};
use crate::data::rating::{OwnGame, WhyUnrated, level_reached, ratings};
use crate::data::{Change, Data};
use crate::feature::{Event, Feature};
use crate::response::Response;
use crate::route::Screen;
use crate::world::{Clock, Dice};

#[derive(Default)]
pub struct Ladder {
    chosen: Option<PersonId>,
    games: Vec<OwnGame>,
    view: View,
}

#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// Whose ladder is shown.
    Choose(Option<PersonId>),
    /// Goes on with the series against this level, or begins one.
    Challenge(Level),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub climber: Person,
    pub people: Vec<Person>,
    /// One for each level, from the weakest. There are none until the games have been read.
    pub rungs: Vec<Rung>,
    /// The rating after each game that counts, the oldest first.
    pub ratings: Vec<Rating>,
    /// Why the climber's last game is not among those.
    pub why_unrated: Option<WhyUnrated>,
    pub is_judging: bool,
}

impl View {
    pub fn next(&self) -> Option<Rung> {
        next_rung(&self.rungs)
    }

    /// The rung of the strongest bot that the climber has chosen like, until they have reached it.
    pub fn shortcut(&self) -> Option<Level> {
        let level = self.ratings.iter().filter_map(level_reached).max()?;
        self.rungs.iter().any(|rung| rung.level == level && !rung.is_reached).then_some(level)
    }

    pub fn is_open(&self, rung: Rung) -> bool {
        rung.is_reached || Some(rung.level) <= self.shortcut()
    }
}

pub struct Needs<'a> {
    games: &'a mut Games,
    judgements: &'a mut Judgements,
    people: &'a People,
    clock: &'a dyn Clock,
    dice: &'a dyn Dice,
}

impl Feature for Ladder {
    type Input = Input;
    type View = View;
    type Needs<'a> = Needs<'a>;

    fn needs(data: &mut Data) -> Needs<'_> {
        let Data { games, judgements, people, clock, dice, .. } = data;
        Needs { games, judgements, people, clock: &**clock, dice: &**dice }
    }

    fn update(&mut self, event: Event<Input>, needs: Needs) -> Response {
        match event {
            Event::Opened => {
                needs.judgements.want_all(true);
                self.count(&needs);
            }
            Event::Input(Input::Choose(climber)) => {
                self.chosen = climber;
                self.count(&needs);
            }
            Event::Input(Input::Challenge(level)) => return self.challenge(level, needs).into(),
            Event::Changed(Change::Catalogue | Change::People) => self.count(&needs),
            Event::Changed(Change::Judgement) => self.rate(&needs),
            Event::Closed => needs.judgements.want_all(false),
            Event::Reply(..) | Event::Changed(_) | Event::Covered(_) => {}
        }
        Response::default()
    }

    fn view(&self, data: &Data) -> View {
        View { is_judging: data.judgements.is_at_work(), ..self.view.clone() }
    }
}

impl Ladder {
    fn count(&mut self, needs: &Needs) {
        let (games, people) = (needs.games.catalogue(), needs.people);
        if !games.is_complete() {
            return;
        }
        let chosen = people.all().find(|one| Some(one.id()) == self.chosen);
        let climber = chosen.unwrap_or_else(|| usual_climber(games, people));
        self.games = OwnGame::all(climber.id(), games, people);
        self.view.climber = climber.person();
        self.view.people = people.all().map(Member::person).collect();
        self.view.rungs = rungs(climber.id(), games, people);
        self.rate(needs);
    }

    fn rate(&mut self, Needs { games, judgements, .. }: &Needs) {
        let last = self.games.first().and_then(|game| game.showing(games.catalogue(), judgements));
        self.view.why_unrated = last.and_then(|showing| showing.why_unrated);
        self.view.ratings = ratings(&self.games, games.catalogue(), judgements);
    }

    fn challenge(&self, level: Level, Needs { games, clock, dice, .. }: Needs) -> Option<Screen> {
        let view = &self.view;
        let rung = view.rungs.iter().find(|&&rung| rung.level == level && view.is_open(rung))?;
        if let Some(id) = rung.score.and_then(|score| score.unfinished) {
            return Some(Screen::Game(id));
        }
        let begun = || Series::new(dice.game_id(), WINS_FOR_A_RUNG, true);
        let climber = Seat::Person(view.climber.clone());
        let setup = Setup {
            seats: Seats([climber, Seat::Empty, Seat::Bot(level), Seat::Empty]),
            series: Some(rung.score.map_or_else(begun, |score| score.series)),
            ..Setup::default()
        };
        let game = Game::new(dice.game_id(), clock.now(), setup).ok()?;
        games.begin(&game);
        Some(Screen::Game(game.id()))
    }
}
