//! How a game ended.

use pyk_game::coach::{Award, Closeness, Summary, awards};
use pyk_game::{Game, GameId, Seats, Series};
use pyk_rules::Colour;

use crate::components::face::Mood;
use crate::data::games::Catalogue;
use crate::data::people::People;
use crate::data::rematch::Sequel;
use crate::data::seating::{is_little, lone_person};
use crate::data::{evening, series};
use crate::route::Screen;
use crate::world::Clock;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub id: GameId,
    /// Who gets each colour's result, with today's names and faces.
    pub seats: Seats,
    pub headline: Headline,
    /// Whether the last round ended it.
    pub is_time_up: bool,
    /// The only person at the table, who can be called "you".
    pub lone: Option<Colour>,
    /// From the winner down.
    pub podium: Vec<Step>,
    /// The person who came closest, when the winner is a bot.
    pub closest: Option<(Colour, Closeness)>,
    pub counted_over: Option<CountedOver>,
    /// A person has won, and has not been cheered before.
    pub has_confetti: bool,
    pub can_play_on: bool,
    /// Whether a person would race if play went on.
    pub person_races_on: bool,
    pub sequel: Sequel,
    /// Whether this game can become the first of three.
    pub offers_series: bool,
    /// A table of little ones gets none.
    pub has_figures: bool,
    /// Whether this device only watches a table, and so has no say in what follows.
    pub is_watched: bool,
}

/// What the first place amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headline {
    Won,
    WonTheSeries,
    /// People lead after a last round against bots alone, which is no win.
    Led,
    /// The lead after a last round is shared.
    Tied,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// Partners share one, and so do sides that are level.
    pub place: usize,
    pub colour: Colour,
    pub mood: Mood,
    pub award: Award,
    /// Up to and with this game.
    pub wins: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountedOver {
    Today,
    Series(Series),
}

impl Outcome {
    /// Nothing, unless the game is over.
    pub(super) fn of(
        game: &Game,
        games: &Catalogue,
        people: &People,
        clock: &dyn Clock,
        is_watched: bool,
    ) -> Option<Self> {
        let winner = game.is_over().then(|| game.winner())??;
        let mut summary = Summary::of(game);
        summary.series = series::of(&summary, games);
        let seats = people.seats_today(&summary.credited, game.created());
        let (counted_over, wins) = match summary.series {
            _ if summary.practice => None,
            Some(series) => {
                Some((CountedOver::Series(series), series::score_after(&summary, games, people)))
            }
            None => evening::score(&summary, games, people, clock)
                .map(|wins| (CountedOver::Today, wins)),
        }
        .unzip();
        let wins = wins.unwrap_or_default();

        let colours = seats.people();
        let readers = || colours.iter().filter(|&&colour| !is_little(&seats[colour]));
        let has_figures = colours.is_empty() || readers().next().is_some();
        let person_won = colours.iter().any(|&colour| summary.has_won(colour));
        let chasers = readers().filter_map(|&colour| Some((colour, Closeness::of(game, colour)?)));
        let closest = chasers.min_by_key(|(_, closeness)| closeness.steps_short);
        let is_racing = |colour: &Colour| !summary.placed.contains(colour);
        Some(Self {
            id: game.id(),
            headline: headline(&summary, winner, wins),
            is_time_up: game.is_time_up(),
            lone: lone_person(&seats, game.rules()),
            podium: podium(game, &summary, wins, |colour| {
                has_figures && !is_little(&seats[colour])
            }),
            closest: closest.filter(|_| !person_won && !game.is_played_on()),
            counted_over,
            has_confetti: person_won && !game.is_played_on(),
            can_play_on: game.can_play_on() && !is_watched,
            person_races_on: game.can_play_on() && game.seats().people().iter().any(is_racing),
            sequel: Sequel::of(&summary, games, people),
            offers_series: summary.series.is_none()
                && !summary.practice
                && !is_watched
                && summary.has_won(winner)
                && readers().next().is_some(),
            has_figures,
            is_watched,
            seats,
        })
    }

    /// The colours in first place.
    pub fn leaders(&self) -> impl Iterator<Item = Colour> {
        self.podium.iter().filter(|step| step.place == 1).map(|step| step.colour)
    }

    /// Whether the only person at the table is first.
    pub fn is_yours(&self) -> bool {
        self.leaders().any(|colour| Some(colour) == self.lone)
    }

    /// Whether the race for places is the thing to do next. Nobody waits for it in a series, or
    /// among little ones.
    pub fn calls_to_play_on(&self) -> bool {
        self.person_races_on
            && self.has_figures
            && self.headline != Headline::WonTheSeries
            && self.sequel != Sequel::GameOfSeries
    }

    /// Where Done leads.
    pub const fn way_out(&self) -> Screen {
        match self.counted_over {
            Some(CountedOver::Series(series)) if series.is_ladder() => Screen::Ladder,
            Some(_) | None => Screen::Home,
        }
    }
}

fn headline(game: &Summary, winner: Colour, wins: [u32; 4]) -> Headline {
    let needed = game.series.map_or(0, |series| u32::from(series.wins_needed()));
    let has_enough = |colour: Colour| game.has_won(colour) && wins[colour.index()] >= needed;
    match game.has_won(winner) {
        true if needed > 0 && Colour::ALL.into_iter().any(has_enough) => Headline::WonTheSeries,
        true => Headline::Won,
        false if game.places.get(1).is_some_and(|second| second.place == 1) => Headline::Tied,
        false => Headline::Led,
    }
}

fn podium(
    game: &Game,
    summary: &Summary,
    wins: [u32; 4],
    gets_figures: impl Fn(Colour) -> bool,
) -> Vec<Step> {
    let mut podium: Vec<Step> = Vec::new();
    for (colour, award) in awards(game, None) {
        let Some(place) = summary.standing(colour).map(|standing| standing.place) else { continue };
        // People who lose are not shown crying.
        let mood = match place {
            1 => Mood::Happy,
            _ if summary.credited[colour].is_person() => Mood::Calm,
            _ => Mood::Sad,
        };
        let is_a_count =
            matches!(award, Award::Captures(_) | Award::PegsHome(_) | Award::Journey(_));
        let award = if is_a_count && !gets_figures(colour) { Award::TookPart } else { award };
        let step = Step { place, colour, mood, award, wins: wins[colour.index()] };
        podium.insert(podium.partition_point(|other| other.place <= place), step);
    }
    podium
}
