use std::collections::VecDeque;

use pyk_rules::{Choice, Choices, Colour, Die, Move, Position, Rules};

use crate::play::Play;
use crate::seating::Seating;
use crate::{
    DiceSource, GameId, Opening, Pace, Pegs, Practice, Seat, Seats, Setup, SetupError, Timestamp,
    Turn, sides,
};

/// The most pops in a game. A usual one has 270.
pub const MAX_POPS: usize = 100_000;

/// A game: its set-up, and every pop and move so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) id: GameId,
    pub(crate) created: Timestamp,
    pub(crate) updated: Timestamp,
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
    pub(crate) used_hints: bool,
    pub(crate) used_undo: bool,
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
    /// Nothing: this colour's side has won, whoever else has come home since.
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
    pub fn new(id: GameId, now: Timestamp, setup: Setup) -> Result<Self, SetupError> {
        let start = setup.position()?;
        Ok(Self { opening: Some(Opening::new(sides(&start))), ..Self::at(id, now, setup, start) })
    }

    /// A game that begins at once in a set position, and stays out of the statistics.
    pub fn practice(id: GameId, now: Timestamp, practice: Practice) -> Self {
        let Practice { position, seats, dice, pace } = practice;
        let setup = Setup {
            seats,
            rules: position.rules(),
            dice: if dice.is_empty() { DiceSource::Random } else { DiceSource::Set },
            pace: pace.unwrap_or_default(),
            auto_move: false,
            series: None,
        };
        Self { practice: true, queue: dice.into(), ..Self::at(id, now, setup, position) }
    }

    pub(crate) fn at(id: GameId, now: Timestamp, setup: Setup, start: Position) -> Self {
        Self {
            id,
            created: now,
            updated: now,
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
            used_hints: false,
            used_undo: false,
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
        match (self.position.winner(), self.pending) {
            (Some(last_home), _) => Phase::Over(self.winner().unwrap_or(last_home)),
            (None, Some(die)) => Phase::Move(self.position.choices(die)),
            (None, None) => Phase::Pop(self.position.turn()),
        }
    }

    /// The move that needs no tap now: a bot's, or a person's only move if they asked for that.
    ///
    /// The bot sees the position, the die and a seed, and so never the pops to come.
    pub fn automatic_move(&self) -> Option<Move> {
        let Phase::Move(choices) = self.phase() else { return None };
        let choice: Option<Choice> = match self.setup.seats[self.position.turn()] {
            Seat::Bot(level) => level.choose(&choices, self.bot_seed()),
            _ if self.plays_only_move() => choices.get(0),
            _ => None,
        };
        choice.map(|choice| choice.mv())
    }

    /// What fixes a bot's random choices for this pop, so that a reload gives the same move.
    pub fn bot_seed(&self) -> u64 {
        self.id.0.wrapping_add(self.pops() as u64)
    }

    /// Whether even an only move waits for a tap, as it does after an undo.
    pub const fn is_held(&self) -> bool {
        self.held
    }

    /// Whether the game cannot go on without someone at the table.
    pub fn awaits_person(&self) -> bool {
        let is_person = |colour| self.setup.seats[colour].is_person();
        match self.phase() {
            Phase::Opening(colour) | Phase::Pop(colour) => {
                is_person(colour) || self.setup.dice == DiceSource::Real
            }
            Phase::Move(_) => is_person(self.position.turn()) && !self.plays_only_move(),
            Phase::Over(_) => false,
        }
    }

    fn plays_only_move(&self) -> bool {
        let has_one_move = |die| self.position.choices(die).peg_moves().len() == 1;
        self.setup.auto_move && !self.held && self.pending.is_some_and(has_one_move)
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

    /// Notes that the game is being played at `now`.
    pub fn touch(&mut self, now: Timestamp) {
        self.updated = now;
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

    /// Changes how quickly the game is shown.
    pub fn set_pace(&mut self, pace: Pace) {
        self.setup.pace = pace;
    }

    /// Changes whether a person's only move is played for them.
    pub fn set_auto_move(&mut self, auto_move: bool) {
        self.setup.auto_move = auto_move;
    }

    /// Whether the game stays out of the statistics.
    pub const fn is_practice(&self) -> bool {
        self.practice
    }

    /// Whether anyone asked for a hint.
    pub const fn used_hints(&self) -> bool {
        self.used_hints
    }

    /// Whether anyone took a move back.
    pub const fn used_undo(&self) -> bool {
        self.used_undo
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
