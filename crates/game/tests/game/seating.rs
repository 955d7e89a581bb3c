use fastrand::Rng;
use pyk_bot::Level;
use pyk_game::coach::{AccuracyCheck, Report, Summary};
use pyk_game::{Command, DiceSource, Game, MAX_SEAT_CHANGES, Refusal, Seat, Timestamp};
use pyk_rules::Colour::{self, Blue, Red, Yellow};
use pyk_rules::Effect;

use crate::table::{
    ID, begin, evening, finish, normal, person, play, practice, random_game, reopened, setup,
};

const BOT: Seat = Seat::Bot(Level::Normal);

/// Someone at red and a bot at yellow have each moved once.
fn duel() -> Game {
    let mut game = practice("position=0,0,2,5/-/0,0,0,3/-+r&seats=human,-,normal,-");
    play(&mut game, "3 5-8 1 3-4");
    game
}

fn movers(game: &Game) -> Vec<Seat> {
    let turns = game.turns().iter().enumerate();
    turns.map(|(index, turn)| game.seat_at(index, turn.choice.colour()).clone()).collect()
}

#[test]
fn a_stand_in_plays_from_the_pop_in_hand_and_the_result_stays_the_persons() {
    let game = &mut duel();
    play(game, "2");
    game.change_seat(Red, BOT).unwrap();
    let game = &mut reopened(game);
    assert_eq!(game.seats().to_string(), "normal,-,normal,-");
    play(game, "8-10");
    assert_eq!(movers(game), [person(""), BOT, BOT]);
    assert_eq!(game.credited().to_string(), "human,-,normal,-");
    game.change_seat(Red, person("Jan")).unwrap();
    assert_eq!(game.credited()[Red], person("Jan"));
}

#[test]
fn a_change_that_is_taken_back_at_once_leaves_no_trace() {
    let game = &mut duel();
    game.change_seat(Yellow, person("Jan")).unwrap();
    assert_eq!(game.seat_changes().len(), 1);
    game.change_seat(Yellow, BOT).unwrap();
    assert_eq!(*game, duel());
}

#[test]
fn nobody_joins_leaves_or_takes_over_a_finished_race() {
    let game = &mut practice("position=29,30,31,32/0,0,0,9/0,0,3,30/-+r");
    assert_eq!(game.change_seat(Blue, Seat::Empty), Err(Refusal::EmptySeat));
    assert_eq!(game.change_seat(Colour::Green, BOT), Err(Refusal::EmptySeat));
    for script in ["", "on"] {
        play(game, script);
        assert_eq!(game.change_seat(Red, BOT), Err(Refusal::RaceOver(Red)));
        assert_eq!(game.change_seat(Blue, BOT), Ok(()));
    }
    let over = &mut practice("position=29,30,31,32/0,0,0,9/-/-+r");
    assert_eq!(over.change_seat(Blue, BOT), Err(Refusal::RaceOver(Blue)));
}

#[test]
fn the_changes_stop_at_their_limit_and_the_game_still_opens() {
    let game = &mut practice("position=0,0,0,0/-/0,0,0,0/-+r");
    for number in 0..MAX_SEAT_CHANGES {
        game.change_seat(Red, person(&number.to_string())).unwrap();
        play(game, "1");
    }
    assert_eq!(game.change_seat(Red, BOT), Err(Refusal::TooManySeatChanges));
    assert_eq!(&reopened(game), game);
}

#[test]
fn undo_skips_a_stand_ins_moves_and_those_of_someone_who_has_left() {
    let game = &mut duel();
    game.change_seat(Red, BOT).unwrap();
    assert!(!game.can_undo());
    play(game, "2 8-10 1 4-5");
    game.change_seat(Red, person("Ola")).unwrap();
    play(game, "undo");
    assert_eq!((game.pops(), &game.seats()[Red], game.position().turn()), (1, &person("Ola"), Red));
}

#[test]
fn redo_gives_each_move_back_to_whoever_made_it() {
    let game = &mut duel();
    game.change_seat(Yellow, person("Jan")).unwrap();
    play(game, "undo");
    let (redone, replayed) = (&mut reopened(game), &mut reopened(game));
    play(redone, "redo");
    assert_eq!(movers(redone), [person(""), BOT]);
    play(replayed, "5-8 1 3-4");
    assert_eq!(movers(replayed), [person(""), person("Jan")]);
}

