use pyk_bot::Level;
use pyk_client::data::rematch::Sequel;
use pyk_client::features::home::{self, Destination};
use pyk_client::features::results::{CountedOver, Headline, Input};
use pyk_client::testing::Browser;
use pyk_client::{Clock, Screen};
use pyk_game::{Game, GameId, Series, Setup};
use pyk_rules::Colour::{Blue, Red, Yellow};

use crate::household::{Household, table_of, ways_back, written};

/// The first game of a series between these seats.
fn series_of(seats: &str, wins_needed: u8) -> Browser {
    let mut browser = table_of(seats);
    begin_series(&mut browser, wins_needed);
    browser
}

fn begin_series(browser: &mut Browser, wins_needed: u8) {
    let id = GameId::new(browser.clock.millis());
    let setup = browser.data().settings.next_game.setup(&browser.data().people);
    let setup = Setup { series: Some(Series::new(id, wins_needed, false)), ..setup };
    let game = Game::new(id, browser.clock.now(), setup).unwrap();
    browser.resume_as(game);
}

/// The last game and the score of each series that the first screen offers.
fn offered(browser: &Browser) -> Vec<(GameId, [u32; 4])> {
    let series = |way: home::WayBack| match way.to {
        Destination::Series { wins } => Some((way.game, wins)),
        Destination::Table { .. } | Destination::Podium => None,
    };
    ways_back(browser).into_iter().filter_map(series).collect()
}

fn first_game_of_a_rung(browser: &Browser) -> Game {
    let (id, seats) = (GameId::new(7), "human,-,easy,-".parse().unwrap());
    let setup = Setup { seats, series: Some(Series::new(id, 2, true)), ..Setup::default() };
    Game::new(id, browser.clock.now(), setup).unwrap()
}

#[test]
fn a_series_survives_a_restart_and_ends_with_a_champion() {
    let mut browser = series_of("Ola,Jan,normal,-", 2);
    let first = browser.finish(Blue);
    browser.send(Screen::Home);
    browser.reload();
    browser.settle();
    assert_eq!(offered(&browser), [(first.id(), [0, 1, 0, 0])]);

    browser.send(home::Input::GoOnAfter(first.id()));
    browser.finish(Red);
    let level = browser.outcome();
    assert_eq!((level.sequel, level.headline), (Sequel::GameOfSeries, Headline::Won));
    assert!(level.person_races_on && !level.calls_to_play_on());
    browser.rematch(Blue);
    let end = browser.outcome();
    assert_eq!(end.counted_over, first.setup().series.map(CountedOver::Series));
    assert_eq!(browser.score(), Some(vec![1, 2, 0]));
    assert_eq!((end.sequel, end.headline), (Sequel::NewSeries, Headline::WonTheSeries));

    browser.send(Input::PlayOn);
    browser.send(Screen::Home);
    assert_eq!(offered(&browser), []);
}

#[test]
fn a_stand_in_wins_for_the_person_who_is_then_seated_again() {
    let mut browser = series_of("Ola,Tata,-,-", 2);
    browser.sit(Blue, "easy");
    let first = browser.finish(Blue);
    browser.send(Screen::Home);
    assert_eq!(offered(&browser), [(first.id(), [0, 1, 0, 0])]);
    assert_eq!(written(&ways_back(&browser)[0].seats), "Ola,Tata,-,-");

    browser.send(home::Input::GoOnAfter(first.id()));
    assert_eq!(written(browser.game().seats()), "Ola,Tata,-,-");
    browser.finish(Blue);
    let end = browser.outcome();
    assert_eq!((end.headline, end.seats[Blue].name()), (Headline::WonTheSeries, Some("Tata")));
}

#[test]
fn whoever_takes_over_a_colour_does_not_take_over_its_wins() {
    for (first, next) in [("Tata", "Ewa"), ("easy", "Ewa"), ("easy", "master")] {
        let mut browser = series_of(&format!("Ola,{first},-,-"), 2);
        browser.finish(Blue);
        browser.send(Input::Rematch);
        browser.sit(Blue, next);
        browser.finish(Blue);
        assert_eq!(
            (browser.score(), browser.outcome().headline),
            (Some(vec![0, 1]), Headline::Won)
        );
    }
}

