use pyk_client::Screen;
use pyk_client::components::quiz::QuizInput;
use pyk_client::features::learn::{Input, Learn, LearnStage};
use pyk_client::features::puzzles::{self, PuzzleSource, PuzzleStage};
use pyk_client::features::review;
use pyk_client::testing::{Browser, Worker};
use pyk_game::coach::{Hint, Mark, Reason};
use pyk_rules::{Colour, Die, Position, Rules};

use crate::coach_support::*;

const SECOND_BLUNDER: &str = "27,30,31,32/-/26,30,31,32/- r";

/// The first of two blunders is put right, and the second is missed.
fn after_a_lesson() -> Browser {
    let game = two_blunders();
    let mut browser = reviewing(&game);
    browser.send(review::Input::Learn);
    answer(&mut browser, &["27-29", "pass"]);
    browser
}

#[test]
fn each_mistake_is_asked_before_it_is_told_and_no_game_is_filed() {
    let game = two_blunders();
    let mut browser = open(std::slice::from_ref(&game), &format!("#learn/{}", game.id()));
    assert_eq!(quiz(&browser).played, Some(game.turns()[0].choice));
    browser.send(Input::Quiz(QuizInput::Next));
    assert_eq!(browser.view::<Learn>().stage, LearnStage::Asking(0));
    pick(&mut browser, "27-29");
    let verdict = quiz(&browser).verdict().unwrap();
    assert_eq!((verdict.is_right, verdict.reason), (true, Reason::Wins));

    browser.send(Input::Quiz(QuizInput::Next));
    assert_eq!(asked(&browser), SECOND_BLUNDER);
    answer(&mut browser, &["pass"]);
    let view = browser.view::<Learn>();
    assert_eq!((view.stage, view.answers), (LearnStage::Result, vec![Some(true), Some(false)]));
    assert_eq!(stored_games(&browser), 1);
}

#[test]
fn a_move_within_half_a_point_of_the_best_is_right() {
    let position = |n: u8| format!("{},{},31,32/-/0,14,31,32/- r", 1 + n % 10, 11 + n / 10);
    let hint = |text: &str| {
        Hint::of(&Position::parse(text, Rules::CLASSIC).unwrap().choices(Die::ALL[4])).unwrap()
    };
    let is_close = |hint: &Hint| {
        let losses: Vec<f32> =
            hint.options.iter().filter_map(|o| hint.loss(o.choice.mv())).collect();
        0.0 < losses[1] && losses[1] < 0.004 && hint.loss("pass".parse().unwrap()) > Some(0.025)
    };
    let close = (0..100).map(position).find(|text| is_close(&hint(text))).unwrap();
    let game = practice(&format!("position={}", close.replace(' ', "+")), &[(5, "pass")]);
    let mut browser = open(std::slice::from_ref(&game), &format!("#learn/{}", game.id()));
    pick(&mut browser, &hint(&close).options[1].choice.mv().to_string());
    let verdict = quiz(&browser).verdict().unwrap();
    assert!(verdict.is_right && verdict.given != verdict.best);
}

#[test]
fn a_missed_one_comes_back_on_later_days_until_it_is_got_right() {
    let mut browser = after_a_lesson();
    solve_the_day(&mut browser);
    assert_eq!(stage(&browser), PuzzleStage::Result);

    for mv in ["pass", "27-29"] {
        browser.run_for(DAY);
        browser.reload();
        solve_the_day(&mut browser);
        assert_eq!(stage(&browser), PuzzleStage::Asking(PuzzleSource::Mistake));
        assert_eq!(asked(&browser), SECOND_BLUNDER);
        answer(&mut browser, &[mv]);
        browser.send(puzzles::Input::More);
        assert_eq!(stage(&browser), PuzzleStage::Asking(PuzzleSource::Extra(0)), "not twice a day");
    }
    browser.run_for(DAY);
    solve_the_day(&mut browser);
    assert_eq!(stage(&browser), PuzzleStage::Result);
}

#[test]
fn repeating_a_solution_just_seen_does_not_settle_it() {
    let mut browser = after_a_lesson();
    browser.back();
    browser.send(review::Input::Learn);
    answer(&mut browser, &["27-29", "27-29"]);
    browser.run_for(DAY);
    browser.worker = Worker::Dead;
    solve_the_day(&mut browser);
    assert_eq!(asked(&browser), SECOND_BLUNDER);
}

