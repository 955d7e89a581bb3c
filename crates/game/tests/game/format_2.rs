use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use pyk_game::{
    Extras, Game, GameId, ImportError, RecordError, Series, export, export_with, import,
};
use pyk_rules::Colour::Red;
use serde_json::{Value, json};

use crate::table::{begin, person, play, reopened, setup};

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
fn only_what_is_new_needs_format_2() {
    let all_of_format_1 = "teams,mustMove,mustCapture,enterOnOne,threeTries,noJumpInFinish,\
        headStart,start:safe,finish:bounce";
    for (seats, rules, format) in [
        ("human,easy,normal,master", all_of_format_1, 1),
        ("human,human,-,-", "start:mine,finish:generous", 1),
        ("human,gentle,-,-", "", 2),
        ("human,hard,-,-", "", 2),
        ("human,easy,-,-", "mustEnter", 2),
        ("human,easy,-,-", "clearStart", 2),
        ("human,easy,-,-", "captureAgain", 2),
        ("human,easy,-,-", "threeSixes", 2),
    ] {
        let game = begin(setup(seats, rules));
        let record = json(&game.to_json());
        assert_eq!((game.format(), &record["format"]), (format, &json!(format)), "{seats} {rules}");
        assert_eq!(record.get("changes").is_some(), format == 2);
        assert_eq!(json(&export(&[game.to_json()]))["format"], format);
        assert_eq!(reopened(&game), game);
    }
}

#[test]
fn the_new_fields_are_required_and_checked() {
    use RecordError::{BadField, MissingField, UnknownField};
    let record = json(&game("Jan").to_json());
    let change = |turn, colour, seat, name| json!({"turn": turn, "colour": colour, "seat": seat, "name": name});
    for (field, value) in [
        ("series", json!({"id": "7", "winsNeeded": 3, "ladder": true})),
        ("series", json!({"id": "0000000000000007", "winsNeeded": 256, "ladder": true})),
        ("series", json!({"id": "0000000000000007", "winsNeeded": 3, "ladder": true, "new": 1})),
        ("changes", json!([change(3, "r", "easy", "")])),
        ("changes", json!([change(1, "b", "easy", "")])),
        ("changes", json!([change(1, "r", "-", "")])),
        ("changes", json!([change(1, "r", "easy", "a bot's name")])),
        ("changes", json!([change(2, "r", "easy", ""), change(1, "y", "easy", "")])),
    ] {
        let mut wrong = record.clone();
        wrong[field] = value;
        assert_eq!(Game::from_json(&wrong.to_string()), Err(BadField(field)), "{wrong}");
        wrong.as_object_mut().unwrap().remove(field);
        assert_eq!(Game::from_json(&wrong.to_string()), Err(MissingField(field)));
    }
    let as_format_1 = game("Jan").to_json().replace("\"format\":2", "\"format\":1");
    assert_eq!(Game::from_json(&as_format_1), Err(UnknownField("changes".into())));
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
        bare(record.replace("\"format\":2", "\"format\":3")),
        Err(RecordError::Newer(3).into())
    );
    assert_eq!(bare(record), Err(ImportError::DamagedLink));
}

#[test]
fn extras_travel_beside_the_games() {
    let game = begin(setup("human,easy,-,-", ""));
    let extras = json!({"people": [{"name": "Żaneta}\"", "rating": -0.5}], "puzzles": null});
    let extras: &Extras = extras.as_object().unwrap();
    for games in [vec![], vec![game]] {
        let records: Vec<String> = games.iter().map(Game::to_json).collect();
        let file = export_with(&records, extras);
        assert_eq!(json(&file)["format"], 2);
        assert_eq!(import(file.as_bytes()).unwrap().extras(), extras);
        assert_eq!(read(&file), Ok(games));
        assert!(import(export(&records).as_bytes()).unwrap().extras().is_empty());
    }
    let file = |format, extras| {
        read(&json!({"format": format, "games": [], "extras": extras}).to_string())
    };
    assert_eq!(file(2, json!([])), Err(RecordError::BadField("extras").into()));
    assert_eq!(file(1, json!({})), Err(RecordError::UnknownField("extras".into()).into()));
}
