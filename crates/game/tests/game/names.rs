use pyk_game::Name;

use crate::table::person;

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

#[test]
fn one_persons_name_has_one_key_however_it_is_typed() {
    for ways in [
        &["Ola", "ola ", " OLA\u{A0}", "\u{202E}Ola", "O\u{200B}la\u{FEFF}", "\u{2068}Ola\u{2069}"]
            [..],
        &["Ola Maria", "ola   maria", "Ola\tMaria\r\n", "Ola \u{200B} Maria"],
        &["Żaneta", "Z\u{307}aneta", "ŻANETA"],
        &["Nguyễn", "Nguye\u{302}\u{303}n"],
        &["Νίκος", "ΝΊΚΟΣ"],
        &["Strauß", "STRAUSS"],
        &["민수", "\u{1106}\u{1175}\u{11AB}\u{1109}\u{116E}"],
    ] {
        assert!(ways.iter().all(|way| name(way).key() == name(ways[0]).key()), "{ways:?}");
    }
}

#[test]
fn different_names_keep_different_keys() {
    for [one, other] in
        [["Ola", "Ala"], ["Łucja", "Lucja"], ["Żaneta", "Zaneta"], ["Jo Ann", "Joann"]]
    {
        assert_ne!(name(one).key(), name(other).key());
    }
}

#[test]
fn an_invisible_name_is_no_name() {
    for text in ["", " ", "\u{200B}", "\u{202E} \u{2066}", "\u{3164}", "\u{2800}", "\u{301}", "\0"]
    {
        assert_eq!([name(text).shown(), name(text).key()], ["", ""], "{text:?}");
        assert_eq!(person(text).name(), None, "{text:?}");
    }
}

#[test]
fn a_shown_name_cannot_turn_round_or_pile_up() {
    assert_eq!(name("\u{202E}Ola\u{200F}\n Maria ").shown(), "Ola Maria");
    assert_eq!(
        name(&format!("Ola{}", "\u{301}\u{200D}".repeat(90))).shown().matches('\u{301}').count(),
        3
    );
    assert_eq!(name("\u{301}\u{301}Ola").shown(), "Ola");
}

#[test]
fn real_names_are_shown_as_typed() {
    let england = "🏴\u{E0067}\u{E0062}\u{E0065}\u{E006E}\u{E0067}\u{E007F}";
    for text in
        ["Żaneta", "李明", "שָׁלוֹם", "علی\u{200C}رضا", "น้ำผึ้ง", "लक्ष्मी", "👩‍👧", "❤️", england, "<b>"]
    {
        assert_eq!(name(text).shown(), text);
    }
}
