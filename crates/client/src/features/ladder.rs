//! The ladder of duels, and a person's rating. Both are worked out from the stored games.

mod rungs;

use std::ops::Add;

use pyk_bot::Level;
use pyk_game::coach::{Form, Rating};
use pyk_game::{Game, GameId, Person, PersonId, Seat, Seats, Series, Setup, Timestamp};
use pyk_rules::Colour;

pub use self::rungs::{Rung, RungScore};
use self::rungs::{WINS_FOR_A_RUNG, ladder_series, rungs};
use crate::data::games::Games;
use crate::data::judgements::Judgements;
use crate::data::people::{Member, People};
use crate::data::settings::Settings;
use crate::data::{Change, Data};
use crate::feature::{Event, Feature};
use crate::response::Response;
use crate::route::Screen;
use crate::world::{Clock, Dice};

/// The line of a rating goes back this many games.
const MOST_GAMES: usize = 100;

/// Someone's id, or none for whoever plays alone without a name.
pub type Climber = Option<PersonId>;

#[derive(Default)]
pub struct Ladder {
    chosen: Option<Climber>,
    /// The climber's games with their colours, the latest first.
    games: Vec<(GameId, Vec<Colour>)>,
    view: View,
}

#[derive(Clone, Copy, Debug)]
pub enum Input {
    Choose(Climber),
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
    pub is_judging: bool,
}

impl View {
    /// The lowest rung that is not won, or the top one once all are.
    pub fn next(&self) -> Option<Rung> {
        self.rungs.iter().find(|rung| !rung.is_won).or(self.rungs.last()).copied()
    }
}

pub struct Needs<'a> {
    games: &'a mut Games,
    judgements: &'a mut Judgements,
    people: &'a People,
    settings: &'a Settings,
    clock: &'a dyn Clock,
    dice: &'a dyn Dice,
}

impl Feature for Ladder {
    type Input = Input;
    type View = View;
    type Needs<'a> = Needs<'a>;

    fn needs(data: &mut Data) -> Needs<'_> {
        let Data { games, judgements, people, settings, clock, dice, .. } = data;
        Needs { games, judgements, people, settings, clock: &**clock, dice: &**dice }
    }

    fn update(&mut self, event: Event<Input>, needs: Needs) -> Response {
        match event {
            Event::Opened => {
                needs.judgements.want_all(true);
                self.count(&needs);
            }
            Event::Input(Input::Choose(climber)) => {
                self.chosen = Some(climber);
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
        let catalogue = needs.games.catalogue();
        if !catalogue.is_complete() {
            return;
        }
        let likely = likely_climbers(needs);
        let people: Vec<Person> = needs.people.all().map(Member::person).collect();
        let known = |climber| people.iter().find(|person| person.id == climber);
        let climber = self.chosen.into_iter().chain(likely).find_map(known).unwrap_or(&people[0]);

        self.games.clear();
        for game in catalogue.counted() {
            let seated = climbers_in(&game.credited, game.created, needs.people);
            let colours: Vec<Colour> =
                seated.filter(|it| it.1 == climber.id).map(|it| it.0).collect();
            self.games.extend((!colours.is_empty()).then_some((game.id, colours)));
        }
        let games = self.games.iter().filter_map(|(id, own)| Some((catalogue.get(*id)?, own[0])));
        self.view =
            View { climber: climber.clone(), rungs: rungs(games), people, ..View::default() };
        self.rate(needs);
    }

    fn rate(&mut self, Needs { games, judgements, .. }: &Needs) {
        let form = |(id, colours): &(GameId, Vec<Colour>)| {
            let forms = judgements.forms(games.catalogue().get(*id)?)?;
            colours.iter().map(|colour| forms[colour.index()]).reduce(Add::add)
        };
        let counting = self.games.iter().filter_map(form).filter(Form::counts);
        let mut forms: Vec<Form> = counting.take(MOST_GAMES).collect();
        forms.reverse();
        self.view.ratings = Rating::line(&forms).into_iter().map(|(_, rating)| rating).collect();
    }

    fn challenge(&self, level: Level, Needs { games, clock, dice, .. }: Needs) -> Option<Screen> {
        let rung = self.view.rungs.iter().find(|rung| rung.level == level && rung.is_open)?;
        if let Some(id) = rung.score.and_then(|score| score.unfinished) {
            return Some(Screen::Game(id));
        }
        let begun = || Series::new(dice.game_id(), WINS_FOR_A_RUNG, true);
        let climber = Seat::Person(self.view.climber.clone());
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

/// Whoever may want their ladder, the likeliest first: those who have climbed, those who have
/// played, and those who are seated for the next game.
fn likely_climbers(Needs { games, people, settings, clock, .. }: &Needs) -> Vec<Climber> {
    let games = || games.catalogue().counted();
    let climbs = games().filter(|game| ladder_series(game).is_some());
    let tables = climbs.chain(games()).map(|game| (&game.credited, game.created));
    let tables = tables.chain([(&settings.next_game.seats, clock.now())]);
    tables.flat_map(|(seats, created)| climbers_in(seats, created, people)).map(|it| it.1).collect()
}

/// The people at a table, but for the nameless among several, who cannot be told apart.
fn climbers_in(
    seats: &Seats,
    created: Timestamp,
    people: &People,
) -> impl Iterator<Item = (Colour, Climber)> {
    let is_alone = seats.people().len() == 1;
    Colour::ALL.into_iter().filter_map(move |colour| {
        let id = people.today(seats[colour].person()?, created).id;
        (is_alone || id.is_some()).then_some((colour, id))
    })
}
