use fastrand::Rng;
use pyk_game::coach::{Accuracies, DiceStats, Player, Summary, players};
use pyk_game::{DiceSource, Game, Name, Seat, Timestamp};
use pyk_rules::Colour::{self, Blue, Red, Yellow};

use crate::table::{begin, finish, normal, play, practice, setup};

/// `bot` and `-` are what they say; anything else is a person's name.
fn seated(names: [&str; 4], rules: &str) -> Game {
    let mut setup = setup("normal,normal,normal,normal", rules);
    for (seat, name) in setup.seats.0.iter_mut().zip(names).filter(|(_, name)| *name != "bot") {
        *seat = if name == "-" { Seat::Empty } else { Seat::Person(Name::new(name).unwrap()) };
    }
    begin(setup)
}

fn finished(names: [&str; 4], rules: &str, ended: u64) -> Summary {
    let mut game = finish(seated(names, rules), &mut Rng::with_seed(ended), normal);
    game.touch(Timestamp::from_millis(ended).unwrap());
    Summary::of(&game)
}

fn games_of(players: &[Player]) -> Vec<(&str, u32)> {
    players.iter().map(|player| (player.name.as_str(), player.games)).collect()
}

#[test]
fn a_summary_counts_captures_but_not_mines() {
    let mut game = practice("position=0,0,12,16/0,0,0,0/0,1,5,30/0,0,0,0+r&rules=start:mine");
    play(&mut game, "3 hint 16-19 1 1 pass 1 3 12-15");
    let summary = Summary::of(&game);
    assert_eq!((summary.captures, summary.pops, summary.winner()), ([1, 0, 0, 0], 5, None));
    assert_eq!([Red, Yellow].map(|colour| summary.pegs_home(colour)), [0, 1]);
    assert_eq!((summary.practice, summary.used_hints, summary.used_undo), (true, true, false));
}

#[test]
fn a_name_gathers_its_games_whatever_the_colour() {
    let games = [
        finished(["Tata", "-", "Ola", "-"], "", 30),
        finished([" oLA ", "bot", "-", "-"], "", 10),
        finished(["bot", "Ola", "bot", "Tata"], "", 20),
    ];
    let seats = games.iter().zip([Yellow, Red, Blue]);
    let cached = |game: &Summary| match game.updated.millis() {
        30 => Accuracies::parse("0,0,0,0,10,100,0,0"),
        10 => Accuracies::parse("150,300,0,0,0,0,0,0"),
        _ => None,
    };
    let players = players(&games, &cached);
    assert_eq!(games_of(&players), [("Ola", 3), ("Tata", 2)]);
    let ola = &players[0];
    let wins = seats.clone().filter(|(game, colour)| game.winner() == Some(*colour)).count();
    let captures: u32 = seats.map(|(game, colour)| game.captures[colour.index()]).sum();
    assert_eq!((ola.wins as usize, ola.captures), (wins, captures));
    let history: Vec<_> = ola.history.iter().map(|(at, percent)| (at.millis(), *percent)).collect();
    assert_eq!((history, ola.accuracy.percent()), (vec![(10, 50), (30, 90)], Some(60)));
}

#[test]
fn two_sets_held_by_one_person_are_one_game() {
    let game = finished(["Ola", "Tata", "Ola", "Tata"], "teams", 1);
    let players = players(std::slice::from_ref(&game), &|_| Accuracies::parse("0,1,0,0,3,3,0,0"));
    assert_eq!(games_of(&players), [("Ola", 1), ("Tata", 1)]);
    assert_eq!(players[0].wins + players[1].wins, 1);
    assert_eq!(players[0].wins == 1, game.pegs_home(Red) == 8);
    assert_eq!(players[0].captures, game.captures[0] + game.captures[2]);
    assert_eq!(players[0].accuracy.percent(), Some(25));
}

#[test]
fn someone_without_a_name_counts_only_when_alone_at_the_table() {
    let games = [finished(["", "bot", "-", "-"], "", 1), finished(["", "Ola", "", "-"], "", 2)];
    assert_eq!(games_of(&players(&games, &|_| None)), [("", 1), ("Ola", 1)]);
}

#[test]
fn practice_and_unfinished_games_stay_out() {
    let unfinished = Summary::of(&seated(["Ola", "bot", "-", "-"], ""));
    let won = Summary::of(&practice("position=29,30,31,32/0,0,0,0/-/-+r&seats=human,easy,-,-"));
    assert_eq!(players(&[unfinished, won], &|_| None), []);
}

#[test]
fn the_dice_of_many_games_are_those_that_the_device_drew() {
    let game = finished(["Ola", "bot", "Tata", "bot"], "", 1);
    let (mut practice, mut real) = (game.clone(), game.clone());
    (practice.practice, real.dice_source) = (true, DiceSource::Real);
    let games = [game.clone(), practice, real, game.clone()];
    assert_eq!(DiceStats::over(&games, &|_| true).pops() as usize, 2 * game.pops);

    let mut people = DiceStats::default();
    [Red, Yellow, Red, Yellow].iter().for_each(|c: &Colour| people.add(&game.dice[c.index()]));
    assert_eq!(DiceStats::over(&games, &Seat::is_person), people);
}
