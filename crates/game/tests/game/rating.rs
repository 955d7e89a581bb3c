use fastrand::Rng;
use pyk_bot::Level;
use pyk_game::coach::{Form, Rank, Rating, Report};
use pyk_game::{Game, Seat};
use pyk_rules::Choices;
use pyk_rules::Colour::Red;
use serde_json::json;

use crate::table::{begin, finish, play, practice, setup};

/// A game in which Gentle, Easy, Normal and Hard would have given away 40, 30, 20 and 8 points.
fn form(choices: u32, points: f32) -> Form {
    let form = json!({
        "choices": choices,
        "helped": 0,
        "is_untold": false,
        "given_away": points / 100.0,
        "by_levels": [0.4, 0.3, 0.2, 0.08],
        "beyond_easy": points / 100.0 - 0.3,
        "gentle_beyond_easy": 0.1,
    });
    serde_json::from_value(form).unwrap()
}

fn played_as(level: Level, rng: &mut Rng) -> Game {
    let mut seeds = rng.fork();
    finish(begin(setup("human,-,normal,-", "")), rng, |choices: &Choices| {
        let mover = if choices.position().turn() == Red { level } else { Level::Normal };
        mover.choose(choices, seeds.u64(..)).unwrap()
    })
}

#[test]
fn a_loss_is_placed_between_those_of_the_levels() {
    use Level::{Easy, Gentle, Hard, Master, Normal};
    for (points, score, rank) in [
        (0.0, 4.0, Rank::At(Master)),
        (4.0, 3.5, Rank::Between(Hard, Master)),
        (8.0, 3.0, Rank::At(Hard)),
        (14.0, 2.5, Rank::Between(Normal, Hard)),
        (21.0, 1.9, Rank::At(Normal)),
        (29.0, 1.1, Rank::At(Easy)),
        (35.0, 0.5, Rank::Between(Gentle, Easy)),
        (44.0, -0.1, Rank::At(Gentle)),
        (60.0, -0.5, Rank::Below),
        (500.0, -1.0, Rank::Below),
    ] {
        let rating = Rating::of(&[form(10, points)]).unwrap();
        assert!(
            (rating.score - score).abs() < 1e-4 && rating.rank() == rank,
            "{points}: {rating:?}"
        );
    }
}

#[test]
fn a_rating_rests_on_the_last_twenty_games_with_ten_choices_or_more() {
    assert_eq!(Rating::of(&[form(9, 0.0)]), None);
    let games = [vec![form(30, 40.0), form(9, 99.0)], vec![form(10, 0.0); 20]].concat();
    let line = Rating::line(&games);
    assert_eq!(line.iter().map(|(game, _)| *game).take(3).collect::<Vec<_>>(), [0, 2, 3]);
    assert!(line.is_sorted_by(|a, b| a.1.score < b.1.score), "{line:?}");
    let now = Rating::of(&games).unwrap();
    assert_eq!((now.score, now.games, line.last()), (4.0, 20, Some(&(21, now))));
}

#[test]
fn a_form_leaves_out_aided_turns_forced_moves_and_stand_ins() {
    let game = &mut practice("position=27,30,31,32/-/26,30,31,32/-+r");
    play(game, "2 pass 5 5 5 1 27-28 5");
    game.change_seat(Red, Seat::Bot(Level::Easy)).unwrap();
    play(game, "1 pass");
    let all = Form::of(game, Red);
    game.tell_aided_turns([0]);
    let rest = Form::of(game, Red);
    assert_eq!([all.choices(), rest.choices()], [2, 1]);
    let blunder = Report::of(game).mistakes.into_iter().find(|mistake| mistake.turn == 0).unwrap();
    assert!((all.given_away() - rest.given_away() - blunder.loss).abs() < 1e-6);
}

#[test]
fn a_few_games_put_the_levels_in_their_order() {
    let rng = &mut Rng::with_seed(50);
    let mut rate = |level| Rating::of(&[(); 4].map(|()| Form::of(&played_as(level, rng), Red)));
    let [gentle, normal, hard, master] =
        [Level::Gentle, Level::Normal, Level::Hard, Level::Master].map(|l| rate(l).unwrap().score);
    assert!(
        gentle < 1.0 && (normal - 2.0).abs() < 0.01 && (hard - 3.0).abs() < 0.6 && master == 4.0,
        "{gentle} {normal} {hard} {master}"
    );
}
