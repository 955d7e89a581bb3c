use pyk_game::Game;
use pyk_game::coach::{DiceStats, Summary, TimeInSeat};
use pyk_rules::Colour::{Red, Yellow};
use pyk_rules::Die;

use crate::table::{play, practice};

/// A game in which red pops these faces and yellow pops ones, and nobody moves.
fn popped(faces: impl IntoIterator<Item = u8>) -> Game {
    let mut game = practice("position=0,0,0,0/-/0,0,0,0/-+r");
    for face in faces {
        play(&mut game, &if face == 6 { "6 pass".into() } else { format!("{face} 1") });
    }
    game
}

fn over(games: &[&[u8]]) -> DiceStats {
    let mut stats = DiceStats::default();
    for faces in games {
        stats.add(&Summary::of(&popped(faces.iter().copied())).times_in_seats[0].dice);
    }
    stats
}

#[test]
fn faces_and_waits_are_counted_for_each_colour() {
    let mut game = popped([1, 2, 6, 3, 3, 3, 6, 6, 5]);
    play(&mut game, "6");
    let red = DiceStats::of(&game, Red);
    assert_eq!(Die::ALL.map(|die| red.count(die)), [1, 1, 3, 0, 1, 4], "the pending six counts");
    assert_eq!((red.pops(), red.longest_wait()), (10, 3));
    assert_eq!(DiceStats::of(&game, Yellow).longest_wait(), 6, "a wait that goes on counts");
    assert_eq!(over(&[&[6, 1, 1], &[1, 6]]).longest_wait(), 2, "no wait spans two games");
}

#[test]
fn a_summary_counts_captures_but_not_mines() {
    let mut game = practice("position=0,0,12,16/0,0,0,0/0,1,5,30/0,0,0,0+r&rules=start:mine");
    play(&mut game, "3 16-19 1 1 pass 1 3 12-15");
    let counts = |time: &TimeInSeat| (time.dice.pops(), time.captures);
    let counts: Vec<_> = Summary::of(&game).times_in_seats.iter().map(counts).collect();
    assert_eq!(counts, [(2, 1), (1, 0), (1, 0), (1, 0)]);
}

#[test]
fn the_fair_range_is_the_exact_binomial_one() {
    // From whole-number sums of the binomial terms.
    for (pops, range) in [
        (1, (0, 1)),
        (2, (0, 2)),
        (6, (0, 3)),
        (20, (0, 7)),
        (21, (1, 7)),
        (66, (5, 17)),
        (600, (82, 118)),
        (30000, (4874, 5127)),
    ] {
        let stats = DiceStats::of(&popped(std::iter::repeat_n(1, pops)), Red);
        assert_eq!(stats.fair_range(), range, "{pops} pops");
    }
}

#[test]
fn ten_pops_without_a_six_happen_16_times_in_100() {
    assert!((DiceStats::chance_of_no_six(10) - 9_765_625.0 / 60_466_176.0).abs() < 1e-15);
}

/// The share of all ways for `pops` pops to fall that have no `wait` pops in a row without a six.
fn spared_by_enumeration(pops: u32, wait: usize) -> f64 {
    let has_wait = |sixes: u32| format!("{sixes:00$b}", pops as usize).contains(&"0".repeat(wait));
    let ways = |sixes: u32| 5_u64.pow(pops - sixes.count_ones());
    let spared: u64 = (0..1 << pops).filter(|&sixes| !has_wait(sixes)).map(ways).sum();
    spared as f64 / 6_u64.pow(pops) as f64
}

#[test]
fn the_chance_of_the_longest_wait_agrees_with_enumeration() {
    for wait in 0..=12 {
        let faces: Vec<u8> = (0..12).map(|pop| if pop < wait { 1 } else { 6 }).collect();
        let (long, short) = (spared_by_enumeration(12, wait), spared_by_enumeration(5, wait));
        assert!((over(&[&faces]).chance_of_longest_wait() - (1.0 - long)).abs() < 1e-12, "{wait}");
        let two_games = over(&[&[6; 5], &faces]).chance_of_longest_wait();
        assert!((two_games - (1.0 - long * short)).abs() < 1e-12, "{wait}");
    }
}

#[test]
fn no_pops_are_nothing_unusual() {
    for stats in [over(&[]), over(&[&[]])] {
        assert_eq!((stats.fair_range(), stats.chance_of_longest_wait()), ((0, 0), 1.0));
    }
}
