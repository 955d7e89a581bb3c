use pyk_client::features::home::{Destination, Home, Input};
use pyk_client::features::results;
use pyk_client::testing::Browser;
use pyk_client::{Notice, Screen, Storage};
use pyk_game::{Command, Game, Phase, Setup};
use pyk_rules::Colour::{Blue, Red};
use pyk_rules::Die;

use crate::household::{Household, table_of, ways_back};

#[test]
fn one_tap_on_a_first_visit_starts_red_against_three_normal_bots() {
    let mut browser = Browser::at("");
    assert!(ways_back(&browser).is_empty());
    browser.send(Input::Play);
    let mut expected = Setup::default();
    expected.seats.0[0] = browser.data().people.owner().seat();
    assert_eq!(browser.game().setup(), &expected);
}

#[test]
fn a_series_that_was_once_chosen_before_play_begins_no_series_now() {
    let mut browser = Browser::default();
    browser.store.set("lobby:wins", "3").unwrap();
    browser.open_tab("");
    browser.send(Input::Play);
    assert_eq!(browser.game().setup().series, None);
}

#[test]
fn one_colour_is_refused_until_a_second_is_seated_here_or_in_another_tab() {
    let mut browser = table_of("human,-,-,-");
    browser.send(Input::Play);
    assert!(matches!(browser.frame().notice, Some(Notice::CannotStart(_))));
    assert_eq!(browser.data().games.ids(), []);

    browser.open_tab("");
    browser.sit(Blue, "easy");
    browser.switch_to(0);
    assert_eq!((browser.frame().notice, browser.seats()), (None, "Fox,easy,-,-".into()));
}

#[test]
fn a_game_in_which_nobody_has_popped_is_not_the_first_way_back() {
    let mut browser = Browser::at("");
    browser.send(Input::Play);
    browser.back();
    let ways = browser.view::<Home>().ways_back;
    assert_eq!((ways.first, ways.others[0].to), (vec![], Destination::Table { pops: 0 }));
}

#[test]
fn the_podium_waits_after_a_restart_until_another_game_is_played() {
    let mut browser = table_of("Ola,Jan,normal,-");
    let game = browser.play_one(Red);
    browser.reload();
    browser.settle();
    let way = ways_back(&browser).remove(0);
    assert_eq!((way.game, way.to), (game.id(), Destination::Podium));

    browser.send(Screen::Game(way.game));
    assert!(browser.outcome().can_play_on);
    browser.send(results::Input::Rematch);
    let next = browser.game();
    browser.send(Screen::Home);
    assert_eq!(ways_back(&browser)[0], way, "nobody has popped yet");

    browser.resume_as(popped(next, [6, 1, 1, 2]));
    browser.send(Screen::Home);
    let ways: Vec<_> = ways_back(&browser).iter().map(|way| way.to).collect();
    assert_eq!(ways, [Destination::Table { pops: 1 }]);
}

fn popped<const N: usize>(mut game: Game, faces: [usize; N]) -> Game {
    for face in faces {
        game.apply(Command::Pop(Die::ALL[face - 1])).unwrap();
    }
    assert!(matches!(game.phase(), Phase::Pop(_)));
    game
}

#[test]
fn a_dead_copy_of_a_finished_game_is_not_offered() {
    let mut browser = table_of("Ola,Jan,-,-");
    browser.send(Input::Play);
    let begun = browser.game();
    let real = browser.resume_as(popped(begun.clone(), [6, 1, 2]));
    let copy = browser.data().games.beside_its_copies(&popped(begun, [6, 1, 3]));
    assert_ne!(copy.id(), real.id());
    browser.resume_as(copy);
    browser.send(Screen::Game(real.id()));
    browser.finish(Red);
    browser.send(Screen::Home);
    for _ in 0..2 {
        let ways: Vec<_> = ways_back(&browser).iter().map(|way| (way.game, way.to)).collect();
        assert_eq!(ways, [(real.id(), Destination::Podium)]);
        browser.reload();
        browser.settle();
    }
}
