//! The words of the podium and of the first screen.

mod common;

use pyk_client::data::games::game_key;
use pyk_client::data::kinds::GameKind;
use pyk_client::data::people::Objection;
use pyk_client::features::kinds;
use pyk_client::features::results::Results;
use pyk_client::testing::Browser;
use pyk_client::{Language, Notice, Storage};
use pyk_game::{Game, GameId, Name, Timestamp};
use pyk_rules::{Preset, Rule};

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
