//! The games are seeded, and each bound lies close to what the shipped weights give. New weights
//! need new bounds.

use std::sync::LazyLock;

use fastrand::Rng;
use pyk_bot::{Effort, chances, judge};
use pyk_game::coach::{
    Accuracies, AccuracyCheck, Grade, Hint, Luck, Mark, Reason, Report, Review, Verdict,
};
use pyk_game::{Command, Game, Timestamp, sides};
use pyk_rules::Colour::{self, Blue, Green, Red, Yellow};
use pyk_rules::{Choice, Choices};

use crate::table::{ID, begin, finish, normal, play, practice, setup};

fn by_hint(choices: &Choices) -> Choice {
    Hint::of(choices).unwrap().best
}

/// The worst move of a peg: someone who always passed would have few choices to get wrong.
fn badly(choices: &Choices) -> Choice {
    let ranked = judge(choices, Effort::Quick).into_iter().map(|judged| judged.choice);
    ranked.rev().find(|choice| choices.pass() != Some(*choice)).unwrap()
}

/// Finished games of Normal's moves, at every size of table.
static GAMES: LazyLock<[(Game, Report); 6]> = LazyLock::new(|| {
    let rng = &mut Rng::with_seed(13);
    let tables = [
        ("human,-,human,-", ""),
        ("human,normal,-,-", "mustMove,threeTries,start:mine"),
        ("human,human,-,easy", "captureAgain,threeSixes,finish:bounce"),
        ("human,normal,human,normal", ""),
        ("human,human,human,human", "mustMove,enterOnOne,headStart,finish:generous,twoPegs"),
        ("human,human,normal,human", "teams,twoPegs"),
    ];
    tables.map(|(seats, rules)| {
        let game = finish(begin(setup(seats, rules)), rng, normal);
        let report = Report::of(&game);
        (game, report)
    })
});

#[test]
fn the_account_adds_up_to_the_result() {
    for (game, report) in GAMES.iter() {
        let (mut luck, mut choices) = (0.0, 0.0);
        for side in sides(game.position()) {
            let a = report.account(side);
            let sum = a.start + a.luck + a.own_choices + a.others_choices + a.remainder;
            assert_eq!(a.result, f32::from(game.position().has_won(side)));
            assert!((sum - a.result).abs() < 1e-4 && a.own_choices <= 0.0, "{a:?}");
            luck += a.luck;
            choices += a.own_choices + a.others_choices;
        }
        assert!(choices.abs() < 1e-4, "what one side gives away, the others get: {choices}");
        assert!(luck.abs() < 1e-4, "one side's luck is the others' loss: {luck}");
    }
}

#[test]
fn the_remainder_is_small() {
    let of_game = |(game, report): &'static (Game, Report)| {
        sides(game.position()).into_iter().map(|side| report.account(side).remainder.abs())
    };
    let remainders: Vec<f32> = GAMES.iter().flat_map(of_game).collect();
    let mean = remainders.iter().sum::<f32>() / remainders.len() as f32;
    let largest = remainders.into_iter().fold(0.0, f32::max);
    // Measured: 0.0129 and 0.0380.
    assert!(mean < 0.0135 && largest < 0.04, "{mean} {largest}");
}

#[test]
fn whom_a_player_chose_to_hit_is_a_choice_and_no_error_of_the_bot() {
    // Blue and green stand alike, and red can capture either.
    let after = |capture| {
        let mut game = practice("position=0,0,2,16/0,0,0,25/0,0,0,0/0,0,0,25+r");
        play(&mut game, &format!("2 {capture}"));
        Report::of(&game)
    };
    let [blue_hit, green_hit] = ["2-4", "16-18"].map(after);
    let [hit, spared] = [&blue_hit, &green_hit].map(|report| report.account(Blue));
    assert!(spared.others_choices - hit.others_choices > 0.12, "{hit:?} {spared:?}");
    assert!((spared.remainder - hit.remainder).abs() < 0.001, "{hit:?} {spared:?}");
}

