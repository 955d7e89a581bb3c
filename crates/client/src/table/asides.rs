//! What is said once on a device: each rule when it first matters, and the offer of a helper.

use pyk_game::Game;
use pyk_rules::{Choice, Choices, Effect, FurtherPop, Move, Obstacle, Rule, Step};

use crate::context::Context;
use crate::news::News;
use crate::notice::Notice;
use crate::people::{Helper, Person, PersonId};
use crate::settings::Switch;
use crate::speech::Aside;

/// An aside stays for this many of the people's pops and moves.
const LIFETIME: u8 = 3;
/// The offer comes when a person has had just one peg to move this many times.
const FORCED_BEFORE_OFFER: u8 = 4;
/// Someone who has finished this many games here is no newcomer.
const GAMES_OF_AN_OLD_HAND: usize = 3;

#[derive(Default)]
pub struct Asides {
    shown: Option<(Aside, u8)>,
    forced_moves: u8,
    /// The remembered person who was offered the helper.
    offered_to: Option<PersonId>,
}

impl Asides {
    pub fn shown(&self, cx: &Context) -> Option<Aside> {
        self.shown.map(|(aside, _)| aside).filter(|&aside| is_wanted(cx, aside))
    }

    pub fn put_away(&mut self) -> Option<Aside> {
        self.shown.take().map(|(aside, _)| aside)
    }

    pub const fn offered_to(&self) -> Option<PersonId> {
        self.offered_to
    }

    pub fn age(&mut self) {
        self.shown = self.shown.and_then(|(aside, left)| Some((aside, left.checked_sub(1)?)));
    }

    /// Shows and gives what there is to say when a person is offered these moves.
    pub fn at(&mut self, cx: &Context, game: &Game, choices: &Choices) -> Option<Aside> {
        let is_forced = choices.peg_moves().len() == 1 && !game.is_practice();
        self.forced_moves = self.forced_moves.saturating_add(is_forced.into());
        let mover = choices.position().turn();
        let has_helper = game.setup().auto_move || cx.people.helpers(game, mover).auto_move;
        let is_offer_due = is_forced && self.forced_moves >= FORCED_BEFORE_OFFER && !has_helper;
        let enters = choices.peg_moves().any(|choice| is_entry(&choice));
        let candidates = [
            enters.then(|| entry_rule(game)),
            choices.peg_moves().any(|choice| is_capture(&choice)).then_some(Aside::Capture),
            (overshoots(choices) || finishes_exactly(choices)).then_some(Aside::ExactFinish),
            (choices.pass().is_some() && !enters).then_some(Aside::MayPass),
            is_offer_due.then_some(Aside::AutoMove),
        ];
        let aside = self.show_first_new(cx, candidates)?;
        self.offered_to = cx.people.person(&game.seats()[mover], game.created()).map(Person::id);
        Some(aside)
    }

    /// The same, once anyone's turn has been shown.
    pub fn after(&mut self, cx: &Context, game: &Game, choice: &Choice) -> Option<Aside> {
        let is_own = game.seats()[choice.colour()].is_person();
        let choices = choice.before().choices(choice.die());
        let is_held_in_base = choices.obstacles().any(|(_, what)| what == Obstacle::CannotEnter);
        let candidates = [
            (is_own && choice.is_stuck() && is_held_in_base).then(|| entry_rule(game)),
            (is_own && choice.further_pop() == Some(FurtherPop::Six)).then_some(Aside::PopAgain),
            (is_capture(choice) && !game.seats().people().is_empty()).then_some(Aside::Capture),
            (is_own && overshoots(&choices)).then_some(Aside::ExactFinish),
        ];
        self.show_first_new(cx, candidates)
    }

    fn show_first_new<const N: usize>(
        &mut self,
        cx: &Context,
        candidates: [Option<Aside>; N],
    ) -> Option<Aside> {
        let store = &cx.world.store;
        let is_new = |&aside: &Aside| is_wanted(cx, aside) && store.get(key(aside)).is_none();
        let aside = candidates.into_iter().flatten().find(is_new)?;
        // What cannot be remembered is not said, or it would be said again and again.
        store.try_set(key(aside), "true").ok()?;
        self.shown = Some((aside, LIFETIME));
        Some(aside)
    }
}

/// Turns on the helper that was offered, for this person alone.
pub fn give_auto_move(cx: &mut Context, person: PersonId) {
    let now = cx.now();
    cx.people.set_helper(person, Helper::AutoMove, true, now);
    if cx.people.save(&cx.world.store).is_err() {
        cx.tell(Notice::SettingNotSaved);
    }
    cx.spread(News::SettingsChanged);
}

fn is_wanted(cx: &Context, aside: Aside) -> bool {
    let is_newcomer = || {
        let mut finished = cx.catalogue.counted().filter(|game| game.winner().is_some());
        finished.nth(GAMES_OF_AN_OLD_HAND - 1).is_none()
    };
    aside == Aside::AutoMove || (cx.settings.is_on(Switch::Tips) && is_newcomer())
}

const fn key(aside: Aside) -> &'static str {
    match aside {
        Aside::SixEnters => "said:sixEnters",
        Aside::OneOrSixEnters => "said:oneOrSixEnters",
        Aside::PopAgain => "said:popAgain",
        Aside::Capture => "said:capture",
        Aside::ExactFinish => "said:exactFinish",
        Aside::MayPass => "said:mayPass",
        Aside::AutoMove => "said:autoMove",
    }
}

fn entry_rule(game: &Game) -> Aside {
    if game.rules().has(Rule::EnterOnOne) { Aside::OneOrSixEnters } else { Aside::SixEnters }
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
