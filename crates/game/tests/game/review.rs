//! No test here depends on the exact weights: only on Master being far better than bad play.

use std::sync::LazyLock;

use fastrand::Rng;
use pyk_bot::{Effort, chances, judge};
use pyk_game::coach::{Accuracies, Accuracy, AccuracyCheck, Grade, Hint, Reason, Report, Review};
use pyk_game::{Game, Timestamp, sides};
use pyk_rules::Colour::{self, Blue, Green, Red, Yellow};
use pyk_rules::{Choice, Choices};

use crate::table::{ID, begin, finish, normal, play, practice, random_setup, setup};

fn by_hint(choices: &Choices) -> Choice {
    Hint::of(choices).unwrap().best
}

/// The worst move of a peg: someone who always passed would have few choices to get wrong.
fn badly(choices: &Choices) -> Choice {
    let ranked = judge(choices, Effort::Quick).into_iter().map(|judged| judged.choice);
    ranked.rev().find(|choice| choices.pass() != Some(*choice)).unwrap()
}

/// Finished games of Normal's moves, at any table and under any rules.
static GAMES: LazyLock<Vec<(Game, Report)>> = LazyLock::new(|| {
    let rng = &mut Rng::with_seed(13);
    let games = (0..20).map(|_| finish(begin(random_setup(rng)), rng, normal));
    games.map(|game| (game.clone(), Report::of(&game))).collect()
});

#[test]
fn the_account_adds_up_to_the_result() {
    for (game, review) in GAMES.iter() {
        let (mut luck, mut choices) = (0.0, 0.0);
        for side in sides(game.position()) {
            let a = review.account(side);
            let sum = a.start + a.luck + a.own_choices + a.others_choices + a.remainder;
            assert_eq!(a.result, f32::from(game.position().has_won(side)));
            assert!((sum - a.result).abs() < 1e-4 && a.own_choices <= 0.0, "{a:?}");
            luck += a.luck;
            choices += a.own_choices + a.others_choices;
        }
        assert!(choices.abs() < 1e-4, "what one side gives away, the others get: {choices}");
        assert!(luck.abs() < 1e-4, "one side's luck is the others' loss: {luck}");
    }
    for count in 2..=4 {
        assert!(GAMES.iter().any(|(game, _)| sides(game.position()).len() == count));
    }
}

#[test]
fn the_remainder_is_small_beside_the_luck() {
    let (mut remainder, mut luck, mut count) = (0.0, 0.0, 0.0);
    for (game, _) in GAMES.iter().take(4) {
        let review = Report::of(game);
        for account in sides(game.position()).into_iter().map(|side| review.account(side)) {
            remainder += account.remainder.abs();
            luck += account.luck.abs();
            count += 1.0;
        }
    }
    assert!(remainder / count < 0.06 && remainder < luck / 7.0, "{remainder} {luck} {count}");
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
    let [hit, spared] = [&blue_hit, &green_hit].map(|review| review.account(Blue));
    assert!(spared.others_choices - hit.others_choices > 0.05, "{hit:?} {spared:?}");
    assert!((spared.remainder - hit.remainder).abs() < 0.002, "{hit:?} {spared:?}");
}

#[test]
fn the_six_faces_of_any_pop_have_no_luck_between_them() {
    for (game, _) in &GAMES[..10] {
        let position = game.turns()[game.pops() * 3 / 4].choice.before();
        let luck = |face| {
            let mut game = practice(&format!("position={position}&rules={}", game.rules()));
            play(&mut game, face);
            if let Some(die) = game.pending() {
                play(&mut game, &normal(&position.choices(die)).mv().to_string());
            }
            Report::of(&game).account(position.turn()).luck
        };
        assert!(["1", "2", "3", "4", "5", "6"].map(luck).iter().sum::<f32>().abs() < 1e-5);
    }
}

#[test]
fn luck_averages_zero_over_many_games_even_for_a_bad_player() {
    let rng = &mut Rng::with_seed(14);
    let choose = |c: &Choices| if c.position().turn() == Red { badly(c) } else { normal(c) };
    let start = practice("position=16,22,31,32/-/17,20,31,32/-+r");
    let accounts = [(); 400].map(|()| Report::of(&finish(start.clone(), rng, choose)).account(Red));
    let mean = |part: fn(&_) -> f32| accounts.iter().map(part).sum::<f32>() / 400.0;
    // Luck has a standard deviation of 0.5 at most, so this is three standard errors.
    assert!(mean(|a| a.luck).abs() < 0.075, "{}", mean(|a| a.luck));
    assert!(mean(|a| a.own_choices) < -0.05, "{}", mean(|a| a.own_choices));
}

