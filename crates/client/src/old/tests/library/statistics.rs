use pyk_client::library::{LibraryInput, Period, Places, Who};
use pyk_client::lobby::{LobbyInput, PeopleInput};
use pyk_client::testing::{Browser, Worker};
use pyk_client::{Screen, Storage};
use pyk_rules::Colour;
use serde_json::json;

use crate::games::{DAY, NOON, game, person, won};
use crate::visitor::{Visitor, open, stocked};

#[test]
fn an_accuracy_says_how_many_games_it_rests_on() {
    let fields = json!({
        "seats": "human,-,easy,-", "names": ["Ola", "", "", ""],
        "start": "12,29,31,32/-/27,30,31,32/- r", "plays": "a1ffe",
    });
    let mut browser = stocked(&[1, 2, 3].map(|number| game(number, fields.clone())));
    browser.worker = Worker::Takes(1000);
    browser.open_tab("#statistics");
    let mut seen = Vec::new();
    loop {
        let figures = &browser.library().statistics().unwrap().people[0].1;
        let judged = browser.store.keys().iter().filter(|key| key.contains(":judged-2:")).count();
        assert_eq!((figures.places.games(), figures.captures), (3, 3));
        assert!(figures.judged as usize <= judged);
        seen.push((figures.judged, figures.history.len(), figures.accuracy.is_some()));
        if !browser.step() {
            break;
        }
    }
    seen.dedup();
    assert_eq!(seen, [(0, 0, false), (1, 1, true), (2, 2, true), (3, 3, true)]);
}

#[test]
fn the_family_table_opens_at_today_if_there_was_a_game_today() {
    let mut browser =
        open("#family", &[won(1, "Ola", "Jan"), won(2, "ola ", "Jan"), won(3, "Jan", "Ola")]);
    let today = browser.library().family().unwrap().today.clone();
    let (ola, jan) = (Who::Named("Ola".into()), Who::Named("Jan".into()));
    let people: Vec<_> = today.people.iter().map(|(one, places)| (&one.who, *places)).collect();
    assert_eq!(people, [(&ola, Places([2, 1, 0, 0])), (&jan, Places([1, 2, 0, 0]))]);
    let rivalry = &today.rivalries[0];
    assert_eq!((&rivalry.leader.0.who, rivalry.leader.1, rivalry.other.1), (&ola, 2, 1));
    assert_eq!(browser.library().period(), Period::Today);

    browser.clock.set(NOON + DAY);
    browser.send(Screen::Home);
    browser.send(Screen::Family);
    assert_eq!(browser.library().period(), Period::AllTime);
    assert_eq!(browser.library().family().unwrap().all_time, today);
    browser.send(LibraryInput::ShowPeriod(Period::Today));
    assert_eq!(browser.library().period(), Period::Today);
}

fn wins(browser: &mut Browser) -> Vec<(Who, u32)> {
    browser.send(Screen::Family);
    browser.settle();
    let people = &browser.library().family().unwrap().all_time.people;
    people.iter().map(|(portrait, places)| (portrait.who.clone(), places.wins())).collect()
}

#[test]
fn the_figures_follow_people_who_are_renamed_merged_or_removed_also_to_another_device() {
    let games = [won(1, "Ola", "Jan"), won(2, "Olka", "Jan"), won(3, "Aino", "Jan")];
    let mut here = open("#people", &games);
    let [ola, olka, aino] = ["Ola", "Olka", "Aino"].map(|name| {
        here.client().context().people.person(&person(name), games[0].created()).unwrap().id()
    });
    for change in [
        PeopleInput::Merge { double: olka, kept: ola },
        PeopleInput::Rename(ola, "Aleksandra".into()),
        PeopleInput::Remove(aino),
    ] {
        here.send(LobbyInput::People(change));
    }
    let expected = [(Who::Named("Aleksandra".into()), 2), (Who::Named("Jan".into()), 0)];
    assert_eq!(wins(&mut here), expected);

    here.send(LibraryInput::ExportAll);
    let mut there = open("#games", &[]);
    assert_eq!(there.import(&here.downloaded().unwrap()).extras, Some(Ok(())));
    assert_eq!(there.rows()[1].seats[Colour::Red], person("Aleksandra"));
    assert_eq!(wins(&mut there), expected);
}
