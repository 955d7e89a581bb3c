use pyk_bot::Level;
use pyk_client::Screen;
use pyk_client::coach::{CoachInput, Ladder, next_opponent};
use pyk_client::library::LibraryInput;
use pyk_client::testing::{Browser, Worker};
use pyk_game::{Game, GameId, Name, Seat};
use pyk_rules::Colour;

use crate::support::*;

fn at_the_ladder(games: &[Game]) -> Browser {
    let mut browser = browser_with(games);
    // The ladder goes by results alone.
    browser.worker = Worker::Dead;
    browser.open_tab("#ladder");
    browser.settle();
    browser
}

fn ladder(browser: &Browser) -> &Ladder {
    browser.client().coach().ladder().unwrap()
}

/// The next rung's level and score.
fn standing(browser: &Browser) -> (Level, Option<(u8, u8)>) {
    let rung = ladder(browser).next().unwrap();
    (rung.level, rung.series.map(|tally| (tally.wins, tally.losses)))
}

/// Begins the next game from the ladder, and comes back once `winner` has won it.
fn play_for(browser: &mut Browser, winner: Colour) -> GameId {
    browser.send(CoachInput::Challenge(standing(browser).0));
    let begun = browser.client().table().unwrap().game().clone();
    let ending = |seed| {
        let mut game = begun.clone();
        play_out(&mut game, Level::Normal, seed);
        game
    };
    let mut game = (0..).map(ending).find(|game| game.winner() == Some(winner)).unwrap();
    browser.send(Screen::Ladder);
    browser.run_for(HOUR);
    game.touch(browser.client().context().now());
    shelve(browser, &game);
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

    let mut other = moved_to_another_device(&mut browser);
    other.worker = Worker::Dead;
    other.send(Screen::Ladder);
    assert_eq!(standing(&other), (Level::Easy, None));
}

#[test]
fn rungs_open_in_turn_and_an_unfinished_game_is_continued() {
    let mut browser = at_the_ladder(&[]);
    browser.send(CoachInput::Challenge(Level::Easy));
    assert!(browser.client().table().is_none());

    browser.send(CoachInput::Challenge(Level::Gentle));
    let game = browser.client().table().unwrap().game().clone();
    assert_eq!(game.seats()[Colour::Yellow], Seat::Bot(Level::Gentle));
    browser.back();
    browser.send(CoachInput::Challenge(Level::Gentle));
    assert_eq!(browser.client().table().unwrap().game().id(), game.id());
    assert_eq!([Level::Normal, Level::Master].map(next_opponent), [Some(Level::Hard), None]);
}

#[test]
fn each_person_has_their_own_and_it_follows_the_shelf() {
    let mut browser =
        at_the_ladder(&[duel(1, "Ola", Level::Normal), duel(2, "Jan", Level::Normal)]);
    let climber = |name| CoachInput::Climber(Name::new(name).unwrap());
    browser.send(climber("Ola"));
    let won = play_for(&mut browser, Colour::Red);
    assert_eq!((ladder(&browser).climber.as_str(), standing(&browser).1), ("Ola", Some((1, 0))));
    browser.send(climber("Jan"));
    assert_eq!(standing(&browser).1, None);
    browser.send(climber("ola "));
    assert_eq!(standing(&browser).1, Some((1, 0)));
    browser.send(LibraryInput::Delete(won));
    browser.settle();
    assert_eq!(standing(&browser).1, None);
}
