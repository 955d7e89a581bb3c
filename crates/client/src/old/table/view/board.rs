use pyk_game::{DiceSource, Peg, Turn};
use pyk_rules::{Colour, Die, Step};

use super::Awaited;
use crate::board::{Layout, Picture, Pose, TrailKind};
use crate::table::scene::Moment;
use crate::table::{Table, Tempo};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dome {
    pub role: DomeRole,
    pub die: Die,
    pub tosses: u32,
    pub is_pressed: bool,
    /// Its face has ended a long wait in the base.
    pub at_last: bool,
}

impl Default for Dome {
    fn default() -> Self {
        Self { role: DomeRole::Idle, die: Die::SIX, tosses: 0, is_pressed: false, at_last: false }
    }
}

/// What a press on the dome does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DomeRole {
    #[default]
    Idle,
    Hurry,
    Pop,
}

/// What tells a game from an ordinary one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    DiceAreSet,
    Practice,
}

impl Table {
    /// By who sat down, so that the board does not turn when a seat changes.
    pub fn layout(&self) -> Layout {
        Layout::facing(self.game.first_seats())
    }

    pub fn badge(&self) -> Option<Badge> {
        let is_set = self.game.setup().dice == DiceSource::Set;
        is_set.then_some(Badge::DiceAreSet).or(self.game.is_practice().then_some(Badge::Practice))
    }

    /// How long the die tumbles and a peg hops just now.
    pub fn tempo(&self) -> Tempo {
        let Tempo { toss, hop, rest } = self.scene.tempo;
        Tempo { toss: self.paced(toss), hop: self.paced(hop), rest: self.paced(rest) }
    }

    pub fn dome(&self) -> Dome {
        let awaits_pop =
            self.game.pending().is_none() && self.game.setup().dice != DiceSource::Real;
        let role = match self.gate.is_shown() {
            _ if !self.is_playing() || self.shows_results() => DomeRole::Idle,
            false => DomeRole::Hurry,
            true if awaits_pop => DomeRole::Pop,
            true => DomeRole::Idle,
        };
        let is_pressed = self.awaited() == Awaited::Pop && self.picking.hand.presses_dome();
        let scene = &self.scene;
        Dome { role, die: scene.die, tosses: scene.tosses, is_pressed, at_last: scene.at_last }
    }

    pub fn picture(&self) -> Picture {
        let scene = &self.scene;
        let mut picture = Picture::of(self.layout(), &scene.pegs);
        picture.lit = Some(scene.turn);
        if !self.shows_results() {
            self.trace_last_moves(&mut picture);
        }
        self.explain_useless_pop(&mut picture);
        for &(peg, step, pose) in &scene.under_way {
            picture.put(peg, step, pose);
        }
        if let [(peg, step, _), _] = scene.under_way[..] {
            picture.hit = Some(picture.layout.place(peg, step));
        }
        if let Moment::Home(colour, _) | Moment::Over(colour) = scene.moment {
            let side = Peg::all().filter(|peg| scene.position.allied(colour, peg.colour()));
            side.for_each(|peg| picture.pose(Some(peg), Pose::Dance));
        } else if let Some(last) = self.turns_shown().last().filter(|last| last.reaches_finish())
            && scene.under_way.is_empty()
            && scene.tosses > 0
        {
            picture.pose(last.peg, Pose::Cheer);
        }
        self.offer_moves(&mut picture);
        picture
    }

    fn trace_last_moves(&self, picture: &mut Picture) {
        let is_moving = |colour| self.scene.turn == colour && !self.scene.under_way.is_empty();
        for colour in Colour::ALL.into_iter().filter(|&colour| !is_moving(colour)) {
            let is_its_move = |turn: &&Turn| turn.peg.is_some_and(|peg| peg.colour() == colour);
            let last = self.turns_shown().iter().rfind(is_its_move);
            if let Some(last) = last.filter(|_| self.scene.position.plays(colour)) {
                picture.draw(last, TrailKind::Trace);
            }
        }
    }

    /// The turn of the person who popped last, for as long as it is news: while the bots play, or
    /// until the next person pops if none did.
    pub(super) fn fresh_own_turn(&self) -> Option<&Turn> {
        let mut turns = self.turns_shown().iter().rev();
        let own = match self.scene.moment {
            Moment::Home(..) | Moment::Over(_) => None,
            _ if !self.is_person(self.scene.turn) => {
                turns.find(|turn| self.is_person(turn.choice.colour()))
            }
            Moment::BeforePop | Moment::Played(_) => turns.next(),
            Moment::BeforeOpeningPop
            | Moment::Tie
            | Moment::Begins
            | Moment::DieInTheAir
            | Moment::Popped => None,
        };
        own.filter(|turn| self.is_person(turn.choice.colour()))
    }

    /// Shakes the pegs that could not use a pop, and shows what the foremost would have needed.
    fn explain_useless_pop(&self, picture: &mut Picture) {
        let Some(turn) = self.fresh_own_turn() else { return };
        let (colour, pegs) = (turn.choice.colour(), &self.scene.pegs);
        let choices = turn.choice.before().choices(turn.choice.die());
        let mut held: Vec<Step> = turn.obstacles().into_iter().map(|(step, _)| step).collect();
        held.sort_by_key(|step| !step.is_home());
        for step in held.into_iter().filter(|&step| pegs.at(colour, step).is_some()) {
            picture.refuse(&choices, pegs, step);
        }
    }

    fn offer_moves(&self, picture: &mut Picture) {
        let Some(choices) = self.choices() else { return };
        let (picking, pegs) = (&self.picking, &self.scene.pegs);
        let hinted = self.advice.hint().map(|hint| hint.best.mv());
        picture.offer(&choices, pegs, picking.selected.or(picking.previewed).or(hinted));
        if let Some(step) = picking.refused {
            picture.refuse(&choices, pegs, step);
        }
        picking.hand.draw(picture, pegs, &choices);
    }
}
