//! The board in play.

use pyk_game::{DiceSource, Peg, Turn, sides};
use pyk_rules::{Colour, Die, Step};

use super::Ask;
use crate::components::board::{Layout, Picture, Pose, TrailKind};
use crate::features::play::scene::Moment;
use crate::features::play::{Awaiting, Play};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dome {
    pub role: DomeRole,
    pub die: Die,
    pub tosses: u32,
    pub is_pressed: bool,
    /// Its face has ended a long wait in the base.
    pub at_last: bool,
    pub toss_millis: u32,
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
    LastRound,
    DiceAreSet,
    Practice,
    /// The wins before this game, with one colour for each side.
    Series([Option<u32>; 4]),
}

impl Play {
    /// By who sat down, so that the board does not turn when a seat changes.
    pub(in crate::features::play) fn layout(&self) -> Layout {
        let own = self.across.and_then(|across| across.own_colour);
        own.map_or_else(|| Layout::facing(self.table.game().first_seats()), Layout::nearest_to)
    }

    pub(super) fn badge(&self) -> Option<Badge> {
        let game = self.table.game();
        let badges = [
            (Badge::LastRound, game.is_last_round()),
            (Badge::DiceAreSet, game.setup().dice == DiceSource::Set),
            (Badge::Practice, game.is_practice()),
        ];
        let series = || {
            let score = self.score().filter(|_| !self.is_simple())?;
            let sides = sides(game.position());
            let wins = |colour: Colour| sides.contains(&colour).then_some(score[colour.index()]);
            Some(Badge::Series(Colour::ALL.map(wins)))
        };
        badges.into_iter().find_map(|(badge, applies)| applies.then_some(badge)).or_else(series)
    }

    /// Once the game is won, the results have it.
    pub(super) fn score(&self) -> Option<[u32; 4]> {
        self.comforts.score.filter(|_| !self.shows_results() && !self.table.game().is_played_on())
    }

    pub(super) fn dome(&self) -> Dome {
        let role = match self.ask() {
            Ask::Pop => DomeRole::Pop,
            _ if self.is_playing() && !self.awaiting.is_shown() => DomeRole::Hurry,
            Ask::Nothing
            | Ask::Hurry
            | Ask::Face
            | Ask::Move(..)
            | Ask::TakeOver
            | Ask::KeepOrLeave
            | Ask::Retry => DomeRole::Idle,
        };
        let (scene, is_open) = (&self.scene, self.awaiting == Awaiting::Person);
        Dome {
            role,
            die: scene.die,
            tosses: scene.tosses,
            is_pressed: is_open && role == DomeRole::Pop && self.picking.hand.presses_dome(),
            at_last: scene.at_last,
            toss_millis: self.paced(scene.tempo.toss),
        }
    }

    pub(super) fn picture(&self) -> Picture {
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
        if let [(peg, step, _), (_, _, Pose::FlyBack)] = scene.under_way[..] {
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
            | Moment::Said(_)
            | Moment::Popped => None,
        };
        own.filter(|turn| self.is_person(turn.choice.colour()))
    }

    /// Shakes the pegs that could not use a pop, and shows what the foremost would have needed.
    fn explain_useless_pop(&self, picture: &mut Picture) {
        let Some(turn) = self.fresh_own_turn() else { return };
        let (colour, pegs) = (turn.choice.colour(), &self.scene.pegs);
        let choices = turn.choice.before().choices(turn.choice.die());
        let held = turn.obstacles().into_iter().map(|(step, _)| step);
        let (at_home, out): (Vec<Step>, Vec<Step>) = held.partition(|step| step.is_home());
        for step in at_home.into_iter().chain(out).filter(|&step| pegs.at(colour, step).is_some()) {
            picture.refuse(&choices, pegs, step);
        }
    }

    fn offer_moves(&self, picture: &mut Picture) {
        let Some(choices) = self.choices() else { return };
        let (picking, pegs) = (&self.picking, &self.scene.pegs);
        let hint = self.advice.hint();
        let shown = picking.selected.or(picking.previewed).or(hint.map(|hint| hint.best.mv()));
        picture.offer(&choices, pegs, shown);
        if let Some(hint) = hint.filter(|hint| shown == Some(hint.best.mv())) {
            picture.explain(hint.reason, &hint.best);
        }
        if let Some(step) = picking.refused {
            picture.refuse(&choices, pegs, step);
        }
        picking.hand.draw(picture, pegs, &choices);
    }
}
