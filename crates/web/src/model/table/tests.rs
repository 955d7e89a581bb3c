use pyk_game::{GameId, Setup};
use pyk_rules::{Colour, Step};

use super::panel::Ask;
use super::*;
use crate::model::geometry::Point;
use crate::model::picture::{Pose, TrailKind};
use crate::model::practice;

/// What a run of the table came to.
#[derive(Default)]
struct Run {
    millis: u32,
    speech: Vec<String>,
}

fn table(query: &str) -> Table {
    let mut table = Table::new(practice(1, query), false);
    run(&mut table);
    table
}

fn send(table: &mut Table, command: Command) {
    table.apply(command, Timestamp::default()).unwrap();
}

fn pop(table: &mut Table) -> Run {
    send(table, Command::Pop(Die::ONE));
    run(table)
}

/// Plays on as the page does, until the table rests.
fn run(table: &mut Table) -> Run {
    let mut run = Run::default();
    loop {
        let cues = table.advance();
        run.speech.extend(cues.speech);
        match cues.next {
            Next::Wait(millis) => run.millis += millis,
            Next::Automatic(millis) => {
                run.millis += millis;
                send(table, table.automatic_command(|| Die::ONE).unwrap());
            }
            Next::Rest => return run,
        }
    }
}

#[test]
fn a_bots_turn_takes_about_0_6_s_without_a_move_and_1_2_s_with_one() {
    let millis = [(0, 3), (2, 3), (2, 4)].map(|(step, pips)| {
        let query = format!("position=0,0,0,0/-/0,0,0,{step}/-+y&seats=human,-,easy,-&dice={pips}");
        run(&mut Table::new(practice(1, &query), false)).millis - GUARD_MS
    });
    assert_eq!(millis, [580, 1160, 1310]);
}

#[test]
fn a_new_phase_is_shown_but_busy_until_its_guard_has_passed() {
    let mut table = Table::new(practice(1, "position=0,0,0,0/-/0,0,0,0/-+r"), false);
    assert_eq!(table.advance().next, Next::Wait(300));
    assert_eq!((table.ask(), table.phase_hook(), table.open_round()), (Ask::Pop, "busy", None));
    assert_eq!(table.advance().next, Next::Rest);
    assert_eq!((table.phase_hook(), table.open_round()), ("roll", Some(1)));
}

#[test]
fn the_instant_pace_never_waits() {
    let mut table =
        table("position=0,0,0,0/-/0,0,0,2/-+r&seats=human,-,easy,-&dice=23&pace=instant");
    assert_eq!(pop(&mut table).millis, 0);
}

#[test]
fn a_tap_hurries_the_bots_but_not_ones_own_pop_nor_the_next_round() {
    let mut table = table("position=0,0,0,0/0,0,0,2/0,0,0,2/-+r&seats=human,easy,easy,-&dice=244");
    send(&mut table, Command::Pop(Die::ONE));
    assert!(!table.hurry());
    while matches!(table.advance().next, Next::Wait(_)) {}
    assert!(table.hurry());
    assert!(run(&mut table).millis < GUARD_MS + 350);
    assert_eq!(table.tempo(), (TOSS_MS, HOP_MS));
}

#[test]
fn ones_own_pop_is_told_at_once_and_the_bots_turns_as_one_summary() {
    let mut table = table("position=0,0,0,0/0,0,0,2/0,0,0,0/-+r&seats=human,easy,easy,-&dice=2436");
    assert_eq!(
        pop(&mut table).speech,
        [
            "Red popped a 2: no move, needs a 6.",
            "Blue popped a 4: moved 4 holes. Yellow popped a 3: no move, needs a 6. Your turn!"
        ]
    );
    assert_eq!(
        pop(&mut table).speech,
        ["You popped a 6. Pick a peg. 1: Come out, from base to step 1. P: Pass."]
    );
}

