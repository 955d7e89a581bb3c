use std::collections::BTreeMap;

use pyk_game::{Game, GameId, Merge, Timestamp, merge};

use crate::table::{ID, begin, play, setup};

/// A device's saves; `None` is one that cannot be read.
#[derive(Clone, Debug, Default, PartialEq)]
struct Device(BTreeMap<GameId, Option<Game>>);

impl Device {
    fn with(games: &[&Game]) -> Self {
        let mut device = Self::default();
        games.iter().for_each(|game| drop(device.import(game)));
        device
    }

    fn import(&mut self, game: &Game) -> Merge {
        let verdict = merge(game.clone(), &|id| self.0.get(&id).cloned());
        if let Merge::Add(game) | Merge::Extend(game) = &verdict {
            self.0.insert(game.id(), Some(game.clone()));
        }
        verdict
    }
}

fn after(script: &str) -> Game {
    let mut game = begin(setup("human,-,human,-", "headStart"));
    play(&mut game, script);
    game
}

#[test]
fn of_two_copies_the_longer_stays() {
    let moments = ["", "5", "5 2", "5 2 3", "5 2 3 1-4", "5 2 3 1-4 2"].map(after);
    for (index, longer) in moments.iter().enumerate() {
        assert_eq!(Device::default().import(longer), Merge::Add(longer.clone()));
        assert_eq!(Device::with(&[longer]).import(longer), Merge::Known(ID));
        for shorter in &moments[..index] {
            assert_eq!(Device::with(&[longer]).import(shorter), Merge::Known(ID));
            assert_eq!(Device::with(&[shorter]).import(longer), Merge::Extend(longer.clone()));
        }
    }
}

#[test]
fn diverged_copies_both_stay_and_a_second_import_adds_nothing() {
    for (ours, theirs) in [("5", "4"), ("5 2 3", "5 2 4 1-5"), ("5 2 3 1-4", "5 2 3 pass 1")] {
        let (ours, theirs) = (after(ours), after(theirs));
        let mut device = Device::with(&[&ours]);
        let Merge::Add(copy) = device.import(&theirs) else { panic!("not added") };
        assert_eq!((copy.turns(), copy.phase()), (theirs.turns(), theirs.phase()));
        assert_eq!(device.import(&theirs), Merge::Known(copy.id()));
        assert_eq!((device.0.len(), &device.0[&ID]), (2, &Some(ours)));
    }
}

#[test]
fn a_diverged_copy_is_extended_under_its_new_id() {
    let mut device = Device::with(&[&after("5 2 3"), &after("5 2 4")]);
    let Merge::Extend(longer) = device.import(&after("5 2 4 1-5")) else { panic!("not extended") };
    assert_ne!(longer.id(), ID);
    assert_eq!(device.0.len(), 2);
}

#[test]
fn devices_that_numbered_their_copies_differently_double_nothing() {
    let (one, other) = (after("5 2 3"), after("5 2 4"));
    let phone = Device::with(&[&one, &other]);
    let mut tablet = Device::with(&[&other, &one]);
    for game in phone.0.values().flatten() {
        assert!(matches!(tablet.import(game), Merge::Known(_)));
    }
    tablet.0.remove(&ID);
    assert!(matches!(tablet.import(&one), Merge::Known(_)));
}

#[test]
fn very_many_diverged_copies_are_each_kept_once() {
    let copies: Vec<Game> = (0..12).map(|n| after(&format!("{}5 2", "1 1 ".repeat(n)))).collect();
    let twice: Vec<&Game> = copies.iter().chain(&copies).collect();
    assert_eq!(Device::with(&twice).0.len(), copies.len());
}

#[test]
fn the_longer_copy_keeps_the_marks_of_the_shorter() {
    let verdict = Device::with(&[&after("5 2 3 hint 1-4 undo")]).import(&after("5 2 3 1-4"));
    assert!(matches!(verdict, Merge::Extend(game) if game.used_hints() && game.used_undo()));
}

#[test]
fn neither_an_unreadable_save_nor_another_game_is_overwritten() {
    let namesake = Game::new(ID, Timestamp::default(), after("").setup().clone()).unwrap();
    for save in [None, Some(namesake)] {
        let mut device = Device([(ID, save.clone())].into());
        device.import(&after("5 2"));
        assert_eq!((device.0.len(), &device.0[&ID]), (2, &save));
    }
}
