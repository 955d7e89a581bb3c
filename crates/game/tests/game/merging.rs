use std::cell::Cell;
use std::collections::BTreeMap;

use fastrand::Rng;
use pyk_bot::Level;
use pyk_game::coach::{Summary, count_once};
use pyk_game::{
    Assist, Game, GameId, Kinship, Merge, Seat, Timestamp, keep_beside, kinship, merge,
};
use pyk_rules::Colour::{Red, Yellow};

use crate::table::{
    ID, at, begin, in_format_1, known, person, play, practice, random_command, random_game,
    reopened, setup, shuffle_seats,
};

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

    /// The stored game after `game` has extended it.
    #[track_caller]
    fn extend(&mut self, game: &Game) -> Game {
        let Merge::Extend(longer) = self.import(game) else { panic!("not extended") };
        longer
    }

    fn games_counted(&self) -> usize {
        count_once(&self.0.values().flatten().map(Summary::of).collect::<Vec<_>>()).len()
    }
}

fn after(script: &str) -> Game {
    let mut game = begin(setup("human,-,human,-", "headStart"));
    play(&mut game, script);
    game
}

fn diverged(count: usize) -> Vec<Game> {
    (0..count).map(|ties| after(&format!("{}5 2", "1 1 ".repeat(ties)))).collect()
}

fn named(mut game: Game, id: u64, name: &str) -> Game {
    game.update_people(|person| *person = known(id, name));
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
    let copies = diverged(12);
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
    for seat in [person("Jan"), Seat::Bot(Level::Easy)] {
        let mut changed = before.clone();
        changed.change_seat(Red, seat).unwrap();
        assert_eq!(Device::with(&[&before]).import(&changed), Merge::Extend(changed.clone()));
        assert_eq!(Device::with(&[&changed]).import(&before), Merge::Known(ID));

        play(&mut changed, "1-4");
        assert_eq!(Device::with(&[&before]).import(&changed), Merge::Extend(changed.clone()));
    }
}

#[test]
fn a_bots_move_is_not_the_same_as_a_persons() {
    let mut by_bot = after("5 2 3");
    by_bot.change_seat(Red, Seat::Bot(Level::Easy)).unwrap();
    play(&mut by_bot, "1-4");
    assert_eq!(Device::with(&[&after("5 2 3 1-4")]).kinship(&by_bot), Kinship::Diverged(ID));
}

#[test]
fn a_name_that_was_given_after_sharing_outlives_the_reply() {
    let (shared, reply) = (after("5 2 3 1-4"), after("5 2 3 1-4 2 1-3 1"));
    let mut reseated = shared.clone();
    reseated.change_seat(Yellow, Seat::Person(known(1, "Ola"))).unwrap();
    for ours in [named(shared, 1, "Ola"), reseated] {
        let both = Device::with(&[&ours]).extend(&reply);
        assert_eq!((both.turns(), both.seats()), (reply.turns(), ours.seats()));
    }
}

#[test]
fn a_device_keeps_its_own_word_on_a_person_and_learns_what_it_lacks() {
    let (ours, theirs) = (named(after("5 2"), 1, "Aleksandra"), named(after("5 2 3"), 1, "Ola"));
    assert_eq!(Device::with(&[&ours]).extend(&theirs).seats(), ours.seats());
    for unaware in [after("5 2 3"), in_format_1(&theirs)] {
        assert_eq!(Device::with(&[&unaware]).extend(&theirs), theirs);
        assert_eq!(Device::with(&[&theirs]).import(&unaware), Merge::Known(ID));
    }
}

#[test]
fn an_extension_keeps_the_assistance_of_both_copies() {
    let theirs = after("5 2 3 1-4 2 1-3 1 hint 4-5");
    let both = Device::with(&[&after("5 2 3 hint 1-4 2 auto:1-3")]).extend(&theirs);
    let assists = [0, 1, 2].map(|turn| both.assist(turn));
    assert_eq!(assists, [Assist::Aided, Assist::Automatic, Assist::Aided].map(Some));
}

