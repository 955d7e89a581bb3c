//! Names and figures among our words.

mod common;

use std::collections::HashSet;

use pyk_bot::Level;
use pyk_client::Language;
use pyk_game::Animal;
use pyk_text::{isolated, quoted};

#[test]
fn a_ready_made_name_is_the_word_for_its_face_and_no_two_players_share_one() {
    for tag in Language::ALL.map(Language::tag) {
        let (text, mut names) = (common::text(tag), HashSet::new());
        for animal in Animal::ALL {
            assert_eq!(animal.called(tag).as_str(), text.animal(animal));
            assert!(names.insert(text.animal(animal)));
        }
        for &level in Level::ALL {
            assert!((0..4).all(|before| names.insert(text.bot_name_after(level, before))));
        }
    }
}

#[test]
fn an_ordinary_name_is_left_alone() {
    for name in ["Ola", "Mama Małgorzata", "Nguyễn", "Оксана", "👨‍👩‍👧‍👦", "{ $name }"]
    {
        assert_eq!(quoted(name), name);
    }
    assert_eq!(common::text("en").won("{ $name }"), "{ $name } won!");
}

#[test]
fn long_names_that_differ_at_the_end_stay_different() {
    assert_eq!(quoted("Aleksandra Kowalska-Nowak I"), "Aleksandra …wak I");
    assert_eq!(quoted("Aleksandra Kowalska-Nowak II"), "Aleksandra …ak II");
}

#[test]
fn wide_letters_take_more_room() {
    let length = |letter: &str| quoted(&letter.repeat(200)).chars().count();
    assert_eq!(["x", "W", "李"].map(length), [18, 12, 9]);
}

#[test]
fn a_name_cannot_reorder_or_cover_its_neighbours() {
    assert_eq!(isolated("\u{202E}Ola\u{2069}"), "Ola");
    assert_eq!(isolated("ليلى"), "\u{2068}ليلى\u{2069}");
    assert!(isolated(&format!("O{}la", "\u{301}".repeat(50))).chars().count() < 8);
    assert_eq!(isolated("Ola\u{2029}Jan"), "Ola Jan");
}

#[test]
fn only_a_certainty_is_rounded_to_one() {
    let text = common::text("en");
    let shown = [0.0, 0.001, 0.524, 0.998, 1.0].map(|chance| text.percent(chance));
    assert_eq!(shown, ["0%", "<1%", "52%", ">99%", "100%"]);
}

#[test]
fn figures_and_lists_follow_the_language() {
    let [en, pl] = ["en", "pl"].map(common::text);
    assert_eq!(
        [0.035, 0.0, -0.004].map(|change| en.signed_points(change)),
        ["+3.5", "0.0", "−0.4"]
    );
    assert_eq!(pl.fine_percent(0.524), "52,4%");
}