#[test]
fn undo_unseats_nobody_and_always_leaves_a_person_to_play() {
    let rng = &mut Rng::with_seed(21);
    let mut past_a_change = 0;
    for mut game in (0..150).map(|_| random_game(rng)) {
        let seats = game.seats().clone();
        while game.apply(Command::Undo).is_ok() {
            assert_eq!(game.seats(), &seats);
            let awaited = game.phase().awaited();
            assert!(
                awaited.is_some_and(|colour| seats[colour].is_person())
                    || game.setup().dice == DiceSource::Real
            );
            past_a_change += game.seat_changes().iter().filter(|c| c.turn == game.pops()).count();
        }
        assert_eq!(reopened(&game), game);
    }
    assert!(past_a_change > 10, "{past_a_change}");
}

#[test]
fn only_a_persons_real_choice_is_worth_trying_again_and_with_the_same_kind_of_die() {
    let mut setup = setup("human,-,normal,-", "headStart,mustMove");
    setup.dice = DiceSource::Real;
    let game = &mut begin(setup);
    play(game, "5 2 3 1-4 1 1-2 6 0-1 1 4-5 6 0-1");
    game.change_seat(Red, BOT).unwrap();
    let worth: Vec<usize> = (0..9).filter(|&turn| game.can_retry(turn)).collect();
    assert_eq!(worth, [2, 3]);
    let again = game.retry(3, ID, Timestamp::default()).unwrap();
    assert_eq!((again.setup().dice, &again.seats()[Red]), (DiceSource::Real, &person("")));
}

#[test]
fn a_game_knows_whether_a_person_has_popped() {
    let game = &mut begin(setup("human,-,normal,-", ""));
    for (script, expected) in [("2 5", false), ("1", false), ("6", true)] {
        play(game, script);
        assert_eq!(
            [game.has_person_popped(), Summary::of(game).has_person_popped()],
            [expected; 2]
        );
    }
}

#[test]
fn accuracy_counts_only_the_moves_of_who_gets_the_result() {
    let game = &mut practice("position=27,30,31,32/-/0,0,0,0/-+r&seats=normal,-,normal,-");
    play(game, "2 pass 1");
    game.change_seat(Red, person("Ola")).unwrap();
    play(game, "2 pass 1 2 27-29");
    let report = Report::of(game);
    let mut flagged: Vec<_> = report.mistakes.iter().map(|m| (m.turn, m.by_stand_in)).collect();
    flagged.retain(|&(turn, by_stand_in)| by_stand_in != (turn == 0));
    assert_eq!(flagged, []);
    let mut check = AccuracyCheck::new(game);
    let found = std::iter::repeat_with(|| check.step()).flatten().next().unwrap();

    let alone = &mut practice("position=27,30,31,32/-/0,0,0,0/-+r");
    play(alone, "2 pass 1 2 27-29");
    assert_eq!([report.accuracies[Red], found[Red]], [Report::of(alone).accuracies[Red]; 2]);
}

#[test]
fn every_sitters_counts_equal_a_recount_from_the_record() {
    let rng = &mut Rng::with_seed(22);
    for game in (0..40).map(|_| evening(rng)) {
        let (summary, movers) = ([Summary::of(&game)], movers(&game));
        for sitter in [person("Ola"), person(""), BOT] {
            let own = || game.turns().iter().zip(&movers).filter(|(_, seat)| **seat == sitter);
            let captures = own().filter(|(t, _)| matches!(t.choice.effect(), Effect::Capture(_)));
            let times_in_seats =
                summary[0].times_in_seats.iter().filter(|time| time.seat == sitter);
            assert_eq!(
                times_in_seats.clone().map(|time| time.captures as usize).sum::<usize>(),
                captures.count()
            );
            let pops = times_in_seats.map(|time| time.dice.pops()).sum::<u32>();
            assert_eq!(pops as usize, own().count());
        }
    }
}

#[test]
fn a_win_by_a_stand_in_is_the_persons() {
    let game = &mut begin(setup("normal,-,normal,-", ""));
    game.change_seat(Red, person("Ola")).unwrap();
    game.change_seat(Yellow, person("Jan")).unwrap();
    play(game, "5 2 1 1");
    [Red, Yellow].into_iter().for_each(|colour| game.change_seat(colour, BOT).unwrap());
    let game = finish(game.clone(), &mut Rng::with_seed(23), normal);
    let credited = Summary::of(&game).credited;
    assert_eq!([&credited[Red], &credited[Yellow]], [&person("Ola"), &person("Jan")]);
}
