use pyk_client::Input::CloseSheet;
use pyk_client::data::helpers::helpers_of;
use pyk_client::features::play::{Input, Tap};
use pyk_client::speech::{Line, Tip};
use pyk_client::testing::Browser;
use pyk_client::{Key, Sheet};
use pyk_game::{Name, Person, Seat, Setup};
use pyk_rules::Colour::{self, Blue, Red};
use pyk_rules::Rule;

use super::player::*;

const READING_MS: u64 = 6000;

fn shown(browser: &Browser) -> Option<Tip> {
    browser.table().tip
}

fn is_asked(browser: &Browser) -> bool {
    matches!(shown(browser), Some(Tip::AutoMove(_)))
}

fn plays_by_itself(browser: &Browser, colour: Colour) -> bool {
    let (seats, data) = (browser.table().seats, browser.data());
    helpers_of(seats[colour].person().unwrap(), None, &data.people, &data.settings).auto_move
}

/// Plays until `is_done` or the end, with a reload now and then, and gives the tips on the way.
fn play_until(browser: &mut Browser, is_done: impl Fn(&Browser) -> bool) -> Vec<Tip> {
    browser.settle();
    while browser.table().hooks.tap != Tap::Results && !is_done(browser) {
        browser.run_for(READING_MS);
        browser.answer();
        browser.settle();
        if shown(browser).is_none() && browser.game().pops().is_multiple_of(97) {
            browser.reload();
            browser.settle();
        }
    }
    let tip = |line| if let Line::Tip(tip) = line { Some(tip) } else { None };
    browser.heard().into_iter().flatten().filter_map(tip).collect()
}

#[test]
fn a_first_game_teaches_each_rule_once() {
    let told = play_until(&mut sit_down(Setup::default(), 3), |_| false);
    assert_eq!(told[0], Tip::Aim);
    for tip in [
        Tip::Aim,
        Tip::SentBack,
        Tip::SixEnters,
        Tip::PopAgain,
        Tip::Capture,
        Tip::ExactFinish,
        Tip::MayPass,
        Tip::AutoMove(Red),
    ] {
        assert_eq!(told.iter().filter(|&&other| other == tip).count(), 1, "{tip:?}");
    }
}

#[test]
fn a_tip_that_is_closed_is_said_and_the_others_still_come() {
    let mut browser = practise("position=0,0,0,0/-/0,0,0,0/-+r&dice=11");
    assert_eq!(shown(&browser), Some(Tip::Aim));
    browser.send(Input::Answer(false));
    browser.reload();
    assert_eq!(shown(&browser), None);
    browser.key(Key::Space);
    assert_eq!(shown(&browser), Some(Tip::SixEnters));
}

#[test]
fn a_tip_stays_until_it_could_be_read_and_only_then_counts_as_said() {
    let mut browser = practise("position=0,0,0,0/-/0,0,0,0/-+r&dice=11111111&pace=instant");
    browser.send(Sheet::Menu);
    browser.run_for(READING_MS);
    browser.send(CloseSheet);
    (0..5).for_each(|_| browser.key(Key::Space));
    assert_eq!(shown(&browser), Some(Tip::Aim));
    browser.reload();
    browser.settle();
    assert_eq!(shown(&browser), Some(Tip::Aim));
    browser.run_for(READING_MS);
    browser.key(Key::Space);
    browser.reload();
    browser.settle();
    assert_eq!(shown(&browser), None);
}

#[test]
fn what_bots_do_to_each_other_gets_no_tip() {
    let mut browser = practise(
        "position=0,0,0,2/0,0,0,5/0,0,0,1/-+r&seats=human,hard,hard,-&rules=mustCapture&dice=131",
    );
    browser.send(Input::Answer(false));
    browser.key(Key::Space);
    browser.send(Input::Answer(false));
    browser.play("2-3");
    assert!(browser.game().turns()[1].sent_back.is_some());
    assert_eq!(shown(&browser), None);
}

