use pyk_client::components::minutes::{label, minutes};
use pyk_client::data::kinds::GameKind;
use pyk_client::features::home::Home;
use pyk_client::testing::simulation::{
    TALKING_ANSWER_MS, preset_tables, promised_minutes, table, usual_ms,
};
use pyk_rules::{Preset, Rule};

use crate::household::{Household, table_of};

#[test]
fn every_preset_has_its_minutes_at_every_table() {
    for setup in preset_tables() {
        assert!(minutes(&setup).is_some(), "{}", label(&setup));
    }
}

#[test]
fn the_minutes_are_those_of_todays_pace() {
    for (preset, colours, people) in
        [(Preset::Classic, 4, 1), (Preset::Quick, 4, 4), (Preset::Chinczyk, 2, 1)]
    {
        let setup = table(preset.rules(), colours, people);
        assert_eq!(
            minutes(&setup),
            Some(promised_minutes(&setup)),
            "run: cargo run --release -p pyk-client --example minutes"
        );
    }
}

#[test]
fn quick_takes_at_most_55_percent_of_the_time_of_classic() {
    for (colours, people) in [(2, 1), (2, 2), (4, 1), (4, 4)] {
        for answer_ms in [1000, TALKING_ANSWER_MS] {
            let [quick, classic] = [Preset::Quick, Preset::Classic]
                .map(|preset| usual_ms(&table(preset.rules(), colours, people), answer_ms));
            let percent = (100 * quick).div_ceil(classic);
            println!("{people} of {colours} colours, answers in {answer_ms} ms: {percent}%");
            assert!(percent <= 55);
        }
    }
}

#[test]
fn the_first_screen_promises_minutes_for_its_seats_and_none_for_own_rules() {
    let mut browser = table_of("Ola,Jan,normal,-");
    browser.pick(GameKind::Preset(Preset::Quick));
    let promised = promised_minutes(&table(Preset::Quick.rules(), 3, 2));
    assert_eq!(browser.view::<Home>().kind.minutes, Some(promised));
    browser.set_rule(Rule::MustCapture, true);
    assert_eq!(browser.view::<Home>().kind.minutes, None);
}
