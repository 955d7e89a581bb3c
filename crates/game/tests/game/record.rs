use fastrand::Rng;
use pyk_game::{
    Command, Game, MAX_NAME_CHARS, MAX_POPS, MAX_RECORD_BYTES, MAX_SEAT_CHANGES, Phase,
    RecordError, Refusal, Seat, SeatsError, export, import,
};
use pyk_rules::{Colour, Die, ParsePositionError, ParseRulesError};
use serde_json::{Value, json};

use crate::table::{
    at, begin, known, normal, play, practice, random_command, random_die, random_game, reopened,
    setup, shuffle_seats,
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

fn bad(field: &str) -> RecordError {
    RecordError::BadField(field.into())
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
                Command::LastRound => assert_eq!(done, before.can_call_last_round()),
                Command::CancelLastRound => assert_eq!(done, before.is_last_round()),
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
    assert_eq!(
        imported(&export(&games.iter().map(Game::to_json).collect::<Vec<_>>(), None)),
        games
    );
    assert_eq!(imported(&export(&[], None)), []);
}

#[test]
fn a_link_with_four_people_and_much_help_is_under_2000_characters() {
    let mut rng = Rng::with_seed(5);
    let address = "https://a-rather-long-user-name.example.org/pyk/";
    for _ in 0..200 {
        let mut setup = setup("human,human,human,human", "");
        setup.seats.0 = [(1, "Żaneta"), (2, "Олександра"), (3, "Tata"), (4, "Babcia Łucja")]
            .map(|(id, name)| Seat::Person(known(id, name)));
        let mut game = begin(setup);
        while !game.is_over() {
            let command = match game.phase() {
                Phase::Move(choices) if rng.bool() => Command::AutomaticMove(normal(&choices).mv()),
                Phase::Move(_) if rng.bool() => Command::Hint,
                Phase::Move(choices) => Command::Move(normal(&choices).mv()),
                _ => Command::Pop(random_die(&mut rng)),
            };
            game.apply(command).unwrap();
        }
        game.touch(at(1_766_622_800_000));
        assert!(address.len() + game.to_fragment().len() < 2_000, "{} pops", game.pops());
    }
}

#[test]
fn a_record_is_in_latin_1_and_says_nothing_needless() {
    let mut setup = setup("human,-,normal,-", "");
    assert_eq!(
        begin(setup.clone()).to_json(),
        r#"{"format":3,"id":"0123456789abcdef","created":1766620800000,"updated":1766620800000,"#
            .to_owned()
            + r#""seats":"human,-,normal,-","start":"0,0,0,0/-/0,0,0,0/- r","opening":"","plays":""}"#
    );
    setup.seats.0[0] = Seat::Person(known(2, "ëŻ😀"));
    let person = r#""names":["ë\u017b\ud83d\ude00","","",""],"people":[{"id":"0000000000000002","face":"rabbit","little":true},{},{},{}]"#;
    assert!(begin(setup).to_json().contains(person));
}

#[test]
fn a_field_without_a_default_is_required_and_every_field_is_checked() {
    for name in ["id", "created", "updated", "seats", "start", "plays"] {
        let mut without = record();
        without.as_object_mut().unwrap().remove(name);
        assert_eq!(
            Game::from_json(&without.to_string()),
            Err(RecordError::MissingField(name.into()))
        );
    }
    let fields = "format id original created updated won seats names people rules start opening plays \
        queue redo dice practice held hints undone untold aided automatic changes series";
    for name in fields.split(' ') {
        assert_eq!(altered(json!({ name: -1 })), Err(bad(name)));
    }
}

#[test]
fn a_wrong_record_names_its_cause() {
    use RecordError::*;
    assert!(altered(json!({})).is_ok());
    for (changes, error) in [
        (json!({"format": 4, "novelty": true}), Newer(4)),
        (json!({"novelty": true}), UnknownField("novelty".into())),
        (json!({"id": "12"}), bad("id")),
        (json!({"created": u64::MAX}), bad("created")),
        (json!({"rules": "fly"}), ParseRulesError::Unknown("fly".into()).into()),
        (json!({"start": "here"}), ParsePositionError::Shape.into()),
        (json!({"seats": "human,easy,normal,-"}), SeatsError::Mismatch(Colour::Blue).into()),
        (json!({"names": ["", "", "a bot's name", ""]}), bad("names")),
        (json!({"people": [{}, {}, {"little": true}, {}]}), bad("people")),
        (json!({"people": [{"face": "yeti"}, {}, {}, {}]}), bad("people[0].face")),
        (json!({"people": [{"age": 4}, {}, {}, {}]}), UnknownField("people[0].age".into())),
        (
            json!({"changes": [{"turn": 0, "seat": "easy"}]}),
            MissingField("changes[0].colour".into()),
        ),
        (json!({"pace": "fast"}), UnknownField("pace".into())),
        (json!({"names": ["", "", "", "", ""]}), bad("names")),
        (json!({"won": 5}), bad("won")),
        (json!({"aided": "?"}), bad("aided")),
        (json!({"plays": "!!"}), IllegalPlay(1)),
        (json!({"plays": "F!"}), IllegalPlay(2)),
        (json!({"plays": "!111"}), IllegalPlay(3)),
        (json!({"opening": "521"}), bad("opening")),
        (json!({"opening": "5"}), IllegalPlay(1)),
        (json!({"plays": "fc"}), IllegalPlay(2)),
        (json!({"plays": "F6"}), IllegalPlay(2)),
        (json!({"plays": "A"}), IllegalPlay(1)),
        (json!({"plays": "fż"}), IllegalPlay(2)),
        (json!({"redo": "a"}), bad("redo")),
        (json!({"dice": "real", "queue": "6"}), bad("queue")),
        (json!({"dice": "real", "redo": "1"}), bad("redo")),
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
    let plays = json!({"plays": "?".repeat(2 * MAX_POPS)});
    assert_eq!(altered(plays), Err(RecordError::TooManyPops));
    assert_eq!(altered(json!({"queue": "1".repeat(MAX_POPS)})), Err(RecordError::TooManyPops));
    assert_eq!(altered(json!({"plays": "1".repeat(MAX_POPS + 1)})), Err(RecordError::TooManyPops));
    let changes = vec![json!({"turn": 0, "colour": "r", "seat": "easy"}); MAX_SEAT_CHANGES + 1];
    let refusal = altered(json!({ "changes": changes })).unwrap_err();
    assert_eq!(refusal.to_string(), "a game may have at most 1000 changes of seat");
    assert_eq!(altered(json!({"rules": " ".repeat(MAX_RECORD_BYTES)})), Err(RecordError::TooLarge));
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
    assert_eq!(Game::from_json(&record), Err(bad("plays")));
}