#[test]
fn assistance_stays_untold_until_a_copy_tells_all_of_it() {
    let told = after("5 2 3 hint 1-4");
    let untold = in_format_1(&told);
    assert_eq!(Device::with(&[&told]).import(&untold), Merge::Known(ID));
    assert_eq!(Device::with(&[&untold]).extend(&told), told);

    let (longer, unaware) = (after("5 2 3 hint 1-4 2 1-3"), after("5 2 3 1-4 2 1-3"));
    assert!(Device::with(&[&told]).extend(&in_format_1(&longer)).is_assistance_untold());
    assert!(Device::with(&[&untold]).extend(&unaware).is_assistance_untold());
    assert!(!Device::with(&[&untold]).extend(&longer).is_assistance_untold());
}

#[test]
fn a_result_by_the_last_round_is_never_overwritten_but_a_call_may_be() {
    let (called, gone_on) = (after("5 2 last"), after("5 2 3 1-4 2 1-3 1"));
    let ended = after("5 2 last 3 1-4 2 1-3");
    assert_eq!(Device::with(&[&after("5 2")]).extend(&called), called);
    assert_eq!(Device::with(&[&called]).extend(&gone_on), gone_on);
    assert_eq!(Device::with(&[&called]).extend(&ended), ended);
    assert_eq!(Device::with(&[&ended]).kinship(&gone_on), Kinship::Diverged(ID));
    assert_eq!(Device::with(&[&gone_on]).kinship(&ended), Kinship::Diverged(ID));
}

#[test]
fn an_extension_does_not_move_the_win_to_another_day() {
    let stopped = &mut practice("position=27,30,31,32/0,0,0,9/0,0,3,30/-+r");
    play(stopped, "2 27-29");
    let mut continued = stopped.clone();
    stopped.touch(at(100));
    play(&mut continued, "on");
    continued.touch(at(300));
    assert_eq!(Device::with(&[stopped]).extend(&continued).won_at(), Some(at(100)));
}

#[test]
fn many_copies_are_one_game_and_are_found_in_spite_of_gaps_whatever_wrote_them() {
    let copies = diverged(9);
    let new = Device::with(&copies.iter().collect::<Vec<_>>());
    assert!(new.0.values().flatten().all(|copy| copy.original() == ID));
    let old =
        Device(new.0.iter().map(|(&id, copy)| (id, copy.as_ref().map(in_format_1))).collect());
    for mut device in [new, old] {
        assert_eq!((device.0.len(), device.games_counted()), (9, 1));
        let stored: Vec<Game> = device.0.values().flatten().cloned().collect();
        let (first, last) = (&stored[0], &stored[8]);
        device.0.retain(|&id, _| id == first.id() || id == last.id());
        assert_eq!(device.games_counted(), 1);
        assert!(Summary::of(last).is_copy_of(&Summary::of(first)));
        assert_eq!(device.import(&copies[8]), Merge::Known(last.id()));
        device.0.remove(&last.id());
        assert_eq!(device.kinship(last), Kinship::Diverged(ID));
    }
}

#[test]
fn a_new_game_takes_few_lookups() {
    let lookups = Cell::new(0);
    merge(after("5 2"), &|_| {
        lookups.set(lookups.get() + 1);
        None
    });
    assert!(lookups.get() <= 20, "{lookups:?}");
}

#[test]
fn whatever_two_copies_went_through_a_merge_saves_and_a_second_changes_nothing() {
    let rng = &mut Rng::with_seed(11);
    let mut extended = 0;
    for _ in 0..400 {
        let shared = random_game(rng);
        let [ours, theirs] = [2, 8].map(|most_commands| {
            let mut copy = shared.clone();
            for _ in 0..rng.u8(..most_commands) {
                (0..5).for_each(|_| shuffle_seats(&mut copy, rng));
                let _refused = copy.apply(random_command(&copy, rng));
            }
            copy
        });
        let mut device = Device::with(&[&ours]);
        if let Merge::Extend(both) = device.import(&theirs) {
            assert_eq!((both.turns(), &reopened(&both)), (theirs.turns(), &both));
            extended += 1;
        }
        assert!(
            matches!(device.import(&theirs), Merge::Known(_)),
            "{}\n{}",
            ours.to_json(),
            theirs.to_json()
        );
        assert_eq!(device.games_counted(), 1);
    }
    assert!(extended > 100, "{extended}");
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
        copy(0x1100, "1", 5),
        copy(0x1101, "3", 7),
        Summary::of(&after("5 2")),
        copy(0x101, "2 27-29", 1),
        copy(0x100, "2 pass", 9),
    ];
    assert_eq!(count_once(&games), [&games[1], &games[2], &games[3]]);
}
