use pyk_client::data::evening::is_today;
use pyk_client::data::games::game_key;
use pyk_client::features::results::{Headline, Input, Results};
use pyk_client::features::{export, home, settings};
use pyk_client::testing::Browser;
use pyk_client::{Effect, Notice, Screen, Storage};
use pyk_game::{Command, DiceSource, Game, Pace};
use pyk_rules::Colour::{Blue, Green, Red, Yellow};
use pyk_rules::{Die, Rule};

use crate::household::{HOUR, Household, MINUTE, table_of, written};

fn places(browser: &Browser) -> Vec<usize> {
    browser.outcome().podium.iter().map(|step| step.place).collect()
}

/// What the family table goes by.
fn counts_today(browser: &Browser, game: &Game) -> bool {
    let games = browser.data().games.catalogue();
    is_today(games.get(game.id()).unwrap(), games, &*browser.clock)
}

fn wait(browser: &mut Browser, millis: u64) {
    browser.run_for(millis);
    browser.send(pyk_client::Input::Tick);
}

#[test]
fn a_person_who_wins_is_cheered_and_one_who_loses_is_told_how_close_it_was() {
    let mut browser = table_of("human,easy,normal,-");
    browser.send(home::Input::Play);
    assert_eq!(browser.view::<Results>(), None);
    browser.finish(Red);
    let won = browser.outcome();
    assert!(won.is_yours() && won.has_confetti && won.closest.is_none());
    assert!(won.can_play_on && !won.person_races_on);

    browser.rematch(Blue);
    let lost = browser.outcome();
    assert!(!lost.is_yours() && !lost.has_confetti && lost.person_races_on);
    assert_eq!(lost.closest.map(|(colour, _)| colour), Some(Red));
    assert_eq!((lost.podium.len(), lost.podium[0].colour), (3, Blue));
}

#[test]
fn partners_share_a_place_and_two_sets_are_one_win() {
    let mut browser = table_of("Ola,easy,-,-");
    browser.set_rule(Rule::Teams, true);
    browser.send(home::Input::Play);
    browser.finish(Yellow);
    assert_eq!(places(&browser), [1, 1, 2, 2]);
    assert!(browser.outcome().is_yours() && !browser.outcome().can_play_on);
    browser.rematch(Red);
    assert_eq!(browser.score(), Some(vec![2, 0, 2, 0]));
}

#[test]
fn the_last_round_gives_a_win_only_to_a_sole_leader_with_a_person_for_a_rival() {
    for (position, seats, headline, expected) in [
        ("0,0,0,32/-/0,0,0,0/-", "human,-,human,-", Headline::Won, [1, 2]),
        ("0,0,0,32/-/0,0,0,0/-", "human,-,easy,-", Headline::Led, [1, 2]),
        ("0,0,0,0/-/0,0,0,0/-", "human,-,human,-", Headline::Tied, [1, 1]),
    ] {
        let mut browser = Browser::at(&format!("#play?position={position}+r&seats={seats}"));
        let mut game = browser.game();
        for command in [Command::LastRound, Command::Pop(Die::ALL[1]), Command::Pop(Die::ALL[1])] {
            game.apply(command).unwrap();
        }
        browser.resume_as(game);
        let outcome = browser.outcome();
        assert_eq!((outcome.headline, places(&browser)), (headline, expected.into()));
        assert_eq!(outcome.has_confetti, headline == Headline::Won);
        assert!(outcome.is_time_up && !outcome.can_play_on && !outcome.offers_series);
    }
}

#[test]
fn play_on_in_a_tab_that_only_watches_takes_the_game_over() {
    let mut browser = table_of("Ola,Jan,Ala,-");
    browser.send(home::Input::Play);
    let game = browser.finish(Red);
    browser.open_tab(&format!("#game/{}", game.id()));
    assert!(!browser.data().games.is_played_here());
    browser.send(Input::PlayOn);
    assert!(browser.game().is_played_on() && browser.data().games.is_played_here());
    assert_eq!(browser.view::<Results>(), None);
}

#[test]
fn rematches_keep_a_score_that_follows_the_stored_games() {
    let mut browser = table_of("Ola,Jan,normal,-");
    browser.send(home::Input::Play);
    let first = browser.finish(Red);
    assert_eq!(browser.score(), None);
    browser.rematch(Yellow);
    browser.rematch(Red);
    assert_eq!(browser.score(), Some(vec![2, 0, 1]));

    browser.store.remove(&game_key(first.id()));
    browser.send(pyk_client::Input::Stored(game_key(first.id())));
    browser.run_for(1000);
    assert_eq!(browser.score(), Some(vec![1, 0, 1]));
}

