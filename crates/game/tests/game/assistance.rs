use pyk_game::Assist::{self, Aided, Automatic};
use pyk_game::coach::{AccuracyCheck, Form, Report};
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
