use pyk_bot::Level;
use pyk_client::library::LibraryInput;
use pyk_client::lobby::{LobbyInput, Next, Tally};
use pyk_client::shelf::game_key;
use pyk_client::table::TableInput;
use pyk_client::testing::Browser;
use pyk_client::{Screen, Storage};
use pyk_game::{DiceSource, Game, GameId, Series, Setup};
use pyk_rules::Colour::{self, Blue, Green, Red, Yellow};
use pyk_rules::Rule;

use crate::{Family, MINUTE, seat, table_of, written};

/// The wins on the podium, clockwise from red.
fn score(browser: &Browser) -> Option<Vec<u32>> {
    let mut results = browser.results();
    results.places.sort_by_key(|place| place.sitter.colour);
    results.tally.map(|_| results.places.iter().map(|place| place.wins).collect())
}

fn rematch(browser: &mut Browser, winner: Colour) -> Game {
    browser.send(LobbyInput::Rematch);
    browser.finish(winner)
}

#[test]
fn a_person_who_wins_is_cheered_and_one_who_loses_is_told_how_close_it_was() {
    let mut browser = table_of("human,easy,normal,-");
    browser.send(LobbyInput::Play);
    browser.finish(Red);
    let won = browser.results();
    assert!(won.is_yours() && won.has_confetti && won.closest.is_none());
    assert!(won.can_play_on && !won.person_races_on);

    rematch(&mut browser, Blue);
    let lost = browser.results();
    assert!(!lost.is_yours() && !lost.has_confetti && lost.person_races_on);
    assert_eq!(lost.closest.map(|(colour, _)| colour), Some(Red));
    assert_eq!((lost.places.len(), lost.places[0].sitter.colour), (3, Blue));
}

#[test]
fn partners_share_a_place() {
    let mut browser = table_of("Ola,easy,-,-");
    browser.send(LobbyInput::SetRule(Rule::Teams, true));
    browser.send(LobbyInput::Play);
    browser.finish(Yellow);
    let results = browser.results();
    assert_eq!(results.places.iter().map(|place| place.place).collect::<Vec<_>>(), [1, 1, 2, 2]);
    assert!(results.is_yours() && !results.can_play_on);
}

#[test]
fn rematches_keep_a_score_in_format_1_that_follows_the_shelf() {
    let mut browser = table_of("Ola,Jan,normal,-");
    browser.send(LobbyInput::Play);
    let first = browser.finish(Red);
    assert_eq!(score(&browser), None);
    rematch(&mut browser, Yellow);
    let third = rematch(&mut browser, Red);
    assert_eq!((score(&browser), third.format()), (Some(vec![2, 0, 1]), 1));

    browser.send(LibraryInput::Delete(first.id()));
    browser.run_for(1000);
    assert_eq!(score(&browser), Some(vec![1, 0, 1]));
}

#[test]
fn the_score_follows_people_to_other_colours_and_is_of_one_table_only() {
    let mut browser = table_of("Ola,Jan,-,-");
    browser.play_one(Red);
    browser.sit(Blue, "Ala");
    browser.play_one(Red);
    browser.sit(Red, "Jan");
    browser.sit(Blue, "Ola");
    browser.send(LobbyInput::Play);
    browser.finish(Blue);
    assert_eq!(score(&browser), Some(vec![0, 2]));
}

#[test]
fn an_evening_goes_past_midnight_and_ends_with_the_night() {
    let mut browser = table_of("Ola,Jan,-,-");
    browser.run_for(11 * 60 * MINUTE + 45 * MINUTE);
    browser.send(LobbyInput::Play);
    browser.finish(Red);
    browser.run_for(10 * MINUTE);
    rematch(&mut browser, Red);
    assert_eq!(score(&browser), Some(vec![2, 0]));
    browser.run_for(25 * 60 * MINUTE);
    assert_eq!(score(&browser), None);
    rematch(&mut browser, Red);
    assert_eq!(score(&browser), None);
}

