use pyk_bot::Level;
use pyk_client::components::board::{Pose, TrailKind};
use pyk_client::components::face::Mood;
use pyk_client::features::play::{Ask, By, Input, Tap};
use pyk_client::features::{results, seat};
use pyk_client::speech::{Line, Purpose};
use pyk_client::{Effect, Key, Sheet, Sound, Storage};
use pyk_game::{DiceSource, GameId, Peg, Seat, Series, Setup};
use pyk_rules::{Colour, Die};

use super::player::*;

#[test]
fn a_whole_game_with_a_reload_an_undo_and_a_second_tab() {
    let mut setup = Setup::default();
    setup.seats[Colour::Yellow] = Seat::Bot(Level::Hard);
    let mut browser = sit_down(setup, 7);
    browser.settle();
    let mut answers = 0;
    while browser.table().hooks.tap != Tap::Results {
        browser.answer();
        assert_eq!(*browser.stored().position(), browser.table().hooks.position, "stored at once");
        browser.settle();
        answers += 1;
        let before = browser.game().clone();
        match answers {
            20 => browser.reload(),
            40 => {
                browser.key(Key::Undo);
                assert!(browser.game().turns().len() < before.turns().len());
                browser.key(Key::Redo);
            }
            60 => {
                let address = browser.tab().fragment().to_owned();
                browser.open_tab(&address);
                assert_eq!(browser.table().ask, Ask::TakeOver);
                browser.send(Input::TakeOver);
            }
            _ => {}
        }
        browser.settle();
        assert_eq!(
            (browser.game().turns(), browser.game().pending()),
            (before.turns(), before.pending())
        );
    }
    assert!(answers > 60 && browser.stored().winner().is_some());
    let end = browser.game().clone();
    browser.switch_to(0);
    assert_eq!((browser.game(), browser.table().hooks.tap), (&end, Tap::Results));
}

#[test]
fn a_peg_hops_hole_by_hole_strikes_and_both_faces_react() {
    let mut browser = practise(&format!("{TWO_MOVES}&dice=3"));
    browser.key(Key::Space);
    browser.send(Input::Pick("12-15".parse().unwrap(), By::Key));
    let mut seen = Vec::new();
    while browser.table().hooks.tap == Tap::Nothing {
        let picture = browser.table().picture;
        let poses = Peg::all().filter_map(|peg| Some(picture.look(peg)?.pose));
        seen.push((
            poses.filter(|&pose| pose != Pose::Still).last().unwrap_or(Pose::Still),
            picture.hit.is_some(),
        ));
        browser.step();
    }
    let hop = |is_odd| (Pose::Hop(is_odd), false);
    assert_eq!(seen[..4], [hop(true), hop(false), hop(true), (Pose::FlyBack, true)]);
    let mood = |colour| browser.card(colour).mood;
    assert_eq!([Colour::Red, Colour::Yellow].map(mood), [Mood::Happy, Mood::Sad]);
    let trails = browser.table().picture.trails;
    assert_eq!((trails.len(), trails[0].kind, trails[0].holes.len()), (1, TrailKind::Trace, 4));
}

#[test]
fn a_useless_pop_shows_the_faces_that_would_have_done_while_the_bots_play() {
    let mut browser = practise("position=28,30,31,32/-/0,0,0,9/-+r&seats=human,-,easy,-&dice=42");
    browser.send(Input::Pop(By::Key));
    while browser.table().turn != Colour::Yellow {
        browser.step();
    }
    assert_eq!(browser.table().picture.cue.unwrap().faces, [Die::ONE]);
    assert_eq!(browser.prompt(), Line::Turn(browser.game().turns()[0].choice));
    browser.settle();
    assert_eq!(browser.table().picture.cue, None);
}

#[test]
fn the_six_that_ends_a_long_wait_gets_its_moment() {
    for (dice, at_last) in [("11111111116", true), ("116", false)] {
        let mut browser = practise(&format!("position=0,0,0,0/-/0,0,0,0/-+r&dice={dice}"));
        dice.chars().for_each(|_| browser.key(Key::Space));
        assert!(matches!(browser.prompt(), Line::Pick { at_last: said, .. } if said == at_last));
        assert_eq!(browser.take_effects().contains(&Effect::Sound(Sound::AtLast)), at_last);
    }
}

#[test]
fn ones_own_pop_is_told_at_once_and_the_bots_turns_as_one_summary() {
    let mut browser =
        practise("position=0,0,0,2/0,0,0,2/0,0,0,0/-+r&seats=human,easy,easy,-&dice=243");
    browser.key(Key::Space);
    browser.heard();
    browser.play("2-4");
    let heard = browser.heard();
    let turn = |index: usize| Line::Turn(browser.game().turns()[index].choice);
    assert_eq!(heard, [vec![turn(0)], vec![turn(1), turn(2), browser.prompt()]]);
}

