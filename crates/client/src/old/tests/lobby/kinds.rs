use pyk_client::lobby::simulation::{Simulation, preset_tables};
use pyk_client::lobby::{Kind, LobbyInput, minutes};
use pyk_client::notice::LobbyNotice;
use pyk_client::people::{Helpers, Objection};
use pyk_client::testing::Browser;
use pyk_client::{Language, Screen, Setting};
use pyk_game::Name;
use pyk_rules::Colour::{Blue, Green, Red};
use pyk_rules::{Preset, Rule};

use crate::{Family, table_of, written};

fn chosen(browser: &Browser) -> Kind {
    browser.client().lobby().kind(browser.client().context())
}

fn first_kinds(browser: &Browser) -> Vec<Kind> {
    browser.client().lobby().first_kinds(browser.client().context())
}

#[test]
fn the_visitors_custom_stands_next_to_classic_which_is_played() {
    for (language, custom) in [
        (Language::Polish, Preset::Chinczyk),
        (Language::Finnish, Preset::FinnishStudent),
        (Language::German, Preset::German),
    ] {
        let mut browser = Browser::at("");
        browser.send(Setting::Language(language));
        assert_eq!(first_kinds(&browser)[..2], [Preset::CLASSIC, custom].map(Kind::Preset));
        assert_eq!(chosen(&browser), Kind::Preset(Preset::CLASSIC));
    }
}

#[test]
fn small_children_play_quick_against_gentle_bots_with_all_helpers_in_the_rematch_too() {
    let mut browser = table_of("Ola,master,-,-");
    browser.send(LobbyInput::Choose(Kind::SmallChildren));
    browser.send(LobbyInput::Play);
    browser.finish(Red);
    browser.send(LobbyInput::Rematch);
    browser.reload();
    let game = browser.game();
    let helpers = |browser: &Browser| browser.client().context().people.helpers(&game, Red);
    assert_eq!(
        (written(game.seats()).as_str(), game.rules()),
        ("Ola,gentle,-,-", Preset::Quick.rules())
    );
    assert_eq!(helpers(&browser), Helpers::ALL_ON);
    browser.send(LobbyInput::HelpChildren(false));
    assert_eq!(helpers(&browser), Helpers::default());

    browser.send(Screen::Home);
    browser.send(LobbyInput::Choose(Kind::Preset(Preset::CLASSIC)));
    assert_eq!(browser.seats(), "Ola,master,-,-");
}

#[test]
fn a_stronger_bot_ends_small_children_until_it_is_taken_back() {
    let mut browser = table_of("Ola,master,easy,-");
    browser.send(LobbyInput::Choose(Kind::SmallChildren));
    browser.sit(Blue, "hard");
    assert_eq!(
        (browser.seats().as_str(), chosen(&browser)),
        ("Ola,hard,gentle,-", Kind::Preset(Preset::Quick))
    );
    browser.sit(Blue, "gentle");
    assert_eq!(chosen(&browser), Kind::SmallChildren);
}

#[test]
fn a_rule_that_is_changed_for_small_children_shows_under_more() {
    let mut browser = Browser::at("");
    let extra =
        |browser: &Browser| browser.client().lobby().extras(browser.client().context()).kind;
    browser.send(LobbyInput::Choose(Kind::SmallChildren));
    assert_eq!(extra(&browser), None);
    browser.send(LobbyInput::SetRule(Rule::SafeStart, true));
    let mix = Kind::Mix(Preset::Quick.rules().with(Rule::SafeStart));
    assert_eq!((chosen(&browser), extra(&browser)), (Kind::SmallChildren, Some(mix)));
}

#[test]
fn kept_rules_do_not_lose_their_name_to_others() {
    let mut browser = Browser::at("");
    for (rule, name) in [(Rule::MustCapture, "Gran"), (Rule::SafeStart, "gran ")] {
        browser.send(LobbyInput::SetRule(rule, true));
        browser.send(LobbyInput::KeepRules(name.into()));
    }
    let taken = LobbyNotice::BadName(Objection::TakenByRules(Name::new("Gran").unwrap()));
    assert_eq!(browser.client().context().notice, Some(taken.into()));
    assert_eq!(
        first_kinds(&browser)[4..],
        [Kind::Own("Gran".into(), "mustCapture".parse().unwrap())]
    );
}

#[test]
fn a_kind_keeps_two_sets() {
    let mut browser = Browser::at("");
    browser.send(LobbyInput::SetRule(Rule::Teams, true));
    browser.send(LobbyInput::Choose(Kind::Preset(Preset::Trouble)));
    assert_eq!(browser.client().context().settings.setup.rules.to_string(), "teams,mustMove");
}

#[test]
fn a_mix_outlives_another_choice_and_can_be_named_and_forgotten() {
    let (mut browser, mix) = (Browser::at(""), "mustCapture".parse().unwrap());
    browser.send(LobbyInput::SetRule(Rule::MustCapture, true));
    browser.send(LobbyInput::Choose(Kind::Preset(Preset::Quick)));
    browser.reload();
    let all = browser.client().lobby().all_kinds(browser.client().context());
    assert_eq!(all.last(), Some(&Kind::Mix(mix)));

    browser.send(LobbyInput::Choose(Kind::Mix(mix)));
    browser.send(LobbyInput::KeepRules(" At  Gran's ".into()));
    browser.reload();
    let own = Kind::Own("At Gran's".into(), mix);
    assert_eq!((first_kinds(&browser).last(), chosen(&browser)), (Some(&own), own.clone()));
    browser.send(LobbyInput::ForgetRules(mix));
    assert_eq!(chosen(&browser), Kind::Mix(mix));
}

#[test]
fn every_preset_has_its_minutes_at_every_table() {
    for setup in preset_tables() {
        assert!(minutes::listed(&setup).is_some(), "{}", minutes::label(&setup));
    }
}

#[test]
fn the_minutes_are_those_of_todays_pace() {
    let labels = ["[] 1+3:", "[] 4+0:", "[mustMove,threeTries] 1+1 gentle:"];
    let setups = preset_tables().into_iter();
    let sample: Vec<_> = setups.filter(|s| labels.contains(&&*minutes::label(s))).collect();
    assert_eq!(sample.len(), labels.len());
    for setup in sample {
        assert_eq!(
            minutes::listed(&setup),
            Simulation::new(&setup).map(Simulation::minutes),
            "run: cargo run --release -p pyk-client --example minutes"
        );
    }
}

#[test]
fn own_rules_are_simulated_on_the_spot_for_the_seats_of_now() {
    let mut browser = table_of("human,-,normal,-");
    let shown = |browser: &Browser| {
        browser.client().lobby().tile(browser.client().context(), &chosen(browser)).minutes
    };
    browser.send(LobbyInput::SetRule(Rule::MustCapture, true));
    assert_eq!(shown(&browser), None);
    browser.settle();
    let duel = shown(&browser).unwrap();

    browser.sit(Blue, "Ola");
    browser.run_for(100);
    browser.sit(Green, "Jan");
    browser.settle();
    let setup = browser.client().lobby().setup(browser.client().context());
    assert_eq!(shown(&browser), Simulation::new(&setup).map(Simulation::minutes));
    assert!(shown(&browser).unwrap() > 2 * duel);
}
