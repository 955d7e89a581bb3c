use fastrand::Rng;
use pyk_game::coach::{Closeness, Report, Summary};
use pyk_game::{Command, DiceSource, Event, Game, Peg, Phase, Refusal, Seat, Timestamp};
use pyk_rules::Colour::{self, Blue, Green, Red, Yellow};
use pyk_rules::Rule;

use crate::table::{ID, at, begin, evening, finish, normal, play, practice, reopened, setup};

/// Red has just won with a 6. Green needs a 2, blue a 3, and yellow is far behind.
fn won() -> Game {
    let mut game = practice("position=23,30,31,32/26,30,31,32/0,0,0,3/27,30,31,32+r");
    assert_eq!(play(&mut game, "6 23-29").last(), Some(&Event::Won(Red)));
    game
}

fn order(game: &Game) -> Vec<(usize, Colour)> {
    game.places().iter().map(|standing| (standing.place, standing.side)).collect()
}

#[test]
fn a_game_that_stops_at_the_first_win_is_complete() {
    let game = won();
    assert_eq!((game.phase(), game.placed()), (Phase::Over(Red), vec![Red]));
    assert_eq!(order(&game), [(1, Red), (2, Green), (3, Blue), (4, Yellow)]);
    assert!(game.can_play_on() && Summary::of(&game).is_over());
}

#[test]
fn the_others_play_on_until_one_is_left() {
    let game = &mut won();
    assert_eq!(play(game, "on"), [Event::PlayedOn]);
    assert_eq!(game.position().to_string(), "-/26,30,31,32/0,0,0,3/27,30,31,32 b");
    assert_eq!((game.phase(), game.winner()), (Phase::Pop(Blue), Some(Red)));
    assert!(Peg::all().all(|peg| game.pegs().step(peg).is_some()), "red's pegs stay in view");
    let summary = Summary::of(game);
    assert_eq!(
        (summary.is_over(), summary.has_won(Red), summary.standing(Red).unwrap().pegs_home),
        (false, true, 4)
    );

    assert_eq!(play(game, "3 26-29").last(), Some(&Event::Placed(Blue, 2)));
    assert_eq!(game.position().to_string(), "-/-/0,0,0,3/27,30,31,32 y");
    assert_eq!(play(game, "1 3-4 2 27-29").last(), Some(&Event::Placed(Green, 3)));
    assert_eq!((game.phase(), game.placed()), (Phase::Over(Red), vec![Red, Blue, Green]));
    assert_eq!(order(game), [(1, Red), (2, Blue), (3, Green), (4, Yellow)]);
    assert_eq!(reopened(game), *game);
}

#[test]
fn the_win_keeps_its_day_while_the_others_play_on() {
    let game = &mut won();
    game.touch(at(100));
    play(game, "on 3 26-29");
    game.touch(at(300));
    play(game, "undo");
    let summary = Summary::of(&reopened(game));
    assert_eq!((summary.won_at, summary.updated), (Some(at(100)), at(300)));

    play(game, "undo");
    game.touch(at(400));
    assert_eq!(reopened(game).won_at(), None);
    play(game, "23-29");
    game.touch(at(500));
    assert_eq!(game.won_at(), Some(at(500)));
}

#[test]
fn playing_on_needs_a_fresh_win_and_two_others() {
    let mut played_on = won();
    play(&mut played_on, "on");
    for mut game in [
        played_on,
        practice("position=23,30,31,32/0,0,0,0/0,0,0,3/-+r"),
        practice("position=29,30,31,32/-/0,0,0,3/-+r"),
        practice("position=29,30,31,32/0,0,0,0/29,30,31,32/0,0,0,0+r&rules=teams"),
    ] {
        assert_eq!(game.apply(Command::PlayOn), Err(Refusal::NoPlacesLeft));
    }
}

#[test]
fn a_game_that_was_set_up_as_won_can_be_played_on() {
    let game = &mut practice("position=29,30,31,32/0,0,0,9/0,0,3,30/-+r");
    play(game, "on 2 9-11 undo");
    assert_eq!(reopened(game).position().to_string(), "-/0,0,0,9/0,0,3,30/- b");
    assert_eq!((game.winner(), game.can_undo()), (Some(Red), false));
}

