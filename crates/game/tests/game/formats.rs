use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use pyk_game::{Game, GameId, ImportError, RecordError, Series, export, import};
use pyk_rules::Colour::Red;
use serde_json::{Value, json};

use crate::table::{begin, person, play, setup};

/// A game of a series, in which someone has taken over red.
fn game(name: &str) -> Game {
    let mut setup = setup("human,-,hard,-", "");
    setup.series = Some(Series::new(GameId::new(7), 3, true));
    let mut game = begin(setup);
    play(&mut game, "5 2 6 0-1 3 1-4");
    game.change_seat(Red, person(name)).unwrap();
    game
}

fn read(text: &str) -> Result<Vec<Game>, ImportError> {
    Ok(import(text.as_bytes())?.collect::<Result<_, _>>()?)
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn an_old_record_is_checked_against_its_own_format() {
    use RecordError::{BadField, MissingField, UnknownField};
    let read = |field: &str, value: Value| {
        let mut record = json(include_str!("../fixtures/format-1/finished.json"));
        record[field] = value;
        record.as_object_mut().unwrap().retain(|_, value| !value.is_null());
        Game::from_json(&record.to_string())
    };
    for field in ["pace", "autoMove"] {
        assert_eq!(read(field, json!("warp")), Err(BadField(field.into())));
        assert_eq!(read(field, Value::Null), Err(MissingField(field.into())));
    }
    for (field, value) in [("changes", json!([])), ("won", json!(5)), ("aided", json!("gA"))] {
        assert_eq!(read(field, value), Err(UnknownField(field.into())));
    }
}

#[test]
fn a_series_and_changes_of_seat_are_checked() {
    let record = json(&game("Jan").to_json());
    let series = |id, wins| json!({"id": id, "winsNeeded": wins, "ladder": true});
    let change = |turn, colour, seat, name| json!({"turn": turn, "colour": colour, "seat": seat, "name": name});
    for (path, value) in [
        ("series.id", series("7", 3)),
        ("series.winsNeeded", series("0000000000000007", 256)),
        ("changes", json!([change(3, "r", "easy", "")])),
        ("changes", json!([change(1, "b", "easy", "")])),
        ("changes", json!([change(1, "r", "-", "")])),
        ("changes", json!([change(1, "r", "easy", "a bot's name")])),
        ("changes", json!([change(2, "r", "easy", ""), change(1, "y", "easy", "")])),
    ] {
        let mut wrong = record.clone();
        wrong[path.split('.').next().unwrap()] = value;
        assert_eq!(Game::from_json(&wrong.to_string()), Err(RecordError::BadField(path.into())));
    }
}

#[test]
fn a_link_with_any_character_changed_or_dropped_is_refused() {
    const CODE: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    // Names of three lengths end the code in each of its three ways.
    for (name, replacements) in [("J", CODE), ("Ja", "Ax"), ("Jan", "gy")] {
        let link = game(name).to_fragment();
        assert_eq!(read(&format!("({link}Sent from my phone")), Ok(vec![game(name)]));
        for at in "#game=".len()..link.len() {
            let (before, after) = (&link[..at], &link[at + 1..]);
            assert_eq!(read(before), Err(ImportError::DamagedLink));
            for changed in replacements.chars().chain([' ']).map(|c| format!("{before}{c}{after}"))
            {
                assert!(changed == link || read(&changed).is_err(), "{changed}");
            }
        }
    }
}

#[test]
fn a_link_needs_its_checksum_unless_it_is_from_a_newer_version() {
    let bare = |record: String| read(&format!("#game={}", URL_SAFE_NO_PAD.encode(record)));
    let record = game("Jan").to_json();
    assert_eq!(
        bare(record.replace("\"format\":3", "\"format\":4")),
        Err(RecordError::Newer(4).into())
    );
    assert_eq!(bare(record), Err(ImportError::DamagedLink));
    let old = |file: &str| bare(file.trim().to_owned()).map(|games| games.len());
    assert_eq!(
        old(include_str!("../fixtures/format-2/places.json")),
        Err(ImportError::DamagedLink)
    );
    assert_eq!(old(include_str!("../fixtures/format-1/finished.json")), Ok(1));
}

#[test]
fn extras_travel_beside_the_games() {
    let game = begin(setup("human,easy,-,-", ""));
    let extras = r#"{"people": [{"name": "Żaneta}\"", "rating": -0.5}], "puzzles": null}"#;
    for games in [vec![], vec![game]] {
        let records: Vec<String> = games.iter().map(Game::to_json).collect();
        for extras in [Some(extras), None] {
            let file = export(&records, extras);
            assert_eq!(import(file.as_bytes()).unwrap().extras(), extras);
            assert_eq!(read(&file).as_ref(), Ok(&games));
        }
    }
    let file = |format, extras| {
        read(&json!({"format": format, "games": [], "extras": extras}).to_string())
    };
    assert_eq!(file(2, json!([])), Err(RecordError::BadField("extras".into()).into()));
    assert_eq!(file(1, json!({})), Err(RecordError::UnknownField("extras".into()).into()));
}
