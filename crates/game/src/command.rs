use pyk_rules::{Choice, Colour, Die, IllegalMove, Move, Position};

use crate::play::Play;
use crate::{Game, MAX_POPS, Phase, Turn};

/// What a person or a bot asks of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Pop the die. This fresh face counts unless a set or taken-back pop is waiting.
    Pop(Die),
    /// Use the pop.
    Move(Move),
    /// Take back the last person's move and what followed; with a real die, the last entry.
    Undo,
    /// Play again what the last undo took back.
    Redo,
    /// Note that a hint was shown.
    Hint,
}

/// What happened, in the order to show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A pop for who begins.
    OpeningPop(Colour, Die),
    /// Those with the highest opening pop must pop again.
    OpeningTie,
    /// The opening is decided.
    Begins(Colour),
    /// A pop in play.
    Popped(Colour, Die),
    /// A move, a pass, or a pop that no peg could use.
    Played(Turn),
    /// This colour's side has won.
    Won(Colour),
    /// A move was taken back: draw the game afresh.
    Undone,
    /// It was played again: draw the game afresh.
    Redone,
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The move breaks the rules, or the game is over.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// A pop while another awaits its move.
    #[error("the last pop still awaits its move")]
    AlreadyPopped,
    /// A move or a hint before the pop.
    #[error("the die must be popped first")]
    NotPopped,
    /// No person has moved yet.
    #[error("there is no move to take back")]
    NothingToUndo,
    /// Nothing was taken back, or the game has since gone another way.
    #[error("there is no move to play again")]
    NothingToRedo,
    /// The game has reached [`MAX_POPS`].
    #[error("a game may have at most {MAX_POPS} pops")]
    TooManyPops,
}

impl Game {
    /// Carries out a command. A pop that no peg can use is passed at once.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        match (command, self.phase()) {
            (Command::Undo, _) => self.undo().map(|()| vec![Event::Undone]),
            (Command::Redo, _) => self.redo().map(|()| vec![Event::Redone]),
            (_, Phase::Over(_)) => Err(IllegalMove::GameOver.into()),
            (Command::Pop(_), Phase::Move(_)) => Err(Refusal::AlreadyPopped),
            (Command::Pop(_), _) if self.pops() >= MAX_POPS => Err(Refusal::TooManyPops),
            (Command::Pop(die), Phase::Opening(colour)) => Ok(self.pop_to_begin(colour, die)),
            (Command::Pop(fresh), Phase::Pop(_)) => Ok(self.pop(fresh)),
            (Command::Move(mv), Phase::Move(choices)) => Ok(self.play(choices.find(mv)?)),
            (Command::Hint, Phase::Move(_)) => {
                self.used_hints = true;
                Ok(Vec::new())
            }
            (Command::Move(_) | Command::Hint, _) => Err(Refusal::NotPopped),
        }
    }

    pub(crate) fn pop_to_begin(&mut self, colour: Colour, die: Die) -> Vec<Event> {
        let mut events = vec![Event::OpeningPop(colour, die)];
        let Some(opening) = &mut self.opening else { return events };
        if opening.pop(die) {
            events.push(Event::OpeningTie);
        }
        if let Some(first) = opening.winner() {
            let pegs = Colour::ALL.map(|colour| self.start.steps(colour));
            // The winner plays, so this is as valid as the start was.
            self.position = Position::new(pegs, first, 0, self.rules()).unwrap_or(self.start);
            events.push(Event::Begins(first));
        }
        events
    }

    pub(crate) fn pop(&mut self, fresh: Die) -> Vec<Event> {
        let die = self.queue.pop_front().unwrap_or(fresh);
        let mut events = vec![Event::Popped(self.position.turn(), die)];
        self.pending = Some(die);
        if self.redo.front() == Some(&Play::pending(die)) {
            self.redo.clear();
        }
        if let Some(pass) = self.position.choices(die).pass().filter(Choice::is_stuck) {
            events.append(&mut self.play(pass));
        }
        events
    }

    pub(crate) fn play(&mut self, choice: Choice) -> Vec<Event> {
        if self.redo.pop_front() != Some(Play::of(&choice)) {
            self.redo.clear();
        }
        self.held = false;
        let played = Event::Played(self.advance(choice));
        [played].into_iter().chain(self.position.winner().map(Event::Won)).collect()
    }

    pub(crate) fn advance(&mut self, choice: Choice) -> Turn {
        let turn = self.pegs.turn(choice);
        self.pegs.follow(&turn);
        self.position = choice.after();
        self.pending = None;
        self.turns.push(turn);
        turn
    }
}