#[test]
fn a_series_survives_a_restart_and_a_stand_in_and_ends_with_a_champion() {
    let mut browser = table_of("Ola,Jan,normal,-");
    browser.send(LobbyInput::SetWinsNeeded(2));
    let series = browser.play_one(Blue).setup().series.unwrap();
    browser.reload();
    browser.settle();
    let offered = browser.client().lobby().ways_in().series.clone().unwrap();
    assert_eq!(offered.score.iter().map(|(_, wins)| *wins).collect::<Vec<_>>(), [0, 1, 0]);

    browser.send(LobbyInput::ResumeSeries);
    browser.sit(Blue, "easy");
    browser.finish(Red);
    assert_eq!(
        (browser.results().next, browser.results().is_champion),
        (Next::GameOfSeries, false)
    );
    browser.send(LobbyInput::Rematch);
    assert_eq!(written(browser.game().seats()), "Ola,easy,normal,-");
    browser.sit(Blue, "Jan");
    browser.finish(Blue);
    let results = browser.results();
    assert_eq!(
        (results.tally, score(&browser)),
        (Some(Tally::Series(series)), Some(vec![1, 2, 0]))
    );
    assert!(results.is_champion && results.next == Next::NewSeries);

    browser.send(TableInput::PlayOn);
    browser.send(Screen::Home);
    assert_eq!(browser.client().lobby().ways_in().series, None);
}

#[test]
fn a_rematch_gives_back_a_second_colour_and_keeps_a_latecomer() {
    for (changes, seats) in [
        (&[(Yellow, "Ewa"), (Green, "Ola")][..], "Ola,Jan,Ewa,easy"),
        (&[(Yellow, "Ewa"), (Red, "Jan")], "Ola,Jan,Ewa,easy"),
        (&[(Yellow, "Ewa"), (Green, "Ewa")], "Ola,Jan,Ewa,easy"),
        (&[(Blue, "Ola"), (Green, "Jan")], "Ola,normal,normal,Jan"),
    ] {
        let mut browser = table_of("Ola,Jan,normal,easy");
        browser.send(LobbyInput::Play);
        changes.iter().for_each(|&(colour, who)| browser.sit(colour, who));
        browser.finish(Red);
        browser.send(LobbyInput::Rematch);
        assert_eq!(written(browser.game().seats()), seats, "{changes:?}");
    }
}

#[test]
fn the_next_game_of_a_series_is_begun_only_once() {
    let mut browser = table_of("Ola,Jan,-,-");
    browser.send(LobbyInput::SetWinsNeeded(3));
    browser.send(LobbyInput::Play);
    browser.finish(Red);
    browser.send(LobbyInput::Rematch);
    let second = browser.game().id();
    browser.back();
    browser.send(LobbyInput::Rematch);
    assert_eq!(browser.game().id(), second);
}

#[test]
fn a_rung_of_the_ladder_leads_to_the_next_bot_or_to_the_same_again() {
    for (winner, next, seats) in [
        (Red, Next::Opponent(Level::Normal), "human,-,normal,-"),
        (Yellow, Next::NewSeries, "human,-,easy,-"),
    ] {
        let mut browser = Browser::default();
        let (id, mut setup) = (GameId::new(7), Setup::default());
        (setup.seats.0, setup.series) =
            (["human", "-", "easy", "-"].map(seat), Some(Series::new(id, 2, true)));
        let game = Game::new(id, pyk_client::Clock::now(&*browser.clock), setup).unwrap();
        browser.store.set(&game_key(id), &game.to_json()).unwrap();
        browser.open_tab(&format!("#game/{id}"));
        browser.finish(winner);
        rematch(&mut browser, winner);
        assert_eq!(browser.results().next, next);

        browser.send(LobbyInput::Rematch);
        let series = browser.game().setup().series.unwrap();
        assert_eq!(written(browser.game().seats()), seats);
        assert!(series.is_ladder() && series.id() != id);
    }
}

#[test]
fn a_rematch_of_a_practice_game_is_an_ordinary_one() {
    let mut browser = Browser::at("#play?position=28,30,31,32/-/0,0,0,1/-+r&dice=1");
    browser.finish(Red);
    assert_eq!(score(&browser), None);
    browser.send(LobbyInput::Rematch);
    assert!(!browser.game().is_practice() && browser.game().setup().dice == DiceSource::Random);
}

#[test]
fn a_game_in_which_nobody_has_popped_is_not_the_first_way_in() {
    let mut browser = Browser::at("");
    browser.send(LobbyInput::Play);
    browser.back();
    assert_eq!(browser.client().lobby().ways_in().latest, None);
}
