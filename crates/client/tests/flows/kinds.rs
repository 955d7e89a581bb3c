use pyk_client::components::minutes::simulation::{Simulation, preset_tables};
use pyk_client::components::minutes::{label, listed};
use pyk_client::data::helpers::{Helper, Helpers, helpers_of};
use pyk_client::data::kinds::GameKind;
use pyk_client::data::people::Objection;
use pyk_client::features::home::{self, Home};
use pyk_client::features::kinds::{Input, Kinds};
use pyk_client::features::{results, settings};
use pyk_client::testing::Browser;
use pyk_client::{Notice, Screen, Sheet};
use pyk_game::{Name, Seat};
use pyk_rules::Colour::{Blue, Green, Red};
use pyk_rules::{Preset, Rule};

use crate::household::{Household, device_with, table_of, written};

fn chosen(browser: &Browser) -> GameKind {
    browser.data().settings.next_game.kind(&browser.data().people)
}

fn first_kinds(browser: &Browser) -> Vec<GameKind> {
    browser.view::<Home>().tiles.into_iter().map(|tile| tile.kind).collect()
}

fn reds_helpers(browser: &Browser) -> Helpers {
    let (data, game) = (browser.data(), browser.game());
    helpers_of(game.seats()[Red].person().unwrap(), Some(game.id()), &data.people, &data.settings)
}

#[test]
fn the_visitors_custom_stands_next_to_classic_which_is_played() {
    for (language, custom) in
        [("pl", Preset::Chinczyk), ("fi", Preset::FinnishStudent), ("de", Preset::German)]
    {
        let mut browser = Browser::default();
        browser.device.languages = vec![language.into()];
        browser.open_tab("");
        assert_eq!(first_kinds(&browser)[..2], [Preset::Classic, custom].map(GameKind::Preset));
        assert!(browser.view::<Home>().tiles[0].is_chosen);
    }
}

#[test]
fn small_children_play_quick_against_gentle_bots_as_little_ones_in_the_rematch_too() {
    let of_little_ones = Helpers::default().with(Helper::AutoMove, true);
    let mut browser = table_of("Ola,master,-,-");
    browser.send(home::Input::Choose(GameKind::SmallChildren));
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
    browser.send(home::Input::Choose(GameKind::Preset(Preset::Classic)));
    assert_eq!(browser.seats(), "Ola,master,-,-");
    browser.send(home::Input::Play);
    assert_eq!(reds_helpers(&browser), Helpers::default());
}

#[test]
fn a_game_for_small_children_is_one_on_another_device_and_for_a_latecomer() {
    let mut home = table_of("human,master,-,-");
    home.send(home::Input::Choose(GameKind::SmallChildren));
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
    browser.send(home::Input::Choose(GameKind::SmallChildren));
    browser.sit(Blue, "hard");
    assert_eq!(browser.seats(), "Ola,hard,gentle,-");
    assert_eq!(chosen(&browser), GameKind::Preset(Preset::Quick));
    browser.sit(Blue, "gentle");
    assert_eq!(chosen(&browser), GameKind::SmallChildren);
}

#[test]
fn a_rule_that_is_changed_for_small_children_shows_under_more() {
    let mut browser = Browser::at("");
    browser.send(home::Input::Choose(GameKind::SmallChildren));
    assert_eq!(browser.view::<Home>().more.kind, None);
    browser.set_rule(Rule::SafeStart, true);
    let mix = GameKind::Mix(Preset::Quick.rules().with(Rule::SafeStart));
    assert_eq!(browser.view::<Home>().more.kind, Some(mix));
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
    assert_eq!(first_kinds(&browser)[4..], [gran]);
}

#[test]
fn a_kind_keeps_two_sets() {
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

#[test]
fn every_preset_has_its_minutes_at_every_table() {
    for setup in preset_tables() {
        assert!(listed(&setup).is_some(), "{}", label(&setup));
    }
}

#[test]
fn the_minutes_are_those_of_todays_pace() {
    let labels = ["[] 1+3:", "[] 4+0:", "[mustMove,threeTries] 1+1 gentle:"];
    let setups = preset_tables().into_iter();
    let sample: Vec<_> = setups.filter(|setup| labels.contains(&&*label(setup))).collect();
    assert_eq!(sample.len(), labels.len());
    for setup in sample {
        assert_eq!(
            listed(&setup),
            Simulation::new(&setup).map(Simulation::minutes),
            "run: cargo run --release -p pyk-client --example minutes"
        );
    }
}

#[test]
fn own_rules_are_simulated_on_the_spot_for_the_seats_of_now() {
    let mut browser = table_of("human,-,normal,-");
    browser.send(Sheet::Rules);
    browser.send(Input::SetRule(Rule::MustCapture, true));
    let in_sheet = |browser: &Browser| browser.view::<Kinds>().tiles.pop().unwrap().minutes;
    assert_eq!(in_sheet(&browser), None);
    browser.settle();
    let duel = in_sheet(&browser).unwrap();
    browser.send(Input::Keep("Ours".into()));

    browser.sit(Blue, "Ola");
    browser.run_for(100);
    browser.sit(Green, "Jan");
    browser.settle();
    let setup = browser.data().settings.next_game.setup(&browser.data().people);
    let shown = browser.view::<Home>().tiles.pop().unwrap().minutes;
    assert_eq!(shown, Simulation::new(&setup).map(Simulation::minutes));
    assert!(shown.unwrap() > 2 * duel);
}
