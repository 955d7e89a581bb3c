//! With more than two sides no play is perfect: the best move depends on how the others play. Most
//! people play much as Normal does, so of moves that are nearly equal Master takes the one that does
//! best against such play. A slight lean gains far more there than it loses against good players.

use pyk_rules::{Choice, Position, Rule};

use crate::Judged;
use crate::net::Net;

/// The weight of the chance against Normal, beside that against good players.
const LEAN: f32 = 0.4;
/// The most chance against good players that it may cost.
const LARGEST_COST: f32 = 0.005;

/// Whether there are more than two sides.
pub(crate) fn applies(position: &Position) -> bool {
    position.colours().count() > 2 && !position.rules().has(Rule::Teams)
}

/// What is taken off the worth of each move when they are compared. A win is never put off.
pub(crate) fn penalties(net: &Net, moves: &[Judged]) -> Vec<f32> {
    let leans = |choice: Choice| applies(choice.before()) && choice.after().winner().is_none();
    if !moves.iter().all(|judged| leans(judged.choice)) {
        return vec![0.0; moves.len()];
    }
    let gain = |judged: &Judged| {
        let (after, mover) = (judged.choice.after(), judged.choice.colour());
        net.chances(&after, Some(mover))[mover] - net.chances(&after, None)[mover]
    };
    let gains: Vec<f32> = moves.iter().map(gain).collect();
    let most = gains.iter().copied().fold(f32::MIN, f32::max);
    gains.iter().map(|gain| (LEAN * (most - gain)).min(LARGEST_COST)).collect()
}

#[cfg(test)]
mod tests {
    use pyk_rules::{Colour, Die, Rules};

    use super::*;
    use crate::{Effort, judge};

    fn penalties_in(position: &str, rules: &str) -> Vec<f32> {
        let choices = Position::parse(position, rules.parse().unwrap()).unwrap().choices(Die::ONE);
        penalties(Net::shipped(), &judge(&choices, Effort::Glance))
    }

    #[test]
    fn the_net_knows_what_good_play_wins_against_three_normal_bots() {
        let start = Position::start(&Colour::ALL, Colour::Red, Rules::CLASSIC).unwrap();
        let chance = |expert| Net::shipped().chances(&start, Some(expert))[expert];
        let mean = Colour::ALL.map(chance).iter().sum::<f32>() / 4.0;
        assert!((0.32..0.35).contains(&mean), "{mean}");
    }

    #[test]
    fn it_costs_little_and_applies_neither_to_two_sides_nor_to_a_win() {
        const BUSY: &str = "0,2,10,19/0,4,9,16/0,3,12,20/0,1,7,15 r";
        let penalties = penalties_in(BUSY, "");
        assert!(penalties.contains(&0.0) && penalties.iter().any(|&penalty| penalty > 0.0));
        assert!(penalties.iter().all(|penalty| (0.0..=LARGEST_COST).contains(penalty)));

        assert_eq!(penalties_in(BUSY, "teams"), [0.0; 4]);
        assert_eq!(penalties_in("0,2,10,19/-/0,3,12,20/- r", ""), [0.0; 4]);
        assert_eq!(penalties_in("28,30,31,32/0,4,9,16/0,3,12,20/- r", ""), [0.0; 2]);
    }
}
