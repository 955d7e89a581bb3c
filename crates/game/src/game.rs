use std::collections::VecDeque;

use pyk_rules::{Choices, Colour, Die, InvalidPosition, Position, Rules};

use crate::assistance::Assistance;
use crate::play::Play;
use crate::seating::Seating;
use crate::{DiceSource, GameId, Opening, Pegs, Practice, Seats, Setup, Timestamp, Turn, sides};

/// The most pops in a game. A usual one has 270.
pub const MAX_POPS: usize = 100_000;

/// A game: its set-up, and every pop and move so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) id: GameId,
    pub(crate) original: GameId,
    pub(crate) created: Timestamp,
    pub(crate) updated: Timestamp,
    /// The first touch since the game has had its winner.
    pub(crate) won: Option<Timestamp>,
    /// Its seats are those of now.
    pub(crate) setup: Setup,
    pub(crate) seating: Seating,
    pub(crate) practice: bool,
    /// Its colour to pop gives way to the winner of the opening, if there is one.
    pub(crate) start: Position,
    pub(crate) opening: Option<Opening>,
    pub(crate) turns: Vec<Turn>,
    /// The pop that awaits a move.
    pub(crate) pending: Option<Die>,
    /// Pops that come before any fresh one.
    pub(crate) queue: VecDeque<Die>,
    /// What undo took back, for as long as the game follows it.
    pub(crate) redo: VecDeque<Play>,
    /// After an undo even an only move waits for a tap.
    pub(crate) held: bool,
    pub(crate) assistance: Assistance,
    /// The turns in which the last round was called: one before playing on, and one since, at most.
    pub(crate) last_round_calls: Vec<usize>,
    pub(crate) is_time_up: bool,
    pub(crate) position: Position,
    /// The colours that came home and left the others to play on, the winner first.
    pub(crate) retired: Vec<Colour>,
    pub(crate) pegs: Pegs,
}

/// What a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// This colour's opening pop.
    Opening(Colour),
    /// This colour's pop.
    Pop(Colour),
    /// One of these moves. At least one of them moves a peg.
    Move(Choices),
    /// Nothing: this colour's side came home first, or leads after the last round.
    Over(Colour),
}

impl Phase {
    /// The colour that is awaited, unless the game is over.
    pub const fn awaited(&self) -> Option<Colour> {
        match self {
            Self::Opening(colour) | Self::Pop(colour) => Some(*colour),
            Self::Move(choices) => Some(choices.position().turn()),
            Self::Over(_) => None,
        }
    }
}

impl Game {
    /// A new game, before its opening pop.
    pub fn new(id: GameId, now: Timestamp, setup: Setup) -> Result<Self, InvalidPosition> {
        let start = setup.position()?;
        Ok(Self { opening: Some(Opening::new(sides(&start))), ..Self::at(id, now, setup, start) })
    }

    /// A game that begins at once in a set position, and stays out of the statistics.
    pub fn practice(id: GameId, now: Timestamp, practice: Practice) -> Self {
        let Practice { position, seats, dice, .. } = practice;
        let setup = Setup {
            seats,
            rules: position.rules(),
            dice: if dice.is_empty() { DiceSource::Random } else { DiceSource::Set },
            series: None,
        };
        Self { practice: true, queue: dice.into(), ..Self::at(id, now, setup, position) }
    }

    pub(crate) fn at(id: GameId, now: Timestamp, setup: Setup, start: Position) -> Self {
        Self {
            id,
            original: id,
            created: now,
            updated: now,
            won: None,
            seating: Seating::new(setup.seats.clone()),
            setup,
            practice: false,
            start,
            opening: None,
            turns: Vec::new(),
            pending: None,
            queue: VecDeque::new(),
            redo: VecDeque::new(),
            held: false,
            assistance: Assistance::default(),
            last_round_calls: Vec::new(),
            is_time_up: false,
            position: start,
            retired: Vec::new(),
            pegs: Pegs::of(&start),
        }
    }