#[test]
fn a_series_is_offered_after_another_series_and_a_ladder_game() {
    let mut browser = series_of("Ola,Jan,-,-", 2);
    let one = browser.finish(Red);
    browser.send(Screen::Home);
    browser.sit(Blue, "Ala");
    begin_series(&mut browser, 2);
    let other = browser.finish(Blue);
    browser.send(Screen::Home);
    browser.resume_as(first_game_of_a_rung(&browser));
    browser.finish(Red);
    browser.send(Screen::Home);
    assert_eq!(offered(&browser), [(other.id(), [0, 1, 0, 0]), (one.id(), [1, 0, 0, 0])]);

    browser.send(home::Input::GoOnAfter(one.id()));
    assert_eq!(browser.game().setup(), one.setup());
}

#[test]
fn a_series_is_offered_while_a_race_for_places_is_unfinished() {
    let mut browser = series_of("Ola,Jan,Ala,-", 2);
    let first = browser.finish(Red);
    browser.send(Input::PlayOn);
    browser.send(Screen::Home);
    assert!(matches!(ways_back(&browser)[0].to, Destination::Table { .. }));
    assert_eq!(offered(&browser), [(first.id(), [1, 0, 0, 0])]);

    browser.send(home::Input::GoOnAfter(first.id()));
    assert_eq!((browser.game().setup(), browser.game().pops()), (first.setup(), 0));
}

#[test]
fn the_next_game_of_a_series_is_begun_only_once() {
    let mut browser = series_of("Ola,Jan,-,-", 3);
    browser.finish(Red);
    browser.send(Input::Rematch);
    let second = browser.game().id();
    browser.back();
    browser.send(Input::Rematch);
    assert_eq!(browser.game().id(), second);
}

#[test]
fn a_rung_of_the_ladder_leads_to_the_next_bot_or_to_the_same_again() {
    for (winner, sequel, seats) in [
        (Red, Sequel::Opponent(Level::Normal), "Fox,-,normal,-"),
        (Yellow, Sequel::NewSeries, "Fox,-,easy,-"),
    ] {
        let mut browser = Browser::at("");
        let first = browser.resume_as(first_game_of_a_rung(&browser));
        browser.finish(winner);
        browser.rematch(winner);
        assert_eq!(browser.outcome().sequel, sequel);
        assert_eq!(browser.outcome().way_out(), Screen::Ladder);

        browser.send(Input::Rematch);
        let series = browser.game().setup().series.unwrap();
        assert_eq!(written(browser.game().seats()), seats);
        assert!(series.is_ladder() && series.id() != first.id());
    }
}

#[test]
fn best_of_three_counts_the_game_just_played_and_leaves_its_record_alone() {
    let mut browser = table_of("Ola,Jan,-,-");
    browser.play_one(Blue);
    browser.send(home::Input::Play);
    let first = browser.finish(Red);
    assert!(browser.outcome().offers_series);
    browser.send(Input::BestOfThree);
    let second = browser.finish(Blue);
    assert_eq!((browser.score(), browser.outcome().offers_series), (Some(vec![1, 1]), false));
    browser.send(Screen::Home);
    assert_eq!(offered(&browser), [(second.id(), [1, 1, 0, 0])]);

    browser.send(home::Input::GoOnAfter(second.id()));
    browser.finish(Red);
    assert_eq!(
        (browser.score(), browser.outcome().headline),
        (Some(vec![2, 1]), Headline::WonTheSeries)
    );
    assert_eq!(browser.data().games.load(first.id()).unwrap().unwrap().setup().series, None);
}

#[test]
fn the_first_podium_of_a_best_of_three_leads_to_its_second_game() {
    let mut browser = table_of("Ola,Jan,-,-");
    browser.send(home::Input::Play);
    browser.finish(Red);
    browser.send(Input::BestOfThree);
    let second = browser.game().id();
    browser.back();
    let first = browser.outcome();
    assert_eq!((first.sequel, first.offers_series), (Sequel::GameOfSeries, false));
    assert_eq!(browser.score(), Some(vec![1, 0]));
    browser.send(Input::Rematch);
    assert_eq!(browser.game().id(), second);
}
