use pyk_bot::Level;
use pyk_client::components::board::TrailKind;
use pyk_client::data::rating::Helped;
use pyk_client::features::learn::{Learn, LearnStage};
use pyk_client::features::play;
use pyk_client::features::review::{Fold, Input, KeyMoment, MomentKind};
use pyk_client::testing::Worker;
use pyk_client::{Notice, Screen};
use pyk_game::coach::{Luck, Report, Story};
use pyk_game::{Command, DiceSource, Game, Seat, Setup, Timestamp};
use pyk_rules::{Colour, Die, Preset};

use crate::coach_support::*;

#[test]
fn the_chart_comes_first_and_the_story_is_the_coachs() {
    let game = duel(1, "Ola", Level::Gentle);
    let mut browser = browser_with(std::slice::from_ref(&game));
    browser.worker = Worker::Takes(100);
    browser.open_tab(&format!("#review/{}", game.id()));
    browser.run_for(200);
    assert_eq!(review(&browser).findings.chart.lines[0].1.len(), game.turns().len() + 1);
    assert_eq!(review(&browser).findings.headline, None);
    assert!(review(&browser).progress.is_some_and(|(done, all)| 0 < done && done < all));

    browser.settle();
    let (report, headline) = (Report::of(&game), review(&browser).findings.headline.unwrap());
    assert_eq!(headline.story, Some(report.story(Colour::Red)));
    assert_eq!(headline.lessons, report.side_mistakes(Colour::Red).count());

    // The remainder is the coach's own figure, and not whatever makes the others add up.
    for ledger in &review(&browser).findings.ledgers {
        let exact = report.account(ledger.side);
        let shown = [ledger.start, ledger.luck, ledger.own_choices, ledger.others_choices];
        assert!((ledger.remainder as f32 - exact.remainder * 1000.0).abs() < 1.0);
        assert!((ledger.luck as f32 - exact.luck * 1000.0).abs() < 1.0);
        assert_eq!(shown.iter().sum::<i32>() + ledger.remainder, ledger.result);
    }
}

#[test]
fn every_flagged_move_is_pinned_and_can_be_skipped_to() {
    let link = "position=27,30,31,32/-/25,30,31,32/-+r&seats=human,-,human,-";
    let game = practice(link, &[[(2, "pass"), (4, "pass")]; 15].concat());
    let mut browser = reviewing(&game);
    browser.send(Input::Show(0));
    for pop in 1..=30 {
        browser.send(Input::Skip { is_forward: true });
        assert_eq!(review(&browser).bookmark.pop, pop);
        let arrows: Vec<_> = review(&browser).picture.trails.iter().map(|t| t.kind).collect();
        assert_eq!(arrows, [TrailKind::Better], "a pass has no arrow");
    }
    let pins = &review(&browser).findings.chart.pins;
    assert_eq!(pins.iter().filter(|p| matches!(p.moment.kind, MomentKind::Mistake(_))).count(), 30);
    let heads: Vec<_> = pins.iter().filter_map(|pin| Some((pin.x, pin.head?))).collect();
    for (index, (x, y)) in heads.iter().enumerate() {
        assert!(heads[..index].iter().all(|(u, v)| x.abs_diff(*u) > 100 || y.abs_diff(*v) >= 200));
    }
}

#[test]
fn a_mistake_is_drawn_as_two_arrows_from_where_the_pegs_stood() {
    let link = "position=12,20,31,32/-/27,30,31,32/-+r&seats=human,-,normal,-";
    let game = practice(link, &[(1, "20-21"), (2, "27-29")]);
    let mut browser = reviewing(&game);
    browser.send(Input::Step(-1));
    let picture = review(&browser).picture;
    assert_eq!(
        picture.trails.iter().map(|trail| trail.kind).collect::<Vec<_>>(),
        [TrailKind::Worse, TrailKind::Better]
    );
    let remarks = review(&browser).caption.unwrap().remarks;
    assert!(
        matches!(remarks[0].kind, MomentKind::Mistake(m) if m.better.mv().to_string() == "12-13")
    );
}

#[test]
fn an_answer_about_another_game_is_dropped() {
    let (long, short) = (duel(2, "Ola", Level::Normal), two_blunders());
    let mut browser = browser_with(&[long.clone(), short.clone()]);
    browser.worker = Worker::Takes(100);
    browser.open_tab(&format!("#review/{}", long.id()));
    browser.run_for(50);
    browser.visit(&format!("#review/{}", short.id()));
    browser.run_for(60);
    assert!(review(&browser).findings.chart.lines[0].1.is_empty());
    browser.settle();
    assert_eq!(review(&browser).findings.headline.unwrap().story, Some(Story::LostByChoices));
}

