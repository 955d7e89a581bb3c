use pyk_rules::{Choice, Colour, Die, IllegalMove, Move};

use crate::play::Play;
use crate::{Game, MAX_POPS, MAX_SEAT_CHANGES, Phase, Turn};

/// What a person or a bot asks of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Pop the die. This fresh face counts unless a set or taken-back pop is waiting.
    Pop(Die),
    /// Use the pop.
    Move(Move),
    /// Use the pop as the page chose for a person, such as by their only move.
    AutomaticMove(Move),
    /// Take back the last person's move and what followed; with a real die, the last entry.
    Undo,
    /// Play again what the last undo took back.
    Redo,
    /// Note that a hint was shown for the awaited move.
    Hint,
    /// After the first win, let the others race on until one colour is left.
    PlayOn,
    /// Give every other colour one more turn after this one, and then end the game.
    LastRound,
    /// Take that call back.
    CancelLastRound,
}

/// What happened, in the order to show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// The others play on for places.
    PlayedOn,
    /// While they play on, this colour has come home and takes this place: 2 or 3.
    Placed(Colour, usize),
    /// The last round begins with the turn in hand.
    LastRoundCalled,
    /// The game goes on to its usual end.
    LastRoundCancelled,
    /// The last round is over, and those who are not home are placed by how far they have come.
    TimeUp,
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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
    /// Nobody has just won, or fewer than two others are left.
    #[error("there are no places to play on for")]
    NoPlacesLeft,
    /// A call for the last round on the ladder, in the opening, after the end, or a second time.
    #[error("the last round cannot be called now")]
    NoLastRound,
    /// No last round is being played that could be cancelled.
    #[error("this is not the last round")]
    NotLastRound,
    /// A change of seat to or from [`Seat::Empty`](crate::Seat::Empty).
    #[error("no colour can join or leave a game that has begun")]
    EmptySeat,
    /// A change of seat for a colour whose place is decided.
    #[error("the race is over for {0}")]
    RaceOver(Colour),
    /// The game has reached [`MAX_SEAT_CHANGES`].
    #[error("a game may have at most {MAX_SEAT_CHANGES} changes of seat")]
    TooManySeatChanges,
}

impl Game {
    /// Carries out a command. A pop that no peg can use is passed at once.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        match (command, self.phase()) {
            (Command::Undo, _) => self.undo().map(|()| vec![Event::Undone]),
            (Command::Redo, _) => self.redo().map(|()| vec![Event::Redone]),
            (Command::PlayOn, _) => self.play_on().map(|()| vec![Event::PlayedOn]),
            (Command::LastRound, _) => {
                self.call_last_round().map(|()| vec![Event::LastRoundCalled])
            }
            (Command::CancelLastRound, _) => {
                self.cancel_last_round().map(|()| vec![Event::LastRoundCancelled])
            }
            (_, Phase::Over(_)) => Err(IllegalMove::GameOver.into()),
            (Command::Pop(_), Phase::Move(_)) => Err(Refusal::AlreadyPopped),
            (Command::Pop(_), _) if self.pops() >= MAX_POPS => Err(Refusal::TooManyPops),
            (Command::Pop(die), Phase::Opening(colour)) => Ok(self.pop_to_begin(colour, die)),
            (Command::Pop(fresh), Phase::Pop(_)) => {
                self.seating.settle(self.turns.len());
                Ok(self.pop(fresh))
            }
            (Command::Move(mv), Phase::Move(choices)) => {
                Ok(self.make_move(choices.find(mv)?, false))
            }
            (Command::AutomaticMove(mv), Phase::Move(choices)) => {
                Ok(self.make_move(choices.find(mv)?, true))
            }
            (Command::Hint, Phase::Move(_)) => {
                self.note_hint();
                Ok(Vec::new())
            }
            (Command::Move(_) | Command::AutomaticMove(_) | Command::Hint, _) => {
                Err(Refusal::NotPopped)
            }
        }
    }

    fn make_move(&mut self, choice: Choice, is_automatic: bool) -> Vec<Event> {
        let turn = self.turns.len();
        self.seating.settle(turn);
        let events = self.play(choice);
        if is_automatic && self.seats()[choice.colour()].is_person() {
            self.assistance.automatic.insert(turn);
        } else {
            self.assistance.automatic.remove(turn);
        }
        events
    }

    pub(crate) fn pop_to_begin(&mut self, colour: Colour, die: Die) -> Vec<Event> {
        let mut events = vec![Event::OpeningPop(colour, die)];
        let Some(opening) = &mut self.opening else { return events };
        if opening.pop(die) {
            events.push(Event::OpeningTie);
        }
        if let Some(first) = opening.winner() {
            self.position = self.first_position();
            events.push(Event::Begins(first));
        }
        events
    }

    pub(crate) fn pop(&mut self, fresh: Die) -> Vec<Event> {
        let die = self.queue.pop_front().unwrap_or(fresh);
        let mut events = vec![Event::Popped(self.position.turn(), die)];
        self.pending = Some(die);
        // Either this pop was all that was left to redo, or it skips a call that came before it.
        if matches!(self.redo.front(), Some(Play::Pending(_) | Play::LastRound)) {
            self.abandon_redo();
        }
        if let Some(pass) = self.position.choices(die).pass().filter(Choice::is_stuck) {
            events.append(&mut self.play(pass));
        }
        events
    }

    pub(crate) fn play(&mut self, choice: Choice) -> Vec<Event> {
        self.follow_redo(Play::of(&choice));
        self.held = false;
        let place = self.retired.len() + 1;
        let turn = self.advance(choice);
        let comes_home = choice.after().winner().map(|colour| match place {
            1 => Event::Won(colour),
            _ => Event::Placed(colour, place),
        });
        let time_up = self.is_time_up.then_some(Event::TimeUp);
        [Event::Played(turn)].into_iter().chain(comes_home).chain(time_up).collect()
    }

    pub(crate) fn advance(&mut self, choice: Choice) -> Turn {
        let turn = self.pegs.turn(choice);
        self.pegs.follow(&turn);
        self.position = choice.after();
        self.pending = None;
        self.turns.push(turn);
        if self.is_played_on() {
            self.retire_winner();
        }
        self.is_time_up = self.ends_last_round(choice.colour());
        turn
    }
}
