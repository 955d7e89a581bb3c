//! What a family does around its games, for the tests of the first screen, people and results.

use std::sync::Arc;

use pyk_client::components::person_form::FormInput;
use pyk_client::data::games::game_key;
use pyk_client::data::kinds::GameKind;
use pyk_client::features::home::{self, Home};
use pyk_client::features::results::{self, Outcome, Results};
use pyk_client::features::{kinds, person, seat};
use pyk_client::testing::Browser;
use pyk_client::testing::simulation::played_out;
use pyk_client::{Clock, Input, Screen, Sheet, Storage};
use pyk_game::{Game, PersonId, Seats};
use pyk_rules::{Colour, Rule};

pub const MINUTE: u64 = 60_000;
pub const HOUR: u64 = 60 * MINUTE;

/// Each seat's name, or else its kind as in a link.
pub fn written(seats: &Seats) -> String {
    seats.0.each_ref().map(|seat| seat.name().unwrap_or(seat.kind())).join(",")
}

/// The first screen, with these seats.
pub fn table_of(seats: &str) -> Browser {
    let mut browser = Browser::at("");
    for (colour, who) in Colour::ALL.into_iter().zip(seats.split(',')) {
        browser.sit(colour, who);
    }
    browser
}

/// A device with only these games.
pub fn device_with(games: &[&Game]) -> Browser {
    let mut browser = Browser::default();
    for game in games {
        browser.store.set(&game_key(game.id()), &game.to_json()).unwrap();
    }
    browser.open_tab("");
    browser.settle();
    browser
}

pub trait Household {
    /// By the seat's sheet. A name that nobody has is typed.
    fn sit(&mut self, colour: Colour, who: &str);
    fn pick(&mut self, kind: GameKind);
    fn set_rule(&mut self, rule: Rule, on: bool);
    /// Gives these inputs to a person's sheet.
    fn edit(&mut self, name: &str, inputs: impl IntoIterator<Item = person::Input>);
    fn rename(&mut self, from: &str, to: &str);
    /// Those of the next game.
    fn seats(&self) -> String;
    /// The typed ones.
    fn names(&self) -> Vec<String>;
    fn id_of(&self, name: &str) -> PersonId;
    fn game(&self) -> Game;
    fn outcome(&self) -> Arc<Outcome>;
    /// The wins on the podium, clockwise from red.
    fn score(&self) -> Option<Vec<u32>>;
    /// Lets ten minutes pass, in which the game becomes `game`, and shows that.
    fn resume_as(&mut self, game: Game) -> Game;
    /// Plays the game that is shown to its end, with dice that let `winner` win.
    fn finish(&mut self, winner: Colour) -> Game;
    fn rematch(&mut self, winner: Colour) -> Game;
    /// From the first screen, and back to it.
    fn play_one(&mut self, winner: Colour) -> Game;
}

impl Household for Browser {
    fn sit(&mut self, colour: Colour, who: &str) {
        self.send(Sheet::Seat(colour));
        let known = self.data().people.all().find(|member| member.name().as_str() == who);
        if let Some(seat) = who.parse().ok().or(known.map(|member| member.seat())) {
            return self.send(seat::Input::Sit(seat));
        }
        self.send(seat::Input::AddPerson);
        self.send(seat::Input::Form(FormInput::Type(who.into())));
        self.send(seat::Input::Form(FormInput::Submit));
    }

    fn pick(&mut self, kind: GameKind) {
        self.send(Sheet::Kinds);
        self.send(kinds::Input::Pick(kind));
    }

    fn set_rule(&mut self, rule: Rule, on: bool) {
        self.send(Sheet::Rules);
        self.send(kinds::Input::SetRule(rule, on));
        self.send(Input::CloseSheet);
    }

    fn edit(&mut self, name: &str, inputs: impl IntoIterator<Item = person::Input>) {
        self.send(Screen::People);
        self.send(Sheet::Person(self.id_of(name)));
        inputs.into_iter().for_each(|input| self.send(input));
    }

    fn rename(&mut self, from: &str, to: &str) {
        self.edit(from, [FormInput::Type(to.into()), FormInput::Submit].map(person::Input::Form));
    }

    fn seats(&self) -> String {
        written(&self.data().settings.next_game.setup(&self.data().people).seats)
    }

    fn names(&self) -> Vec<String> {
        let typed = self.data().people.all().filter(|member| !member.is_ready_made());
        typed.map(|member| member.name().shown()).collect()
    }

    fn id_of(&self, name: &str) -> PersonId {
        self.data().people.all().find(|member| member.name().as_str() == name).unwrap().id()
    }

    fn game(&self) -> Game {
        self.data().games.current().unwrap().clone()
    }

    fn outcome(&self) -> Arc<Outcome> {
        self.view::<Results>().unwrap()
    }

    fn score(&self) -> Option<Vec<u32>> {
        let outcome = self.outcome();
        let mut podium = outcome.podium.clone();
        podium.sort_by_key(|step| step.colour);
        outcome.counted_over.map(|_| podium.iter().map(|step| step.wins).collect())
    }

    fn resume_as(&mut self, mut game: Game) -> Game {
        self.close_tab();
        self.clock.set(self.clock.millis() + 10 * MINUTE);
        game.touch(self.clock.now());
        self.store.set(&game_key(game.id()), &game.to_json()).unwrap();
        self.open_tab(&format!("#game/{}", game.id()));
        self.run_for(1000);
        game
    }

    fn finish(&mut self, winner: Colour) -> Game {
        let begun = self.game();
        let mut endings = (0..).map(|seed| played_out(begun.clone(), seed));
        self.resume_as(endings.find(|game| game.winner() == Some(winner)).unwrap())
    }

    fn rematch(&mut self, winner: Colour) -> Game {
        self.send(results::Input::Rematch);
        self.finish(winner)
    }

    fn play_one(&mut self, winner: Colour) -> Game {
        self.send(Screen::Home);
        self.send(home::Input::Play);
        let game = self.finish(winner);
        self.send(Screen::Home);
        self.run_for(1000);
        game
    }
}

/// Where the first screen leads back to, the most prominent first.
pub fn ways_back(browser: &Browser) -> Vec<home::WayBack> {
    let ways = browser.view::<Home>().ways_back;
    ways.first.into_iter().chain(ways.others).collect()
}
