//! Seeded properties over random games under every mix of rules.

use std::collections::HashSet;

use fastrand::Rng;
use pyk_rules::{Choice, Colour, Die, Effect, FurtherPop, Move, Position, Rule, Rules, Step};

fn every_mix_of_rules() -> Vec<Rules> {
    let mut mixes = vec![Rules::CLASSIC];
    for &rule in Rule::ALL {
        let keeps_every_rule = |mix: &&Rules| mix.with(rule).without(rule) == **mix;
        let extended: Vec<_> =
            mixes.iter().filter(keeps_every_rule).map(|mix| mix.with(rule)).collect();
        mixes.extend(extended);
    }
    mixes
}

fn random_game(rules: Rules, rng: &mut Rng) -> Vec<Choice> {
    let mut colours = Colour::ALL;
    rng.shuffle(&mut colours);
    let count = if rules.has(Rule::Teams) { 4 } else { rng.usize(2..=4) };
    let mut position = Position::start(&colours[..count], colours[0], rules).unwrap();
    let mut game = Vec::new();
    while position.winner().is_none() {
        assert!(game.len() < 20_000, "a game under {rules} does not end");
        let choices = position.choices(Die::ALL[rng.usize(..6)]);
        let choice = choices.get(rng.usize(..choices.len())).unwrap();
        position = choice.after();
        game.push(choice);
    }
    game
}

fn sample_of_moves(seed: u64, every_nth_mix: usize) -> impl Iterator<Item = Choice> {
    let mut rng = Rng::with_seed(seed);
    let mixes = every_mix_of_rules().into_iter().step_by(every_nth_mix);
    mixes.flat_map(move |rules| random_game(rules, &mut rng))
}

#[test]
fn games_end_with_the_last_mover_winning_under_every_mix_of_rules() {
    let mixes = every_mix_of_rules();
    assert_eq!(mixes.len(), 2_usize.pow(12) * 3 * 3);
    let mut rng = Rng::with_seed(1);
    for rules in mixes {
        let last = *random_game(rules, &mut rng).last().unwrap();
        assert_eq!(last.after().winner(), Some(last.colour()));
        assert!(last.after().choices(Die::SIX).is_empty());
    }
}

#[test]
fn only_the_moving_peg_and_its_victim_change_places() {
    for choice in sample_of_moves(2, 79) {
        let mut expected = Colour::ALL.map(|colour| choice.before().steps(colour));
        let mut shift = |colour: Colour, from: Step, to: Step| {
            let steps = expected[colour.index()].as_mut().unwrap();
            *steps.iter_mut().find(|step| **step == from).unwrap() = to;
            steps.sort();
        };
        if let Move::Peg { from, to } = choice.mv() {
            let is_mine = matches!(choice.effect(), Effect::Mine(_));
            shift(choice.colour(), from, if is_mine { Step::BASE } else { to });
            if let Effect::Capture(victim) = choice.effect() {
                shift(victim, to.seen_by(choice.colour(), victim).unwrap(), Step::BASE);
            }
            assert_eq!(choice.path().last(), Some(&to));
        }
        assert_eq!(Colour::ALL.map(|colour| choice.after().steps(colour)), expected, "{choice:?}");
    }
}

#[test]
fn the_mover_pops_again_only_for_a_named_reason() {
    let mut seen = HashSet::new();
    for choice in sample_of_moves(8, 83) {
        let (after, further) = (choice.after(), choice.further_pop());
        let goes_on = after.turn() == choice.colour() && after.winner().is_none();
        assert_eq!(further.is_some(), goes_on, "{choice:?}");
        assert_eq!(further == Some(FurtherPop::Try), after.tries() > 0, "{choice:?}");
        let counts = further == Some(FurtherPop::Six) && after.rules().has(Rule::ThreeSixes);
        assert_eq!(after.sixes(), if counts { choice.before().sixes() + 1 } else { 0 });
        seen.insert(further);
    }
    assert_eq!(seen.len(), 4);
}

#[test]
fn a_pop_is_forced_when_the_duties_take_a_move_away() {
    use Rule::{ClearStart, MustCapture, MustEnter, MustMove, ThreeSixes};
    let mut seen = HashSet::new();
    for choice in sample_of_moves(9, 89) {
        let before = choice.before();
        let choices = before.choices(choice.die());
        let duties = [MustMove, MustCapture, MustEnter, ClearStart];
        let rules = duties.into_iter().fold(before.rules(), Rules::without);
        let pegs = Colour::ALL.map(|colour| before.steps(colour));
        let free = Position::new(pegs, before.turn(), 0, rules).unwrap().choices(choice.die());
        let forced_by = choices.forced_by();
        assert_eq!(forced_by.is_some(), free.len() > choices.len() || choice.is_void());
        assert_eq!(forced_by == Some(ThreeSixes), choice.is_void());
        assert!(forced_by.is_none_or(|rule| before.rules().has(rule)), "{choice:?}");
        assert!(forced_by != Some(MustMove) || free.len() == choices.len() + 1, "{choice:?}");
        seen.insert(forced_by);
    }
    assert_eq!(seen.len(), 6);
}

#[test]
fn no_track_hole_holds_two_pegs() {
    for position in sample_of_moves(3, 113).map(|choice| choice.after()) {
        let mut holes = HashSet::new();
        for colour in position.colours() {
            for hole in position.steps(colour).unwrap().iter().filter_map(|s| s.track_hole(colour))
            {
                assert!(holes.insert(hole), "{position}");
            }
        }
    }
}

#[test]
fn the_notation_round_trips() {
    for choice in sample_of_moves(4, 173) {
        let (position, rules) = (choice.after(), choice.after().rules());
        assert_eq!(rules.to_string().parse(), Ok(rules));
        assert_eq!(Position::parse(&position.to_string(), rules), Ok(position));
        assert_eq!(choice.mv().to_string().parse(), Ok(choice.mv()));
    }
}

#[test]
fn of_every_expressible_move_only_the_generated_ones_are_accepted() {
    let steps = || (0..=32).filter_map(Step::new);
    for choice in sample_of_moves(5, 211).step_by(97) {
        let choices = choice.before().choices(choice.die());
        let accepted: Vec<_> = steps()
            .flat_map(|from| steps().map(move |to| Move::Peg { from, to }))
            .chain([Move::Pass])
            .filter_map(|mv| choices.find(mv).ok())
            .collect();
        assert_eq!(accepted, choices.iter().collect::<Vec<_>>());
    }
}

#[test]
fn garbled_notation_is_refused_or_read_as_a_valid_position() {
    let alphabet: Vec<char> = "0123456789,/- rbyg+ż\n".chars().collect();
    let mut rng = Rng::with_seed(6);
    let (mut read, mut refused) = (0, 0);
    for position in sample_of_moves(7, 367).map(|choice| choice.after()) {
        let mut text: Vec<char> = position.to_string().chars().collect();
        let (place, letter) = (rng.usize(..text.len()), alphabet[rng.usize(..alphabet.len())]);
        match rng.u8(..3) {
            0 => text[place] = letter,
            1 => text.insert(place, letter),
            _ => drop(text.remove(place)),
        }
        match Position::parse(&String::from_iter(text), position.rules()) {
            Ok(other) => {
                assert_eq!(Position::parse(&other.to_string(), other.rules()), Ok(other));
                read += 1;
            }
            Err(_) => refused += 1,
        }
    }
    assert!(read > 100 && refused > 100, "{read} read, {refused} refused");
}
