use std::collections::BTreeMap;

use pyk_game::coach::{Summary, count_once};
use pyk_game::{Game, GameId, Kinship, Merge, Timestamp, keep_beside, kinship, merge};
use pyk_rules::Colour::Red;

use crate::table::{ID, begin, person, play, practice, setup};

/// A device's saves; `None` is one that cannot be read.
#[derive(Clone, Debug, Default, PartialEq)]
struct Device(BTreeMap<GameId, Option<Game>>);

impl Device {
    fn with(games: &[&Game]) -> Self {
        let mut device = Self::default();
        games.iter().for_each(|game| drop(device.import(game)));
        device
    }

    fn kinship(&self, game: &Game) -> Kinship {
        kinship(game, &|id| self.0.get(&id).cloned())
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

#[test]
fn the_player_can_be_told_how_an_import_stands_to_the_stored_copy() {
    let device = Device::with(&[&after("5 2 3 1-4")]);
    for (script, expected) in [
        ("5 2 3 1-4", Kinship::Same(ID)),
        ("5 2 3 1-4 undo", Kinship::Earlier(ID)),
        ("5 2 3 1-4 2", Kinship::Later(ID)),
        ("5 2 3 pass", Kinship::Diverged(ID)),
    ] {
        assert_eq!(device.kinship(&after(script)), expected, "{script}");
        assert_eq!(Device::default().kinship(&after(script)), Kinship::New);
    }
}

#[test]
fn an_earlier_moment_can_be_kept_beside_the_later_one_and_is_found_again() {
    let (mut device, sent) = (Device::with(&[&after("5 2 3 1-4")]), after("5 2 3"));
    let kept = keep_beside(sent.clone(), &|id| device.0.get(&id).cloned());
    assert!(kept.id() != ID && kept.phase() == sent.phase());
    device.0.insert(kept.id(), Some(kept.clone()));
    assert_eq!(device.kinship(&sent), Kinship::Same(kept.id()));
}

#[test]
fn playing_on_goes_on_from_a_game_that_stopped_at_the_win() {
    let stopped = &mut practice("position=27,30,31,32/0,0,0,9/0,0,3,30/-+r");
    play(stopped, "2 27-29");
    let mut continued = stopped.clone();
    play(&mut continued, "on");
    assert_eq!(Device::with(&[stopped]).import(&continued), Merge::Extend(continued.clone()));
    assert_eq!(Device::with(&[&continued]).kinship(stopped), Kinship::Earlier(ID));
}

#[test]
fn a_change_of_seat_is_neither_lost_nor_doubled() {
    let before = after("5 2 3");
    let mut changed = before.clone();
    changed.change_seat(Red, person("Jan")).unwrap();
    assert_eq!(Device::with(&[&before]).import(&changed), Merge::Extend(changed.clone()));
    assert_eq!(Device::with(&[&changed]).import(&before), Merge::Known(ID));

    play(&mut changed, "1-4");
    assert_eq!(Device::with(&[&before]).kinship(&changed), Kinship::Later(ID));
    assert_eq!(Device::with(&[&after("5 2 3 1-4")]).kinship(&changed), Kinship::Diverged(ID));
}

#[test]
fn diverged_copies_count_once_and_a_finished_one_is_the_one() {
    let copy = |id: u64, script: &str, updated: u64| {
        let link = "position=27,30,31,32/-/0,0,0,9/-+r".parse().unwrap();
        let mut game = Game::practice(GameId::new(id), Timestamp::default(), link);
        play(&mut game, script);
        game.touch(Timestamp::from_millis(updated).unwrap());
        Summary::of(&game)
    };
    let games = [
        copy(900, "1", 5),
        copy(901, "3", 7),
        Summary::of(&after("5 2")),
        copy(101, "2 27-29", 1),
        copy(100, "2 pass", 9),
    ];
    assert_eq!(count_once(&games), [&games[1], &games[2], &games[3]]);
}
