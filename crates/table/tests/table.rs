//! Two tables of one game, and the moves that need no tap.

use fastrand::Rng;
use pyk_game::{Command, Event, Game, GameId, Setup, Timestamp};
use pyk_rules::{Colour, Die, Preset};
use pyk_table::{Awaited, Refused, Table};

fn practise(query: &str) -> Table {
    Table::new(Game::practice(GameId::new(1), Timestamp::default(), query.parse().unwrap()))
}

fn popped(query: &str) -> Table {
    let mut table = practise(query);
    table.play(Command::Pop(Die::ONE)).unwrap();
    table
}

/// What those who are at this table would do next, if anything.
fn next(table: &Table, rng: &mut Rng) -> Option<Command> {
    match table.awaited() {
        Awaited::Pop(_) | Awaited::Face(_) | Awaited::BotPop => {
            Some(Command::Pop(Die::ALL[rng.usize(..6)]))
        }
        Awaited::Move(choices) => Some(Command::Move(choices.peg_moves().next_back()?.mv())),
        Awaited::BotMove(turn) => turn.at_once().map(Command::Move),
        Awaited::Elsewhere(_) | Awaited::Nothing => None,
    }
}

#[test]
fn two_devices_that_pass_their_records_log_the_same_whole_game() {
    for (seed, preset) in (0..).zip(Preset::ALL) {
        let seats = "human,easy,human,normal".parse().unwrap();
        let setup = Setup { seats, rules: preset.rules(), ..Setup::default() };
        let game = Game::new(GameId::new(seed), Timestamp::default(), setup).unwrap();
        let (mut mover, mut other) = (Table::new(game.clone()), Table::new(game));
        mover.set_elsewhere(&[Colour::Yellow, Colour::Blue]);
        other.set_elsewhere(&[Colour::Red, Colour::Green]);
        let mut rng = Rng::with_seed(seed);
        while !mover.game().is_over() || mover.play(Command::PlayOn).is_ok() {
            while let Some(command) = next(&mover, &mut rng) {
                mover.play(command).unwrap();
            }
            other.receive(mover.game().clone());
            assert_eq!(other.take_log(), mover.take_log(), "{preset:?}");
            std::mem::swap(&mut mover, &mut other);
        }
        assert_eq!(mover.game().placed().len(), 3);
    }
}

#[test]
fn a_seat_that_is_elsewhere_cannot_be_played_here_and_a_watcher_changes_nothing() {
    let mut table = popped("position=0,0,0,5/-/0,0,0,9/-+r&dice=3");
    let mv = Command::Move("5-8".parse().unwrap());
    table.set_elsewhere(&[Colour::Red]);
    assert_eq!(table.play(mv), Err(Refused::Elsewhere));
    assert_eq!(table.play(Command::LastRound), Ok(()));
    table.set_elsewhere(&Colour::ALL);
    assert_eq!(table.play(Command::CancelLastRound), Err(Refused::Elsewhere));
    table.set_elsewhere(&[]);
    assert_eq!(table.play(mv), Ok(()));
}

fn events_of_receiving(table: &mut Table, other: &Table) -> Vec<Event> {
    table.take_log();
    table.receive(other.game().clone());
    assert_eq!(table.game(), other.game());
    table.take_log().into_iter().map(|entry| entry.event).collect()
}

#[test]
fn a_record_that_is_shorter_or_went_another_way_is_drawn_afresh() {
    let before = popped("position=0,0,5,12/-/0,0,0,9/-+r&dice=3");
    let [one, other] = ["5-8", "12-15"].map(|mv| {
        let mut table = before.clone();
        table.play(Command::Move(mv.parse().unwrap())).unwrap();
        table
    });
    assert_eq!(events_of_receiving(&mut one.clone(), &one), []);
    assert_eq!(events_of_receiving(&mut one.clone(), &other), [Event::Undone]);
    assert_eq!(events_of_receiving(&mut one.clone(), &before), [Event::Undone]);
}

#[test]
fn a_last_round_from_elsewhere_is_logged_from_its_call_to_its_end() {
    let mut here = practise("position=0,0,0,0/-/0,0,0,0/-+r");
    let (open, mut there) = (here.clone(), here.clone());
    there.play(Command::LastRound).unwrap();
    assert_eq!(events_of_receiving(&mut here, &there), [Event::LastRoundCalled]);
    assert_eq!(events_of_receiving(&mut here, &open), [Event::LastRoundCancelled]);
    (0..2).for_each(|_| there.play(Command::Pop(Die::ONE)).unwrap());
    let events = events_of_receiving(&mut here, &there);
    assert_eq!((events[0], events.last()), (Event::LastRoundCalled, Some(&Event::TimeUp)));
}

#[test]
fn an_only_move_is_played_unless_it_sets_the_peg_back_and_passing_is_allowed() {
    for (query, only) in [
        ("position=0,0,0,5/-/0,0,0,1/-+r&dice=3", Some("5-8")),
        ("position=0,0,5,9/-/0,0,0,1/-+r&dice=3", None),
        ("position=0,0,0,12/-/0,0,0,1/-+r&dice=3&rules=start:mine", None),
        ("position=0,0,0,12/-/0,0,0,1/-+r&dice=3&rules=start:mine,mustMove", Some("12-15")),
        ("position=0,0,0,31/-/0,0,0,1/-+r&dice=3&rules=finish:bounce", None),
    ] {
        assert_eq!(popped(query).only_move(), only.map(|mv| mv.parse().unwrap()), "{query}");
    }
}