#[test]
fn without_a_worker_the_player_is_told_and_can_still_step_and_ask_again() {
    let game = two_blunders();
    let mut browser = browser_with(std::slice::from_ref(&game));
    browser.worker = Worker::Dead;
    browser.open_tab(&format!("#review/{}", game.id()));
    assert_eq!(browser.frame().notice, Some(Notice::CannotThink));
    browser.send(Input::Step(-1));
    assert_eq!(review(&browser).caption.unwrap().choice, game.turns()[2].choice);

    browser.worker = Worker::Takes(0);
    browser.send(Input::AskAgain);
    assert_eq!(review(&browser).findings.headline.unwrap().lessons, 2);
    assert_eq!(browser.frame().notice, None);
}

#[test]
fn back_finds_the_place_as_it_was_left() {
    let (game, other) = (two_blunders(), duel(2, "Ola", Level::Normal));
    let mut browser = reviewing(&game);
    store_game(&browser, &other);
    browser.send(Input::Show(1));
    browser.send(Input::Side(Colour::Yellow));
    browser.send(Input::Unfold(Fold::Ledgers, true));
    let bookmark = review(&browser).bookmark;
    browser.worker = Worker::Takes(100);
    for elsewhere in [Screen::MyGames, Screen::Review(other.id())] {
        browser.send(elsewhere);
        browser.back();
        assert_eq!(review(&browser).progress, None, "it is not reviewed again");
        assert_eq!((review(&browser).bookmark, bookmark.pop), (bookmark, 1));
    }
}

#[test]
fn only_a_persons_real_choice_is_tried_again_and_an_untouched_try_is_not_kept() {
    let mut browser = reviewing(&two_blunders());
    let offers = [0, 1, 2, 3, 4].map(|pop| {
        browser.send(Input::Show(pop));
        review(&browser).can_retry
    });
    assert_eq!(offers, [false, true, false, true, false]);
    browser.send(Input::TryAgain);
    assert_eq!(stored_games(&browser), 1);

    browser.send(Input::Show(1));
    browser.send(Input::TryAgain);
    assert_eq!(stored_games(&browser), 2);
    browser.back();
    assert_eq!((stored_games(&browser), review(&browser).bookmark.pop), (1, 1));

    browser.send(Input::TryAgain);
    browser.settle();
    browser.send(play::Input::Key(pyk_client::Key::Digit(pyk_rules::Die::ONE)));
    browser.settle();
    browser.back();
    assert_eq!(stored_games(&browser), 2);
}

#[test]
fn trying_again_keeps_an_own_die() {
    let setup = Setup { dice: DiceSource::Real, rules: Preset::Quick.rules(), ..Setup::default() };
    let mut game = Game::new(id(1), Timestamp::default(), setup).unwrap();
    play_out(&mut game, Level::Normal, 1);
    let mut browser = browser_with(std::slice::from_ref(&game));
    browser.worker = Worker::Dead;
    browser.open_tab(&format!("#review/{}", game.id()));
    browser.send(Input::Show(1 + (0..).find(|&turn| game.can_retry(turn)).unwrap()));
    browser.send(Input::TryAgain);
    assert_eq!(browser.data().games.current().unwrap().setup().dice, DiceSource::Real);
}

#[test]
fn places_and_changes_of_seat_are_moments() {
    let link = "position=28,30,31,32/28,30,31,32/26,30,31,32/-+r&seats=human,human,human,-";
    let mut game = practice(link, &[(1, "28-29")]);
    game.apply(Command::PlayOn).unwrap();
    game.change_seat(Colour::Blue, Seat::Bot(Level::Easy)).unwrap();
    play(&mut game, &[(1, "28-29")]);
    let browser = reviewing(&game);
    let view = review(&browser);
    let findings = view.findings;
    let told = findings.moments.iter().filter(|m| !matches!(m.kind, MomentKind::TurningPoint(_)));
    assert_eq!(
        told.map(|moment| (moment.pop, moment.kind.clone())).collect::<Vec<_>>(),
        [
            (1, MomentKind::Placed(1)),
            (2, MomentKind::SatDown(Seat::Bot(Level::Easy))),
            (2, MomentKind::Placed(2))
        ]
    );
    assert!(view.is_for_places);
    assert_eq!(view.shares, [(Colour::Blue, 1.0), (Colour::Yellow, 0.0)]);
    assert_eq!((findings.chart.lines[0].1.len(), &findings.chart.borders[..]), (2, &[500][..]));
}

#[test]
fn a_game_without_a_turn_has_a_review() {
    let mut browser = reviewing(&practice("position=29,30,31,32/-/0,0,0,0/-+r", &[]));
    browser.send(Input::Point(700));
    assert_eq!(
        review(&browser).findings.figures,
        [(0, vec![(Colour::Red, 1.0), (Colour::Yellow, 0.0)])]
    );
    assert_eq!(review(&browser).caption, None);
}