#[test]
fn undo_takes_places_back_one_by_one_and_redo_gives_them_again() {
    let game = &mut won();
    play(game, "on 3 26-29 1 3-4");
    let end = game.clone();
    play(game, "undo undo");
    assert_eq!((game.placed(), game.position().turn()), (vec![Red], Blue));
    play(game, "undo");
    assert_eq!((game.winner(), game.is_played_on()), (None, false));
    let game = &mut reopened(game);
    play(game, "redo");
    assert_eq!((game.placed(), game.position().turn()), (vec![Red], Blue));
    play(game, "redo redo");
    assert_eq!((game.turns(), game.places()), (end.turns(), end.places()));
}

#[test]
fn a_win_that_is_made_again_asks_again_whether_to_play_on() {
    let game = &mut won();
    play(game, "on 3 undo 23-29");
    assert_eq!(game.phase(), Phase::Over(Red));
    assert_eq!(play(game, "on 1")[0], Event::Popped(Blue, crate::table::die(3)));
}

#[test]
fn with_a_real_die_playing_on_is_one_more_entry_to_take_back() {
    let mut setup = setup("human,human,human,-", "");
    setup.dice = DiceSource::Real;
    let stopped = finish(begin(setup), &mut Rng::with_seed(1), normal);
    let game = &mut stopped.clone();
    play(game, "on undo");
    assert_eq!(*game, stopped);
}

#[test]
fn a_turn_after_the_win_is_tried_again_by_those_still_racing() {
    let game = &mut won();
    play(game, "on 3 pass");
    let again = reopened(&game.retry(1, ID, Timestamp::default()).unwrap());
    assert_eq!(
        (&again.seats()[Red], again.position()),
        (&Seat::Empty, game.turns()[1].choice.before())
    );
}

#[test]
fn the_ledger_ends_at_the_win_and_mistakes_do_not() {
    let stopped = Report::of(&won());
    let game = &mut won();
    play(game, "on 3 pass");
    let report = Report::of(game);
    assert_eq!(Colour::ALL.map(|c| report.account(c)), Colour::ALL.map(|c| stopped.account(c)));
    assert_eq!((report.race_turns, report.chart.len(), report.winner), (1, 3, Some(Red)));
    assert_eq!(report.turning_points, stopped.turning_points);
    assert_eq!(report.side_mistakes(Blue).map(|mistake| mistake.turn).collect::<Vec<_>>(), [1]);
}

#[test]
fn closeness_is_that_at_the_first_win() {
    let game = &mut won();
    play(game, "on 3 26-29");
    let short = |game: &Game, c| Closeness::of(game, c).map(|c| (c.pegs_short, c.steps_short));
    assert_eq!(
        Colour::ALL.map(|c| short(game, c)),
        [None, Some((1, 3)), Some((4, 119)), Some((1, 2))]
    );
    let two_sets =
        practice("position=29,30,31,32/28,30,31,32/29,30,31,32/0,29,30,31+r&rules=teams");
    assert_eq!([Yellow, Green].map(|colour| short(&two_sets, colour)), [None, Some((2, 33))]);
    assert_eq!(short(&practice("position=0,0,0,1/-/0,0,0,0/-+r"), Yellow), None);
}

#[test]
fn everyone_gets_a_place_of_their_own_in_the_order_of_coming_home() {
    let rng = &mut Rng::with_seed(20);
    for game in (0..60).map(|_| evening(rng)).filter(|game| !game.rules().has(Rule::Teams)) {
        let arrivals = game.turns().iter().filter_map(|turn| turn.choice.after().winner());
        let (places, sides): (Vec<_>, Vec<_>) = order(&game).into_iter().unzip();
        assert_eq!(places, (1..=game.seats().colours().len()).collect::<Vec<_>>());
        assert_eq!(sides[..sides.len() - 1], arrivals.collect::<Vec<_>>());
        assert_eq!(reopened(&game), game);
    }
}
