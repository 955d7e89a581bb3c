//! The words of the podium and of the first screen.

mod common;

use pyk_client::data::games::game_key;
use pyk_client::data::kinds::GameKind;
use pyk_client::data::people::Objection;
use pyk_client::features::kinds;
use pyk_client::features::results::{Outcome, Results};
use pyk_client::testing::Browser;
use pyk_client::{Language, Notice, Storage};
use pyk_game::coach::Award;
use pyk_game::{Command, Game, GameId, Name, Timestamp};
use pyk_rules::{Die, Preset, Rule};
use pyk_text::Poster;

use self::common::text;

#[test]
fn own_rules_cannot_be_named_like_a_built_in_kind_in_any_language() {
    let mut browser = Browser::at("#/rules");
    browser.send(kinds::Input::SetRule(Rule::MustCapture, true));
    for text in Language::ALL.map(|language| text(language.tag())) {
        let presets = Preset::ALL.iter().copied().map(GameKind::Preset);
        for name in presets.chain([GameKind::SmallChildren]).map(|kind| text.kind_name(&kind)) {
            browser.send(kinds::Input::Keep(name.clone()));
            let notice = browser.frame().notice;
            assert!(matches!(notice, Some(Notice::BadName(Objection::TakenByKind(_)))), "{name}");
        }
    }
}

#[test]
fn a_bot_that_beats_its_namesake_is_told_apart_by_its_colour() {
    for (name, headline) in [("Ola", "Robi won!"), ("robi", "Robi (Red) won!")] {
        let link = "position=28,30,31,32/-/0,0,0,1/-+r&seats=normal,-,human,-&dice=1";
        let mut game = Game::practice(GameId::new(1), Timestamp::default(), link.parse().unwrap());
        game.update_people(|person| person.name = Name::new(name).unwrap());
        let mut browser = Browser::default();
        browser.store.set(&game_key(game.id()), &game.to_json()).unwrap();
        browser.open_tab(&format!("#game/{}", game.id()));
        browser.settle();
        assert_eq!(text("en").results_headline(&browser.view::<Results>().unwrap()), headline);
    }
}

/// Red, a person of this name, has beaten three bots.
fn won_by(name: &str) -> Outcome {
    let link =
        "position=28,30,31,32/0,3,9,32/0,0,30,31/0,1,4,11+r&seats=human,easy,easy,hard&dice=1";
    let mut game = Game::practice(GameId::new(1), Timestamp::default(), link.parse().unwrap());
    game.update_people(|person| person.name = Name::new(name).unwrap());
    game.apply(Command::Pop(Die::ALL[0])).unwrap();
    game.apply(Command::Move("28-29".parse().unwrap())).unwrap();
    let mut browser = Browser::default();
    browser.store.set(&game_key(game.id()), &game.to_json()).unwrap();
    browser.open_tab(&format!("#game/{}", game.id()));
    browser.settle();
    Outcome::clone(&browser.view::<Results>().unwrap())
}

#[test]
fn the_picture_names_the_winner_and_keeps_names_out_of_its_markup() {
    let poster = text("en").poster(&won_by("<b>Ola"));
    assert_eq!(poster.captions[0].words, "<b>Ola won!");
    assert!(!poster.drawing.contains("Ola"));
    assert_eq!(poster.drawing.matches("#avatar-").count(), 4);
}

#[test]
fn no_words_of_the_picture_meet_or_leave_it_in_any_language() {
    let mut outcome = won_by(&"W".repeat(100));
    for award in
        [Award::MostCaptured(9), Award::LongestWait(9), Award::NeverCaptured, Award::Journey(99)]
    {
        outcome.podium.iter_mut().for_each(|step| step.award = award);
        for language in Language::ALL {
            let captions = text(language.tag()).poster(&outcome).captions;
            for (index, one) in captions.iter().enumerate() {
                assert!(one.room / 2 <= one.x.min(Poster::SIZE - one.x) && one.y < Poster::SIZE);
                for other in &captions[..index] {
                    let is_beside = one.x.abs_diff(other.x) >= (one.room + other.room) / 2;
                    let is_apart = one.y <= other.y - other.size || other.y <= one.y - one.size;
                    assert!(is_beside || is_apart, "{one:?} meets {other:?}");
                }
            }
        }
    }
}
