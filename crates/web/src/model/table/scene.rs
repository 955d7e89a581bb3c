//! The moment of a game that is on the screen, which may be a few beats behind the game.

use pyk_bot::{Chances, Effort, chances};
use pyk_game::{Game, Peg, Pegs, Phase, Turn};
use pyk_rules::{Colour, Die, Position, Step};

use super::script::Change;
use crate::model::picture::Pose;

#[derive(Clone, Debug)]
pub struct Scene {
    /// How many of the game's turns have been shown.
    pub turns_shown: usize,
    pub position: Position,
    /// The chances in that position, before its pop.
    pub chances: Chances,
    pub pegs: Pegs,
    /// Pegs in the middle of a move, which stand elsewhere than `pegs` says.
    pub under_way: Vec<(Peg, Step, Pose)>,
    pub turn: Colour,
    pub die: Die,
    /// Counts the pops, so that the die tumbles even onto the same face.
    pub tosses: u32,
    /// Each colour's last pop.
    pub latest: [Option<Die>; 4],
    /// The winner of the opening, once that has been shown.
    pub first: Option<Colour>,
    pub moment: Moment,
}

/// What the scene is about just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    BeforeOpeningPop,
    Tie,
    Begins,
    BeforePop,
    DieInTheAir,
    Popped,
    Played(Turn),
    Winning(Colour),
    Over(Colour),
}

impl Scene {
    /// The game as it stands.
    pub fn of(game: &Game) -> Self {
        let mut latest = Colour::ALL.map(|colour| game.opening()?.latest(colour));
        let mut die = game.opening().and_then(|opening| opening.pops().last().copied());
        let played = game.turns().iter().map(|turn| (turn.choice.colour(), turn.choice.die()));
        for (colour, face) in played.chain(game.pending().map(|die| (game.position().turn(), die)))
        {
            latest[colour.index()] = Some(face);
            die = Some(face);
        }
        let mut scene = Self {
            turns_shown: game.turns().len(),
            position: *game.position(),
            chances: chances(game.position(), Effort::Glance),
            pegs: game.pegs(),
            under_way: Vec::new(),
            turn: game.position().turn(),
            die: die.unwrap_or(Die::SIX),
            tosses: 0,
            latest,
            first: game.opening().and_then(|opening| opening.winner()),
            moment: Moment::BeforePop,
        };
        scene.hand_over(game);
        scene
    }

    /// Turns to whoever the game awaits. Every beat must have been shown.
    pub fn hand_over(&mut self, game: &Game) {
        (self.turn, self.moment) = match game.phase() {
            Phase::Opening(colour) => (colour, Moment::BeforeOpeningPop),
            Phase::Pop(colour) => (colour, Moment::BeforePop),
            Phase::Move(choices) => (choices.position().turn(), Moment::Popped),
            Phase::Over(winner) => (winner, Moment::Over(winner)),
        };
    }

    fn set_position(&mut self, position: Position) {
        (self.position, self.chances) = (position, chances(&position, Effort::Glance));
    }

    pub fn show(&mut self, change: &Change, game: &Game) {
        match *change {
            Change::Toss(colour, die) => {
                (self.turn, self.die, self.moment) = (colour, die, Moment::DieInTheAir);
                self.tosses += 1;
            }
            Change::Land => {
                self.latest[self.turn.index()] = Some(self.die);
                self.moment = Moment::Popped;
            }
            Change::Tie => self.moment = Moment::Tie,
            Change::Begin(first) => {
                (self.turn, self.first, self.moment) = (first, Some(first), Moment::Begins);
                self.set_position(*game.position());
            }
            Change::Hop(peg, step) => {
                let was_odd = matches!(self.under_way[..], [(_, _, Pose::Hop(true))]);
                self.under_way = vec![(peg, step, Pose::Hop(!was_odd))];
            }
            Change::FlyBack(peg) => self.under_way.push((peg, Step::BASE, Pose::FlyBack)),
            Change::Settle(turn) => {
                self.under_way.clear();
                self.pegs.follow(&turn);
                self.set_position(turn.choice.after());
                self.turns_shown += 1;
                self.moment = Moment::Played(turn);
            }
            Change::Win(winner) => self.moment = Moment::Winning(winner),
        }
    }
}
