//! What is said once on a device: each rule when it first matters, and the offer of a helper.

use pyk_game::Game;
use pyk_rules::{Choice, Choices, Colour, Effect, FurtherPop, Move, Obstacle, Rule, Step};

use crate::data::games::Catalogue;
use crate::data::helpers::Helpers;
use crate::data::settings::{Settings, Switch};
use crate::speech::Tip;

/// A tip stays for this many of the people's pops and moves.
const LIFETIME: u8 = 3;
/// The offer comes when a person has had just one peg to move this many times.
const FORCED_BEFORE_OFFER: u8 = 4;
/// Someone who has finished this many games here is no newcomer.
const GAMES_OF_AN_OLD_HAND: usize = 3;

#[derive(Default)]
pub struct Tips {
    are_wanted: bool,
    shown: Option<(Tip, u8)>,
    forced_moves: u8,
}

impl Tips {
    pub fn take_up(&mut self, settings: &Settings, catalogue: &Catalogue) {
        let mut finished = catalogue.counted().filter(|game| game.winner().is_some());
        self.are_wanted =
            settings.is_on(Switch::Tips) && finished.nth(GAMES_OF_AN_OLD_HAND - 1).is_none();
    }

    pub fn shown(&self) -> Option<Tip> {
        self.shown.map(|(tip, _)| tip).filter(|&tip| self.is_wanted(tip))
    }

    pub fn put_away(&mut self) -> Option<Tip> {
        self.shown.take().map(|(tip, _)| tip)
    }

    pub fn age(&mut self) {
        self.shown = self.shown.and_then(|(tip, left)| Some((tip, left.checked_sub(1)?)));
    }

    /// A question to one person ends with their turn.
    pub fn turn_to(&mut self, colour: Colour) {
        self.shown.take_if(|(tip, _)| matches!(*tip, Tip::AutoMove(asked) if asked != colour));
    }

    /// Shows and gives what there is to say when a person is offered these moves.
    pub fn at(
        &mut self,
        choices: &Choices,
        game: &Game,
        helpers: Helpers,
        settings: &mut Settings,
    ) -> Option<Tip> {
        let is_forced = choices.peg_moves().len() == 1 && !game.is_practice();
        self.forced_moves = self.forced_moves.saturating_add(is_forced.into());
        let is_offer_due = is_forced && self.forced_moves >= FORCED_BEFORE_OFFER;
        let enters = choices.peg_moves().any(|choice| is_entry(&choice));
        let candidates = [
            enters.then(|| entry_rule(game)),
            choices.peg_moves().any(|choice| is_capture(&choice)).then_some(Tip::Capture),
            (overshoots(choices) || finishes_exactly(choices)).then_some(Tip::ExactFinish),
            (choices.pass().is_some() && !enters).then_some(Tip::MayPass),
            (is_offer_due && !helpers.auto_move).then(|| Tip::AutoMove(choices.position().turn())),
        ];
        self.show_first_new(&candidates, settings)
    }

    /// The same, once anyone's turn has been shown.
    pub fn after(&mut self, choice: &Choice, game: &Game, settings: &mut Settings) -> Option<Tip> {
        let is_own = game.seats()[choice.colour()].is_person();
        let choices = choice.before().choices(choice.die());
        let is_held_in_base = choices.obstacles().any(|(_, what)| what == Obstacle::CannotEnter);
        let candidates = [
            (is_own && choice.is_stuck() && is_held_in_base).then(|| entry_rule(game)),
            (is_own && choice.further_pop() == Some(FurtherPop::Six)).then_some(Tip::PopAgain),
            (is_capture(choice) && !game.seats().people().is_empty()).then_some(Tip::Capture),
            (is_own && overshoots(&choices)).then_some(Tip::ExactFinish),
        ];
        self.show_first_new(&candidates, settings)
    }

    fn show_first_new(
        &mut self,
        candidates: &[Option<Tip>],
        settings: &mut Settings,
    ) -> Option<Tip> {
        let is_new = |&tip: &Tip| self.is_wanted(tip) && !settings.was_said(name(tip));
        let tip = candidates.iter().flatten().copied().find(is_new)?;
        // What cannot be remembered is not said, or it would be said again and again.
        settings.note_said(name(tip)).then(|| self.shown.insert((tip, LIFETIME)).0)
    }

    const fn is_wanted(&self, tip: Tip) -> bool {
        self.are_wanted || matches!(tip, Tip::AutoMove(_))
    }
}

const fn name(tip: Tip) -> &'static str {
    match tip {
        Tip::SixEnters => "sixEnters",
        Tip::OneOrSixEnters => "oneOrSixEnters",
        Tip::PopAgain => "popAgain",
        Tip::Capture => "capture",
        Tip::ExactFinish => "exactFinish",
        Tip::MayPass => "mayPass",
        Tip::AutoMove(_) => "autoMove",
    }
}

fn entry_rule(game: &Game) -> Tip {
    if game.rules().has(Rule::EnterOnOne) { Tip::OneOrSixEnters } else { Tip::SixEnters }
}

fn is_entry(choice: &Choice) -> bool {
    matches!(choice.mv(), Move::Peg { from, .. } if from == Step::BASE)
}

fn is_capture(choice: &Choice) -> bool {
    matches!(choice.effect(), Effect::Capture(_))
}

/// Whether a peg on the track is held back by the need for an exact count.
fn overshoots(choices: &Choices) -> bool {
    !choices.position().rules().has(Rule::BounceFinish)
        && choices.obstacles().any(|(step, what)| step.is_on_track() && what == Obstacle::Overshoot)
}

fn finishes_exactly(choices: &Choices) -> bool {
    let rules = choices.position().rules();
    let finishes = |choice: Choice| matches!(choice.mv(), Move::Peg { to, .. } if to.is_home());
    !rules.has(Rule::BounceFinish)
        && !rules.has(Rule::GenerousFinish)
        && choices.iter().any(finishes)
}
