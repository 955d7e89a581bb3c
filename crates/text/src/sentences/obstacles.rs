//! Why a peg cannot move, and why another must.

use pyk_game::Pegs;
use pyk_rules::{Choice, Choices, Die, Move, Obstacle, Position, Rule, Step};

use crate::{Text, Words};

impl Text {
    /// Which rule narrows these choices, if one does: `Must capture: you have to take that peg.`
    pub fn forced(&self, choices: &Choices) -> Option<String> {
        let rule = choices.forced_by()?;
        let duties: [(Rule, Words); 4] = [
            (Rule::MustMove, Self::duty_to_move),
            (Rule::MustCapture, Self::duty_to_capture),
            (Rule::MustEnter, Self::duty_to_enter),
            (Rule::ClearStart, Self::duty_to_clear),
        ];
        let duty = duties.iter().find(|&&(each, _)| each == rule);
        let duty = duty.map_or_else(|| self.rule_meaning(rule), |(_, words)| words(self));
        Some(self.forced_by(duty, self.rule_name(rule)))
    }

    /// Why the mover's peg on `from` cannot use this pop, as a sentence. `None` if it can.
    pub fn why_peg_stays(&self, choices: &Choices, from: Step) -> Option<String> {
        let moves_it =
            |choice: Choice| matches!(choice.mv(), Move::Peg { from: peg, .. } if peg == from);
        if choices.iter().any(moves_it) {
            return None;
        }
        match choices.obstacles().find(|&(step, _)| step == from) {
            Some((_, obstacle)) => {
                Some(self.peg_cannot_move(self.obstacle(choices, from, obstacle)))
            }
            None => self.forced(choices),
        }
    }

    /// Every distinct reason that a pop was of no use, from the front peg back.
    pub(super) fn why_stuck(&self, choice: &Choice) -> String {
        let choices = choice.before().choices(choice.die());
        let obstacles = Pegs::of(choice.before()).turn(*choice).obstacles();
        let mut reasons = Vec::new();
        for (from, obstacle) in obstacles.into_iter().rev() {
            let reason = self.obstacle(&choices, from, obstacle);
            if !reasons.contains(&reason) {
                reasons.push(reason);
            }
        }
        // None is listed if every peg is home.
        if reasons.is_empty() { self.no_room_ahead() } else { reasons.join("; ") }
    }

    /// What holds back the peg on `from`, as a clause: `needs a 6`.
    pub fn obstacle(&self, choices: &Choices, from: Step, obstacle: Obstacle) -> String {
        let position = choices.position();
        let (mover, rules) = (position.turn(), position.rules());
        let count = if from == Step::BASE { 1 } else { from.number() + choices.die().pips() };
        let track_hole = Step::new(count).filter(|step| !step.is_home());
        let blocker = track_hole.and_then(|step| position.occupant(mover, step));
        let lacks_the_count = track_hole.is_none() && finishes_by_exact_count(position, from);
        match obstacle {
            Obstacle::CannotEnter if rules.has(Rule::EnterOnOne) => self.needs_one_or_six(),
            Obstacle::CannotEnter => self.needs_six(),
            Obstacle::Overshoot | Obstacle::OwnPeg if bounces(choices, from) => {
                self.bounce_refused()
            }
            Obstacle::Overshoot | Obstacle::OwnPeg if lacks_the_count => self.needs_exact_count(),
            Obstacle::Overshoot if has_room_ahead(position, from) => self.no_jumping(),
            Obstacle::Overshoot => self.no_room_ahead(),
            Obstacle::OwnPeg if blocker == Some(mover.opposite()) => self.partner_in_way(),
            Obstacle::OwnPeg => self.own_peg_in_way(),
            Obstacle::SafePeg => self.peg_is_safe(),
            Obstacle::Jump => self.no_jumping(),
        }
    }
}

fn bounces(choices: &Choices, from: Step) -> bool {
    choices.position().rules().has(Rule::BounceFinish)
        && from.number() + choices.die().pips() > Step::LAST.number()
}

/// Whether the finish takes an exact count, and some face would be that for the peg on `from`.
fn finishes_by_exact_count(position: &Position, from: Step) -> bool {
    let rules = position.rules();
    let finishes = |die: Die| {
        Step::new(from.number() + die.pips()).is_some_and(Step::is_home)
            && position.choices(die).obstacles().all(|(held, _)| held != from)
    };
    !rules.has(Rule::BounceFinish)
        && !rules.has(Rule::GenerousFinish)
        && Die::ALL.into_iter().any(finishes)
}

fn has_room_ahead(position: &Position, from: Step) -> bool {
    let own = position.steps(position.turn()).unwrap_or_default();
    (from.number() + 1..).map_while(Step::new).any(|step| step.is_home() && !own.contains(&step))
}
