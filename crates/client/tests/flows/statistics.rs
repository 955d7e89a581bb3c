//! The statistics and the family table.

use pyk_client::features::statistics::{Input, Period, Places, Statistics, Who};
use pyk_client::testing::{Browser, Worker};
use pyk_client::{Clock, Screen, Storage};
use pyk_game::{Command, PersonId};
use pyk_rules::{Colour, Die};
use serde_json::json;

use crate::records::{DAY, NOON, game, won};
use crate::visitor::{Visitor, open, stocked, unheard};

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
        let figures = &browser.view::<Statistics>().careers.rows[0].1;
        let judged = browser.store.keys().iter().filter(|key| key.contains(":judged-")).count();
        assert_eq!((figures.places.games(), figures.captures), (3, 3));
        assert!(figures.judged as usize <= judged);
        seen.push((figures.judged, figures.history.len(), figures.accuracy.percent().is_some()));
        if !browser.step() {
            break;
        }
    }
    seen.dedup();
    assert_eq!(seen, [(0, 0, false), (1, 1, true), (2, 2, true), (3, 3, true)]);
}

fn ranking(browser: &Browser) -> (Period, Vec<(Who, Places)>) {
    let view = browser.view::<Statistics>();
    (view.period, view.ranking.rows.into_iter().map(|(one, places)| (one.who, places)).collect())
}

fn named(name: &str, places: [u32; 4]) -> (Who, Places) {
    (Who::Named(name.into()), Places { wins: places[0], counts: places })
}

#[test]
fn a_lead_that_is_shared_or_against_bots_alone_is_a_first_place_and_no_win() {
    let last_round = |number, seats, rival, start| {
        let names = ["Ola", "", rival, ""];
        let mut game =
            game(number, json!({ "seats": seats, "names": names, "start": start, "plays": "" }));
        for command in [Command::LastRound, Command::Pop(Die::ALL[1]), Command::Pop(Die::ALL[1])] {
            game.apply(command).unwrap();
        }
        game
    };
    let (ahead, level) = ("0,0,0,32/-/0,0,0,0/- r", "0,0,0,0/-/0,0,0,0/- r");
    let games = [
        last_round(1, "human,-,human,-", "Jan", ahead),
        last_round(2, "human,-,human,-", "Jan", level),
        last_round(3, "human,-,easy,-", "", ahead),
    ];
    let places: Vec<_> = ranking(&open("#family", &games)).1.into_iter().map(|row| row.1).collect();
    assert_eq!(
        places,
        [Places { wins: 1, counts: [3, 0, 0, 0] }, Places { wins: 0, counts: [1, 1, 0, 0] }]
    );
}

#[test]
fn the_family_table_opens_at_today_and_an_open_one_follows_the_calendar() {
    let mut browser =
        open("#family", &[won(1, "Ola", "Jan"), won(2, "ola ", "Jan"), won(3, "Jan", "Ola")]);
    let table = vec![named("Ola", [2, 1, 0, 0]), named("Jan", [1, 2, 0, 0])];
    assert_eq!(ranking(&browser), (Period::Today, table.clone()));
    let rivalry = &browser.view::<Statistics>().rivalries.rows[0];
    assert_eq!((&rivalry.leader.0.who, rivalry.leader.1, rivalry.other.1), (&table[0].0, 2, 1));

    browser.clock.set(NOON + DAY);
    browser.send(pyk_client::Input::Tick);
    browser.settle();
    assert_eq!(ranking(&browser), (Period::AllTime, table));
    browser.send(Input::ShowPeriod(Period::Today));
    assert_eq!(ranking(&browser), (Period::Today, vec![]));
}

#[test]
fn a_win_stays_on_its_day_when_the_others_play_on_later() {
    let mut game = game(
        1,
        json!({
            "seats": "human,human,human,-", "names": ["Ola", "Jan", "Aino", ""],
            "start": "26,30,31,32/0,0,0,20/0,0,9,30/- r", "plays": "c",
        }),
    );
    let mut browser = stocked(&[]);
    browser.clock.set(NOON + 2 * DAY);
    for command in [Command::PlayOn, Command::Pop(Die::SIX)] {
        game.apply(command).unwrap();
        game.touch(browser.clock.now());
    }
    unheard(&browser).games.save(&game);
    browser.open_tab("#family");
    assert_eq!(ranking(&browser).0, Period::AllTime);
    browser.clock.set(NOON);
    browser.reload();
    assert_eq!(ranking(&browser).0, Period::Today);
}

#[test]
fn the_figures_follow_people_who_are_renamed_merged_or_removed_also_to_another_device() {
    let games = [won(1, "Ola", "Jan"), won(2, "Olka", "Jan"), won(3, "Aino", "Jan")];
    let mut here = open("#family", &games);
    let [ola, olka, aino] = ["ola", "olka", "aino"].map(|name| PersonId::of_first_name(name, 0));
    let mut people = unheard(&here).people;
    people.merge(olka, ola);
    people.rename(ola, "Aleksandra").unwrap();
    people.set_removed(aino, true);
    here.send(pyk_client::Input::Stored("people".into()));
    here.settle();
    let expected = [named("Aleksandra", [2, 0, 0, 0]), named("Jan", [0, 3, 0, 0])];
    assert_eq!(ranking(&here).1, expected);

    let mut there = open("#games", &[]);
    assert!(there.import(&here.export_all()).is_whole());
    assert_eq!(there.rows()[1].seats[Colour::Red].name(), Some("Aleksandra"));
    there.send(Screen::Family);
    assert_eq!(ranking(&there).1, expected);
}
