use fastrand::Rng;
use pyk_game::coach::{Closeness, Summary};
use pyk_game::{Command, Event, Game, Phase, Refusal, Series};
use pyk_rules::Colour::{self, Blue, Green, Red, Yellow};

use crate::table::{
    ID, any_choice, begin, die, known, play, practice, random_die, random_game, reopened, setup,
};

const THREE: &str = "position=0,0,0,5/0,0,0,9/0,0,0,1/-+b";

fn after(link: &str, script: &str) -> Game {
    let mut game = practice(link);
    play(&mut game, script);
    reopened(&game)
}

fn order(game: &Game) -> Vec<(usize, Colour)> {
    game.places().iter().map(|standing| (standing.place, standing.side)).collect()
}

fn winners(game: &Game) -> Vec<Colour> {
    let summary = Summary::of(game);
    Colour::ALL.into_iter().filter(|&colour| summary.has_won(colour)).collect()
}

#[test]
fn everyone_has_one_more_turn_with_its_further_pops() {
    let game = &mut after(THREE, "1");
    assert_eq!(play(game, "last"), [Event::LastRoundCalled]);
    play(game, "9-10 1 1-2 6 5-11");
    assert_eq!((game.is_last_round(), game.phase()), (true, Phase::Pop(Red)));
    assert_eq!(play(game, "1 11-12").last(), Some(&Event::TimeUp));

    assert_eq!(
        (game.phase(), game.is_last_round(), game.can_play_on()),
        (Phase::Over(Red), false, false)
    );
    assert_eq!((order(game), winners(game)), (vec![(1, Red), (2, Blue), (3, Yellow)], vec![Red]));
    assert!(Summary::of(game).is_over() && !game.can_change_seat(Blue));
    assert!(game.apply(Command::Pop(die(1))).is_err());
    assert_eq!(Closeness::of(game, Blue), None);
}

#[test]
fn a_peg_in_the_finish_counts_before_steps_and_a_shared_lead_is_no_win() {
    let round = "last 1 pass 1 pass";
    assert_eq!(winners(&after("position=0,0,20,22/-/0,0,0,29/-+r", round)), [Yellow]);
    let level = after("position=0,0,2,5/-/0,0,3,4/-+y", round);
    assert_eq!((order(&level), level.winner()), (vec![(1, Red), (1, Yellow)], Some(Red)));
    assert_eq!(winners(&level), []);
}

#[test]
fn a_lead_over_bots_alone_is_no_win() {
    let ended = |seats| after(&format!("{THREE}&seats={seats}"), "last 1 pass 1 pass 1 pass");
    assert_eq!(winners(&ended("easy,human,easy,-")), []);
    assert_eq!(winners(&ended("easy,easy,human,-")), [Blue]);
    let mut two_people = ended("easy,human,human,-");
    assert_eq!(winners(&two_people), [Blue]);
    two_people.update_people(|person| *person = known(1, "Ola"));
    assert_eq!((two_people.winner(), winners(&two_people)), (Some(Blue), vec![]));
}

#[test]
fn with_two_sets_the_sides_totals_decide_and_a_colour_that_is_home_is_skipped() {
    let link = "position=0,0,0,9/0,0,0,3/0,0,0,9/29,30,31,32+r&rules=teams";
    let game = &mut after(link, "last 1 pass 1 pass 1 pass");
    assert_eq!((game.phase(), winners(game)), (Phase::Over(Blue), vec![Blue, Green]));
}

#[test]
fn a_win_meanwhile_ends_the_game_as_usual_and_frees_those_who_play_on() {
    let game = &mut after("position=0,0,0,5/27,30,31,32/0,0,0,2/-+r", "last 1 pass 2");
    assert_eq!(play(game, "27-29").last(), Some(&Event::Won(Blue)));
    play(game, "on 1 pass 1 pass 1 pass");
    assert_eq!((reopened(game).phase(), game.can_call_last_round()), (Phase::Pop(Red), true));
    play(game, "undo undo undo undo");
    assert!(game.is_last_round());
}

#[test]
fn it_stops_a_race_for_places_and_the_winner_stays() {
    let link = "position=29,30,31,32/27,30,31,32/0,0,0,2/0,0,0,9+r&seats=human,easy,easy,easy";
    let game = &mut after(link, "on last 2 27-29 1 2-3 1");
    assert_eq!(play(game, "9-10").last(), Some(&Event::TimeUp));
    assert_eq!(order(game), [(1, Red), (2, Blue), (3, Green), (4, Yellow)]);
    assert_eq!((game.phase(), winners(game)), (Phase::Over(Red), vec![Red]));
}

#[test]
fn it_can_be_cancelled_until_the_game_ends() {
    let game = &mut after(THREE, "last 1 pass 1 pass 1");
    assert_eq!(play(game, "cancel"), [Event::LastRoundCancelled]);
    assert_eq!(*game, after(THREE, "1 pass 1 pass 1"));
    assert_eq!(game.apply(Command::CancelLastRound), Err(Refusal::NotLastRound));
    let ended = &mut after(THREE, "last 1 pass 1 pass 1 pass");
    assert_eq!(ended.apply(Command::CancelLastRound), Err(Refusal::NotLastRound));
}

#[test]
fn it_cannot_be_called_on_the_ladder_in_the_opening_or_twice() {
    let mut rung = setup("human,-,easy,-", "");
    rung.series = Some(Series::new(ID, 2, true));
    let mut ladder = begin(rung);
    play(&mut ladder, "5 2");
    for mut game in [ladder, begin(setup("human,-,easy,-", "")), after(THREE, "last")] {
        assert_eq!(game.apply(Command::LastRound), Err(Refusal::NoLastRound));
    }
}

#[test]
fn undo_reopens_the_round_and_takes_the_call_back_only_by_going_past_it() {
    let game = &mut after(THREE, "1 pass last 1 pass 1 pass 1 pass undo");
    assert_eq!((game.winner(), game.is_last_round()), (None, true));
    play(game, "undo undo");
    assert!(game.is_last_round());
    play(game, "undo");
    assert!(!game.is_last_round());
    let game = &mut reopened(game);
    play(game, "redo redo redo redo");
    assert_eq!((game.phase(), game.is_time_up()), (Phase::Over(Blue), true));
}

#[test]
fn under_any_rules_each_colour_that_is_racing_pops_once_in_its_order() {
    let rng = &mut Rng::with_seed(60);
    let mut rounds = 0;
    for _ in 0..300 {
        let mut game = random_game(rng);
        let (start, first) = (*game.position(), game.turns().len());
        if game.apply(Command::LastRound).is_err() {
            continue;
        }
        while !game.is_over() {
            let command = match game.phase() {
                Phase::Move(choices) => Command::Move(any_choice(&choices, rng).mv()),
                _ => Command::Pop(random_die(rng)),
            };
            game.apply(command).unwrap();
        }
        let mut movers: Vec<_> = game.turns()[first..].iter().map(|t| t.choice.colour()).collect();
        movers.dedup();
        let clockwise = (0..4).map(|seats| start.turn().clockwise(seats));
        let racing: Vec<_> = clockwise
            .filter(|&colour| start.plays(colour))
            .filter(|&colour| start.pegs_home(colour) < 4)
            .collect();
        assert!(racing.starts_with(&movers), "{}", game.to_json());
        assert!(!game.is_time_up() || movers == racing, "{}", game.to_json());
        rounds += usize::from(game.is_time_up());
    }
    assert!(rounds > 100, "{rounds}");
}