#[test]
fn luck_averages_zero_over_the_six_faces_whatever_is_played() {
    for (game, _) in GAMES.iter() {
        let position = game.turns()[game.pops() * 3 / 4].choice.before();
        let luck = |face, choose: fn(&Choices) -> Choice| {
            let mut game = practice(&format!("position={position}&rules={}", game.rules()));
            play(&mut game, face);
            if let Some(die) = game.pending() {
                play(&mut game, &choose(&position.choices(die)).mv().to_string());
            }
            Report::of(&game).account(position.turn()).luck
        };
        let [sensible, bad] =
            [normal, badly].map(|choose| ["1", "2", "3", "4", "5", "6"].map(|f| luck(f, choose)));
        assert_eq!(sensible, bad, "{position}");
        assert!(bad.iter().sum::<f32>().abs() < 1e-5, "{position}: {bad:?}");
        assert!(bad.iter().any(|&luck| luck > 0.0), "{position}: some face is the best");
    }
}

#[test]
fn play_by_the_hints_is_never_flagged_and_bad_play_often() {
    let rng = &mut Rng::with_seed(15);
    for (seats, rules, bad, flags, given_away, gift) in [
        ("human,-,human,-", "", Yellow, 4, 0.284, 0.284),
        ("human,human,human,-", "mustMove,start:mine", Blue, 8, 0.536, 0.484),
        ("human,human,human,human", "teams,finish:bounce", Green, 3, 0.298, 0.298),
    ] {
        let choose = |c: &Choices| if c.position().turn() == bad { badly(c) } else { by_hint(c) };
        let report = Report::of(&finish(begin(setup(seats, rules)), rng, choose));
        assert!(report.mistakes.iter().all(|mistake| mistake.played.colour() == bad));
        let (good, poor) = (report.account(Red), report.account(bad));
        assert_eq!((good.own_choices, report.side_accuracy(Red).percent()), (0.0, Some(100)));
        assert_eq!(report.mistakes.len(), flags, "{rules}");
        assert!((poor.own_choices + given_away).abs() < 0.005, "{rules}: {poor:?}");
        assert!((good.others_choices - gift).abs() < 0.005, "{rules}: {good:?}");
        assert!(report.accuracies[bad].verdict().unwrap() < Verdict::Good, "{rules}");
    }
}

#[test]
fn a_mistake_shows_the_hints_move_and_can_be_tried_again() {
    let mut grades = Vec::new();
    for (game, report) in GAMES.iter() {
        assert!(report.mistakes.is_sorted_by(|a, b| a.loss >= b.loss));
        for mistake in &report.mistakes {
            assert_eq!(mistake.played, game.turns()[mistake.turn].choice);
            let again = game.retry(mistake.turn, ID, Timestamp::default()).unwrap();
            let hint = Hint::of(&again.position().choices(again.pending().unwrap())).unwrap();
            let chance = |choice: Choice| hint.chance_after(choice.mv()).unwrap();
            assert_eq!(mistake.better, hint.best);
            assert_eq!(mistake.loss, chance(mistake.better) - chance(mistake.played));
            let deep = |choice: Choice| chances(&choice.after(), Effort::Full)[choice.colour()];
            assert!(mistake.loss.min(deep(mistake.better) - deep(mistake.played)) >= Grade::SLIP);
            assert_eq!(mistake.grade == Grade::Blunder, mistake.loss >= Grade::BLUNDER);
            grades.push(mistake.grade);
        }
    }
    let count = |grade| grades.iter().filter(|&&other| other == grade).count();
    assert_eq!([Grade::Slip, Grade::Blunder].map(count), [17, 13]);
}

#[test]
fn declining_to_win_is_a_blunder_and_the_rivals_winning_move_turns_nothing() {
    let mut game = practice("position=27,30,31,32/-/26,30,31,32/-+r");
    play(&mut game, "2 pass 3 26-29");
    let report = Report::of(&game);
    let [blunder] = report.mistakes[..] else { panic!("{:?}", report.mistakes) };
    assert_eq!((blunder.turn, blunder.grade, blunder.reason), (0, Grade::Blunder, Reason::Wins));
    assert_eq!([Red, Yellow].map(|c| report.side_accuracy(c).percent()), [Some(0), None]);
    assert_eq!(report.lesson(Red), Some(blunder));
    assert!(report.turning_points.iter().all(|point| point.turn == 0));
}

