//! Time here is the pretend browser's, so the machine's load cannot change a result.

use pyk_client::Input::CloseSheet;
use pyk_client::components::script::{Tempo, duration};
use pyk_client::features::play::{Ask, Input};
use pyk_client::testing::Browser;
use pyk_client::{Key, Sheet};
use pyk_game::{Pace, Setup};

use super::player::*;

/// How long the bots take before red's turn.
fn bots_take(position: &str, dice: &str, pace: &str) -> u64 {
    let seats = "human,normal,normal,normal";
    Browser::at(&format!("#play?position={position}+b&seats={seats}&dice={dice}&pace={pace}"))
        .settle()
}

const A_PEG_EACH: &str = "0,0,0,2/0,0,0,2/0,0,0,2/0,0,0,2";

#[test]
fn each_pace_is_faster_than_the_one_before() {
    let times =
        ["slow", "normal", "fast", "instant"].map(|pace| bots_take(A_PEG_EACH, "343", pace));
    assert!(times.is_sorted_by(|slower, faster| slower > faster) && times[3] == 0, "{times:?}");
}

#[test]
fn bots_are_briskest_while_a_person_waits_and_slow_down_near_a_persons_peg() {
    let with_red_on =
        |step| bots_take(&format!("0,0,0,{step}/0,0,0,2/0,0,0,2/0,0,0,2"), "333", "normal");
    let [in_base, far_off, missed, captured] = [0, 2, 13, 12].map(with_red_on);
    assert!([in_base, far_off, missed, captured].is_sorted_by(|a, b| a < b));
    assert_eq!(far_off, u64::from(3 * (Tempo::BRISK.toss + 3 * Tempo::BRISK.hop)));
}

#[test]
fn a_tap_hurries_the_bots_up_to_the_persons_turn_and_no_further() {
    let link =
        format!("#play?position={A_PEG_EACH}+b&seats=human,normal,normal,normal&dice=3431343");
    let mut browser = Browser::at(&link);
    browser.send(Input::Press);
    let unhurried = bots_take(A_PEG_EACH, "343", "normal");
    assert!(browser.settle() < unhurried / 3);
    browser.key(Key::Space);
    browser.send(Input::Key(Key::Pass));
    assert!(browser.settle() >= unhurried);
}

#[test]
fn the_picture_waits_under_a_sheet_and_goes_on_at_the_pace_chosen_there() {
    let link = format!(
        "#play?position={A_PEG_EACH}+b&seats=human,normal,normal,normal&dice=343&pace=slow"
    );
    let mut browser = Browser::at(&link);
    browser.send(Sheet::Settings);
    browser.send(Setting::Pace(Pace::Instant));
    browser.settle();
    assert_eq!(browser.table().log.len(), 0);
    browser.send(CloseSheet);
    assert_eq!((browser.table().log.len(), browser.table().ask), (3, Ask::Pop));
}

/// The person answers a second after the pad or the moves appear.
fn classic_game(seed: u64) -> (u64, u64) {
    let mut browser = sit_down(Setup::default(), seed);
    let began = browser.clock.millis();
    while !browser.table().shows_results {
        if matches!(browser.table().ask, Ask::Pop | Ask::Move(..)) {
            browser.run_for(1000);
            browser.answer();
        } else {
            browser.step();
        }
    }
    (browser.clock.millis() - began, duration(browser.game(), 1000))
}

#[test]
fn a_classic_game_takes_under_200_s_and_as_long_as_the_tiles_reckon() {
    let games: Vec<_> = (0..20).map(classic_game).collect();
    for &(millis, reckoned) in &games {
        // The opening and the victory are not reckoned.
        assert!((reckoned..reckoned + 12_000).contains(&millis), "{millis} {reckoned}");
    }
    let mean = games.iter().map(|game| game.0).sum::<u64>() / 20;
    assert!(mean < 200_000, "{mean}");
}
