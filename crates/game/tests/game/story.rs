use std::collections::HashSet;

use fastrand::Rng;
use pyk_game::coach::{Grade, Hint, Report, Review, Story};
use pyk_game::{Game, sides};
use pyk_rules::{Choices, Colour};

use crate::table::{any_choice, die, finish, normal, play, practice};

/// What a sentence may claim, from the figures as they are rounded for the screen.
fn is_true(story: Story, game: &Game, report: &Report, me: Colour) -> bool {
    let Some(winner) = game.winner() else { return story == Story::Undecided };
    let points = |chance: f32| (chance * 100.0).round() as i32;
    let account = report.account(me);
    let (luck, choices) = (points(account.luck), points(account.own_choices));
    let accuracy = |colour| report.side_accuracy(colour).percent();
    let grades: Vec<Grade> = report.side_mistakes(me).map(|mistake| mistake.grade).collect();
    let is_praised = accuracy(me).is_some_and(|p| p >= 80) && !grades.contains(&Grade::Blunder);
    let is_blamed = accuracy(me).is_some_and(|percent| percent < 80) && !grades.is_empty();
    let won = game.position().allied(me, winner);
    match story {
        Story::WonAgainstTheDice => won && luck < 0,
        Story::WonPlayingWell => won && is_praised,
        Story::WonDespiteMistakes => won && luck > 0 && is_blamed,
        Story::WonWithLuck => won && luck > 0,
        Story::Won => won,
        Story::UnluckyButBetter => {
            let is_better = accuracy(winner).is_some() && accuracy(me) > accuracy(winner);
            let lost_less = choices >= points(report.account(winner).own_choices);
            !won && luck < 0 && is_praised && is_better && lost_less
        }
        Story::UnluckyPlayingWell => !won && luck < 0 && is_praised,
        Story::LostByChoices => !won && is_blamed && choices < luck.min(0),
        Story::UnluckyWithMistakes => !won && is_blamed && luck < choices,
        Story::Unlucky => !won && luck < choices,
        Story::Lost => !won,
        _ => false,
    }
}

#[test]
fn the_sentence_and_the_figures_never_disagree() {
    let (dice, moves) = (&mut Rng::with_seed(40), &mut Rng::with_seed(41));
    let mut told = HashSet::new();
    for start in [
        "position=16,22,31,32/-/17,20,31,32/-+r",
        "position=26,30,31,32/-/9,14,31,32/-+r",
        "position=25,30,31,32/20,24,31,32/26,30,31,32/-+r&rules=mustMove",
        "position=24,30,31,32/22,30,31,32/26,30,31,32/23,30,31,32+r&rules=teams",
        "position=29,30,31,32/-/0,0,0,0/-+r",
    ] {
        let games = (0..10).map(|_| {
            let is_careless = [(); 4].map(|()| moves.bool());
            finish(practice(start), dice, |choices: &Choices| {
                let by_chance = is_careless[choices.position().turn().index()];
                if by_chance { any_choice(choices, moves) } else { normal(choices) }
            })
        });
        for game in games.chain([practice(start)]) {
            let report = Report::of(&game);
            for side in sides(game.position()) {
                let story = report.story(side);
                assert!(
                    is_true(story, &game, &report, side),
                    "{story:?}: {:?}",
                    report.account(side)
                );
                told.insert(story);
            }
        }
    }
    assert!(told.len() >= 11, "nearly every story is met: {told:?}");
}

#[test]
fn a_thrown_win_is_blamed_on_the_choice_and_a_lost_race_on_the_dice() {
    for (script, red) in [
        ("2 pass 3 26-29", Story::LostByChoices),
        ("5 3 26-29", Story::Unlucky),
        ("2 27-29", Story::WonWithLuck),
        ("2 pass 5 2 27-29", Story::WonDespiteMistakes),
    ] {
        let game = &mut practice("position=27,30,31,32/-/26,30,31,32/-+r");
        play(game, script);
        assert_eq!(Report::of(game).story(Colour::Red), red, "{script}");
        assert_eq!(Review::new(game).report().story(Colour::Red), Story::Undecided);
    }
}

#[test]
fn a_game_that_the_last_round_ended_says_who_led() {
    use Story::{BehindAtTheEnd, LedAtTheEnd, LevelAtTheEnd};
    for (seats, script, stories) in [
        ("human,-,human,-", "last 2 5-7 1 5-6", [LedAtTheEnd, BehindAtTheEnd]),
        ("human,-,easy,-", "last 2 5-7 1 5-6", [LedAtTheEnd, BehindAtTheEnd]),
        ("human,-,human,-", "last 2 5-7 2 5-7", [LevelAtTheEnd, LevelAtTheEnd]),
    ] {
        let game = &mut practice(&format!("position=0,0,0,5/-/0,0,0,5/-+r&seats={seats}"));
        play(game, script);
        let report = Report::of(game);
        assert_eq!([Colour::Red, Colour::Yellow].map(|side| report.story(side)), stories);
    }
}

#[test]
fn a_report_and_a_hint_cross_to_another_thread_unchanged() {
    let game = &mut practice("position=27,30,31,32/-/26,30,31,32/-+r");
    let hint = Hint::of(&game.position().choices(die(2)));
    assert_eq!(serde_json::from_value(serde_json::json!(hint)).ok(), hint);
    play(game, "2 pass 3 26-29");
    let report = Report::of(game);
    assert_eq!(serde_json::from_value(serde_json::json!(report)).ok(), Some(report));
}