    /// What the game waits for.
    pub fn phase(&self) -> Phase {
        if let Some(colour) = self.opening.as_ref().and_then(Opening::next) {
            return Phase::Opening(colour);
        }
        match (self.is_over().then(|| self.winner()).flatten(), self.pending) {
            (Some(winner), _) => Phase::Over(winner),
            (None, Some(die)) => Phase::Move(self.position.choices(die)),
            (None, None) => Phase::Pop(self.position.turn()),
        }
    }

    /// Whether nothing is left to play. A game that was stopped at its first win is over.
    pub fn is_over(&self) -> bool {
        self.is_time_up || self.position.winner().is_some()
    }

    /// What fixes a bot's random choices for this pop, so that a reload gives the same move.
    pub fn bot_seed(&self) -> u64 {
        self.id.0.wrapping_add(self.pops() as u64)
    }

    /// Whether even an only move waits for a tap, as it does after an undo.
    pub const fn is_held(&self) -> bool {
        self.held
    }

    /// The id.
    pub const fn id(&self) -> GameId {
        self.id
    }

    /// When the game began.
    pub const fn created(&self) -> Timestamp {
        self.created
    }

    /// When it was last played.
    pub const fn updated(&self) -> Timestamp {
        self.updated
    }

    /// When it got its winner. Playing on for places does not change that.
    pub fn won_at(&self) -> Option<Timestamp> {
        self.winner().map(|_| self.won.unwrap_or(self.updated))
    }

    /// Notes that the last command was given at `now`.
    pub fn touch(&mut self, now: Timestamp) {
        self.updated = now;
        self.won = self.won_at();
    }

    /// The seats of now, the rules and the options.
    pub const fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Who plays each colour now.
    pub const fn seats(&self) -> &Seats {
        &self.setup.seats
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.start.rules()
    }

    /// Whether the game stays out of the statistics.
    pub const fn is_practice(&self) -> bool {
        self.practice
    }

    /// The opening pops, unless the game began in a set position.
    pub const fn opening(&self) -> Option<&Opening> {
        self.opening.as_ref()
    }

    /// The position before the first turn: once the opening is decided, with its winner to pop.
    pub fn first_position(&self) -> Position {
        let Some(first) = self.opening().and_then(Opening::winner) else { return self.start };
        let pegs = Colour::ALL.map(|colour| self.start.steps(colour));
        // The winner plays, so this is as valid as the start was.
        Position::new(pegs, first, 0, self.rules()).unwrap_or(self.start)
    }

    /// The position now. While others play on for places, the colours that are home are absent.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// Which peg stands where now, those of the colours that are home included.
    pub const fn pegs(&self) -> Pegs {
        self.pegs
    }

    /// Which peg stood where after the first `turns` turns.
    pub fn pegs_after(&self, turns: usize) -> Pegs {
        let mut pegs = Pegs::of(&self.start);
        self.turns.iter().take(turns).for_each(|turn| pegs.follow(turn));
        pegs
    }

    /// Every finished turn, from the first.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The pop that awaits a move.
    pub const fn pending(&self) -> Option<Die> {
        self.pending
    }

    /// How many pops there have been, without the opening pops.
    pub fn pops(&self) -> usize {
        self.turns.len() + usize::from(self.pending.is_some())
    }

    /// Whether any of those pops was a person's.
    pub fn has_person_popped(&self) -> bool {
        self.each_pop()
            .enumerate()
            .any(|(turn, (colour, _))| self.seat_at(turn, colour).is_person())
    }

    /// Who popped what, turn by turn, with the pop that awaits a move.
    pub(crate) fn each_pop(&self) -> impl Iterator<Item = (Colour, Die)> {
        let played = self.turns.iter().map(|turn| (turn.choice.colour(), turn.choice.die()));
        played.chain(self.pending.map(|die| (self.position.turn(), die)))
    }
}