#[test]
fn the_score_follows_people_to_other_colours_and_is_of_one_table_only() {
    let mut browser = table_of("Ola,Jan,-,-");
    browser.play_one(Red);
    browser.sit(Blue, "Ala");
    browser.play_one(Red);
    browser.sit(Red, "Jan");
    browser.sit(Blue, "Ola");
    browser.send(home::Input::Play);
    browser.finish(Blue);
    assert_eq!(browser.score(), Some(vec![0, 2]));
}

#[test]
fn an_evening_goes_past_midnight_and_ends_with_a_long_pause_while_the_page_is_open() {
    let mut browser = table_of("Ola,Jan,-,-");
    browser.run_for(11 * HOUR + 45 * MINUTE);
    browser.send(home::Input::Play);
    let before_midnight = browser.finish(Red);
    let after_midnight = browser.rematch(Red);
    assert_eq!(browser.score(), Some(vec![2, 0]));
    assert!(counts_today(&browser, &before_midnight) && counts_today(&browser, &after_midnight));

    wait(&mut browser, 4 * HOUR);
    assert_eq!(browser.score(), None);
    assert!(!counts_today(&browser, &before_midnight) && counts_today(&browser, &after_midnight));
    wait(&mut browser, 24 * HOUR);
    browser.rematch(Red);
    assert_eq!(browser.score(), None);
}

#[test]
fn playing_on_for_places_on_a_later_day_does_not_move_the_win() {
    let mut browser = table_of("Ola,Jan,Ala,-");
    let monday = browser.play_one(Red);
    wait(&mut browser, 48 * HOUR);
    browser.send(Screen::Game(monday.id()));
    browser.send(Input::PlayOn);
    browser.finish(Red);
    assert!(!counts_today(&browser, &monday));
    browser.rematch(Blue);
    assert_eq!(browser.score(), None, "it is the first game of its day");
}

#[test]
fn a_rematch_gives_back_a_second_colour_and_keeps_a_latecomer_and_a_stand_in() {
    for (changes, seats) in [
        (&[(Yellow, "Ewa"), (Green, "Ola")][..], "Ola,Jan,Ewa,easy"),
        (&[(Yellow, "Ewa"), (Red, "Jan")], "Ola,Jan,Ewa,easy"),
        (&[(Yellow, "Ewa"), (Green, "Ewa")], "Ola,Jan,Ewa,easy"),
        (&[(Blue, "Ola"), (Green, "Jan")], "Ola,normal,normal,Jan"),
        (&[(Blue, "Ola")], "Ola,Jan,normal,easy"),
        (&[(Blue, "hard")], "Ola,hard,normal,easy"),
    ] {
        let mut browser = table_of("Ola,Jan,normal,easy");
        browser.send(home::Input::Play);
        changes.iter().for_each(|&(colour, who)| browser.sit(colour, who));
        browser.finish(Red);
        browser.send(Input::Rematch);
        assert_eq!(written(browser.game().seats()), seats, "{changes:?}");
    }
}

#[test]
fn a_rematch_of_a_practice_game_is_an_ordinary_one_at_its_pace_until_another_is_chosen() {
    let pace = |browser: &Browser| browser.data().settings.pace_of(browser.game().id(), None);
    let mut browser = Browser::at("#play?position=28,30,31,32/-/0,0,0,1/-+r&dice=1&pace=slow");
    browser.finish(Red);
    assert_eq!(browser.score(), None);
    browser.send(Input::Rematch);
    assert!(!browser.game().is_practice() && browser.game().setup().dice == DiceSource::Random);
    assert_eq!(pace(&browser), Pace::Slow);

    browser.finish(Red);
    browser.send(pyk_client::Sheet::Settings);
    browser.send(settings::Input::Pace(Pace::Fast));
    browser.send(pyk_client::Input::CloseSheet);
    browser.send(Input::Rematch);
    assert_eq!(pace(&browser), Pace::Fast);
}

#[test]
fn little_ones_get_no_figures_and_no_series() {
    let mut browser = table_of("human,easy,-,-");
    browser.send(home::Input::Play);
    let mut game = browser.finish(Blue);
    let grown = browser.outcome();
    assert!(grown.has_figures && grown.offers_series && grown.closest.is_some());

    game.update_people(|person| person.is_little = true);
    browser.resume_as(game);
    let little = browser.outcome();
    assert!(!little.has_figures && !little.offers_series && little.closest.is_none());
}

#[test]
fn a_downloaded_picture_comes_with_the_games_link_on_the_clipboard() {
    let mut browser = table_of("Ola,Jan,-,-");
    browser.send(home::Input::Play);
    browser.finish(Red);
    browser.take_effects();
    browser.send(export::Input::SharePicture);
    browser.settle();
    let is_link =
        |effect: &Effect| matches!(effect, Effect::Copy { text, .. } if text.contains("#game="));
    assert!(browser.take_effects().iter().any(is_link));
    assert_eq!(browser.frame().notice, Some(Notice::PictureSaved { is_link_copied: true }));
}
