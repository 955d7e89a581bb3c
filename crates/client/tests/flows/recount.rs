//! Whatever happens to the games, every figure equals a recount from the records, pop by pop.

use std::collections::BTreeMap;

use fastrand::Rng;
use pyk_client::features::statistics::{self, Period, Portrait, Statistics, Who};
use pyk_client::features::{games, play};
use pyk_client::testing::{Browser, Worker};
use pyk_client::{Clock, Input, Remedy, Screen};
use pyk_game::{Command, DiceSource, Game, Seat};
use pyk_rules::{Colour, Effect};

use crate::records::{self, DAY, NOON, any_game};
use crate::visitor::{Visitor, file_of, stocked};

#[derive(Debug, Default, PartialEq)]
struct Counts {
    faces: BTreeMap<String, [u32; 6]>,
    captures: BTreeMap<String, u32>,
    today: Table,
    all_time: Table,
}

#[derive(Debug, Default, PartialEq)]
struct Table {
    places: BTreeMap<String, [u32; 4]>,
    ahead: BTreeMap<(String, String), u32>,
}

fn whose(seat: &Seat) -> String {
    seat.name().map_or("Bots".into(), str::to_lowercase)
}

/// Every stored game, with the ready-made names of those who typed none.
fn named_games(browser: &Browser) -> Vec<Game> {
    let (mut games, people) = (browser.stored(), &browser.data().people);
    for game in &mut games {
        game.identify_guests(people.owner().id());
        people.identify(game);
    }
    games
}

/// Of the copies of a game, one with a winner and then the one played last.
fn one_copy_each(mut games: Vec<Game>) -> Vec<Game> {
    games.sort_by_key(|game| (game.winner().is_some(), game.updated()));
    let by_birth: BTreeMap<_, _> = games.into_iter().map(|game| (game.created(), game)).collect();
    by_birth.into_values().collect()
}

fn recount(games: Vec<Game>) -> Counts {
    let mut counts = Counts::default();
    for game in one_copy_each(games) {
        let at = |turn, colour| whose(game.seat_at(turn, colour));
        let played = game.turns().iter().map(|turn| (turn.choice.colour(), turn.choice.die()));
        let pops = played.chain(game.pending().map(|die| (game.position().turn(), die)));
        for (turn, (colour, die)) in pops.enumerate() {
            if game.setup().dice == DiceSource::Random {
                counts.faces.entry(at(turn, colour)).or_default()[die.index()] += 1;
            }
        }
        let places = places(&game);
        for name in places.keys() {
            let turns = game.turns().iter().map(|turn| turn.choice).enumerate();
            let captures = turns.filter(|(turn, choice)| {
                matches!(choice.effect(), Effect::Capture(_)) && at(*turn, choice.colour()) == *name
            });
            *counts.captures.entry(name.clone()).or_default() += captures.count() as u32;
        }
        counts.all_time.add(&places);
        if game.won_at().is_some_and(|won| won.millis() / DAY == NOON / DAY) {
            counts.today.add(&places);
        }
    }
    counts
}

fn places(game: &Game) -> BTreeMap<String, usize> {
    let mut places = BTreeMap::new();
    for standing in game.places().iter().filter(|_| game.winner().is_some()) {
        for colour in Colour::ALL.into_iter().filter(|&c| game.position().allied(c, standing.side))
        {
            places.entry(whose(&game.credited()[colour])).or_insert(standing.place);
        }
    }
    places.retain(|name, _| name != "Bots");
    places
}

impl Table {
    fn add(&mut self, places: &BTreeMap<String, usize>) {
        for (name, place) in places {
            self.places.entry(name.clone()).or_default()[place - 1] += 1;
            for (other, _) in places.iter().filter(|other| other.1 > place) {
                *self.ahead.entry((name.clone(), other.clone())).or_default() += 1;
            }
        }
    }

    fn shown(browser: &mut Browser, period: Period) -> Self {
        browser.send(statistics::Input::ShowPeriod(period));
        let table = browser.view::<Statistics>();
        let both_ways = table
            .rivalries
            .rows
            .iter()
            .flat_map(|one| [(&one.leader, &one.other), (&one.other, &one.leader)]);
        let ahead = both_ways.filter(|(one, _)| one.1 > 0);
        Self {
            places: table
                .ranking
                .rows
                .iter()
                .map(|(who, places)| (label(who), places.counts))
                .collect(),
            ahead: ahead.map(|(one, other)| ((label(&one.0), label(&other.0)), one.1)).collect(),
        }
    }
}

fn label(portrait: &Portrait) -> String {
    match &portrait.who {
        Who::Named(name) => name.to_lowercase(),
        other => format!("{other:?}"),
    }
}

/// From two tabs that stay on their screens throughout.
fn shown(browser: &mut Browser) -> Counts {
    browser.settle();
    browser.switch_to(0);
    let statistics = browser.view::<Statistics>();
    browser.switch_to(1);
    let [today, all_time] =
        [Period::Today, Period::AllTime].map(|period| Table::shown(browser, period));
    browser.switch_to(2);
    let people = || statistics.careers.rows.iter().map(|(who, figures)| (label(who), figures));
    assert_eq!(
        all_time.places,
        people().map(|(who, figures)| (who, figures.places.counts)).collect()
    );
    Counts {
        faces: statistics
            .charts
            .rows
            .iter()
            .map(|one| (label(&one.portrait), one.counts))
            .collect(),
        captures: people().map(|(who, figures)| (who, figures.captures)).collect(),
        today,
        all_time,
    }
}

fn change_the_games(browser: &mut Browser, number: u64, deleted: &mut Vec<Game>, rng: &mut Rng) {
    let mut game = rng.choice(browser.stored()).unwrap();
    browser.run_for(1000);
    match rng.u8(..5) {
        0 => {
            browser.send(games::Input::Delete(game.id()));
            deleted.push(game);
        }
        1 => browser.send(Input::Remedy(Remedy::Restore(
            deleted.drain(..).map(|game| game.id()).collect(),
        ))),
        2 => drop(browser.import(&file_of(&[any_game(number, rng), game]))),
        3 => {
            (0..6).for_each(|_| drop(game.apply(Command::Undo)));
            records::play(&mut game, rng.usize(..400), rng);
            game.touch(browser.clock.now());
            browser.import(&game.to_json());
        }
        _ => {
            browser.send(Screen::Game(game.id()));
            browser.send(play::Input::Undo);
            browser.run_for(1000);
            browser.send(Screen::MyGames);
        }
    }
}

#[test]
fn the_statistics_and_the_family_table_equal_a_recount_after_any_delete_import_or_undo() {
    let mut rivalries = 0;
    for seed in 0..4 {
        let (mut rng, mut deleted) = (Rng::with_seed(seed), Vec::new());
        let mut browser = stocked(&(1..=14).map(|n| any_game(n, &mut rng)).collect::<Vec<_>>());
        browser.worker = Worker::Dead;
        for fragment in ["#statistics", "#family", "#games"] {
            browser.open_tab(fragment);
        }
        for step in 100..115 {
            browser.settle();
            let expected = recount(named_games(&browser));
            rivalries += expected.today.ahead.len();
            assert_eq!(shown(&mut browser), expected, "seed {seed}, step {step}");
            change_the_games(&mut browser, step, &mut deleted, &mut rng);
        }
    }
    assert!(rivalries > 60, "the games were too few to test much");
}