#[test]
fn missed_ones_and_the_streak_travel_with_export_all() {
    let mut browser = after_a_lesson();
    solve_the_day(&mut browser);
    let mut other = moved_to_another_device(&browser);
    other.run_for(DAY);
    solve_the_day(&mut other);
    assert_eq!((streak(&other), asked(&other).as_str()), (2, SECOND_BLUNDER));
}

#[test]
fn a_reload_keeps_the_side_and_the_answers() {
    let link = "position=27,30,31,32/-/25,30,31,32/-+r&seats=human,-,human,-";
    let mut browser = reviewing(&practice(link, &[[(2, "pass"), (4, "pass")]; 2].concat()));
    browser.send(review::Input::Side(Colour::Yellow));
    browser.send(review::Input::Learn);
    answer(&mut browser, &["pass"]);
    browser.reload();
    assert_eq!(browser.view::<Learn>().stage, LearnStage::Asking(1));
    assert_eq!(quiz(&browser).choices.position().turn(), Colour::Yellow);

    answer(&mut browser, &["25-29"]);
    browser.reload();
    let view = browser.view::<Learn>();
    assert_eq!((view.stage, view.answers), (LearnStage::Result, vec![Some(false), Some(true)]));

    browser.send(Screen::Learn(id(1), Some(Colour::Red)));
    assert_eq!(browser.view::<Learn>().answers, [None, None]);
}

#[test]
fn a_worker_that_stops_can_be_asked_again() {
    let mut browser = reviewing(&two_blunders());
    browser.worker = Worker::Dead;
    browser.send(review::Input::Learn);
    let view = browser.view::<Learn>();
    assert_eq!((view.stage, view.progress), (LearnStage::Reviewing, None));
    browser.worker = Worker::Takes(0);
    browser.send(Input::AskAgain);
    assert_eq!(
        (browser.view::<Learn>().stage, browser.frame().notice),
        (LearnStage::Asking(0), None)
    );
}

#[test]
fn how_to_play_gets_the_rules_of_the_question() {
    let game = practice("position=27,30,31,32/-/25,30,31,32/-+r&rules=threeTries", &[(2, "pass")]);
    let mut browser = reviewing(&game);
    browser.send(review::Input::Learn);
    answer(&mut browser, &["pass"]);
    assert_eq!(browser.data().rules_on_show, Some(game.rules()));

    browser.run_for(DAY);
    open_puzzles(&mut browser);
    assert_eq!(browser.data().rules_on_show, Some(Rules::CLASSIC));
    answer(&mut browser, &[RIGHT; 5]);
    assert_eq!(browser.data().rules_on_show, Some(game.rules()));
    browser.send(Screen::Home);
    assert_eq!(browser.data().rules_on_show, None);
}

#[test]
fn a_better_move_that_is_not_the_best_is_no_miss() {
    let position = |n: u8| format!("{},{},31,32/-/0,14,31,32/- r", 1 + n % 10, 11 + n / 10);
    let middling = |text: String| {
        let hint = Hint::of(&Position::parse(&text, Rules::CLASSIC).ok()?.choices(Die::ALL[4]))?;
        let [_, second, third] = [0, 1, 2].map(|at| hint.options.get(at).map(|it| it.choice.mv()));
        let (second, third) = second.zip(third)?;
        let is_between = hint.loss(second)? > 0.01 && hint.loss(third)? > hint.loss(second)? + 0.03;
        is_between.then(|| (text.replace(' ', "+"), second.to_string(), third.to_string()))
    };
    let (start, better, played) = (0..100).map(position).find_map(middling).unwrap();
    let game = practice(&format!("position={start}"), &[(5, &played)]);
    let mut browser = open(std::slice::from_ref(&game), &format!("#learn/{}", game.id()));
    pick(&mut browser, &better);
    assert_eq!(quiz(&browser).verdict().unwrap().mark, Mark::Better);
    assert_eq!(browser.view::<Learn>().answers, [Some(true)]);
    browser.run_for(DAY);
    assert_eq!(browser.data().progress.mistakes_due(), []);
}
