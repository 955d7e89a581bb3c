//! How a game ended, for the podium.

use pyk_game::coach::{Award, Closeness, Summary, awards};
use pyk_game::{Game, GameId, Seats, Series};
use pyk_rules::{Colour, Rules};

use super::rematch::Next;
use super::seating::lone_person;
use super::series::{champion, evening, others, wins};
use crate::context::Context;
use crate::people::{Face, Mood, Sitter};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    pub id: GameId,
    /// Who gets each colour's result, with today's names.
    pub seats: Seats,
    pub rules: Rules,
    pub winner: Colour,
    /// The only person at the table, who can be called "you".
    pub lone: Option<Colour>,
    /// From the winner down.
    pub places: Vec<Place>,
    /// The person who came closest, when the winner is a bot.
    pub closest: Option<(Colour, Closeness)>,
    pub tally: Option<Tally>,
    /// Whether this win took the series.
    pub is_champion: bool,
    /// A person has won, and has not been cheered before.
    pub has_confetti: bool,
    pub can_play_on: bool,
    /// Whether a person would race if play went on.
    pub person_races_on: bool,
    pub next: Next,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Partners share one, and so do sides that are level.
    pub place: usize,
    pub sitter: Sitter,
    /// The only person at the table, and without a name.
    pub is_you: bool,
    pub mood: Mood,
    pub award: Award,
    /// As counted by [`Results::tally`].
    pub wins: u32,
}

/// What the wins are counted over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tally {
    Evening,
    Series(Series),
}

impl Results {
    /// Nothing, until someone has won.
    pub fn of(cx: &Context, game: &Game) -> Option<Self> {
        let (winner, summary) = (game.winner()?, Summary::of(game));
        let seats = cx.people.named(&summary.credited, game.created());
        let (tally, wins) = score(cx, &summary).unzip();
        let wins = wins.unwrap_or_default();
        let lone = lone_person(&seats, game.rules());
        let place = |(colour, award): (Colour, Award)| {
            let place = summary.standing(colour)?.place;
            let sitter = cx.people.sitter(&summary.credited[colour], colour, game.created());
            // People who lose are not shown crying.
            let mood = match place {
                1 => Mood::Happy,
                _ if sitter.seat.is_person() => Mood::Calm,
                _ => Mood::Sad,
            };
            let is_you = lone.is_some() && matches!(sitter.face, Face::Guest(_));
            Some(Place { place, sitter, is_you, mood, award, wins: wins[colour.index()] })
        };
        let mut places: Vec<Place> = awards(game, None).into_iter().filter_map(place).collect();
        places.sort_by_key(|place| place.place);

        let people = seats.people();
        let person_won = people.iter().any(|&colour| summary.has_won(colour));
        let chasers = people.iter().filter_map(|&c| Some((c, Closeness::of(game, c)?)));
        let closest = chasers.min_by_key(|(_, closeness)| closeness.steps_short);
        let is_racing = |colour: &Colour| !summary.placed.contains(colour);
        Some(Self {
            id: game.id(),
            rules: game.rules(),
            winner,
            lone,
            places,
            closest: closest.filter(|_| !person_won && !game.is_played_on()),
            tally,
            is_champion: summary.series.is_some_and(|series| champion(wins, series).is_some()),
            has_confetti: person_won && !game.is_played_on(),
            can_play_on: game.can_play_on(),
            person_races_on: game.can_play_on() && game.seats().people().iter().any(is_racing),
            next: Next::after(cx, &summary),
            seats,
        })
    }

    /// Whether the only person at the table has won.
    pub fn is_yours(&self) -> bool {
        self.places.iter().any(|place| place.place == 1 && Some(place.sitter.colour) == self.lone)
    }
}

/// As it stood after `game`.
fn score(cx: &Context, game: &Summary) -> Option<(Tally, [u32; 4])> {
    let earlier = others(cx, game).filter(|other| other.created <= game.created);
    match game.series {
        _ if game.practice => None,
        Some(series) => Some((Tally::Series(series), wins(earlier.chain([game]), series))),
        None => Some((Tally::Evening, evening(cx, game, earlier)?)),
    }
}