#[test]
fn play_by_the_hints_is_never_flagged_and_bad_play_often() {
    let rng = &mut Rng::with_seed(15);
    let mut all_flags = 0;
    for (seats, rules, bad) in [
        ("human,-,human,-", "", Yellow),
        ("human,human,human,-", "mustMove,start:mine", Blue),
        ("human,human,human,human", "teams,finish:bounce", Green),
    ] {
        let choose = |c: &Choices| if c.position().turn() == bad { badly(c) } else { by_hint(c) };
        let (mut flags, mut gifts, mut accuracy) = (0, 0.0, Accuracy::default());
        for _ in 0..5 {
            let review = Report::of(&finish(begin(setup(seats, rules)), rng, choose));
            assert!(review.mistakes.iter().all(|mistake| mistake.played.colour() == bad));
            assert_eq!(review.account(Red).own_choices, 0.0);
            assert!(review.side_accuracy(Red).percent().is_none_or(|percent| percent == 100));
            flags += review.mistakes.len();
            gifts += review.account(Red).others_choices;
            accuracy = accuracy + review.accuracies[bad];
        }
        assert!(flags >= 3 && gifts > 0.0, "{rules}: {flags} {gifts}");
        assert!(accuracy.percent().unwrap() < 30, "{rules}: {accuracy:?}");
        all_flags += flags;
    }
    assert!(all_flags >= 30, "{all_flags} in 15 games");
}

#[test]
fn a_mistake_shows_the_hints_move_and_can_be_tried_again() {
    let mut grades = Vec::new();
    for (game, review) in GAMES.iter() {
        assert!(review.mistakes.is_sorted_by(|a, b| a.loss >= b.loss));
        for mistake in &review.mistakes {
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
    assert!(grades.contains(&Grade::Slip) && grades.contains(&Grade::Blunder));
}

#[test]
fn declining_to_win_is_a_blunder_and_the_turning_point_is_the_rivals_win() {
    let mut game = practice("position=27,30,31,32/-/26,30,31,32/-+r");
    play(&mut game, "2 pass 3 26-29");
    let review = Report::of(&game);
    let [blunder] = review.mistakes[..] else { panic!("{:?}", review.mistakes) };
    assert_eq!((blunder.turn, blunder.grade, blunder.reason), (0, Grade::Blunder, Reason::Wins));
    assert_eq!([Red, Yellow].map(|c| review.side_accuracy(c).percent()), [Some(0), None]);
    let [point] = review.turning_points[..] else { panic!("{:?}", review.turning_points) };
    assert_eq!((point.turn, point.colour, point.after), (1, Yellow, 1.0));
}

#[test]
fn turning_points_are_the_sharpest_swings_in_order() {
    for (game, review) in GAMES.iter() {
        let (chart, points) = (&review.chart, &review.turning_points);
        let swing = |turn: usize, colour| (chart[turn + 1][colour] - chart[turn][colour]).abs();
        let swings = (0..game.pops()).flat_map(|turn| Colour::ALL.map(|c| swing(turn, c)));
        let sharpest = swings.fold(0.0, f32::max);
        assert!(points.len() <= 5 && points.is_sorted_by(|a, b| a.turn + 1 < b.turn));
        assert!(points.iter().any(|point| swing(point.turn, point.colour) > sharpest - 0.002));
        assert!(points.iter().all(|point| point.before == chart[point.turn][point.colour]));
    }
}

#[test]
fn the_chart_is_whole_at_once_and_no_step_does_more_than_one_pop() {
    let (game, finished) = &GAMES[0];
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
fn partners_share_an_account() {
    let game = begin(setup("human,human,human,human", "teams"));
    let review = Report::of(&finish(game, &mut Rng::with_seed(16), normal));
    assert_eq!([Red, Blue].map(|c| review.account(c)), [Yellow, Green].map(|c| review.account(c)));
    assert_eq!(review.side_accuracy(Red), review.accuracies[Red] + review.accuracies[Yellow]);
}

#[test]
fn a_game_without_turns_has_a_review() {
    let won = Report::of(&practice("position=0,0,0,3/-/29,30,31,32/-+r"));
    let account = won.account(Yellow);
    assert_eq!((account.start, account.luck, account.result), (1.0, 0.0, 1.0));
    for review in [won, Report::of(&begin(setup("human,easy,-,-", "")))] {
        assert_eq!(review.chart.len(), 1);
        assert_eq!((review.side_accuracy(Red).percent(), review.turning_points), (None, vec![]));
    }
}

#[test]
fn the_quick_check_finds_the_reviews_accuracy_for_people_only() {
    for (game, review) in &GAMES[..10] {
        let mut check = AccuracyCheck::new(game);
        let found = std::iter::repeat_with(|| check.step()).flatten().next().unwrap();
        for colour in Colour::ALL {
            let expected = game.seats()[colour].is_person().then(|| review.accuracies[colour]);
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
