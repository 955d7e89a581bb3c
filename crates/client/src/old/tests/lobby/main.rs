//! The first screen, people, results and series.

mod evening;
mod kinds;
mod people;
mod seats;

use pyk_client::lobby::{LobbyInput, PeopleInput, Results, simulation};
use pyk_client::people::{Animal, PersonId};
use pyk_client::shelf::game_key;
use pyk_client::testing::Browser;
use pyk_client::{Screen, Sheet, Storage};
use pyk_game::{Game, Name, Seat, Seats};
use pyk_rules::Colour;

const MINUTE: u64 = 60_000;

/// A name, or a kind of seat as in a link.
fn seat(text: &str) -> Seat {
    text.parse().unwrap_or_else(|_| Seat::Person(Name::new(text).unwrap()))
}

fn written(seats: &Seats) -> String {
    seats.0.each_ref().map(|seat| seat.name().unwrap_or(seat.kind())).join(",")
}

/// The first screen, with these seats.
fn table_of(seats: &str) -> Browser {
    let mut browser = Browser::at("");
    for (colour, text) in Colour::ALL.into_iter().zip(seats.split(',')) {
        browser.sit(colour, text);
    }
    browser
}

trait Family {
    /// By the seat's sheet. A name is typed.
    fn sit(&mut self, colour: Colour, who: &str);
    fn edit(&mut self, input: PeopleInput);
    fn seats(&self) -> String;
    fn names(&self) -> Vec<String>;
    fn id_of(&self, name: &str) -> PersonId;
    fn game(&self) -> Game;
    fn results(&self) -> Results;
    /// Plays the game that is shown to its end in ten minutes, with dice that let `winner` win.
    fn finish(&mut self, winner: Colour) -> Game;
    /// From the first screen, and back to it.
    fn play_one(&mut self, winner: Colour) -> Game;
}

impl Family for Browser {
    fn sit(&mut self, colour: Colour, who: &str) {
        self.send(Sheet::Seat(colour));
        match seat(who).name() {
            Some(_) => self.edit(PeopleInput::Add(who.into(), Animal::Owl)),
            None => self.send(LobbyInput::Sit(colour, seat(who))),
        }
    }

    fn edit(&mut self, input: PeopleInput) {
        self.send(LobbyInput::People(input));
    }

    fn seats(&self) -> String {
        written(&self.client().lobby().setup(self.client().context()).seats)
    }

    fn names(&self) -> Vec<String> {
        self.client().context().people.all().map(|person| person.name().shown()).collect()
    }

    fn id_of(&self, name: &str) -> PersonId {
        self.client().context().people.all().find(|p| p.seat() == seat(name)).unwrap().id()
    }

    fn game(&self) -> Game {
        self.client().table().unwrap().game().clone()
    }

    fn results(&self) -> Results {
        Results::of(self.client().context(), &self.game()).unwrap()
    }

    fn finish(&mut self, winner: Colour) -> Game {
        let begun = self.game();
        let mut endings = (0..).map(|seed| simulation::played_out(begun.clone(), seed));
        let mut game = endings.find(|game| game.winner() == Some(winner)).unwrap();
        self.close_tab();
        self.clock.set(self.clock.millis() + 10 * MINUTE);
        game.touch(self.client().context().now());
        self.store.set(&game_key(game.id()), &game.to_json()).unwrap();
        self.open_tab(&format!("#game/{}", game.id()));
        self.run_for(1000);
        game
    }

    fn play_one(&mut self, winner: Colour) -> Game {
        self.send(LobbyInput::Play);
        let game = self.finish(winner);
        self.send(Screen::Home);
        self.run_for(1000);
        game
    }
}
