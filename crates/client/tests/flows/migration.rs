//! All that the released versions stored and exported opens whole. Each fixture has a README.

use std::collections::BTreeMap;

use pyk_client::data::games::{game_key, game_of_key};
use pyk_client::data::helpers::helpers_of;
use pyk_client::data::settings::{Switch, Theme};
use pyk_client::features::bin::Bin;
use pyk_client::features::ladder::{self, Ladder};
use pyk_client::features::statistics::{Statistics, Who};
use pyk_client::features::{games, play};
use pyk_client::testing::{Browser, Worker};
use pyk_client::{Input, Language, Screen, Sheet, Storage};
use pyk_game::{Assist, DiceSource, Game, GameId, Pace};
use pyk_rules::Colour;
use serde_json::Value;

use crate::household::Household as _;
use crate::visitor::{Visitor, open};

struct Release {
    storage: &'static str,
    export: &'static str,
}

const FIRST: Release = Release {
    storage: include_str!("../fixtures/19b0ed9/storage.json"),
    export: include_str!("../fixtures/19b0ed9/export.json"),
};
const SECOND: Release = Release {
    storage: include_str!("../fixtures/c138bb4/storage.json"),
    export: include_str!("../fixtures/c138bb4/export.json"),
};
const HOUR: u64 = 3_600_000;

impl Release {
    fn entries(&self) -> Vec<(String, String)> {
        let entries: BTreeMap<String, String> = serde_json::from_str(self.storage).unwrap();
        entries.into_iter().map(|(key, value)| (key["pyk:".len()..].into(), value)).collect()
    }

    fn records(&self) -> Vec<(GameId, Value)> {
        let record =
            |(key, text): (String, String)| Some((game_of_key(&key)?, text.parse().unwrap()));
        self.entries().into_iter().filter_map(record).collect()
    }

    /// A browser with no tab and an empty store, an hour after the last game.
    fn later(&self) -> Browser {
        let mut browser = Browser::default();
        // No game is judged unless a test waits for it.
        browser.worker = Worker::Takes(1000);
        let last = self.records().iter().filter_map(|(_, record)| record["updated"].as_u64()).max();
        browser.clock.set(last.unwrap() + HOUR);
        browser
    }

    fn upgraded(&self, is_full: bool) -> Browser {
        let mut browser = self.later();
        for (key, value) in self.entries() {
            if !(is_full && key.starts_with("cache:")) {
                browser.store.set(&key, &value).unwrap();
            }
        }
        browser.store.room.set(is_full.then(|| browser.store.bytes()));
        browser.open_tab("#games");
        browser
    }

    fn imported(&self) -> Browser {
        let mut browser = self.later();
        browser.open_tab("#games");
        let report = browser.import(self.export);
        assert!(report.is_whole(), "{report:?}");
        assert_eq!(report.added + report.diverged, self.records().len());
        browser
    }

    /// Upgraded with room, upgraded without, imported, and exported again to a third device.
    fn every_way(&self) -> [Browser; 4] {
        let mut third = self.later();
        third.open_tab("#games");
        assert!(third.import(&self.upgraded(false).export_all()).is_whole());
        [self.upgraded(false), self.upgraded(true), self.imported(), third]
    }
}

fn id(hexadecimal: &str) -> GameId {
    GameId::parse(hexadecimal).unwrap()
}

fn load(browser: &Browser, id: GameId) -> Game {
    browser.data().games.load(id).unwrap().unwrap()
}

/// Someone's games, wins, captures and pops.
fn figures(browser: &mut Browser, who: &Who) -> [u32; 4] {
    browser.send(Screen::Statistics);
    let view = browser.view::<Statistics>();
    let (_, career) = view.careers.rows.iter().find(|(one, _)| one.who == *who).unwrap();
    let chart = view.charts.rows.iter().find(|chart| chart.portrait.who == *who).unwrap();
    [career.places.games(), career.places.wins, career.captures, chart.pops()]
}

fn has_little_one(game: &Game) -> bool {
    game.seats().0.iter().filter_map(|seat| seat.person()).any(|person| person.is_little)
}

