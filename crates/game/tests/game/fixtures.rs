//! Files that were once written must open for ever. Never change them or what is expected of them.

use pyk_bot::Level;
use pyk_game::{Assist, DiceSource, Game, GameId, Phase, Seat, Series, import};
use pyk_rules::Colour::{self, Blue, Green, Red, Yellow};
use serde_json::{Value, json};

use crate::table::{die, known, person, play, reopened};

fn bytes(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn open_all(name: &str) -> Vec<Game> {
    import(&bytes(name)).unwrap().map(Result::unwrap).collect()
}

/// Opens an old game, and checks it against each field of its file that needs no replay.
fn open(name: &str) -> Game {
    let [game] = open_all(name).try_into().unwrap();
    let file: Value = serde_json::from_slice(&bytes(name)).unwrap();
    let names = Colour::ALL.map(|colour| game.first_seats()[colour].name().unwrap_or_default());
    let opening =
        game.opening().map(|o| o.pops().iter().map(ToString::to_string).collect::<String>());
    for (field, value) in [
        ("id", Value::from(game.id().to_string())),
        ("created", game.created().millis().into()),
        ("updated", game.updated().millis().into()),
        ("seats", game.first_seats().to_string().into()),
        ("names", names.into()),
        ("rules", game.rules().to_string().into()),
        ("opening", opening.into()),
        ("dice", game.setup().dice.name().into()),
        ("practice", game.is_practice().into()),
        ("hints", game.used_hints().into()),
        ("undone", game.used_undo().into()),
    ] {
        assert_eq!(file[field], value, "{name}: {field}");
    }
    assert_eq!(game.is_assistance_untold(), game.used_hints() || game.used_undo());
    assert_eq!(game.won_at(), game.winner().map(|_| game.updated()));
    assert_eq!(reopened(&game), game);
    game
}

#[track_caller]
fn assert_at(game: &Game, position: &str, pops: usize) {
    assert_eq!((game.position().to_string().as_str(), game.pops()), (position, pops));
}

#[test]
fn finished_games_open() {
    let game = open("format-1/finished.json");
    assert_at(&game, "29,30,31,32/0,0,31,32/0,1,29,30/0,0,0,11 r", 272);
    assert_eq!(game.phase(), Phase::Over(Red));

    let two_sets = open("format-1/two-sets.json");
    assert_at(&two_sets, "29,30,31,32/0,0,29,31/29,30,31,32/29,30,31,32 y", 280);
    assert_eq!(two_sets.phase(), Phase::Over(Yellow));
}

#[test]
fn a_game_with_moves_taken_back_opens_and_redoes_them() {
    let game = &mut open("format-1/mid-move.json");
    assert_at(game, "0,0,0,4/-/0,0,0,3/- r", 3);
    assert_eq!(game.pending(), Some(die(6)));
    play(game, "redo redo");
    assert_at(game, "0,0,1,8/-/0,0,0,4/- r", 6);
    assert_eq!(game.pending(), Some(die(5)));
}

#[test]
fn an_opening_opens() {
    assert_eq!(open("format-1/opening.json").phase(), Phase::Opening(Green));
}

#[test]
fn a_practice_game_opens_with_its_remaining_pops() {
    let game = &mut open("format-1/practice.json");
    assert_at(game, "0,0,5,26/-/3,4,15,31/- r", 2);
    play(game, "2 5-9 2 4-5 2 9-14");
}

#[test]
fn a_game_with_a_real_die_opens() {
    let game = open("format-1/real-die.json");
    assert_at(&game, "-/0,0,0,1/-/0,0,0,9 b", 5);
    assert_eq!(game.setup().dice, DiceSource::Real);
}

#[test]
fn a_file_of_many_games_and_a_link_open() {
    let games =
        ["format-1/finished.json", "format-1/mid-move.json", "format-1/two-sets.json"].map(open);
    assert_eq!(open_all("format-1/many-games.json"), games);
    assert_eq!(open_all("format-1/link.txt"), games[..1]);
}

#[test]
fn a_game_of_a_series_opens_with_its_places_and_its_stand_in() {
    let game = open("format-2/places.json");
    assert_at(&game, "29,30,31,32/-/27,30,31,32/- r", 315);
    assert_eq!((game.phase(), game.placed()), (Phase::Over(Blue), vec![Blue, Green, Red]));
    let (jan, bot) = (&person("Jan"), &Seat::Bot(Level::Normal));
    assert_eq!([39, 40, 89, 90].map(|turn| game.seat_at(turn, Yellow)), [jan, bot, bot, jan]);
    let series = Series::new(GameId::new(0x5b1e_77c0_4a9d_3f28), 2, false);
    assert_eq!(game.setup().series, Some(series));
}

#[test]
fn a_game_that_was_taken_back_past_its_win_opens_and_redoes_it() {
    let game = &mut open("format-2/undone.json");
    assert_eq!((game.winner(), &game.seats()[Blue]), (None, &person("Ola")));
    play(game, "redo");
    assert_at(game, "-/27,30,31,32/0,0,0,5/- b", 3);
    assert_eq!((game.winner(), game.seat_at(1, Blue)), (Some(Red), &Seat::Bot(Level::Normal)));
}

#[test]
fn a_file_with_extras_and_a_link_with_a_checksum_open() {
    let games =
        ["format-2/places.json", "format-1/mid-move.json", "format-2/undone.json"].map(open);
    assert_eq!(open_all("format-2/many-games.json"), games);
    assert_eq!(open_all("format-2/link.txt"), games[..1]);
    let file = import(&bytes("format-2/many-games.json")).unwrap();
    let extras: Value = serde_json::from_str(file.extras().unwrap()).unwrap();
    assert_eq!(extras, json!({"note": {"text": "Święta", "count": 3}}));
}

#[test]
fn a_copy_opens_with_its_people_their_help_and_its_last_round() {
    let [game] = open_all("format-3/last-round.json").try_into().unwrap();
    assert_at(&game, "0,7,31,32/-/0,4,31,32/- r", 4);
    assert_eq!((game.phase(), game.is_time_up()), (Phase::Over(Red), true));
    assert_eq!(
        [game.id(), game.original()],
        [0x93c4_85ca_e85a_c202, 0x93c4_85ca_e85a_c201].map(GameId::new)
    );
    assert_eq!(game.won_at().map(|won| won.millis()), Some(1_766_698_900_000));
    assert_eq!(game.seats()[Red].person(), Some(&known(0x5b1e_77c0_4a9d_3f28, "Żaneta")));
    assert_eq!(game.seat_at(1, Yellow), &Seat::Bot(Level::Normal));
    assert_eq!(game.seat_at(3, Yellow).person(), Some(&known(7, "Zoë")));
    let assists = [0, 1, 2, 3].map(|turn| game.assist(turn));
    assert_eq!(assists, [Some(Assist::Aided), None, Some(Assist::Automatic), None]);
    assert_eq!(game.to_json().as_bytes(), bytes("format-3/last-round.json").trim_ascii());
}

#[test]
fn an_old_game_opens_as_format_3_wrote_it_and_so_do_a_file_and_a_link() {
    let [untold, copy] =
        ["untold", "last-round"].map(|name| open_all(&format!("format-3/{name}.json")).remove(0));
    assert!(untold.is_assistance_untold() && untold == open("format-1/mid-move.json"));
    assert_eq!(open_all("format-3/many-games.json"), [untold, copy.clone()]);
    assert_eq!(open_all("format-3/link.txt"), [copy]);
}
