use pyk_client::data::helpers::{Helper, Helpers, helpers_of};
use pyk_client::data::kinds::GameKind;
use pyk_client::data::people::Objection;
use pyk_client::features::home::{self, Home};
use pyk_client::features::kinds::{Input, Kinds};
use pyk_client::features::{results, settings};
use pyk_client::testing::Browser;
use pyk_client::{Notice, Screen, Sheet, Storage};
use pyk_game::{Game, GameId, Name, Seat, Setup, Timestamp};
use pyk_rules::Colour::{Blue, Red};
use pyk_rules::{Preset, Rule};

use crate::household::{Household, device_with, table_of, written};

fn chosen(browser: &Browser) -> GameKind {
    browser.data().settings.next_game.kind(&browser.data().people)
}

fn first_kinds(browser: &Browser) -> Vec<GameKind> {
    browser.view::<Kinds>().usual.into_iter().map(|tile| tile.kind).collect()
}

fn reds_helpers(browser: &Browser) -> Helpers {
    let (data, game) = (browser.data(), browser.game());
    helpers_of(game.seats()[Red].person().unwrap(), Some(game.id()), &data.people, &data.settings)
}

#[test]
fn the_visitors_custom_is_among_the_usual_kinds_and_classic_is_played() {
    for (language, custom) in
        [("pl", Preset::Chinczyk), ("fi", Preset::FinnishStudent), ("de", Preset::German)]
    {
        let mut browser = Browser::default();
        browser.device.languages = vec![language.into()];
        browser.open_tab("#/kinds");
        assert_eq!(first_kinds(&browser)[3..], [GameKind::Preset(custom)]);
        assert_eq!(browser.view::<Home>().kind.kind, GameKind::Preset(Preset::Classic));
    }
}

#[test]
fn small_children_play_quick_against_gentle_bots_as_little_ones_in_the_rematch_too() {
    let of_little_ones = Helpers::default().with(Helper::AutoMove, true);
    let mut browser = table_of("Ola,master,-,-");
    browser.pick(GameKind::SmallChildren);
    browser.send(home::Input::Play);
    browser.finish(Red);
    browser.send(results::Input::Rematch);
    browser.reload();
    let game = browser.game();
    assert_eq!(
        (written(game.seats()), game.rules()),
        ("Ola,gentle,-,-".into(), Preset::Quick.rules())
    );
    assert_eq!(reds_helpers(&browser), of_little_ones);

    browser.send(Sheet::Settings);
    browser.send(settings::Input::Helper(Helper::AutoMove, false));
    browser.finish(Red);
    browser.send(results::Input::Rematch);
    assert_eq!(reds_helpers(&browser), Helpers::default());

    browser.send(Screen::Home);
    browser.pick(GameKind::Preset(Preset::Classic));
    assert_eq!(browser.seats(), "Ola,master,-,-");
    browser.send(home::Input::Play);
    assert_eq!(reds_helpers(&browser), Helpers::default());
}

#[test]
fn a_game_for_small_children_is_one_on_another_device_and_for_a_latecomer() {
    let mut home = table_of("human,master,-,-");
    home.pick(GameKind::SmallChildren);
    home.send(home::Input::Play);
    let mut away = device_with(&[&home.game()]);
    away.send(Screen::Game(home.game().id()));
    assert_eq!(reds_helpers(&away), Helpers::default().with(Helper::AutoMove, true));
    away.sit(Blue, "Jan");
    assert!(matches!(&away.game().seats()[Blue], Seat::Person(jan) if jan.is_little));
}

#[test]
fn a_stronger_bot_ends_small_children_until_it_is_taken_back() {
    let mut browser = table_of("Ola,master,easy,-");
    browser.pick(GameKind::SmallChildren);
    browser.sit(Blue, "hard");
    assert_eq!(browser.seats(), "Ola,hard,gentle,-");
    assert_eq!(chosen(&browser), GameKind::Preset(Preset::Quick));
    browser.sit(Blue, "gentle");
    assert_eq!(chosen(&browser), GameKind::SmallChildren);
}

#[test]
fn a_rule_that_is_changed_for_small_children_shows_on_the_first_screen() {
    let mut browser = Browser::at("");
    browser.pick(GameKind::SmallChildren);
    assert!(!browser.view::<Home>().kind.is_altered);
    browser.set_rule(Rule::SafeStart, true);
    assert!(browser.view::<Home>().kind.is_altered);
    assert_eq!(chosen(&browser), GameKind::SmallChildren);
}

