//! The coach's figures and reasons in words. Whole numbers only: printing floats costs 10 kB.

use pyk_game::Seats;
use pyk_game::coach::{Account, Hint, Mistake, Reason};
use pyk_rules::{Choice, Move};

use super::{narration, say, terms};

/// Luck within this many points either way is ordinary.
const ORDINARY_LUCK: f32 = 0.1;
const EXCELLENT_LOSS: f32 = 0.02;
const COSTLY_LOSS: f32 = 0.12;

/// A chance in thousandths.
pub fn permille(chance: f32) -> i32 {
    (chance * 1000.0).round() as i32
}

/// `52%`. Only a certainty is 0% or 100%.
pub fn percent(chance: f32) -> String {
    match (permille(chance) + 5) / 10 {
        0 if chance > 0.0 => "<1%".to_owned(),
        100 if chance < 1.0 => ">99%".to_owned(),
        whole => format!("{whole}%"),
    }
}

/// `52.4%`, since moves often differ by less than a point.
pub fn fine_percent(chance: f32) -> String {
    tenths(permille(chance)) + "%"
}

/// `+3.5` or `−0.4` points, from thousandths.
pub fn signed(permille: i32) -> String {
    let sign = ["−", "", "+"][(permille.signum() + 1) as usize];
    format!("{sign}{}", tenths(permille))
}

pub fn tenths(permille: i32) -> String {
    say::DECIMAL.with(&[&(permille.abs() / 10), &(permille.abs() % 10)])
}

fn reason(seats: &Seats, reason: Reason) -> String {
    let (message, other) = match reason {
        Reason::Captures(victim) => return say::CAPTURES.with(&[&terms::peg(victim)]),
        Reason::AvoidsMine(owner) => (say::AVOIDS_MINE, Some(owner)),
        Reason::Escapes(hunter) => (say::ESCAPES, Some(hunter)),
        Reason::KeepsClear(hunter) => (say::KEEPS_CLEAR, Some(hunter)),
        Reason::WaitsBehind(prey) => (say::WAITS_BEHIND, Some(prey)),
        Reason::Chases(prey) => (say::CHASES, Some(prey)),
        Reason::OnlyMove => (say::ONLY_MOVE, None),
        Reason::Wins => (say::WINS, None),
        Reason::ReachesFinish => (say::REACHES_FINISH, None),
        Reason::Enters => (say::ENTERS, None),
        Reason::ClearsStart => (say::CLEARS_START, None),
        Reason::MakesRoom => (say::MAKES_ROOM, None),
        Reason::EasesFinish => (say::EASES_FINISH, None),
        Reason::AdvancesLeader => (say::ADVANCES_LEADER, None),
        _ => (say::BEST_CHANCES, None),
    };
    message.with(&[&other.map(|colour| terms::player(seats, colour)).unwrap_or_default()])
}

pub fn hint(seats: &Seats, hint: &Hint) -> String {
    say::HINT_IS.with(&[&by_number(&hint.best), &reason(seats, hint.reason)])
}

/// A move as its button and its peg are numbered.
fn by_number(choice: &Choice) -> String {
    let choices = choice.before().choices(choice.die());
    let index = choices.peg_moves().position(|other| other.mv() == choice.mv());
    match (choice.mv(), index) {
        (Move::Peg { .. }, Some(index)) => say::PEG_NUMBER.with(&[&(index + 1)]),
        _ => say::PASS.with(&[]),
    }
}

pub fn better_move(seats: &Seats, mistake: &Mistake) -> String {
    say::BETTER_WAS.with(&[&narration::way(mistake.better.mv()), &reason(seats, mistake.reason)])
}

/// A side's game in one sentence.
pub fn story(account: &Account) -> String {
    let luck = match account.luck {
        ORDINARY_LUCK.. => say::LUCKY,
        luck if luck <= -ORDINARY_LUCK => say::UNLUCKY,
        _ => say::EVEN_LUCK,
    };
    let skill = match -account.own_choices {
        ..EXCELLENT_LOSS => say::EXCELLENT,
        COSTLY_LOSS.. => say::COSTLY,
        _ => say::SOUND_CHOICES,
    };
    say::STORY.with(&[&luck.text(), &skill.text()])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn only_a_certainty_is_rounded_to_one() {
        assert_eq!(
            [0.0, 0.001, 0.524, 0.998, 1.0].map(percent),
            ["0%", "<1%", "52%", ">99%", "100%"]
        );
    }

    #[test]
    fn points_carry_their_sign_and_the_languages_decimal_mark() {
        assert_eq!([35, 0, -4].map(signed), ["+3.5", "0.0", "−0.4"]);
        Language::Polish.make_current();
        assert_eq!(fine_percent(0.524), "52,4%");
    }
}
