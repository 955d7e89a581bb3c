use pyk_client::testing::Browser;

use crate::coach_support::*;

/// At noon on the last of them.
fn after_three_days() -> Browser {
    let mut browser = open(&[], "#");
    for day in 0..3 {
        browser.run_for(day.min(1) * DAY);
        solve_the_day(&mut browser);
    }
    assert_eq!(streak(&browser), 3);
    browser
}

#[test]
fn five_answers_keep_it_right_or_wrong_and_a_day_without_ends_it() {
    let mut browser = after_three_days();
    browser.run_for(DAY);
    open_puzzles(&mut browser);
    answer(&mut browser, &[WRONG; 4]);
    assert_eq!(streak(&browser), 3);
    answer(&mut browser, &[WRONG]);
    assert_eq!(streak(&browser), 4);

    browser.run_for(DAY + 12 * HOUR - 1);
    assert_eq!(streak(&browser), 4);
    browser.run_for(1);
    assert_eq!(streak(&browser), 0);
    solve_the_day(&mut browser);
    assert_eq!(streak(&browser), 1);
}

#[test]
fn a_set_begun_before_midnight_counts() {
    let mut browser = after_three_days();
    browser.run_for(DAY + 11 * HOUR);
    open_puzzles(&mut browser);
    browser.run_for(2 * HOUR);
    answer(&mut browser, &[RIGHT; 5]);
    assert_eq!(streak(&browser), 4);
}

#[test]
fn other_days_puzzles_neither_mend_a_gap_nor_use_up_tomorrow() {
    let mut browser = open(&[], "#");
    for date in ["2027-01-30", "2027-02-01"] {
        browser.visit(&format!("#puzzles/{date}"));
        answer(&mut browser, &[RIGHT; 5]);
    }
    assert_eq!(streak(&browser), 0);
    browser.run_for(DAY);
    assert_eq!(todays_answers(&browser), [None; 5]);
}

#[test]
fn no_change_of_zone_ends_it() {
    for (home, away) in [(-11, 14), (14, -11), (1, 13), (1, -8)] {
        let mut browser = open(&[], "#");
        browser.clock.hours_ahead_of_utc.set(home);
        solve_the_day(&mut browser);
        browser.run_for(DAY);
        browser.clock.hours_ahead_of_utc.set(away);
        assert_eq!(streak(&browser), 1, "from {home} to {away}");
        solve_the_day(&mut browser);
        browser.run_for(DAY);
        solve_the_day(&mut browser);
        assert!(streak(&browser) >= 2, "from {home} to {away}");
    }
}

#[test]
fn a_wrong_clock_does_not_end_it_even_if_puzzles_are_solved_meanwhile() {
    for days_off in [-400_i64, -2, 3, 400] {
        let mut browser = after_three_days();
        let now = browser.clock.millis();
        browser.clock.set(now.saturating_add_signed(days_off * DAY as i64));
        browser.reload();
        solve_the_day(&mut browser);
        browser.clock.set(now + DAY);
        browser.reload();
        assert_eq!(streak(&browser), 3, "{days_off} days off");
        solve_the_day(&mut browser);
        assert_eq!(streak(&browser), 4, "{days_off} days off");
    }
}

#[test]
fn a_day_that_was_played_with_the_clock_ahead_is_no_streak() {
    let mut browser = after_three_days();
    let now = browser.clock.millis();
    browser.clock.set(now + 365 * DAY);
    solve_the_day(&mut browser);
    browser.clock.set(now + 2 * DAY);
    assert_eq!(streak(&browser), 0);
}

#[test]
fn a_set_that_is_finished_the_next_noon_does_not_count() {
    let mut browser = open(&[], "#puzzles");
    answer(&mut browser, &[RIGHT; 4]);
    browser.run_for(DAY);
    browser.visit("#puzzles/2027-01-31");
    answer(&mut browser, &[RIGHT; 5]);
    assert_eq!(streak(&browser), 0);
}