#[test]
fn own_rules_take_the_name_of_no_other_kind() {
    let name = |text| Name::new(text).unwrap();
    let mut browser = Browser::at("#/rules");
    browser.send(Input::SetRule(Rule::MustCapture, true));
    browser.send(Input::Keep("Gran".into()));
    browser.send(Input::SetRule(Rule::SafeStart, true));
    for (typed, objection) in [
        ("gran ", Objection::TakenByRules(name("Gran"))),
        ("classic", Objection::TakenByKind(name("classic"))),
        ("MAŁE  dzieci", Objection::TakenByKind(name("MAŁE dzieci"))),
    ] {
        browser.send(Input::Keep(typed.into()));
        assert_eq!(browser.frame().notice, Some(Notice::BadName(objection)));
    }
    let gran = GameKind::Own("Gran".into(), "mustCapture".parse().unwrap());
    assert_eq!(first_kinds(&browser)[4..], [gran, chosen(&browser)]);
}

#[test]
fn a_kind_keeps_teams() {
    let mut browser = Browser::at("#/rules");
    browser.send(Input::SetRule(Rule::Teams, true));
    browser.send(Input::Choose(GameKind::Preset(Preset::Trouble)));
    assert_eq!(browser.view::<Kinds>().rules.to_string(), "teams,mustMove");
}

#[test]
fn a_mix_outlives_another_choice_and_can_be_named_and_forgotten() {
    let (mut browser, mix) = (Browser::at("#/rules"), "mustCapture".parse().unwrap());
    browser.send(Input::SetRule(Rule::MustCapture, true));
    browser.send(Input::Choose(GameKind::Preset(Preset::Quick)));
    browser.reload();
    assert_eq!(browser.view::<Kinds>().tiles.pop().unwrap().kind, GameKind::Mix(mix));

    browser.send(Input::Choose(GameKind::Mix(mix)));
    browser.send(Input::Keep(" At  Gran's ".into()));
    browser.reload();
    let own = GameKind::Own("At Gran's".into(), mix);
    assert_eq!((first_kinds(&browser).last(), chosen(&browser)), (Some(&own), own.clone()));
    browser.send(Input::Forget(mix));
    assert_eq!(chosen(&browser), GameKind::Mix(mix));
}

const FORMER_QUICK: &str = "mustMove,enterOnOne,headStart,finish:generous";

#[test]
fn a_device_that_had_chosen_quick_before_it_had_two_pegs_still_has_quick() {
    let quick = Preset::Quick.rules();
    for (teams, for_children, kind, rules) in [
        ("", "false", GameKind::Preset(Preset::Quick), quick),
        ("teams,", "false", GameKind::Preset(Preset::Quick), quick.with(Rule::Teams)),
        ("", "true", GameKind::SmallChildren, quick),
    ] {
        let mut browser = Browser::default();
        browser.store.set("setting:rules", &format!("{teams}{FORMER_QUICK}")).unwrap();
        browser.store.set("lobby:children", for_children).unwrap();
        browser.open_tab("");
        assert_eq!(chosen(&browser), kind);
        browser.send(home::Input::Play);
        assert_eq!(browser.game().rules(), rules);
    }
}

#[test]
fn quick_with_four_pegs_stays_a_mix_for_whoever_makes_it_now() {
    let mix = GameKind::Mix(FORMER_QUICK.parse().unwrap());
    let mut browser = Browser::default();
    browser.store.set("setting:rules", FORMER_QUICK).unwrap();
    browser.open_tab("");
    browser.set_rule(Rule::TwoPegs, false);
    browser.reload();
    assert_eq!(chosen(&browser), mix);

    for kind in [GameKind::Preset(Preset::Quick), mix] {
        browser.pick(kind.clone());
        browser.reload();
        assert_eq!(chosen(&browser), kind);
    }
}

#[test]
fn a_stored_game_keeps_the_quick_that_it_was_played_under() {
    let setup = Setup { rules: FORMER_QUICK.parse().unwrap(), ..Setup::default() };
    let game = Game::new(GameId::new(1), Timestamp::default(), setup).unwrap();
    let mut browser = device_with(&[&game]);
    browser.send(Screen::Game(game.id()));
    assert_eq!(browser.game().rules().to_string(), FORMER_QUICK);
}