#[test]
fn a_game_played_badly_and_one_played_by_the_hints_tell_those_two_stories() {
    let [badly, well] = [Level::Gentle, Level::Master].map(|level| {
        let browser = reviewing(&duel(1, "Ola", level));
        (
            review(&browser).findings.headline.unwrap().lessons,
            review(&browser).findings.ledgers[0].own_choices,
        )
    });
    assert!(badly.0 > 0 && badly.1 < -100, "{badly:?}");
    assert_eq!(well, (0, 0));
}

#[test]
fn the_cards_are_the_coachs_and_lead_to_their_moves() {
    let has_both = |game: &Game| {
        let report = Report::of(game);
        report.best_move(Colour::Red).is_some() && report.lesson(Colour::Red).is_some()
    };
    let game = (1..).map(|number| duel(number, "Ola", Level::Easy)).find(has_both).unwrap();
    let (report, mut browser) = (Report::of(&game), reviewing(&game));
    let cards = review(&browser).findings.cards.clone().unwrap();
    let (best, lesson) = (cards.best_move.unwrap(), cards.lesson.unwrap());
    assert_eq!(best.kind, MomentKind::BestMove(report.best_move(Colour::Red).unwrap()));
    assert_eq!(lesson.kind, MomentKind::Mistake(report.lesson(Colour::Red).unwrap()));
    assert_eq!(cards.luck, Luck::of(&game, &report, Colour::Red));

    browser.send(Input::Show(best.pop));
    let view = review(&browser);
    assert!(view.caption.unwrap().remarks.contains(&best));
    assert!(view.picture.trails.iter().all(|trail| trail.kind != TrailKind::Worse));
}

#[test]
fn a_tap_near_a_pin_goes_to_it_and_a_drag_does_not() {
    let mut browser = reviewing(&duel(1, "Ola", Level::Gentle));
    let last = review(&browser).findings.chart.pins.iter().rfind(|it| it.head.is_some()).cloned();
    let first = review(&browser).findings.chart.pins.iter().find(|it| it.head.is_some()).cloned();
    let (pin, beside) = match (first.unwrap(), last.unwrap()) {
        (first, _) if first.x >= 40 => (first.moment.pop, first.x - 40),
        (_, last) => (last.moment.pop, last.x + 40),
    };
    browser.send(Input::Point(beside));
    assert_ne!(review(&browser).bookmark.pop, pin);
    browser.send(Input::Tap(beside));
    assert_eq!(review(&browser).bookmark.pop, pin);
}

#[test]
fn a_move_that_the_page_made_is_neither_judged_nor_a_lesson() {
    let link = "position=14,30,31,32/-/1,30,31,32/-+r&seats=human,-,normal,-";
    let lessons = [Command::Move, Command::AutomaticMove].map(|make| {
        // Stepping in front of yellow is worse than a pass.
        let mut game = practice(link, &[]);
        game.apply(Command::Pop(Die::ALL[1])).unwrap();
        game.apply(make("14-16".parse().unwrap())).unwrap();
        let mut browser = reviewing(&game);
        let headline = review(&browser).findings.headline.unwrap();
        browser.send(Input::Learn);
        (headline.lessons, headline.verdict.is_some(), browser.view::<Learn>().stage)
    });
    assert_eq!(lessons, [(1, true, LearnStage::Asking(0)), (0, false, LearnStage::Result)]);
}

#[test]
fn hints_are_named_and_get_no_verdict() {
    let game = replayed(&duel(1, "Ola", Level::Master), |game| drop(game.apply(Command::Hint)));
    let findings = review(&reviewing(&game)).findings;
    let (headline, hints) = (findings.headline.unwrap(), game.helped_moves(Colour::Red));
    assert_eq!((headline.verdict, headline.helped), (None, Some(Helped::ByHints(hints))));
    assert_eq!(findings.cards.as_ref().unwrap().best_move, None);
}

#[test]
fn a_turning_point_belongs_to_whoever_popped() {
    // Green captures blue, and it is blue whose chance changes most.
    let link =
        "position=20,30,31,32/25,30,31,32/20,30,31,32/0,0,0,9+g&seats=human,human,human,human";
    let findings = review(&reviewing(&practice(link, &[(2, "9-11")]))).findings;
    let [KeyMoment { colour, kind: MomentKind::TurningPoint(point), .. }] = findings.moments[..]
    else {
        panic!("{:?}", findings.moments)
    };
    assert_eq!((colour, point.colour), (Colour::Green, Colour::Blue));
}
