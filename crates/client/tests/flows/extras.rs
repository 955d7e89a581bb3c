//! People, rules and the rest that travels in Export all beside the games.

use pyk_client::data::progress::TooMuch;
use pyk_client::features::import::Input;
use pyk_client::testing::Browser;
use pyk_client::{ImportReport, Notice, StoreFault};
use pyk_game::{Animal, ImportError, PersonId, export};
use pyk_rules::Rules;
use serde_json::{Value, json};

use crate::records::won;
use crate::visitor::{Visitor, open, stocked, unheard};

fn import(browser: &mut Browser, extras: Value) -> ImportReport {
    browser.import(&export(&[], Some(&extras.to_string())))
}

fn member(name: &str, former: &[String], changed: u64) -> Value {
    let names = former.iter().map(String::as_str).chain([name]);
    let names: Vec<_> = names.map(|name| json!({ "name": name, "since": 0 })).collect();
    json!({ "name": name, "names": names, "face": "owl", "changed": changed })
}

fn people(members: impl IntoIterator<Item = Value>) -> Value {
    json!({ "people": { "people": Vec::from_iter(members) } })
}

fn names(browser: &Browser) -> Vec<String> {
    let typed = browser.data().people.all().filter(|member| !member.is_ready_made());
    typed.map(|member| member.name().shown()).collect()
}

fn first_id(name: &str) -> PersonId {
    PersonId::of_first_name(name, 0)
}

#[test]
fn of_two_accounts_of_a_person_the_one_changed_later_holds_in_either_order() {
    let (old, new) = (member("Ola", &[], 1), member("Aleksandra", &["Ola".into()], 2));
    for files in [[&old, &new], [&new, &old]] {
        let mut browser = open("#games", &[won(1, "Ola", "Jan")]);
        for file in files {
            assert!(import(&mut browser, people([file.clone()])).is_whole());
        }
        assert_eq!(names(&browser), ["Aleksandra", "Jan"]);
    }
}

#[test]
fn a_namesake_from_a_file_is_joined_and_once_split_stays_so() {
    let mut browser = open("#games", &[won(1, "Aleksandra", "Jan")]);
    let file = people([member("Aleksandra", &["Ola".into()], 2)]);
    import(&mut browser, file.clone());
    assert_eq!(names(&browser), ["Jan", "Aleksandra"]);

    unheard(&browser).people.split(first_id("aleksandra"));
    import(&mut browser, file);
    assert_eq!(names(&browser), ["Aleksandra", "Jan", "Aleksandra"]);
}

#[test]
fn rules_under_a_name_in_use_are_kept_beside_the_others_and_only_once() {
    let mut browser = stocked(&[]);
    let [ours, theirs]: [Rules; 2] =
        ["start:mine", "threeTries"].map(|rules| rules.parse().unwrap());
    unheard(&browser).people.keep_rules("Ours", ours).unwrap();
    browser.open_tab("#games");
    let file =
        |name, rules: Rules| json!({ "people": { "rules": [{ "name": name, "rules": rules }] } });
    for _ in 0..2 {
        assert!(import(&mut browser, file("Ours", theirs)).is_whole());
    }
    assert_eq!(import(&mut browser, file("Another name", ours)).extras_left_out, 1);
    let sets = browser.data().people.rule_sets().iter().map(|own| (own.name(), own.rules));
    assert_eq!(sets.collect::<Vec<_>>(), [("Ours", ours), ("Ours 2", theirs)]);
}

#[test]
fn people_who_find_no_place_are_counted() {
    let mut browser = stocked(&[]);
    for number in 0..5 {
        unheard(&browser).people.add(&format!("Here {number}"), Animal::Fox, false).unwrap();
    }
    browser.open_tab("#games");
    let file = people((0..200).map(|number| member(&format!("There {number}"), &[], 1)));
    assert_eq!(import(&mut browser, file).extras_left_out, 5);
    assert!(browser.told().is_problem());
    assert_eq!(names(&browser).len(), 200);
}

#[test]
fn what_cannot_be_read_is_counted_and_never_stored() {
    let mut padded = member("Ola", &[], 1);
    (padded["face"], padded["padding"]) = (json!("x".repeat(100_000)), json!("x".repeat(100_000)));
    for (extras, left_out) in [
        (json!({ "weather": "x".repeat(100_000) }), 1),
        (json!({ "people": 7, "children": "all" }), 2),
        (json!({ "people": { "people": {}, "rules": [7, null], "pets": [] } }), 4),
        (people([padded, json!({ "name": "" })]), 1),
    ] {
        let mut browser = open("#games", &[]);
        assert_eq!(import(&mut browser, extras).extras_left_out, left_out);
        assert!(browser.store.bytes() < 1000);
    }
}

#[test]
fn no_file_is_taken_in_past_the_limits() {
    let crowd = |size, names: usize| {
        let former = move |one| (1..names).map(|name| format!("{one} {name}")).collect::<Vec<_>>();
        people((0..size).map(|one| member(&one.to_string(), &former(one), 1)))
    };
    let mut browser = open("#games", &[]);
    let huge = export(&[], Some(&format!("{{\"people\":[{}0]}}", "{\"\":0},".repeat(300_000))));
    browser.send(Input::File(Some(huge.into())));
    assert_eq!(browser.told(), Notice::BadImport(ImportError::ExtrasTooLarge));

    let days = (0..5001).map(|day| (format!("puzzles:day:{day}"), json!({ "answers": [true] })));
    let report = import(&mut browser, json!({ "coach": Value::from_iter(days) }));
    assert_eq!((report.too_much, browser.kept()), (Some(TooMuch::PuzzleDays), vec![]));

    assert_eq!(import(&mut browser, crowd(8, 400)).extras_left_out, 3);
}

#[test]
fn extras_that_find_no_room_are_not_called_up_to_date() {
    let mut browser = open("#games", &[]);
    browser.store.fault.set(Some(StoreFault::Full));
    let report = import(&mut browser, people([member("Ola", &[], 1)]));
    assert_eq!(report.extras_fault, Some(StoreFault::Full));
}

#[test]
fn rules_named_like_a_kind_of_game_get_a_number() {
    let mut browser = open("#games", &[]);
    import(
        &mut browser,
        json!({ "people": { "rules": [{ "name": "Classic", "rules": "threeTries" }] } }),
    );
    assert_eq!(browser.data().people.rule_sets()[0].name(), "Classic 2");
}
