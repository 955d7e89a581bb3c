use pyk_bot::Level;
use pyk_client::coach::{CoachInput, accuracies};
use pyk_client::table::{By, TableInput};
use pyk_client::testing::{Browser, Worker};
use pyk_client::{Screen, Storage, StoreFault};
use pyk_game::coach::{Form, Rating, Report, Summary};
use pyk_game::{Command, Game, Name};
use pyk_rules::Colour;

use crate::support::*;

fn ratings(browser: &mut Browser) -> Vec<Rating> {
    browser.send(Screen::Ladder);
    browser.settle();
    browser.send(CoachInput::Climber(Name::new("Ola").unwrap()));
    browser.client().coach().ladder().unwrap().ratings.clone()
}

fn assert_rests_on(ratings: &[Rating], form: Form) {
    let expected = Rating::of(&[form]).unwrap();
    assert_eq!(ratings.len(), 1);
    assert!((ratings[0].given_away - expected.given_away).abs() < 1e-5, "{ratings:?} {expected:?}");
}

/// A game that is long enough to be rated, and its costliest mistake.
fn careless_game() -> (Game, usize) {
    let game = duel(1, "Ola", Level::Gentle);
    let worst = Report::of(&game).side_mistakes(Colour::Red).next().unwrap().turn;
    (game, worst)
}

/// `game` as it stood when `turn` awaited its move.
fn until(game: &Game, turn: usize) -> Game {
    let mut early = game.clone();
    while early.turns().len() > turn {
        early.apply(Command::Undo).unwrap();
    }
    let mut record: serde_json::Value = serde_json::from_str(&early.to_json()).unwrap();
    record["undone"] = false.into();
    Game::from_json(&record.to_string()).unwrap()
}

fn hinted(game: &Game) -> Game {
    let mut record: serde_json::Value = serde_json::from_str(&game.to_json()).unwrap();
    record["hints"] = true.into();
    Game::from_json(&record.to_string()).unwrap()
}

#[test]
fn a_game_is_judged_once_and_what_is_outdated_is_swept() {
    let (game, _) = careless_game();
    let mut browser = browser_with(std::slice::from_ref(&game));
    let outdated = [("accuracy", game.id()), ("judged", game.id()), ("judged-2", id(9))]
        .map(|(name, id)| format!("cache:{name}:{id}"));
    outdated.iter().for_each(|key| browser.store.set(key, "0,9,0,0,0,0,0,0").unwrap());
    browser.open_tab("#");
    assert_rests_on(&ratings(&mut browser), Form::of(&game, Colour::Red, &[]));
    let accuracy = accuracies(&browser.store.open(), &Summary::of(&game)).unwrap()[Colour::Red];
    assert_eq!(accuracy, Report::of(&game).accuracies[Colour::Red]);
    assert_eq!(outdated.map(|key| browser.store.get(&key)), [None, None, None]);

    browser.worker = Worker::Dead;
    browser.reload();
    assert_eq!((ratings(&mut browser).len(), &browser.client().context().notice), (1, &None));
}

#[test]
fn a_full_store_still_gives_a_rating() {
    let mut browser = open(&[duel(1, "Ola", Level::Gentle)], "#");
    browser.settle();
    browser.store.fault.set(Some(StoreFault::Full));
    assert_eq!(ratings(&mut browser).len(), 1);
}

#[test]
fn a_hinted_move_is_left_out_here_and_on_another_device() {
    let (game, worst) = careless_game();
    let mut browser = open(&[until(&game, worst)], &format!("#game/{}", game.id()));
    browser.settle();
    browser.send(TableInput::Hint);
    browser.send(Screen::Home);
    shelve(&browser, &hinted(&game));
    browser.reload();

    let without = Form::of(&game, Colour::Red, &[worst]);
    assert_rests_on(&ratings(&mut browser), without);
    assert_rests_on(&ratings(&mut moved_to_another_device(&mut browser)), without);
}

#[test]
fn a_game_whose_earlier_hints_nobody_noted_is_not_rated() {
    let (game, worst) = careless_game();
    assert_eq!(ratings(&mut open(&[hinted(&game)], "#")), []);

    let mut browser = open(&[hinted(&until(&game, worst))], &format!("#game/{}", game.id()));
    browser.settle();
    browser.send(TableInput::Hint);
    browser.send(Screen::Home);
    shelve(&browser, &hinted(&game));
    browser.reload();
    assert_eq!(ratings(&mut browser), []);
    assert!(accuracies(&browser.store.open(), &Summary::of(&game)).is_some());
}

#[test]
fn a_game_is_judged_as_it_ends_with_no_screen_asking() {
    let is_won = |game: &Game| game.winner() == Some(Colour::Red);
    let game = (1..).map(|number| duel(number, "Ola", Level::Normal)).find(is_won).unwrap();
    let last = game.turns().len() - 1;
    let mut browser = open(&[until(&game, last)], &format!("#game/{}", game.id()));
    browser.settle();
    browser.send(TableInput::Pick(game.turns()[last].choice.mv(), By::Key));
    browser.settle();
    let ended = Summary::of(browser.client().table().unwrap().game());
    assert!(ended.is_over() && accuracies(&browser.store.open(), &ended).is_some());
}