#[test]
fn every_game_is_there_with_all_that_its_record_held() {
    for release in [FIRST, SECOND] {
        for browser in release.every_way() {
            assert_eq!(browser.listed().len(), release.records().len());
            for (id, old) in release.records() {
                let new: Value = load(&browser, id).to_json().parse().unwrap();
                for (field, value) in old.as_object().unwrap() {
                    let is_empty =
                        ["\"\"", "false", "null", "[]", "[\"\",\"\",\"\",\"\"]", "\"random\""]
                            .contains(&value.to_string().as_str());
                    match field.as_str() {
                        "format" | "pace" | "autoMove" => {}
                        "changes" if !is_empty => {
                            assert_eq!(new[field][0]["turn"], value[0]["turn"])
                        }
                        _ if is_empty && new[field].is_null() => {}
                        _ => assert_eq!(&new[field], value, "{field} of {id}"),
                    }
                }
            }
        }
    }
}

#[test]
fn the_statistics_are_those_that_the_release_showed() {
    let named = |name: &str| Who::Named(name.into());
    for mut browser in SECOND.every_way() {
        let owner = browser.data().people.owner().name().shown();
        for (who, expected) in [
            (named("Aleksandra"), [4, 3, 5, 243]),
            (named("Żaneta"), [2, 1, 2, 114]),
            (named("Олеся"), [1, 0, 0, 52]),
            (named("Jan"), [3, 1, 3, 178]),
            (named("Ola"), [1, 0, 2, 73]),
            (named(&owner), [3, 2, 2, 174]),
        ] {
            assert_eq!(figures(&mut browser, &who), expected, "{who:?}");
        }
    }
    // That release took Ola and "ola " for two people.
    for mut browser in FIRST.every_way() {
        assert_eq!(figures(&mut browser, &named("Ola"))[..2], [2, 2]);
        assert_eq!(figures(&mut browser, &named("Żaneta"))[..3], [1, 0, 1]);
    }
}

#[test]
fn whoever_was_you_keeps_their_games_and_their_ladder_under_a_name() {
    for mut browser in SECOND.every_way() {
        let owner = browser.data().people.owner().clone();
        browser.rename(owner.name().as_str(), "Tata");
        assert_eq!(figures(&mut browser, &Who::Named("Tata".into())), [3, 2, 2, 174]);
        browser.send(Screen::Ladder);
        browser.send(ladder::Input::Choose(Some(owner.id())));
        let view = browser.view::<Ladder>();
        assert!(view.climber.name.as_str() == "Tata" && view.rungs[0].is_won);
    }
}

#[test]
fn people_keep_their_faces_helpers_rules_and_games() {
    for browser in SECOND.every_way() {
        let people = &browser.data().people;
        let typed = || people.all().filter(|one| !one.is_ready_made());
        let faces = typed().map(|one| format!("{} {}", one.name().shown(), one.face().name()));
        assert_eq!(
            faces.collect::<Vec<_>>(),
            ["Aleksandra fox", "Żaneta owl", "Олеся panda", "Jan bear", "Ola cat"]
        );
        let helpers =
            typed().map(|one| helpers_of(&one.person(), None, people, &browser.data().settings));
        let hinted: Vec<_> = helpers.map(|helpers| helpers.always_hint).collect();
        assert_eq!(hinted, [false, false, true, false, false]);
        assert_eq!(people.rule_sets()[0].name(), "U babci");

        // The first Ola was renamed, Janek merged into Jan, and then another Ola came.
        let names_in = |game| {
            let seats = browser.rows().into_iter().find(|row| row.id == id(game)).unwrap().seats;
            [Colour::Red, Colour::Yellow].map(|colour| seats[colour].name().unwrap().to_owned())
        };
        assert_eq!(names_in("49adb970b0513832"), ["Aleksandra", "Jan"]);
        assert_eq!(names_in("93e0774ae5f3fe54"), ["Ola", "Jan"]);
    }
}

#[test]
fn hinted_turns_copies_and_puzzles_are_kept() {
    for browser in SECOND.every_way() {
        let hinted = load(&browser, id("4371fd2f6e2bf5e1"));
        let aided = (0..hinted.pops()).filter(|&turn| hinted.assist(turn) == Some(Assist::Aided));
        assert_eq!(
            (aided.collect::<Vec<_>>(), hinted.is_assistance_untold()),
            (vec![23, 35], false)
        );
        assert!(load(&browser, id("49e126a9cae7edd7")).is_assistance_untold());
        assert!(browser.data().games.catalogue().is_spare(id("35ae46180c9c07fd")));

        let progress = &browser.data().progress;
        assert_eq!((progress.streak(), progress.extras_answered()), (2, 2));
        browser.clock.set(browser.clock.millis() + 24 * 30 * HOUR);
        assert_eq!(progress.mistakes_due().len(), 1);
    }
}

