use fastrand::Rng;
use pyk_game::{
    Command, Game, MAX_NAME_CHARS, MAX_POPS, RecordError, Refusal, SeatsError, export, import,
};
use pyk_rules::{Colour, Die, ParsePositionError, ParseRulesError};
use serde_json::{Value, json};

use crate::table::{
    begin, finish, normal, play, practice, random_command, random_game, reopened, setup,
    shuffle_seats,
};

fn record() -> Value {
    let mut game = begin(setup("human,-,normal,-", ""));
    play(&mut game, "5 2 6 0-1 3 1-4 2 1");
    serde_json::from_str(&game.to_json()).unwrap()
}

fn altered(changes: Value) -> Result<Game, RecordError> {
    let mut record = record();
    record.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    Game::from_json(&record.to_string())
}

fn imported(text: &str) -> Vec<Game> {
    import(text.as_bytes()).unwrap().map(Result::unwrap).collect()
}

#[test]
fn after_every_command_the_record_gives_the_same_game() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..120 {
        let mut game = random_game(&mut rng);
        for _ in 0..60 {
            shuffle_seats(&mut game, &mut rng);
            let before = game.clone();
            let command = random_command(&game, &mut rng);
            let done = game.apply(command).is_ok();
            assert!(done || game == before, "{command:?} was refused but changed the game");
            match command {
                Command::Undo => assert_eq!(done, before.can_undo()),
                Command::Redo => assert_eq!(done, before.can_redo()),
                Command::PlayOn => assert_eq!(done, before.can_play_on()),
                _ => {}
            }
            assert_eq!(reopened(&game), game);
        }
    }
}

#[test]
fn any_game_travels_in_a_file_and_in_a_link() {
    let mut rng = Rng::with_seed(4);
    let games: Vec<Game> = (0..200).map(|_| random_game(&mut rng)).collect();
    for game in games.chunks(1) {
        assert_eq!(imported(&game[0].to_json()), game);
        assert_eq!(imported(&format!("https://example.org/{}", game[0].to_fragment())), game);
    }
    assert_eq!(imported(&export(&games.iter().map(Game::to_json).collect::<Vec<_>>())), games);
    assert_eq!(imported(&export(&[])), []);
}

#[test]
fn a_usual_games_link_is_under_2000_characters() {
    let mut rng = Rng::with_seed(5);
    let address = "https://a-rather-long-user-name.example.org/pyk/";
    for _ in 0..200 {
        let game = finish(begin(setup("human,normal,normal,normal", "")), &mut rng, normal);
        assert!(address.len() + game.to_fragment().len() < 2_000, "{} pops", game.pops());
    }
}

#[test]
fn every_field_is_required_and_checked() {
    for (name, _) in record().as_object().unwrap() {
        let mut without = record();
        without.as_object_mut().unwrap().remove(name);
        let missing = Game::from_json(&without.to_string()).unwrap_err().to_string();
        let wrong = altered(json!({ name: -1 })).unwrap_err().to_string();
        assert!(missing.contains(name) && wrong.contains(name), "{name}: {missing}; {wrong}");
    }
}

#[test]
fn a_wrong_record_names_its_cause() {
    use RecordError::*;
    assert!(altered(json!({})).is_ok());
    for (changes, error) in [
        (json!({"format": 3, "novelty": true}), Newer(3)),
        (json!({"novelty": true}), UnknownField("novelty".into())),
        (json!({"id": "12"}), BadField("id")),
        (json!({"created": u64::MAX}), BadField("created")),
        (json!({"rules": "fly"}), ParseRulesError::Unknown("fly".into()).into()),
        (json!({"start": "here"}), ParsePositionError::Shape.into()),
        (json!({"seats": "human,easy,normal,-"}), SeatsError::Mismatch(Colour::Blue).into()),
        (json!({"names": ["", "", "a bot's name", ""]}), BadField("names")),
        (json!({"opening": "521"}), BadField("opening")),
        (json!({"opening": "5"}), IllegalPlay(1)),
        (json!({"plays": "fc"}), IllegalPlay(2)),
        (json!({"plays": "F6"}), IllegalPlay(2)),
        (json!({"plays": "A"}), IllegalPlay(1)),
        (json!({"plays": "fż"}), IllegalPlay(2)),
        (json!({"redo": "a"}), BadField("redo")),
        (json!({"dice": "real", "queue": "6"}), BadField("queue")),
        (json!({"dice": "real", "redo": "1"}), BadField("redo")),
    ] {
        assert_eq!(altered(changes.clone()), Err(error), "{changes}");
    }
    assert_eq!(Game::from_json("[]"), Err(NotAGame));
    assert_eq!(Game::from_json("{\"format\":1,"), Err(CutShort));
    assert_eq!(Game::from_json("{\n  format"), Err(NotJson { line: 2, column: 3 }));
}

#[test]
fn a_record_past_a_limit_is_refused_in_a_short_message() {
    let name = |length| json!({"names": ["ż".repeat(length), "", "", ""]});
    assert!(altered(name(MAX_NAME_CHARS)).is_ok());
    assert_eq!(altered(name(MAX_NAME_CHARS + 1)), Err(SeatsError::NameTooLong.into()));
    // No play is legal, so this error shows that none was tried.
    let plays = json!({"plays": "?".repeat(MAX_POPS + 1)});
    assert_eq!(altered(plays), Err(RecordError::TooManyPops));
    assert_eq!(altered(json!({"queue": "1".repeat(MAX_POPS)})), Err(RecordError::TooManyPops));
    let long = "x".repeat(100_000);
    for changes in [json!({"rules": long}), json!({"seats": long}), json!({ long.clone(): 1 })] {
        assert!(altered(changes).unwrap_err().to_string().len() < 200);
    }
}

#[test]
fn the_longest_game_stops_and_still_opens() {
    let mut game = practice("position=0,0,0,0/-/0,0,0,0/-+r");
    for _ in 0..MAX_POPS {
        game.apply(Command::Pop(Die::ONE)).unwrap();
    }
    assert_eq!(game.apply(Command::Pop(Die::ONE)), Err(Refusal::TooManyPops));
    assert_eq!(reopened(&game).pops(), MAX_POPS);
}

#[test]
fn a_field_that_is_given_twice_is_refused() {
    let record =
        include_str!("../fixtures/format-1/finished.json").replacen('{', "{\"plays\":\"\",", 1);
    assert_eq!(Game::from_json(&record), Err(RecordError::BadField("plays")));
}
