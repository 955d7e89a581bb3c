use pyk_client::Sheet;
use pyk_client::data::company::Company;
use pyk_client::features::home::{self, Home};
use pyk_client::features::together;
use pyk_client::testing::Browser;
use pyk_rules::Rule;

use crate::household::{Household, table_of};

fn gather(browser: &mut Browser, count: usize) {
    browser.send(Sheet::Together);
    browser.send(together::Input::Seat(count));
    assert_eq!(browser.frame().route.sheet, None);
}

#[test]
fn together_seats_that_many_people_and_no_bots() {
    for (count, seats) in
        [(2, "human,-,human,-"), (3, "human,human,human,-"), (4, "human,human,human,human")]
    {
        let mut browser = Browser::at("");
        assert_eq!(browser.view::<Home>().company, Some(Company::Bots));
        gather(&mut browser, count);
        assert_eq!(browser.view::<Home>().company, Some(Company::People));
        browser.send(home::Input::Play);
        assert_eq!(browser.game().seats().to_string(), seats);
    }
}

#[test]
fn each_answer_brings_back_its_last_table() {
    let mut browser = table_of("Ola,Jan,-,Ewa");
    browser.send(home::Input::AgainstBots);
    assert_eq!(browser.seats(), "Ola,normal,normal,normal");
    gather(&mut browser, 3);
    assert_eq!(browser.seats(), "Ola,Jan,-,Ewa");

    let mut browser = table_of("master,-,Ola,-");
    gather(&mut browser, 2);
    gather(&mut browser, 4);
    browser.reload();
    for _ in 0..2 {
        browser.send(home::Input::AgainstBots);
        assert_eq!(browser.seats(), "master,-,Ola,-");
    }
}

#[test]
fn with_teams_every_answer_fills_all_four_colours() {
    let mut browser = table_of("Ola,Jan,Ewa,-");
    browser.set_rule(Rule::Teams, true);
    gather(&mut browser, 2);
    assert_eq!(browser.seats(), "Ola,Ewa,Ola,Ewa");
    browser.send(home::Input::AgainstBots);
    assert_eq!(browser.seats(), "Ola,normal,Ola,normal");
    assert_eq!(browser.view::<Home>().company, Some(Company::Bots));
}

#[test]
fn a_table_without_an_opponent_or_without_a_person_is_neither_answer() {
    for seats in ["Ola,-,-,-", "easy,hard,-,-"] {
        let mut browser = table_of(seats);
        assert_eq!(browser.view::<Home>().company, None);
        browser.send(home::Input::AgainstBots);
        assert_eq!(browser.view::<Home>().company, Some(Company::Bots));
    }
}
