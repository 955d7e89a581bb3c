use pyk_bot::Level;
use pyk_client::data::ladder::WINS_FOR_A_RUNG;
use pyk_client::features::ladder::{Input, Ladder};
use pyk_client::features::play;
use pyk_client::features::today::Today;
use pyk_client::testing::{Browser, Worker};
use pyk_client::{Clock, Screen, Storage};
use pyk_game::{Game, GameId, Seat};
use pyk_rules::Colour;

use crate::coach_support::*;

fn at_the_ladder(games: &[Game]) -> Browser {
    let mut browser = browser_with(games);
    // The ladder goes by results alone.
    browser.worker = Worker::Dead;
    browser.open_tab("#ladder");
    browser.settle();
    browser
}

fn choose(browser: &mut Browser, name: &str) {
    let people = browser.view::<Ladder>().people;
    browser
        .send(Input::Choose(people.iter().find(|person| person.name.as_str() == name).unwrap().id));
}

/// The next rung's level and score.
fn standing(browser: &Browser) -> (Level, Option<(u8, u8)>) {
    let rung = browser.view::<Ladder>().next().unwrap();
    (rung.level, rung.score.map(|score| (score.wins, score.losses)))
}

/// Begins the next game from the ladder, and comes back once `winner` has won it.
fn play_for(browser: &mut Browser, winner: Colour) -> GameId {
    browser.send(Input::Challenge(standing(browser).0));
    let begun = browser.data().games.current().unwrap().clone();
    let ending = |seed| {
        let mut game = begun.clone();
        play_out(&mut game, Level::Normal, seed);
        game
    };
    let mut game = (0..).map(ending).find(|game| game.winner() == Some(winner)).unwrap();
    browser.send(Screen::Ladder);
    browser.run_for(HOUR);
    game.touch(browser.clock.now());
    store_game(browser, &game);
    browser.reload();
    browser.settle();
    game.id()
}

#[test]
fn two_wins_take_a_rung_and_two_losses_begin_it_anew() {
    let mut browser = at_the_ladder(&[]);
    let standings =
        [Colour::Yellow, Colour::Yellow, Colour::Red, Colour::Yellow, Colour::Red].map(|winner| {
            play_for(&mut browser, winner);
            standing(&browser)
        });
    let gentle =
        [Some((0, 1)), None, Some((1, 0)), Some((1, 1))].map(|score| (Level::Gentle, score));
    assert_eq!((&standings[..4], standings[4]), (&gentle[..], (Level::Easy, None)));

    let mut other = moved_to_another_device(&browser);
    other.worker = Worker::Dead;
    other.send(Screen::Ladder);
    assert_eq!(standing(&other), (Level::Easy, None));
    other.send(Screen::Home);
    assert_eq!(other.view::<Today>().rung.unwrap().level, Level::Easy);
}

#[test]
fn rungs_open_in_turn_and_an_unfinished_game_is_continued() {
    let mut browser = at_the_ladder(&[]);
    browser.send(Input::Challenge(Level::Easy));
    assert_eq!(browser.frame().route.screen, Screen::Ladder);

    browser.send(Input::Challenge(Level::Gentle));
    let game = browser.data().games.current().unwrap().clone();
    assert_eq!(game.seats()[Colour::Yellow], Seat::Bot(Level::Gentle));
    browser.back();
    browser.send(Input::Challenge(Level::Gentle));
    assert_eq!(browser.data().games.current().unwrap().id(), game.id());
}

#[test]
fn each_person_has_their_own_and_it_follows_the_stored_games() {
    let mut browser =
        at_the_ladder(&[duel(1, "Ola", Level::Normal), duel(2, "Jan", Level::Normal)]);

    choose(&mut browser, "Ola");
    let won = play_for(&mut browser, Colour::Red);
    assert_eq!(
        (browser.view::<Ladder>().climber.name.as_str(), standing(&browser).1),
        ("Ola", Some((1, 0)))
    );
    choose(&mut browser, "Jan");
    assert_eq!(standing(&browser).1, None);
    choose(&mut browser, "Ola");
    assert_eq!(standing(&browser).1, Some((1, 0)));
    browser.store.remove(&format!("game:{won}"));
    browser.reload();
    browser.settle();
    choose(&mut browser, "Ola");
    assert_eq!(standing(&browser).1, None);
}

#[test]
fn a_ladder_stays_with_its_climber_through_a_new_name() {
    let mut browser = at_the_ladder(&[duel(1, "Ola", Level::Normal)]);
    play_for(&mut browser, Colour::Red);
    let people = browser.store.get("people").unwrap();
    browser.store.set("people", &people.replacen("Ola", "Aleksandra", 1)).unwrap();
    browser.reload();
    browser.settle();
    assert_eq!(browser.view::<Ladder>().climber.name.as_str(), "Aleksandra");
    assert_eq!(standing(&browser).1, Some((1, 0)));
}

#[test]
fn a_lost_game_stays_lost_after_an_undo_on_its_results() {
    let mut browser = at_the_ladder(&[]);
    let lost = play_for(&mut browser, Colour::Yellow);
    browser.send(Screen::Game(lost));
    browser.settle();
    assert!(!browser.view::<play::Play>().can_undo);
    browser.send(play::Input::Undo);
    browser.send(Screen::Ladder);
    assert_eq!(standing(&browser), (Level::Gentle, Some((0, 1))));
}

#[test]
fn a_beaten_rung_stays_beaten_when_it_is_started_again_also_on_another_device() {
    let mut browser = at_the_ladder(&[]);
    for _ in 0..WINS_FOR_A_RUNG {
        play_for(&mut browser, Colour::Red);
    }
    browser.send(Input::Challenge(Level::Gentle));
    for mut device in [moved_to_another_device(&browser), browser] {
        device.worker = Worker::Dead;
        device.send(Screen::Ladder);
        device.settle();
        assert!(device.view::<Ladder>().rungs[0].is_won);
        assert_eq!(standing(&device), (Level::Easy, None));
    }
}

#[test]
fn whoever_chooses_like_a_higher_bot_may_skip_to_its_rung_and_goes_on_from_there() {
    let mut browser = open(&[rated_duel(1, Level::Master)], "#ladder");
    browser.settle();
    assert_eq!(browser.view::<Ladder>().shortcut(), Some(Level::Master));
    assert_eq!(standing(&browser), (Level::Gentle, None));
    browser.send(Input::Challenge(Level::Master));
    browser.back();
    browser.settle();
    assert_eq!(standing(&browser), (Level::Master, Some((0, 0))));
    assert_eq!(browser.view::<Ladder>().shortcut(), None);
}

#[test]
fn it_opens_as_the_owners_though_someone_else_played_last() {
    let mut browser = at_the_ladder(&[]);
    let owner = browser.data().people.owner().id();
    assert_eq!(browser.view::<Ladder>().climber.id, Some(owner));
    play_for(&mut browser, Colour::Red);
    let mut later = duel(1, "Ola", Level::Normal);
    browser.run_for(HOUR);
    later.touch(browser.clock.now());
    store_game(&browser, &later);
    browser.reload();
    browser.settle();
    assert_eq!(browser.view::<Ladder>().climber.id, Some(owner));
    assert_eq!(standing(&browser).1, Some((1, 0)));
}