#[test]
fn undo_is_told_at_once_and_redo_with_all_that_it_replays() {
    let mut browser = practise("position=0,0,5,14/-/0,0,0,1/-+r&seats=human,-,normal,-&dice=2143");
    browser.key(Key::Space);
    browser.key(Key::Digit(Die::ALL[1]));
    let replayed = browser.game().turns().iter().map(|turn| Line::Turn(turn.choice));
    let redone = [Line::Redone].into_iter().chain(replayed).collect();
    for (key, lines) in [(Key::Undo, vec![Line::Undone]), (Key::Redo, redone)] {
        browser.heard();
        browser.send(Input::Key(key));
        assert_eq!(browser.heard()[0], lines);
    }
}

#[test]
fn a_real_die_is_told_what_each_pop_is_for() {
    let mut setup = Setup::default();
    (setup.seats, setup.dice) = ("human,-,easy,-".parse().unwrap(), DiceSource::Real);
    setup.rules = "threeTries".parse().unwrap();
    let mut browser = sit_down(setup, 1);
    browser.settle();
    let purposes = [1, 5, 2, 6].map(|pips| {
        let Line::Pop { purpose, is_real: true, .. } = browser.prompt() else { panic!() };
        browser.key(Key::Digit(Die::new(pips).unwrap()));
        purpose
    });
    let first_try = browser.game().turns()[0].choice;
    assert_eq!(
        purposes,
        [Purpose::Opening, Purpose::Opening, Purpose::Turn, Purpose::Further(first_try)]
    );
}

#[test]
fn once_only_bots_race_on_they_finish_at_once() {
    let mut browser = practise(
        "position=26,30,31,32/0,0,0,20/0,0,9,30/0,0,0,0+r&seats=human,easy,normal,easy&dice=3",
    );
    browser.key(Key::Space);
    browser.play("26-29");
    assert!(browser.take_effects().contains(&Effect::Sound(Sound::Win)));
    browser.send(results::Input::PlayOn);
    assert_eq!((browser.table().hooks.tap, browser.stored().placed().len()), (Tap::Results, 3));
}

#[test]
fn a_bots_win_is_not_cheered() {
    let mut browser = practise("position=0,0,0,0/-/26,30,31,32/-+y&seats=human,-,normal,-&dice=3");
    let effects = browser.take_effects();
    assert!(effects.contains(&Effect::Sound(Sound::GameOver)));
    assert!(!effects.contains(&Effect::Sound(Sound::Win)));
}

#[test]
fn with_a_real_die_undo_goes_back_past_the_bots_that_finished_alone() {
    let mut browser =
        practise("position=26,30,31,32/0,0,0,20/0,0,9,30/-+r&seats=human,easy,easy,-");
    let record = browser.game().to_json().replacen('{', r#"{"dice":"real","#, 1);
    browser.store.set(&format!("game:{}", browser.game().id()), &record).unwrap();
    browser.reload();
    browser.key(Key::Digit(Die::ALL[2]));
    browser.play("26-29");
    browser.send(results::Input::PlayOn);
    assert_eq!(browser.game().placed().len(), 2);
    browser.key(Key::Undo);
    assert!(!browser.game().is_played_on() && browser.game().pops() == 1);
}

#[test]
fn no_seat_changes_on_the_ladder() {
    let seats = "human,-,master,-".parse().unwrap();
    let series = Some(Series::new(GameId::new(9), 2, true));
    let mut browser = sit_down(Setup { seats, series, ..Setup::default() }, 1);
    browser.send(Sheet::Seat(Colour::Yellow));
    browser.send(seat::Input::Sit(Seat::Bot(Level::Gentle)));
    assert_eq!(browser.game().seats().to_string(), "human,-,master,-");
    assert_eq!(browser.card(Colour::Yellow).sheet, None);
}

#[test]
fn the_log_leaves_a_move_with_whoever_made_it() {
    let mut browser = practise(&format!("{TWO_MOVES}&seats=human,-,easy,-&dice=321"));
    browser.key(Key::Space);
    browser.play("5-8");
    browser.send(Sheet::Seat(Colour::Yellow));
    browser.send(seat::Input::Sit(Seat::Person(Default::default())));
    assert!(browser.game().seats()[Colour::Yellow].is_person());
    let log = browser.table().log;
    let movers: Vec<_> = log.iter().map(|line| line.seats[line.colour].kind()).collect();
    assert_eq!(movers, ["easy", "human"]);
}

#[test]
fn a_forced_move_is_told_with_its_pop_as_soon_as_the_die_has_landed() {
    let mut browser = practise("position=0,0,0,5/-/0,0,0,0/-+r&rules=mustMove&dice=3");
    browser.heard();
    browser.key(Key::Space);
    let choices = browser.choices().unwrap();
    assert_eq!(browser.heard()[0][0], Line::Pick { choices, at_last: false });
}

#[test]
fn the_bots_have_played_before_the_picture_shows_it() {
    let mut browser = practise(
        "position=0,0,0,2/0,0,3,5/0,0,0,22/0,0,4,6+r&seats=human,master,human,hard&dice=3632&pace=slow",
    );
    browser.key(Key::Space);
    browser.send(Input::Pick("2-5".parse().unwrap(), By::Key));
    let table = browser.table();
    assert_eq!((table.turn, table.hooks.tap), (Colour::Red, Tap::Nothing));
    assert_eq!((browser.stored().position().turn(), table.hooks.pops), (Colour::Yellow, 3));
}