#[test]
fn each_house_rule_is_told_when_it_first_matters() {
    for &rule in Rule::ALL {
        let (red, yellow, dice) = match rule {
            Rule::Teams | Rule::TwoPegs | Rule::HeadStart => ("0,1,31,32", 0, ""),
            Rule::MustMove => ("0,0,0,5", 0, "2"),
            Rule::MustCapture | Rule::CaptureAgain | Rule::SafeStart | Rule::MineStart => {
                ("0,0,5,12", 1, "3")
            }
            Rule::EnterOnOne | Rule::ThreeTries => ("0,0,0,0", 0, "2"),
            Rule::NoJumpInFinish => ("0,0,28,29", 0, "2"),
            Rule::BounceFinish | Rule::GenerousFinish => ("0,0,0,28", 0, "5"),
            Rule::MustEnter => ("0,0,0,5", 0, "6"),
            Rule::ClearStart => ("0,0,1,5", 0, "2"),
            Rule::ThreeSixes => ("0,0,0,5", 0, "666"),
        };
        let position = format!("{red}/0,0,0,0/0,0,0,{yellow}/0,0,0,0+r");
        let mut browser =
            practise(&format!("position={position}&rules={}&dice={dice}1", rule.name()));
        let mut told = vec![shown(&browser)];
        browser.send(Input::Answer(false));
        browser.reload();
        browser.settle();
        told.push(shown(&browser));
        assert_eq!(told.contains(&Some(Tip::HouseRule(rule))), dice.is_empty(), "{rule:?}");
        for _ in dice.chars() {
            browser.send(Input::Answer(false));
            browser.key(Key::Space);
            told.push(shown(&browser));
            browser.send(Input::Answer(false));
            browser.key(Key::Pass);
        }
        assert!(told.contains(&Some(Tip::HouseRule(rule))), "{rule:?}: {told:?}");
    }
}

#[test]
fn no_tip_teaches_what_a_house_rule_overturns() {
    let rules = "mustMove,enterOnOne,finish:generous".parse().unwrap();
    let told = play_until(&mut sit_down(Setup { rules, ..Setup::default() }, 3), |_| false);
    assert!(told.contains(&Tip::HouseRule(Rule::EnterOnOne)));
    assert!([Tip::SixEnters, Tip::ExactFinish, Tip::MayPass].iter().all(|tip| !told.contains(tip)));
}

#[test]
fn taking_up_the_offer_plays_the_only_move_that_waits() {
    let mut browser = sit_down(Setup::default(), 3);
    play_until(&mut browser, is_asked);
    let turns = browser.game().turns().len();
    browser.send(Input::Answer(true));
    browser.settle();
    assert!(browser.game().turns().len() > turns && plays_by_itself(&browser, Red));
    browser.key(Key::Undo);
    assert_eq!(shown(&browser), None);
}

#[test]
fn a_remembered_person_takes_up_the_offer_for_themselves_alone() {
    let mut setup = Setup::default();
    for (colour, name) in [(Red, "Ola"), (Blue, "Jan")] {
        setup.seats[colour] = Seat::Person(Person::named(Name::new(name).unwrap()));
    }
    let mut browser = sit_down(setup, 3);
    play_until(&mut browser, is_asked);
    let (asked, turns) = (browser.game().position().turn(), browser.game().turns().len());
    browser.send(Input::Answer(true));
    browser.settle();
    assert!(browser.game().turns().len() > turns);
    browser.reload();
    for colour in [Red, Blue] {
        assert_eq!(plays_by_itself(&browser, colour), colour == asked);
    }
}

#[test]
fn the_offer_is_for_whoever_has_the_turn_and_ends_with_it() {
    for seats in ["human,human,-,-", "human,easy,-,-"] {
        let mut browser = sit_down(Setup { seats: seats.parse().unwrap(), ..Setup::default() }, 3);
        play_until(&mut browser, is_asked);
        let asked = browser.table().turn;
        assert_eq!(shown(&browser), Some(Tip::AutoMove(asked)));
        while browser.table().turn == asked {
            if !browser.step() {
                browser.answer();
            }
        }
        assert!(!is_asked(&browser), "{seats}");
    }
}

#[test]
fn no_puts_the_offer_away_for_good() {
    let mut browser = sit_down(Setup::default(), 3);
    play_until(&mut browser, is_asked);
    browser.send(Input::Answer(false));
    assert!(!is_asked(&browser) && !plays_by_itself(&browser, Red));
    assert!(!play_until(&mut browser, |_| false).contains(&Tip::AutoMove(Red)));
}

#[test]
fn a_head_start_is_not_told_once_the_game_is_well_under_way() {
    let mut browser = practise("position=0,0,0,1/-/0,0,0,1/-+r&rules=headStart");
    browser.send(Input::Answer(false));
    while browser.game().pops() < 20 {
        browser.dice.load("1");
        browser.key(Key::Space);
        browser.key(Key::Pass);
    }
    assert_eq!(shown(&browser), Some(Tip::HouseRule(Rule::HeadStart)));
    browser.reload();
    browser.settle();
    assert_eq!(shown(&browser), None);
}
