//! The moment of a game that is on the screen, which may be a few beats behind the game.

use pyk_game::{Game, Peg, Pegs, Phase, Turn};
use pyk_rules::{Colour, Die, Position, Step};

use crate::components::board::Pose;
use crate::components::face::Mood;
use crate::components::script::{Action, Beat, Tempo};
use crate::data::seating::is_little;
use crate::speech::Line;

#[derive(Clone, Debug)]
pub struct Scene {
    /// How many of the game's turns have been shown.
    pub turns_shown: usize,
    pub position: Position,
    pub pegs: Pegs,
    /// Pegs in the middle of a move, which stand elsewhere than `pegs` says.
    pub under_way: Vec<(Peg, Step, Pose)>,
    /// Whether the moving peg was carried to its hole.
    pub is_dropped: bool,
    pub turn: Colour,
    pub die: Die,
    /// Counts the pops, so that the die tumbles even onto the same face.
    pub tosses: u32,
    /// Whether the pop on the die has ended a long wait in the base.
    pub at_last: bool,
    /// Each colour's last pop.
    pub latest: [Option<Die>; 4],
    /// They last until a person pops again.
    pub moods: [Mood; 4],
    /// The winner of the opening, once that has been shown.
    pub first: Option<Colour>,
    pub tempo: Tempo,
    pub moment: Moment,
}

/// What the scene is about just now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    BeforeOpeningPop,
    Tie,
    Begins,
    BeforePop,
    DieInTheAir,
    Popped,
    Played(Turn),
    /// This colour has come home, and takes this place.
    Home(Colour, usize),
    Over(Colour),
    Said(Line),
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
            pegs: game.pegs(),
            under_way: Vec::new(),
            is_dropped: false,
            turn: game.position().turn(),
            die: die.unwrap_or(Die::SIX),
            tosses: 0,
            at_last: false,
            latest,
            moods: [Mood::Calm; 4],
            first: game.opening().and_then(|opening| opening.winner()),
            tempo: Tempo::TENSE,
            moment: Moment::BeforePop,
        };
        scene.catch_up(game);
        scene
    }

    /// Turns to whoever the game awaits. Every beat must have been shown.
    pub fn catch_up(&mut self, game: &Game) {
        self.position = *game.position();
        (self.turn, self.moment) = match game.phase() {
            Phase::Opening(colour) => (colour, Moment::BeforeOpeningPop),
            Phase::Pop(colour) => (colour, Moment::BeforePop),
            Phase::Move(choices) => (choices.position().turn(), Moment::Popped),
            Phase::Over(winner) => (winner, Moment::Over(winner)),
        };
    }

    pub fn show(&mut self, beat: &Beat, game: &Game) {
        self.tempo = beat.tempo;
        match beat.action {
            Action::Toss(colour, die) => {
                (self.turn, self.die, self.moment) = (colour, die, Moment::DieInTheAir);
                (self.tosses, self.at_last) = (self.tosses + 1, false);
                if game.seats()[colour].is_person() || game.seats().people().is_empty() {
                    self.moods = [Mood::Calm; 4];
                }
            }
            Action::Land { at_last } => {
                self.latest[self.turn.index()] = Some(self.die);
                (self.moment, self.at_last) = (Moment::Popped, at_last);
                self.cheer_if(at_last, self.turn);
            }
            Action::Tie => self.moment = Moment::Tie,
            Action::Begin(first) => {
                (self.turn, self.first, self.moment) = (first, Some(first), Moment::Begins);
            }
            Action::Hop(peg, step) => {
                let was_odd = matches!(self.under_way[..], [(_, _, Pose::Hop(true))]);
                self.under_way = vec![(peg, step, Pose::Hop(!was_odd))];
            }
            Action::Hit { mover, peg } => {
                let is_gentle = is_little(&game.seats()[peg.colour()]);
                let (pose, mood) = if is_gentle {
                    (Pose::FloatBack, Mood::Calm)
                } else {
                    (Pose::FlyBack, Mood::Sad)
                };
                self.under_way.push((peg, Step::BASE, pose));
                self.cheer_if(!is_gentle, mover);
                self.moods[peg.colour().index()] = mood;
            }
            Action::Settle(turn) => {
                self.under_way.clear();
                self.pegs.follow(&turn);
                (self.position, self.moment) = (turn.choice.after(), Moment::Played(turn));
                (self.turns_shown, self.is_dropped) = (self.turns_shown + 1, false);
                self.cheer_if(turn.reaches_finish(), turn.choice.colour());
            }
            Action::Win(winner) => self.moment = Moment::Home(winner, 1),
            Action::Place(colour, place) => self.moment = Moment::Home(colour, place),
            Action::PlayOn => self.moment = Moment::BeforePop,
            Action::Say => self.moment = beat.line.map_or(self.moment, Moment::Said),
            Action::Pause => {}
        }
    }

    fn cheer_if(&mut self, has_cause: bool, colour: Colour) {
        if has_cause {
            self.moods[colour.index()] = Mood::Happy;
        }
    }
}
