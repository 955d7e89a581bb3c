//! When each tip matters to a person's own pegs. Each list has the most pressing first.

use pyk_rules::{Choice, Choices, Colour, Effect, FurtherPop, Move, Obstacle, Rule, Rules, Step};

use crate::speech::Tip;

const LAST_HOLE: u8 = Step::LAST_ON_TRACK.number() + 4;
/// After so many pops the board no longer shows how it began.
const FIRST_POPS: usize = 16;

pub fn before_a_pop(rules: Rules, pops: usize) -> Vec<Tip> {
    let rules = if pops < FIRST_POPS { rules } else { rules.without(Rule::HeadStart) };
    let from_the_start = [Rule::Teams, Rule::TwoPegs, Rule::HeadStart];
    let house_rules = from_the_start.into_iter().filter(|&rule| rules.has(rule));
    [Tip::Aim].into_iter().chain(house_rules.map(Tip::HouseRule)).collect()
}

/// When a person is shown these moves.
pub fn with_a_pop(choices: &Choices) -> Vec<Tip> {
    let rules = choices.position().rules();
    let captures = |choice: Choice| matches!(choice.effect(), Effect::Capture(_));
    let finishes = |choice: Choice| matches!(choice.mv(), Move::Peg { to, .. } if to.is_home());
    let is_exact = !rules.has(Rule::BounceFinish) && !rules.has(Rule::GenerousFinish);
    let overshoots = |(step, what): (Step, _)| step.is_on_track() && what == Obstacle::Overshoot;
    let counts = choices.obstacles().any(overshoots) || choices.iter().any(finishes);
    let may_pass = choices.pass().is_some() && choices.len() > 1 && !is_about_entering(choices);
    let basics = [
        (Tip::SixEnters, is_about_entering(choices) && !rules.has(Rule::EnterOnOne)),
        (Tip::Capture, choices.iter().any(captures)),
        (Tip::ExactFinish, is_exact && counts),
        (Tip::MayPass, may_pass),
    ];
    let house_rules = rules.iter().filter(|&rule| is_at_work(rule, choices)).map(Tip::HouseRule);
    let basics = basics.into_iter().filter_map(|(tip, matters)| matters.then_some(tip));
    [Tip::Aim].into_iter().chain(house_rules).chain(basics).collect()
}

/// Once anyone's turn has been shown, for the colours that are taught.
pub fn after_a_turn(choice: &Choice, is_taught: impl Fn(Colour) -> bool) -> Vec<Tip> {
    let tip = match (choice.effect(), choice.further_pop()) {
        (Effect::Capture(victim), _) if is_taught(victim) => Tip::SentBack,
        _ if !is_taught(choice.colour()) => return Vec::new(),
        _ if choice.is_stuck() => return with_a_pop(&choice.before().choices(choice.die())),
        (_, Some(FurtherPop::Six)) => Tip::PopAgain,
        (_, Some(FurtherPop::Capture)) => Tip::HouseRule(Rule::CaptureAgain),
        (_, Some(FurtherPop::Try) | None) => return Vec::new(),
    };
    vec![Tip::Aim, tip]
}

fn is_at_work(rule: Rule, choices: &Choices) -> bool {
    let any = |test: fn(Choice) -> bool| choices.iter().any(test);
    let is_held_by = |obstacle| choices.obstacles().any(|(_, what)| what == obstacle);
    match rule {
        Rule::MustMove | Rule::MustCapture | Rule::MustEnter | Rule::ClearStart => {
            choices.forced_by() == Some(rule)
        }
        Rule::EnterOnOne => is_about_entering(choices),
        Rule::ThreeTries => any(|choice| choice.further_pop() == Some(FurtherPop::Try)),
        Rule::CaptureAgain => any(|choice| choice.further_pop() == Some(FurtherPop::Capture)),
        Rule::ThreeSixes => any(|choice| choice.is_void()),
        Rule::NoJumpInFinish => is_held_by(Obstacle::Jump),
        Rule::SafeStart => is_held_by(Obstacle::SafePeg),
        Rule::MineStart => any(|choice| matches!(choice.effect(), Effect::Mine(_))),
        Rule::BounceFinish | Rule::GenerousFinish => any(counts_past_the_end),
        // These are told before a pop.
        Rule::Teams | Rule::TwoPegs | Rule::HeadStart => false,
    }
}

/// Whether a peg can come out, or nothing moves because none can.
fn is_about_entering(choices: &Choices) -> bool {
    let is_held = choices.obstacles().any(|(_, what)| what == Obstacle::CannotEnter);
    choices.iter().any(|choice| match choice.mv() {
        Move::Peg { from, .. } => from == Step::BASE,
        Move::Pass => choice.is_stuck() && is_held,
    })
}

fn counts_past_the_end(choice: Choice) -> bool {
    matches!(choice.mv(), Move::Peg { from, .. } if from.number() + choice.die().pips() > LAST_HOLE)
}
