use pyk_client::components::person_form::FormInput;
use pyk_client::data::people::Objection;
use pyk_client::features::home;
use pyk_client::features::seat::{Candidates, Input, SeatSheet};
use pyk_client::testing::Browser;
use pyk_client::{Notice, Screen, Sheet, Storage};
use pyk_game::{Name, Seat};
use pyk_rules::Colour::{self, Blue, Green, Red, Yellow};
use pyk_rules::Rule;

use crate::household::{Household, table_of, written};

fn candidates(browser: &mut Browser, colour: Colour) -> Option<Candidates> {
    browser.send(Sheet::Seat(colour));
    browser.view::<SeatSheet>().candidates
}

/// Whom `data-sit="human"` seats.
fn usual_person(browser: &mut Browser, colour: Colour) -> Vec<Option<String>> {
    let usual = candidates(browser, colour).unwrap().people.into_iter().filter(|one| one.is_usual);
    usual.map(|person| person.seat.name().map(str::to_owned)).collect()
}

fn game_of(seats: &str) -> Browser {
    let mut browser = table_of(seats);
    browser.send(home::Input::Play);
    browser
}

#[test]
fn a_choice_closes_the_sheet_and_is_kept() {
    let mut browser = table_of("master,Ola K,-,easy");
    assert_eq!(browser.frame().route.sheet, None);
    assert_eq!(browser.store.get("setting:seats").unwrap(), "master,human,-,easy");
    browser.reload();
    browser.send(home::Input::Play);
    assert_eq!(written(browser.game().seats()), "master,Ola K,-,easy");
}

#[test]
fn two_sets_fill_the_table_and_turning_them_off_brings_everyone_back() {
    for (seats, dealt) in [
        ("Ola,master,Jan,easy", "Ola,Jan,Ola,Jan"),
        ("Fox,-,Jan,-", "Fox,Jan,Fox,Jan"),
        ("-,master,Fox,easy", "Fox,master,Fox,master"),
        ("Ola,Jan,-,Ala", "Ola,Jan,normal,Ala"),
    ] {
        let mut browser = table_of(seats);
        browser.set_rule(Rule::Teams, true);
        assert_eq!(browser.seats(), dealt);
        browser.reload();
        browser.set_rule(Rule::Teams, false);
        assert_eq!(browser.seats(), seats);
    }
}

#[test]
fn whoever_sits_down_during_two_sets_takes_both_and_keeps_one_afterwards() {
    let mut browser = table_of("Ola,human,-,-");
    browser.set_rule(Rule::Teams, true);
    browser.sit(Blue, "Tata");
    assert_eq!(browser.seats(), "Ola,Tata,Ola,Tata");
    browser.set_rule(Rule::Teams, false);
    assert_eq!(browser.seats(), "Ola,Tata,-,-");
}

#[test]
fn a_name_in_use_moves_nobody_until_it_is_said_to_be_the_same_person() {
    let mut browser = table_of("Ola,easy,Jan,-");
    browser.sit(Red, "jan ");
    let namesake = browser.view::<SeatSheet>().form.unwrap().namesake.unwrap();
    assert_eq!((namesake.name(), browser.seats()), (Some("Jan"), "Ola,easy,Jan,-".into()));

    browser.send(Input::Form(FormInput::IsNamesake(false)));
    let refusal = Notice::BadName(Objection::NeedsAnother(Name::new("Jan").unwrap()));
    assert_eq!(browser.frame().notice, Some(refusal));

    browser.send(Input::Form(FormInput::Submit));
    browser.send(Input::Form(FormInput::IsNamesake(true)));
    assert_eq!((browser.names().len(), browser.seats()), (2, "Jan,easy,Ola,-".into()));
}

#[test]
fn any_choice_that_is_taken_back_leaves_the_set_up_as_it_was() {
    let everyone = ["Ola", "Jan", "Ala", "Fox", "easy", "master", "-"];
    for has_two_sets in [false, true] {
        for (colour, other) in Colour::ALL.into_iter().flat_map(|c| everyone.map(|who| (c, who))) {
            let mut browser = table_of("Ola,master,Jan,-");
            browser.set_rule(Rule::Teams, has_two_sets);
            let before = browser.seats();
            browser.sit(colour, other);
            browser.sit(colour, before.split(',').nth(colour.index()).unwrap());
            assert_eq!(browser.seats(), before, "{other} at {colour}");
        }
    }
}

#[test]
fn a_person_after_nobody_is_the_one_who_sat_there() {
    let mut browser = table_of("Ola,easy,-,-");
    browser.sit(Red, "-");
    browser.reload();
    assert_eq!(usual_person(&mut browser, Red), [Some("Ola".into())]);
    assert_eq!(usual_person(&mut browser, Yellow), [Some("Ola".into())]);
    browser.sit(Green, "Ola");
    assert_eq!(usual_person(&mut browser, Red), [Some("Fox".into())]);
}

#[test]
fn in_a_game_a_bot_stands_in_and_the_person_is_offered_back() {
    let mut browser = game_of("Ola,Jan,easy,-");
    browser.sit(Blue, "hard");
    assert_eq!(written(browser.game().seats()), "Ola,hard,easy,-");
    assert_eq!(usual_person(&mut browser, Blue), [Some("Jan".into())]);
    assert!(candidates(&mut browser, Blue).unwrap().bots.iter().all(|bot| bot.seat != Seat::Empty));
    assert_eq!(candidates(&mut browser, Green), None);

    browser.send(Screen::Home);
    assert_eq!(browser.seats(), "Ola,Jan,easy,-");
}

#[test]
fn a_choice_in_a_tab_that_only_watches_takes_the_game_over() {
    let mut browser = game_of("Ola,Jan,-,-");
    browser.open_tab(&format!("#game/{}", browser.game().id()));
    browser.sit(Blue, "easy");
    assert_eq!(browser.frame().route.sheet, None);
    browser.switch_to(0);
    assert_eq!(written(browser.game().seats()), "Ola,easy,-,-");
}

/// Types a name for Ola in her seat's sheet during a game, and closes the sheet.
fn leave_typed(name: &str) -> Browser {
    let mut browser = game_of("Ola,Jan,-,-");
    browser.send(Sheet::Seat(Red));
    browser.send(Input::ChangePerson);
    browser.send(Input::Form(FormInput::Type(name.into())));
    assert_eq!(browser.names(), ["Ola", "Jan"], "half a name is nobody's");
    browser.send(pyk_client::Input::CloseSheet);
    browser
}

#[test]
fn a_name_that_is_left_without_done_is_kept_or_refused_with_the_cause() {
    let browser = leave_typed("Ala");
    assert_eq!(browser.names(), ["Ala", "Jan"]);
    assert_eq!(written(browser.game().seats()), "Ala,Jan,-,-");
    assert_eq!(browser.game().seat_changes(), []);

    let browser = leave_typed("jan");
    let refusal = Objection::Taken(browser.id_of("Jan"), Name::new("Jan").unwrap());
    assert_eq!(browser.frame().notice, Some(Notice::BadName(refusal)));
    assert_eq!(browser.names(), ["Ola", "Jan"]);
}

#[test]
fn someone_new_may_join_under_a_name_that_was_anothers_when_the_game_began() {
    let mut browser = leave_typed("Ala");
    browser.sit(Blue, "Ola");
    let game = browser.game();
    let today = browser.data().people.seats_today(game.seats(), game.created());
    assert_eq!(written(&today), "Ala,Ola,-,-");
}