#[test]
fn turning_points_are_the_sharpest_swings_in_doubt_in_order() {
    for (game, report) in GAMES.iter() {
        let (chart, points) = (&report.chart, &report.turning_points);
        let swing = |turn: usize, colour| (chart[turn + 1][colour] - chart[turn][colour]).abs();
        let is_open = |turn: usize, c| chart[turn][c] < 0.8 || chart[turn + 1][c] < 0.8;
        let in_doubt =
            |&turn: &usize| turn + 1 < game.pops() && Colour::ALL.iter().all(|&c| is_open(turn, c));
        assert!(points.iter().all(|point| in_doubt(&point.turn)));
        assert!(points.iter().all(|point| point.mover == game.turns()[point.turn].choice.colour()));
        let swings =
            (0..game.pops()).filter(in_doubt).flat_map(|turn| Colour::ALL.map(|c| swing(turn, c)));
        let sharpest = swings.fold(0.0, f32::max);
        assert!(points.len() <= 5 && points.is_sorted_by(|a, b| a.turn + 4 < b.turn));
        assert!(points.iter().any(|point| swing(point.turn, point.colour) > sharpest - 0.002));
        assert!(points.iter().all(|point| point.before == chart[point.turn][point.colour]));
    }
}

#[test]
fn the_chart_is_whole_at_once_and_no_step_does_more_than_one_pop() {
    let (game, finished) = GAMES.iter().min_by_key(|(game, _)| game.pops()).unwrap();
    let mut review = Review::new(game);
    let mut is_work_left = true;
    while is_work_left {
        let (done, pops) = review.progress();
        assert!(done < pops && pops == game.pops());
        assert_eq!(review.chart().len(), game.pops() + 1);
        for chances in review.chart() {
            let total: f32 = sides(game.position()).iter().map(|&side| chances[side]).sum();
            assert!((total - 1.0).abs() < 1e-4);
        }
        is_work_left = review.step();
        assert_eq!(is_work_left, review.progress().0 < pops);
        assert!(review.progress().0 - done <= 1);
    }
    assert!(!review.step());
    assert_eq!(review.report(), *finished);
}

#[test]
fn a_verdict_never_contradicts_the_list_of_slips() {
    let mut met = Vec::new();
    for (game, report) in GAMES.iter() {
        for side in sides(game.position()) {
            let worst = report.side_mistakes(side).map(|mistake| mistake.grade).max();
            let verdict = report.side_accuracy(side).verdict();
            let allowed = match worst {
                None => [None, Some(Verdict::Good), Some(Verdict::Excellent)].contains(&verdict),
                Some(Grade::Slip) if report.side_mistakes(side).count() == 1 => {
                    verdict.is_some_and(|it| it < Verdict::Excellent)
                }
                Some(_) => verdict.is_some_and(|it| it < Verdict::Good),
            };
            assert!(allowed, "{verdict:?} with {worst:?}");
            assert_eq!(report.lesson(side).is_some(), worst.is_some());
            met.push(worst);
        }
    }
    assert!([None, Some(Grade::Slip), Some(Grade::Blunder)].iter().all(|it| met.contains(it)));
}

#[test]
fn a_best_move_is_masters_and_clearly_better_than_another() {
    let mut found = 0;
    for (game, report) in GAMES.iter() {
        for side in sides(game.position()) {
            let Some(good) = report.best_move(side) else { continue };
            assert_eq!(good.played, game.turns()[good.turn].choice);
            assert!(game.position().allied(side, good.played.colour()) && good.reason.is_telling());
            let hint = Hint::of(&good.played.before().choices(good.played.die())).unwrap();
            assert!(hint.is_right(good.played.mv()) && !hint.is_right(good.other.mv()), "{good:?}");
            found += 1;
        }
    }
    let all: usize = GAMES.iter().map(|(game, _)| sides(game.position()).len()).sum();
    assert!(found * 4 > all * 3, "most sides have one: {found} of {all}");
}