#[test]
fn a_game_for_small_children_is_one_still_but_for_the_old_file_that_could_not_say() {
    let is_for_children =
        |browser: Browser| has_little_one(&load(&browser, id("2d8dbe5b62ba4835")));
    assert_eq!(SECOND.every_way().map(is_for_children), [true, true, false, true]);
}

#[test]
fn the_settings_and_the_bin_are_kept() {
    for is_full in [false, true] {
        for browser in [FIRST.upgraded(is_full), SECOND.upgraded(is_full)] {
            let settings = &browser.data().settings;
            assert_eq!(
                (settings.language, settings.theme, settings.pace),
                (Some(Language::Polish), Theme::Dark, Pace::Fast)
            );
            let switches =
                [Switch::Sound, Switch::Vibration, Switch::TableMode, Switch::LiveChances];
            assert_eq!(switches.map(|switch| settings.is_on(switch)), [false, false, true, true]);
            let next = &settings.next_game;
            let names = next.seats.0.each_ref().map(|seat| seat.name().unwrap());
            assert_eq!(
                (names, next.dice),
                (["Żaneta", "Олеся", "Żaneta", "Олеся"], DiceSource::Real)
            );
        }
        let mut browser = SECOND.upgraded(is_full);
        browser.send(Sheet::Bin);
        let binned = browser.view::<Bin>().games.rows[0].id;
        browser.send(games::Input::Restore(vec![binned]));
        assert!(browser.listed().contains(&id("8f8160ae30701c54")));
    }
}

#[test]
fn looking_at_everything_and_importing_it_again_rewrites_nothing() {
    for release in [FIRST, SECOND] {
        for is_full in [false, true] {
            let mut browser = release.upgraded(is_full);
            for screen in [Screen::Statistics, Screen::Family, Screen::People, Screen::Ladder] {
                browser.send(screen);
            }
            for (id, _) in release.records() {
                // In these a helper has a move to play or to hint at.
                let is_helped =
                    ["35ae46180c9c07fd", "49e126a9cae7edd7"].contains(&&*id.to_string());
                browser.send(if is_helped { Screen::Review(id) } else { Screen::Game(id) });
                assert_eq!((browser.frame().notice, browser.frame().unsaved), (None, None), "{id}");
            }
            browser.send(Screen::MyGames);
            assert_eq!(browser.import(release.export).known, release.records().len());
            for (key, value) in release.entries() {
                let may_change = key.starts_with("cache:") || key.starts_with("binned:");
                assert!(may_change || browser.store.get(&key) == Some(value), "{key}");
            }
        }
    }
}

#[test]
fn a_record_that_is_played_takes_in_what_lay_beside_it() {
    let (mut browser, children) = (SECOND.upgraded(false), id("2d8dbe5b62ba4835"));
    browser.send(Screen::Game(children));
    browser.settle();
    browser.send(play::Input::Undo);
    let record = browser.store.get(&game_key(children)).unwrap();
    assert!(record.starts_with("{\"format\":3,"));

    let elsewhere = open("#games", &[Game::from_json(&record).unwrap()]);
    let game = load(&elsewhere, children);
    assert!(has_little_one(&game) && game.assist(9) == Some(Assist::Aided));
    let person = game.seats()[Colour::Red].person().unwrap();
    assert_eq!(person.face.unwrap().name(), "panda");
}

#[test]
fn what_an_old_tab_does_meanwhile_is_taken_up() {
    let (mut browser, moved, deleted) =
        (SECOND.upgraded(false), id("35ae46180c9c07fc"), id("bf39361abfcb1118"));
    let mut old_tab_sets = |key: &str, change: &dyn Fn(String) -> Option<String>| {
        match change(browser.store.get(key).unwrap()) {
            Some(value) => browser.store.set(key, &value).unwrap(),
            None => browser.store.remove(key),
        }
        browser.send(Input::Stored(key.into()));
    };
    old_tab_sets(&game_key(moved), &|record| {
        Some(record.replace("\"hints\":false", "\"hints\":true"))
    });
    old_tab_sets(&game_key(deleted), &|_| None);
    old_tab_sets("people", &|people| {
        Some(people.replace("\"name\":\"Żaneta\",\"names\"", "\"name\":\"Żanetka\",\"names\""))
    });
    browser.settle();

    assert!(!browser.listed().contains(&deleted));
    assert!(browser.data().games.catalogue().get(moved).unwrap().used_hints);
    let row = browser.rows().into_iter().find(|row| row.id == moved).unwrap();
    assert_eq!(row.seats[Colour::Red].name(), Some("Żanetka"));
}
