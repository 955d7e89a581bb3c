use pyk_client::lobby::{LobbyInput, PeopleInput, SeatPicker};
use pyk_client::notice::{LobbyNotice, Notice};
use pyk_client::table::TableInput;
use pyk_client::testing::Browser;
use pyk_client::{Key, Screen, Setting, Sheet, Storage};
use pyk_game::{Name, Pace, Setup};
use pyk_rules::Colour::{self, Blue, Green, Red, Yellow};
use pyk_rules::Rule;

use crate::{Family, seat, table_of, written};

fn two_sets(browser: &mut Browser, on: bool) {
    browser.send(LobbyInput::SetRule(Rule::Teams, on));
}

fn picker(browser: &Browser, colour: Colour) -> SeatPicker {
    let client = browser.client();
    client.lobby().seat_picker(client.context(), client.game().as_ref(), colour)
}

/// Whom `data-sit="human"` seats.
fn usual_person(browser: &Browser, colour: Colour) -> Vec<Option<String>> {
    let usual = picker(browser, colour).people.into_iter().filter(|person| person.is_usual);
    usual.map(|person| person.seat.name().map(str::to_owned)).collect()
}

#[test]
fn one_tap_on_a_first_visit_starts_red_against_three_normal_bots() {
    let mut browser = Browser::at("");
    browser.send(LobbyInput::Play);
    assert_eq!((browser.game().setup(), browser.game().format()), (&Setup::default(), 1));
}