#[test]
fn luck_counts_a_sides_sixes_and_captures() {
    let mut game = practice("position=0,0,0,10/-/0,0,0,2/-+r");
    play(&mut game, "6 10-16 1 16-17 5");
    let report = Report::of(&game);
    let [red, yellow] = [Red, Yellow].map(|colour| Luck::of(&game, &report, colour));
    assert_eq!(
        [red, yellow].map(|it| (it.pops, it.sixes, it.captures, it.captured)),
        [(2, 1, 1, 0), (1, 0, 0, 1)]
    );
    assert!(red.leaning().is_gt() && yellow.leaning().is_lt());
}

#[test]
fn an_answer_that_beats_the_games_move_is_no_miss() {
    let marks = [0.484, 0.48, 0.477, 0.407, 0.3].map(|given| Mark::of(given, 0.484, Some(0.404)));
    assert_eq!(marks, [Mark::Best, Mark::AsGood, Mark::Better, Mark::Wrong, Mark::Wrong]);
    assert_eq!(marks.map(Mark::is_right), [true, true, true, false, false]);
    assert_eq!(Mark::of(0.477, 0.484, None), Mark::Wrong);
}

#[test]
fn partners_share_an_account() {
    let game = practice("position=24,30,31,32/22,30,31,32/20,26,31,32/23,30,31,32+r&rules=teams");
    let report = Report::of(&finish(game, &mut Rng::with_seed(16), normal));
    assert_eq!([Red, Blue].map(|c| report.account(c)), [Yellow, Green].map(|c| report.account(c)));
    assert_eq!(report.side_accuracy(Red), report.accuracies[Red] + report.accuracies[Yellow]);
}

#[test]
fn after_a_last_round_only_a_sole_leader_is_told_of_a_win() {
    for (yellow, winner) in [("2 5-7", Some(Yellow)), ("1 5-6", None)] {
        let mut game = practice("position=0,0,0,5/-/0,0,0,5/-+r");
        game.apply(Command::LastRound).unwrap();
        play(&mut game, &format!("1 5-6 {yellow}"));
        assert_eq!((game.is_over(), Report::of(&game).winner), (true, winner));
    }
}

#[test]
fn a_game_without_turns_has_a_review() {
    let won = Report::of(&practice("position=0,0,0,3/-/29,30,31,32/-+r"));
    let account = won.account(Yellow);
    assert_eq!((account.start, account.luck, account.result), (1.0, 0.0, 1.0));
    for report in [won, Report::of(&begin(setup("human,easy,-,-", "")))] {
        assert_eq!(report.chart.len(), 1);
        assert_eq!((report.side_accuracy(Red).percent(), report.turning_points), (None, vec![]));
    }
}

#[test]
fn the_quick_check_finds_the_reviews_accuracy_for_people_only() {
    for (game, report) in GAMES.iter() {
        let mut check = AccuracyCheck::new(game);
        let found = std::iter::repeat_with(|| check.step()).flatten().next().unwrap();
        for colour in Colour::ALL {
            let expected = game.seats()[colour].is_person().then(|| report.accuracies[colour]);
            assert_eq!(found[colour], expected.unwrap_or_default());
        }
        assert_eq!(Accuracies::parse(&found.to_string()), Some(found));
    }
}

#[test]
fn a_damaged_accuracy_cache_is_refused() {
    assert_eq!(Accuracies::parse("1,4,0,0,0,0,0,0").unwrap()[Red].percent(), Some(75));
    let huge = format!("0,{},0,0,0,0,0,0", u64::MAX);
    for text in ["", "1,4", "5,4,0,0,0,0,0,0", "1,4,0,0,0,0,0,0,0", "1,x,0,0,0,0,0,0", &huge] {
        assert_eq!(Accuracies::parse(text), None, "{text}");
    }
}
