use pyk_game::Assist::{self, Aided, Automatic};
use pyk_game::coach::{AccuracyCheck, Form, Report, Unrated};
use pyk_game::{DiceSource, Game};
use pyk_rules::Colour::Red;

use crate::table::{begin, in_format_1, play, practice, reopened, setup};

/// Red is a person, and yellow a bot.
fn after(script: &str) -> Game {
    let mut game = practice("position=0,0,2,5/-/0,0,0,3/-+r&seats=human,-,normal,-");
    play(&mut game, script);
    reopened(&game)
}

fn assists(game: &Game) -> Vec<(usize, Assist)> {
    (0..10).filter_map(|turn| Some((turn, game.assist(turn)?))).collect()
}

#[test]
fn a_hint_and_an_undo_each_mark_the_awaited_turn_for_good() {
    assert_eq!(assists(&after("3 5-8 1 3-4 2 hint")), [(2, Aided)]);
    assert_eq!(assists(&after("3 5-8 1 3-4 2 2-4 undo 8-10")), [(2, Aided)]);
    let another_way = after("3 5-8 1 3-4 2 hint 2-4 undo undo pass 1 3-4 2 2-4");
    assert_eq!(assists(&another_way), [(0, Aided), (2, Aided)]);
}

#[test]
fn only_a_move_that_was_made_for_a_person_is_automatic() {
    assert_eq!(assists(&after("3 auto:5-8 1 auto:3-4 2 2-4")), [(0, Automatic)]);
    assert_eq!(assists(&after("3 auto:5-8 undo 5-8")), [(0, Aided)]);
}

#[test]
fn with_a_real_die_a_retyped_pop_is_aided_but_not_one_of_the_opening() {
    let mut setup = setup("human,-,normal,-", "headStart");
    setup.dice = DiceSource::Real;
    let game = &mut begin(setup);
    play(game, "5 3 undo 2 3");
    assert_eq!(assists(game), []);
    play(game, "undo 4 1-5");
    assert_eq!(assists(game), [(0, Aided)]);
}

#[test]
fn an_automatic_move_counts_in_no_form_and_no_accuracy() {
    let judged = |script| {
        let game = &mut practice("position=27,30,31,32/-/26,30,31,32/-+r");
        play(game, script);
        let mut check = AccuracyCheck::new(game);
        let checked = std::iter::repeat_with(|| check.step()).flatten().next().unwrap();
        assert_eq!(checked[Red], Report::of(game).accuracies[Red]);
        (Form::of(game, Red).choices(), checked[Red].percent())
    };
    assert_eq!(judged("2 pass"), (1, Some(0)));
    assert_eq!(judged("2 auto:pass"), (0, None));
}

/// Red's only move passes Yellow, where it should wait behind it.
fn overtaken(mv: &str) -> Game {
    let mut game = practice("position=21,30,31,32/-/9,30,31,32/-+r");
    play(&mut game, &format!("3 {mv}"));
    game
}

#[test]
fn a_move_that_the_page_made_or_may_have_made_is_nobodys_mistake() {
    let by_hand = Report::of(&overtaken("21-24"));
    assert!(by_hand.lesson(Red).is_some() && by_hand.account(Red).own_choices < 0.0);
    let [old, untold] = ["21-24", "hint 21-24"].map(|mv| reopened(&in_format_1(&overtaken(mv))));
    let mut told = untold.clone();
    told.tell_aided_turns([]);
    for game in [overtaken("auto:21-24"), old, untold, told] {
        let report = Report::of(&game);
        assert_eq!((report.mistakes.len(), report.account(Red).own_choices), (0, 0.0));
        assert_eq!(
            (report.side_accuracy(Red).verdict(), Form::of(&game, Red).choices()),
            (None, 0)
        );
    }
    assert_eq!(Form::of(&in_format_1(&overtaken("pass")), Red).choices(), 1);
}

#[test]
fn a_hint_that_is_followed_earns_nothing_and_one_that_is_ignored_excuses_nothing() {
    let judged = |mv| {
        let report = Report::of(&overtaken(mv));
        (
            report.side_accuracy(Red).percent().is_some(),
            report.mistakes.len(),
            report.best_move(Red).is_some(),
        )
    };
    assert_eq!(judged("pass"), (true, 0, true));
    assert_eq!(judged("hint pass"), (false, 0, false));
    assert_eq!(judged("hint 21-24"), (true, 1, false));
}

#[test]
fn a_game_that_is_not_rated_says_why() {
    let passes = |hinted: usize, unaided: usize| {
        let game = &mut practice("position=0,0,2,5/-/0,0,0,0/-+r");
        play(game, &("1 hint pass 1 ".repeat(hinted) + &"1 pass 1 ".repeat(unaided)));
        assert_eq!(game.helped_moves(Red), hinted);
        game.clone()
    };
    let why = |game: Game| Form::of(&game, Red).why_unrated();
    assert_eq!(why(passes(2, 10)), None);
    assert_eq!(why(passes(2, 7)), Some(Unrated::FewChoices));
    assert_eq!(why(passes(3, 9)), Some(Unrated::Helped(3)));
    assert_eq!(why(in_format_1(&passes(1, 10))), Some(Unrated::UntoldHelp));
}

#[test]
fn an_old_game_with_help_has_no_form_until_its_aided_turns_are_told() {
    let game = &mut in_format_1(&after("3 hint 5-8 1 3-4"));
    play(game, "2 2-4 1 4-5 1 hint 4-5");
    let game = &mut reopened(game);
    assert_eq!((game.is_assistance_untold(), Form::of(game, Red).choices()), (true, 0));
    game.tell_aided_turns([0, usize::MAX]);
    let game = &reopened(game);
    assert_eq!((game.is_assistance_untold(), Form::of(game, Red).choices()), (false, 1));
    assert_eq!(assists(game), [(0, Aided), (4, Aided)]);
    assert!(!in_format_1(&after("3 5-8")).is_assistance_untold());
}
