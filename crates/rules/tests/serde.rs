//! What serde writes is read back the same, and what could not be is refused.

use std::fmt::Debug;

use pyk_rules::{Choice, Colour, Die, Position, Preset, Step};
use serde::{Serialize, de::DeserializeOwned};

#[track_caller]
fn assert_written_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
}

fn refusal<T: DeserializeOwned + Debug>(json: &str) -> String {
    serde_json::from_str::<T>(json).unwrap_err().to_string()
}

#[test]
fn values_are_written_in_the_notation() {
    let position = Position::parse("0,0,0,5/-/0,0,0,0/- r 6", Preset::Ludo.rules()).unwrap();
    let json = r#"["0,0,0,5/-/0,0,0,0/- r 6","mustMove,start:safe,captureAgain,threeSixes"]"#;
    let choices = position.choices(Die::SIX);
    assert_written_as(Colour::Yellow, r#""y""#);
    assert_written_as(Step::LAST, "32");
    assert_written_as(position, json);
    assert_written_as(choices, &format!("[{json},6]"));
    assert_written_as(choices.get(1).unwrap(), &format!(r#"[{json},6,"5-11"]"#));
}

#[test]
fn invalid_values_are_refused() {
    assert!(refusal::<Colour>(r#""x""#).contains("r, b, y or g"));
    assert!(refusal::<Step>("33").contains("0 to 32"));
    assert!(refusal::<Die>("7").contains("1 to 6"));
    assert!(refusal::<Position>(r#"["0,0,5,5/-/0,0,0,0/- r",""]"#).contains("two pegs"));
    let pass = r#"[["0,0,0,5/-/0,0,0,0/- r","mustMove"],3,"pass"]"#;
    assert!(refusal::<Choice>(pass).contains("mustMove"));
}