#[test]
fn a_choice_closes_the_sheet_and_is_kept_under_the_released_keys() {
    let mut browser = table_of("master,Ola K,-,easy");
    assert_eq!(browser.client().context().route.sheet, None);
    assert_eq!(browser.store.get("setting:seats").unwrap(), "master,human,-,easy");
    assert_eq!(browser.store.get("setting:names").unwrap(), r#"["","Ola K","",""]"#);
    browser.reload();
    browser.send(LobbyInput::Play);
    assert_eq!(written(browser.game().seats()), "master,Ola K,-,easy");
}

#[test]
fn one_colour_is_refused_until_a_second_is_seated_here_or_in_another_tab() {
    let mut browser = table_of("human,-,-,-");
    browser.send(LobbyInput::Play);
    assert!(matches!(browser.client().context().notice, Some(Notice::CannotStart(_))));
    assert_eq!(browser.client().context().shelf.ids(), []);

    browser.open_tab("");
    browser.sit(Blue, "easy");
    browser.switch_to(0);
    assert_eq!(browser.client().context().notice, None);
    assert_eq!(browser.seats(), "human,easy,-,-");
}

#[test]
fn two_sets_fill_the_table_and_turning_them_off_brings_everyone_back() {
    for (seats, dealt) in [
        ("Ola,master,Jan,easy", "Ola,Jan,Ola,Jan"),
        ("human,-,human,-", "human,human,human,human"),
        ("-,master,human,easy", "human,master,human,master"),
        ("Ola,Jan,-,Ala", "Ola,Jan,normal,Ala"),
    ] {
        let mut browser = table_of(seats);
        two_sets(&mut browser, true);
        assert_eq!(browser.seats(), dealt);
        browser.reload();
        two_sets(&mut browser, false);
        assert_eq!(browser.seats(), seats);
    }
}

#[test]
fn whoever_sits_down_during_two_sets_takes_both_and_keeps_one_afterwards() {
    let mut browser = table_of("Ola,human,-,-");
    two_sets(&mut browser, true);
    browser.sit(Blue, "Tata");
    assert_eq!(browser.seats(), "Ola,Tata,Ola,Tata");
    two_sets(&mut browser, false);
    assert_eq!(browser.seats(), "Ola,Tata,-,-");
}

#[test]
fn someone_who_sits_elsewhere_changes_places() {
    let mut browser = table_of("Ola,easy,Jan,-");
    browser.sit(Red, "jan ");
    assert_eq!(browser.seats(), "Jan,easy,Ola,-");
}

#[test]
fn any_choice_that_is_taken_back_leaves_the_set_up_as_it_was() {
    let everyone = ["Ola", "Jan", "Ala", "human", "easy", "master", "-"];
    for (seats, has_two_sets) in [("Ola,master,Jan,-", false), ("Ola,master,Jan,-", true)] {
        for (colour, other) in Colour::ALL.into_iter().flat_map(|c| everyone.map(|who| (c, who))) {
            let mut browser = table_of(seats);
            two_sets(&mut browser, has_two_sets);
            let before = browser.client().context().settings.setup.clone();
            browser.sit(colour, other);
            browser.send(LobbyInput::Sit(colour, before.seats[colour].clone()));
            assert_eq!(browser.client().context().settings.setup, before, "{other} at {colour}");
        }
    }
}

#[test]
fn a_person_after_nobody_is_the_one_who_sat_there() {
    let mut browser = table_of("Ola,easy,-,-");
    browser.sit(Red, "-");
    browser.reload();
    assert_eq!(usual_person(&browser, Red), [Some("Ola".into())]);
    assert_eq!(usual_person(&browser, Yellow), [None]);
    browser.sit(Green, "Ola");
    assert_eq!(usual_person(&browser, Red), [None]);
}

#[test]
fn in_a_game_a_bot_stands_in_and_the_person_is_offered_back() {
    let mut browser = table_of("Ola,Jan,easy,-");
    browser.send(LobbyInput::Play);
    browser.sit(Blue, "hard");
    assert_eq!(written(browser.game().seats()), "Ola,hard,easy,-");
    assert_eq!(usual_person(&browser, Blue), [Some("Jan".into())]);
    assert!(picker(&browser, Blue).bots.iter().all(|bot| bot.seat != seat("-")));
    assert_eq!(picker(&browser, Green), SeatPicker::default());

    browser.send(Screen::Home);
    assert_eq!(browser.seats(), "Ola,Jan,easy,-");
}

#[test]
fn a_name_that_was_anothers_when_the_game_began_is_refused_with_the_cause() {
    let mut browser = table_of("Ola,human,-,-");
    browser.send(LobbyInput::Play);
    browser.run_for(1000);
    browser.edit(PeopleInput::Rename(browser.id_of("Ola"), "Ala".into()));
    browser.sit(Blue, "Ola");
    let refusal = LobbyNotice::NameInUse(Name::new("Ola").unwrap());
    assert_eq!(browser.client().context().notice, Some(refusal.into()));
    assert_eq!(browser.client().context().route.sheet, Some(Sheet::Seat(Blue)));
    assert_eq!(written(browser.game().seats()), "Ala,human,-,-", "a rename is in the record");
}

#[test]
fn a_rematch_gives_back_a_colour_that_was_played_for_someone_else() {
    let mut browser = table_of("Ola,Jan,-,-");
    browser.send(LobbyInput::Play);
    while browser.game().turns().is_empty() {
        browser.settle();
        browser.send(TableInput::Key(Key::Space));
        browser.send(TableInput::Key(Key::Pass));
    }
    browser.send(LobbyInput::Sit(Blue, seat("Ola")));
    assert_eq!(written(browser.game().seats()), "Ola,Ola,-,-");
    browser.finish(Red);
    browser.send(LobbyInput::Rematch);
    assert_eq!(written(browser.game().seats()), "Ola,Jan,-,-");
}

#[test]
fn the_next_game_of_a_series_has_the_pace_that_was_chosen_meanwhile() {
    let mut browser = table_of("Ola,easy,-,-");
    browser.send(LobbyInput::SetWinsNeeded(2));
    browser.play_one(Red);
    browser.send(Setting::Pace(Pace::Fast));
    browser.send(LobbyInput::ResumeSeries);
    assert_eq!(browser.game().setup().pace, Pace::Fast);
}
