//! Files that were once written must open for ever. Never change them or what is expected of them.

use pyk_game::{DiceSource, Game, Pace, Phase, import};
use pyk_rules::Colour::{self, Green, Red, Yellow};
use serde_json::Value;

use crate::table::{die, play, reopened};

fn bytes(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/format-1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn open_all(name: &str) -> Vec<Game> {
    import(&bytes(name)).unwrap().map(Result::unwrap).collect()
}

/// Opens a game, and checks it against each field of its file that needs no replay.
fn open(name: &str) -> Game {
    let [game] = open_all(name).try_into().unwrap();
    let file: Value = serde_json::from_slice(&bytes(name)).unwrap();
    let names = Colour::ALL.map(|colour| game.seats()[colour].name().unwrap_or_default());
    let opening =
        game.opening().map(|o| o.pops().iter().map(ToString::to_string).collect::<String>());
    for (field, value) in [
        ("id", Value::from(game.id().to_string())),
        ("created", game.created().millis().into()),
        ("updated", game.updated().millis().into()),
        ("seats", game.seats().to_string().into()),
        ("names", names.into()),
        ("rules", game.rules().to_string().into()),
        ("opening", opening.into()),
        ("dice", game.setup().dice.name().into()),
        ("pace", game.setup().pace.name().into()),
        ("practice", game.is_practice().into()),
        ("autoMove", game.setup().auto_move.into()),
        ("hints", game.used_hints().into()),
        ("undone", game.used_undo().into()),
    ] {
        assert_eq!(file[field], value, "{name}: {field}");
    }
    assert_eq!(reopened(&game), game);
    game
}

#[track_caller]
fn assert_at(game: &Game, position: &str, pops: usize) {
    assert_eq!((game.position().to_string().as_str(), game.pops()), (position, pops));
}

#[test]
fn finished_games_open() {
    let game = open("finished.json");
    assert_at(&game, "29,30,31,32/0,0,31,32/0,1,29,30/0,0,0,11 r", 272);
    assert_eq!(game.phase(), Phase::Over(Red));

    let two_sets = open("two-sets.json");
    assert_at(&two_sets, "29,30,31,32/0,0,29,31/29,30,31,32/29,30,31,32 y", 280);
    assert_eq!(two_sets.phase(), Phase::Over(Yellow));
}

#[test]
fn a_game_with_moves_taken_back_opens_and_redoes_them() {
    let game = &mut open("mid-move.json");
    assert_at(game, "0,0,0,4/-/0,0,0,3/- r", 3);
    assert_eq!((game.pending(), game.setup().pace), (Some(die(6)), Pace::Fast));
    play(game, "redo redo");
    assert_at(game, "0,0,1,8/-/0,0,0,4/- r", 6);
    assert_eq!(game.pending(), Some(die(5)));
}

#[test]
fn an_opening_opens() {
    assert_eq!(open("opening.json").phase(), Phase::Opening(Green));
}

#[test]
fn a_practice_game_opens_with_its_remaining_pops() {
    let game = &mut open("practice.json");
    assert_at(game, "0,0,5,26/-/3,4,15,31/- r", 2);
    play(game, "2 5-9 2 4-5 2 9-14");
}

#[test]
fn a_game_with_a_real_die_opens() {
    let game = open("real-die.json");
    assert_at(&game, "-/0,0,0,1/-/0,0,0,9 b", 5);
    assert_eq!(game.setup().dice, DiceSource::Real);
}

#[test]
fn a_file_of_many_games_and_a_link_open() {
    let games = ["finished.json", "mid-move.json", "two-sets.json"].map(open);
    assert_eq!(open_all("many-games.json"), games);
    assert_eq!(open_all("link.txt"), games[..1]);
}