#[test]
fn a_peg_hops_hole_by_hole_and_then_its_victim_flies_back() {
    let mut table = table("position=0,0,0,12/-/0,0,0,1/-+r&dice=3");
    pop(&mut table);
    send(&mut table, Command::Move("12-15".parse().unwrap()));
    let beats = [(); 4].map(|()| {
        table.advance();
        table.scene.under_way.last().map(|&(_, step, pose)| (step.number(), pose)).unwrap()
    });
    assert_eq!(
        beats,
        [(13, Pose::Hop(true)), (14, Pose::Hop(false)), (15, Pose::Hop(true)), (0, Pose::FlyBack)]
    );
    run(&mut table);
    let trails = table.picture().trails;
    assert_eq!((trails.len(), trails[0].kind, trails[0].holes.len()), (1, TrailKind::Trace, 4));
}

#[test]
fn a_tap_picks_the_nearest_peg_or_landing_hole_but_never_from_the_dome() {
    let mut table = table("position=0,0,2,16/-/0,0,0,0/-+r&dice=4");
    pop(&mut table);
    let near = |point| table.move_near(point).map(|mv| mv.to_string());
    let hole = |step| table.layout().hole(Colour::Red, Step::new(step).unwrap());
    assert_eq!(near(hole(2)).as_deref(), Some("2-6"));
    assert_eq!(near(hole(20)).as_deref(), Some("16-20"));
    assert_eq!(near(hole(8)).as_deref(), Some("2-6"));
    assert_eq!(near(Point(100, 100)), None);
}

#[test]
fn a_useless_pop_shows_the_faces_that_would_have_done() {
    let mut table = table("position=28,30,31,32/-/0,0,0,9/-+r&dice=4");
    pop(&mut table);
    assert_eq!(table.picture().cue.unwrap().faces, [Die::ONE]);
    assert_eq!(table.log()[0].text, "Red: no move, needs an exact count");
    assert_eq!(table.prompt(), "Yellow, your turn!");
}

#[test]
fn a_move_to_confirm_needs_two_taps_on_the_same_move() {
    let mut table = table("position=0,0,2,16/-/0,0,0,0/-+r&dice=4");
    pop(&mut table);
    let taps = ["2-6", "16-20", "16-20", "3-7"].map(|mv| table.pick(mv.parse().unwrap(), true));
    assert_eq!(taps, [false, false, true, false]);
}

#[test]
fn the_scene_ends_where_the_game_does() {
    let mut setup = Setup::default();
    setup.seats = "easy,normal,easy,normal".parse().unwrap();
    let mut table =
        Table::new(Game::new(GameId::new(7), Timestamp::default(), setup).unwrap(), false);
    let mut rng = fastrand::Rng::with_seed(7);
    while table.results().is_none() {
        if let Next::Automatic(_) = table.advance().next {
            let pop = Command::Pop(Die::ALL[rng.usize(..6)]);
            let command = table.game.automatic_move().map_or(pop, Command::Move);
            send(&mut table, command);
        }
    }
    assert_eq!((table.scene.pegs, table.phase_hook()), (table.game.pegs(), "over"));
    assert_eq!(table.scene.latest, Scene::of(&table.game).latest);
}

#[test]
fn a_hint_is_for_the_pop_on_the_table_even_before_the_guard_has_passed() {
    let mut table = table("position=0,0,0,5/-/0,0,0,5/-+r&dice=32");
    let take_hint = |table: &mut Table| {
        assert_eq!(table.hint, None);
        send(table, Command::Hint);
        assert!(table.hint.is_some());
        assert_eq!(table.hint, Hint::of(&table.choices().unwrap()));
    };
    pop(&mut table);
    send(&mut table, Command::Move(Move::Pass));
    run(&mut table);

    send(&mut table, Command::Pop(Die::ONE));
    while table.choices().is_none() {
        table.advance();
    }
    take_hint(&mut table);

    send(&mut table, Command::Undo);
    run(&mut table);
    take_hint(&mut table);
}
