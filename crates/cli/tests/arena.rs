//! `pyk arena`.

mod common;

use common::{assert_refused, output_of};

/// A level's win rate and the ends of its interval, in percent.
fn figures(report: &str, level: &str) -> Vec<f64> {
    let line = report.lines().find(|line| line.starts_with(level)).unwrap();
    line.split_whitespace().filter_map(|word| word.strip_suffix('%')?.parse().ok()).collect()
}

#[test]
fn the_interval_holds_the_known_rate_of_normal_against_easy() {
    let report = output_of(&["arena", "normal,-,easy,-", "--games", "10000"]);
    let [rate, low, high] = figures(&report, "normal")[..] else { panic!("{report}") };
    assert!(low < 63.9 && 63.9 < high && high - low < 2.0, "{report}");
    assert!((rate + figures(&report, "easy")[0] - 100.0).abs() < 0.011, "{report}");
}

#[test]
fn the_seed_decides_the_result_and_the_threads_do_not() {
    let play = |flags: &[&str]| output_of(&[&["arena", "-,easy,normal,easy"], flags].concat());
    let report = play(&["--threads", "1"]);
    assert!(report.starts_with("1002 games") && report.contains("par 33.33%"), "{report}");
    assert_eq!(play(&["--threads", "3"]), report);
    assert_ne!(play(&["--seed", "2"]), report);
}

#[test]
fn partners_win_together() {
    let report = output_of(&["arena", "normal,easy,normal,easy", "--rules", "teams"]);
    let [normal, easy] = ["normal", "easy"].map(|level| figures(&report, level)[0]);
    assert!(normal > 55.0 && (normal + easy - 100.0).abs() < 0.011, "{report}");
}

#[test]
fn the_levels_are_listed_from_the_strongest_under_any_rules() {
    let rules = "mustEnter,clearStart,captureAgain,threeSixes";
    let report =
        output_of(&["arena", "gentle,hard,easy,normal", "--rules", rules, "--games", "120"]);
    let levels: Vec<_> = report.lines().skip(2).filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(levels, ["hard", "normal", "easy", "gentle"]);
    assert!(figures(&report, "hard")[0] > figures(&report, "gentle")[0], "{report}");
}

#[test]
fn a_few_games_get_no_interval() {
    let report = output_of(&["arena", "master,easy,-,-", "--games", "1"]);
    assert!(report.starts_with("2 games") && report.contains("too few games"), "{report}");
}

#[test]
fn bad_arguments_are_named() {
    assert_refused(&["arena", "easy,easy"], 2, "four seats");
    assert_refused(&["arena", "easy,human,-,-"], 2, "no bot level \"human\"");
    assert_refused(&["arena", "-,-,-,-"], 2, "at least two colours");
    assert_refused(&["arena", "easy,-,easy,-", "--rules", "teams"], 2, "all four colours");
    assert_refused(&["arena", "easy,-,easy,-", "--games", "0"], 2, "--games");
    assert_refused(&["arena", "easy,-,easy,-", "--threads", "0"], 2, "--threads");
}
