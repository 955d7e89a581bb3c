use pyk_bot::Level;
use pyk_client::data::rating::{Helped, WhyUnrated};
use pyk_client::features::ladder::Ladder;
use pyk_client::features::play;
use pyk_client::testing::{Browser, Worker};
use pyk_client::{Key, Screen, Storage, StoreFault};
use pyk_game::coach::{Form, Rating, Report, Summary};
use pyk_game::{Command, Game};
use pyk_rules::{Colour, Die};
use serde_json::value::RawValue;

use crate::coach_support::*;

/// Żaneta against three bots, as the first release stored it.
const OLD_RECORD: &str = include_str!("../../../game/tests/fixtures/format-1/finished.json");

fn ratings(browser: &mut Browser) -> Vec<Rating> {
    browser.send(Screen::Ladder);
    browser.settle();
    browser.view::<Ladder>().ratings
}

fn assert_rests_on(ratings: &[Rating], form: Form) {
    let expected = Rating::of(&[form]).unwrap();
    assert_eq!(ratings.len(), 1);
    assert!((ratings[0].given_away - expected.given_away).abs() < 1e-5, "{ratings:?} {expected:?}");
}

/// A game that is long enough to be rated.
fn careless_game() -> Game {
    rated_duel(1, Level::Gentle)
}

/// With a game that had a hint, in a record that does not say for which turn.
fn with_an_old_hinted_game() -> (Browser, Game) {
    let mut record: serde_json::Value = serde_json::from_str(OLD_RECORD).unwrap();
    record["hints"] = true.into();
    let (mut browser, game) = (browser_with(&[]), Game::from_json(&record.to_string()).unwrap());
    store_record(&browser, game.id(), &record.to_string());
    browser.open_tab("#");
    (browser, game)
}

#[test]
fn a_game_is_judged_once_and_what_is_outdated_is_swept() {
    let game = careless_game();
    let mut browser = browser_with(std::slice::from_ref(&game));
    let outdated = [
        ("accuracy", game.id()),
        ("judged", game.id()),
        ("judged-2", game.id()),
        ("judged-3", id(9)),
    ]
    .map(|(name, id)| format!("cache:{name}:{id}"));
    outdated.iter().for_each(|key| browser.store.set(key, "0,9,0,0,0,0,0,0").unwrap());
    browser.open_tab("#");
    assert_rests_on(&ratings(&mut browser), Form::of(&game, Colour::Red));
    let accuracy = browser.data().judgements.accuracies(&Summary::of(&game)).unwrap()[Colour::Red];
    assert_eq!(accuracy, Report::of(&game).accuracies[Colour::Red]);
    assert_eq!(outdated.map(|key| browser.store.get(&key)), [None, None, None, None]);

    browser.worker = Worker::Dead;
    browser.reload();
    assert_eq!((ratings(&mut browser).len(), browser.frame().notice), (1, None));
}

#[test]
fn a_full_store_still_gives_a_rating() {
    let mut browser = open(&[careless_game()], "#");
    browser.settle();
    browser.store.fault.set(Some(StoreFault::Full));
    assert_eq!(ratings(&mut browser).len(), 1);
}

#[test]
fn a_hinted_move_is_left_out_here_and_on_another_device() {
    let game = careless_game();
    let worst = Report::of(&game).side_mistakes(Colour::Red).next().unwrap().turn;
    let hinted = replayed(&game, |game| {
        if game.turns().len() == worst {
            game.apply(Command::Hint).unwrap();
        }
    });
    let without = Form::of(&hinted, Colour::Red);
    assert_eq!(without.choices() + 1, Form::of(&game, Colour::Red).choices());
    let mut browser = open(&[hinted], "#");
    assert_rests_on(&ratings(&mut browser), without);
    assert_rests_on(&ratings(&mut moved_to_another_device(&browser)), without);
}

#[test]
fn an_old_hinted_game_is_rated_once_its_turns_are_told_and_the_same_news_costs_no_judging() {
    let (mut browser, game) = with_an_old_hinted_game();
    assert_eq!(ratings(&mut browser), []);
    assert_eq!(browser.view::<Ladder>().why_unrated, Some(WhyUnrated::Helped(Helped::Untold)));
    assert!(browser.data().judgements.accuracies(&Summary::of(&game)).is_some());

    let part =
        RawValue::from_string(format!(r#"{{"aids:{}":{{"turns":[4]}}}}"#, game.id())).unwrap();
    for worker in [Worker::Takes(0), Worker::Dead] {
        browser.worker = worker;
        assert_eq!(data_of(&browser).progress.import(&part), Ok(0));
        browser.reload();
        assert_eq!(ratings(&mut browser).len(), 1, "{worker:?}");
    }
    assert_eq!(browser.data().progress.export().unwrap().get(), part.get());
}

#[test]
fn a_game_is_judged_as_it_ends_with_no_screen_asking() {
    let is_won = |game: &Game| game.winner() == Some(Colour::Red);
    let game = (1..).map(|number| duel(number, "Ola", Level::Normal)).find(is_won).unwrap();
    let mut nearly = game.clone();
    replayed(&game, |game| nearly.clone_from(game));
    let mut browser = open(&[nearly], &format!("#game/{}", game.id()));
    browser.settle();
    let last = game.turns().last().unwrap().choice;
    let place = last.before().choices(last.die()).peg_moves().position(|choice| choice == last);
    browser.send(play::Input::Key(Key::Digit(Die::ALL[place.unwrap()])));
    browser.settle();
    let ended = Summary::of(browser.data().games.current().unwrap());
    assert!(ended.is_over() && browser.data().judgements.accuracies(&ended).is_some());
}

#[test]
fn the_rating_says_why_a_game_of_hints_does_not_count() {
    let game = replayed(&rated_duel(1, Level::Master), |game| drop(game.apply(Command::Hint)));
    let hints = Helped::ByHints(game.helped_moves(Colour::Red));
    let mut browser = open(&[game], "#");
    assert_eq!(ratings(&mut browser), []);
    assert_eq!(browser.view::<Ladder>().why_unrated, Some(WhyUnrated::Helped(hints)));
}
