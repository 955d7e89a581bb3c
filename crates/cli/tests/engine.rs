//! `pyk engine`, as another program would drive it.

mod common;

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Write};

use common::{pyk_with_input, spawn};
use serde_json::{Value, json};

const DUEL: &str = "0,0,5,12/-/0,0,0,1/- r";
const WON: &str = "29,30,31,32/-/0,0,0,1/- r";

fn answers(input: &[u8]) -> Vec<Value> {
    let run = pyk_with_input(&["engine"], input);
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn ask_all(requests: &[Value]) -> Vec<Value> {
    let answers = answers(requests.iter().map(|r| format!("{r}\n")).collect::<String>().as_bytes());
    assert_eq!(answers.len(), requests.len());
    answers
}

fn ask(request: Value) -> Value {
    ask_all(&[request]).remove(0)
}

#[test]
fn moves_agree_with_the_reference() {
    let lines = include_str!("../../rules/tests/data/moves-house.jsonl").lines();
    let lines = lines.chain(include_str!("../../rules/tests/data/moves-leaflet.jsonl").lines());
    let lines = lines.chain(include_str!("../../rules/tests/data/moves-family.jsonl").lines());
    let cases: Vec<Value> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    let request = |case: &Value| {
        let (position, die, rules) = (&case["position"], &case["die"], &case["rules"]);
        json!({"ask": "moves", "position": position, "die": die, "rules": rules})
    };
    for (case, answer) in cases.iter().zip(ask_all(&cases.iter().map(request).collect::<Vec<_>>()))
    {
        assert_eq!(answer, json!({"moves": case["moves"]}), "{case}");
    }
}

#[test]
fn a_plain_capture_is_taken_from_normal_up_and_spared_by_gentle() {
    for (level, mv) in [("gentle", "5-8"), ("normal", "9-12"), ("hard", "9-12"), ("master", "9-12")]
    {
        let position = "0,0,5,9/-/0,0,0,26/- r";
        let answer = ask(json!({"ask": "choose", "level": level, "position": position, "die": 3}));
        assert_eq!(answer, json!({"move": mv}), "{level}");
    }
}

#[test]
fn a_seed_fixes_the_choice_of_easy() {
    let moves_for = |seeds: Vec<Value>| -> HashSet<String> {
        let easy = |seed| json!({"ask": "choose", "level": "easy", "position": DUEL, "die": 6, "seed": seed});
        let answers = ask_all(&seeds.into_iter().map(easy).collect::<Vec<_>>());
        answers.iter().map(|answer| answer["move"].as_str().unwrap().to_owned()).collect()
    };
    assert_eq!(moves_for(vec![json!(7); 100]).len(), 1);
    assert_eq!(moves_for((-50..50).map(Value::from).collect()).len(), 3);
    assert_eq!(moves_for(vec![Value::Null; 100]).len(), 3);
}

#[test]
fn chances_name_the_colours_that_play() {
    let answer = ask(json!({"ask": "chances", "position": "0,0,0,0/-/0,0,0,0/- r"}));
    let chances = answer["chances"].as_object().unwrap();
    assert_eq!(chances.keys().collect::<Vec<_>>(), ["r", "y"]);
    let [red, yellow] = ["r", "y"].map(|colour| chances[colour].as_f64().unwrap());
    assert!((red - 0.5076).abs() < 0.01 && (red + yellow - 1.0).abs() < 1e-5, "{answer}");

    let position = "0,29,30,31/0,0,0,0/0,30,31,32/0,0,0,2 b";
    let answer = ask(json!({"ask": "chances", "position": position, "rules": {"teams": true}}));
    let [r, b, y, g] = ["r", "b", "y", "g"].map(|c| answer["chances"][c].as_f64().unwrap());
    assert!(r == y && b == g && r > 0.7 && (r + b - 1.0).abs() < 1e-5, "{answer}");
}

#[test]
fn two_pegs_changes_no_answer() {
    for question in ["moves", "choose", "chances"] {
        let position = "3,20,31,32/-/0,9,31,32/- r";
        let mut request =
            json!({"ask": question, "level": "master", "position": position, "die": 3});
        let plain = ask(request.clone());
        request["rules"] = json!({"twoPegs": true});
        assert_eq!((plain.get("error"), &ask(request)), (None, &plain));
    }
}

#[test]
fn a_won_position_has_no_moves_and_sure_chances() {
    assert_eq!(ask(json!({"ask": "moves", "position": WON, "die": 1})), json!({"moves": {}}));
    let sure = json!({"chances": {"r": 1.0, "y": 0.0}});
    assert_eq!(ask(json!({"ask": "chances", "position": WON})), sure);
}

#[test]
fn a_bad_field_is_named() {
    let cases = [
        ("ask", json!(null), "no \"ask\""),
        ("ask", json!("dance"), "moves, choose or chances"),
        ("ask", json!(1), "\"ask\" must be a string"),
        ("level", json!(null), "no \"level\""),
        ("level", json!("god"), "no bot level \"god\""),
        ("position", json!(null), "no \"position\""),
        ("position", json!([]), "\"position\" must be a string"),
        ("position", json!("0,0,5,5/-/0,0,0,0/- r"), "two pegs"),
        ("position", json!(WON), "the game is over"),
        ("die", json!(null), "no \"die\""),
        ("die", json!(0), "from 1 to 6, not 0"),
        ("die", json!(259), "from 1 to 6, not 259"),
        ("die", json!(2.5), "from 1 to 6, not 2.5"),
        ("die", json!("3"), "from 1 to 6, not \"3\""),
        ("seed", json!("x"), "\"seed\" must be"),
        ("rules", json!("mustMove"), "\"rules\" must be an object"),
        ("rules", json!({"fly": false}), "no rule \"fly\""),
        ("rules", json!({"mustMove": 1}), "is true or false, not 1"),
        ("rules", json!({"start": true}), "is \"safe\", \"mine\" or false"),
        ("rules", json!({"teams": true}), "needs all four colours"),
    ];
    let good = json!({"ask": "choose", "level": "easy", "position": DUEL, "die": 3});
    let requests = cases.clone().map(|(field, value, _)| {
        let mut request = good.clone();
        request[field] = value;
        request
    });
    for ((_, _, cause), answer) in cases.iter().zip(ask_all(&requests)) {
        assert!(answer["error"].as_str().is_some_and(|e| e.contains(cause)), "{cause}: {answer}");
    }
}

#[test]
fn an_error_quotes_little_of_a_long_field() {
    for long in ["ż".repeat(30_000), "a b\n".repeat(10_000)] {
        let cases = [
            ("ask", json!(long), "moves, choose or chances"),
            ("level", json!(long), "no bot level"),
            ("position", json!([long]), "must be a string"),
            ("position", json!(format!("0,0,0,0/-/0,0,0,0/- {long}")), "invalid position"),
            ("die", json!(long), "from 1 to 6"),
            ("seed", json!(long), "\"seed\" must be"),
            ("rules", json!(long), "must be an object"),
            ("rules", json!({&long: true}), "the rules are teams"),
            ("rules", json!({"start": long}), "or false"),
        ];
        for (field, value, cause) in cases {
            let mut request = json!({"ask": "choose", "level": "easy", "position": DUEL, "die": 3});
            request[field] = value;
            let answer = ask(request);
            let error = answer["error"].as_str().unwrap();
            assert!(error.contains(cause) && error.chars().count() <= 400, "{field}: {error}");
        }
    }
}

#[test]
fn json_may_be_nested_as_deep_as_the_refusal_says() {
    let nested = |levels: usize| {
        let note = "[".repeat(levels - 1) + &"]".repeat(levels - 1);
        format!(r#"{{"ask":"moves","position":"{WON}","die":1,"note":{note}}}"#)
    };
    let refusal = json!({"error": "the JSON is nested more than 127 levels deep"});
    assert_eq!(answers(nested(127).as_bytes()), [json!({"moves": {}})]);
    assert_eq!(answers(nested(128).as_bytes()), [refusal]);
}

#[test]
fn the_engine_goes_on_after_any_line() {
    let good = json!({"ask": "choose", "level": "normal", "position": DUEL, "die": 3}).to_string();
    let cases: [(&[u8], &str); 8] = [
        (b"", "empty"),
        (b"{\"ask\":", "not JSON"),
        (b"\xff\xfe{\0", "not UTF-8"),
        (b"[1]", "a JSON object"),
        (&[b'['; 5000], "nested more than 127 levels"),
        (&[b'x'; 65_536], "not JSON"),
        (&[b'x'; 65_537], "longer than"),
        (&[b'x'; 300_000], "longer than"),
    ];
    for (line, cause) in cases {
        // The good line comes as from Windows, and without a final line feed.
        let answers = answers(&[line, b"\n\xef\xbb\xbf", good.as_bytes(), b"\r"].concat());
        assert!(answers[0]["error"].as_str().unwrap().contains(cause), "{}", answers[0]);
        assert_eq!(answers[1..], [json!({"move": "12-15"})]);
    }
}

#[test]
fn answers_come_at_once_and_a_closed_pipe_ends_quietly() {
    let mut engine = spawn(&["engine"]);
    let mut input = engine.stdin.take().unwrap();
    let mut output = BufReader::new(engine.stdout.take().unwrap());
    let request = format!("{}\n", json!({"ask": "moves", "position": WON, "die": 1}));
    input.write_all(request.as_bytes()).unwrap();
    let mut answer = String::new();
    output.read_line(&mut answer).unwrap();
    assert_eq!(answer, "{\"moves\":{}}\n");

    drop(output);
    while input.write_all(request.as_bytes()).is_ok() {}
    let end = engine.wait_with_output().unwrap();
    assert_eq!((end.status.code(), end.stderr), (Some(0), Vec::new()));
}
