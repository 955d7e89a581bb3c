//! A game as it is shown. The game is always final; the scene catches up with it beat by beat.

mod board;
pub mod panel;
mod prompt;
mod scene;
mod script;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use pyk_game::coach::Hint;
use pyk_game::{Command, Event, Game, Pace, Phase, Refusal, Timestamp};
use pyk_rules::{Choices, Die, Move};

use self::scene::Scene;
pub use self::script::Sound;
use self::script::{Beat, HOP_MS, TOSS_MS};
use crate::text::say;

/// How long a new phase ignores taps, so that a double tap cannot play it.
const GUARD_MS: u32 = 300;

pub struct Table {
    game: Game,
    scene: Scene,
    script: VecDeque<Beat>,
    gate: Gate,
    /// Counts the times that the gate has opened.
    round: u32,
    hurried: bool,
    /// Another tab plays this game.
    watching: bool,
    /// The move under the pointer or the focus.
    previewed: Option<Move>,
    /// The move that one more tap will play.
    selected: Option<Move>,
    /// Worked out before it is asked for, so that the tap on Hint has only to draw it.
    ready_hint: Option<Hint>,
    hint: Option<Hint>,
    /// What a screen reader has yet to hear.
    untold: Vec<String>,
}

/// Whether a person's tap counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Gate {
    Closed,
    /// The phase is shown, but too fresh.
    Guarded,
    Open,
}

/// What the page does after a beat.
#[derive(Debug, PartialEq, Eq)]
pub struct Cues {
    pub sound: Option<Sound>,
    pub speech: Option<String>,
    pub next: Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// Advance again after this many milliseconds.
    Wait(u32),
    /// Send [`Table::automatic_command`] after this many.
    Automatic(u32),
    /// Nothing, until a person acts.
    Rest,
}

impl Table {
    pub fn new(game: Game, watching: bool) -> Self {
        Self {
            scene: Scene::of(&game),
            game,
            script: VecDeque::new(),
            gate: Gate::Closed,
            round: 0,
            hurried: false,
            watching,
            previewed: None,
            selected: None,
            ready_hint: None,
            hint: None,
            untold: Vec::new(),
        }
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn is_watching(&self) -> bool {
        self.watching
    }

    pub fn set_options(&mut self, pace: Pace, auto_move: bool) {
        self.hurried = false;
        self.game.set_pace(pace);
        self.game.set_auto_move(auto_move);
        if !self.game.awaits_person() {
            self.gate = Gate::Closed;
        }
    }

    /// Carries out a command at once, and lines up the beats that will show it.
    pub fn apply(&mut self, command: Command, now: Timestamp) -> Result<(), Refusal> {
        let events = self.game.apply(command)?;
        self.game.touch(now);
        (self.previewed, self.selected) = (None, None);
        if command == Command::Hint {
            self.hint = self.ready_hint.take().or_else(|| self.work_out_hint());
            return Ok(());
        }
        (self.gate, self.ready_hint, self.hint) = (Gate::Closed, None, None);
        for event in events {
            match event {
                Event::Undone => self.start_over(say::UNDONE.text()),
                Event::Redone => self.start_over(say::REDONE.text()),
                _ => script::write(event, &self.game, &mut self.script),
            }
        }
        Ok(())
    }

    fn work_out_hint(&self) -> Option<Hint> {
        Hint::of(&self.choices()?)
    }

    fn start_over(&mut self, reason: &str) {
        self.script.clear();
        self.scene = Scene::of(&self.game);
        self.untold = vec![reason.to_owned()];
    }

    /// Shows the next beat, or with none left, hands over to whoever is awaited.
    pub fn advance(&mut self) -> Cues {
        if let Some(beat) = self.script.pop_front() {
            self.scene.show(&beat.change, &self.game);
            self.untold.extend(beat.speech);
            let speech = if beat.is_urgent { self.tell(None) } else { None };
            let sound = beat.sound.filter(|&sound| self.is_worth_hearing(sound));
            return Cues { sound, speech, next: Next::Wait(self.paced(beat.millis)) };
        }
        self.scene.hand_over(&self.game);
        let mut speech = None;
        let next = match self.gate {
            _ if self.watching || self.game.phase().awaited().is_none() => Next::Rest,
            _ if !self.game.awaits_person() => {
                Next::Automatic(self.paced(script::lead_in(&self.game)))
            }
            Gate::Closed => {
                (self.gate, self.hurried) = (Gate::Guarded, false);
                speech = self.tell(Some(self.spoken_prompt()));
                Next::Wait(if self.game.setup().pace == Pace::Instant { 0 } else { GUARD_MS })
            }
            Gate::Guarded => {
                (self.gate, self.round) = (Gate::Open, self.round + 1);
                self.ready_hint = self.work_out_hint();
                Next::Rest
            }
            Gate::Open => Next::Rest,
        };
        Cues { sound: None, speech, next }
    }

    /// When the game rushes by, every pop and hop would be one buzz.
    fn is_worth_hearing(&self, sound: Sound) -> bool {
        let is_rushing = self.hurried || self.game.setup().pace == Pace::Instant;
        match sound {
            Sound::Hop(_) => !is_rushing,
            Sound::Win => true,
            _ => !is_rushing || self.is_persons_turn(),
        }
    }

    fn is_persons_turn(&self) -> bool {
        self.game.seats()[self.scene.turn].is_person()
    }

    fn tell(&mut self, last: Option<String>) -> Option<String> {
        self.untold.extend(last);
        Some(std::mem::take(&mut self.untold).join(" ")).filter(|speech| !speech.is_empty())
    }

    /// The bot's pop or move, or a person's only move. `fresh` is drawn only if it is needed.
    pub fn automatic_command(&self, fresh: fn() -> Die) -> Option<Command> {
        match self.game.phase() {
            _ if self.game.awaits_person() => None,
            Phase::Opening(_) | Phase::Pop(_) => Some(Command::Pop(fresh())),
            _ => self.game.automatic_move().map(Command::Move),
        }
    }

    /// Speeds everything up until a person is next awaited. Tells whether that changed anything.
    pub fn hurry(&mut self) -> bool {
        // The second half of a double tap on the dome must not rush the person's own pop.
        let hurries = !self.is_persons_turn() && self.gate == Gate::Closed && !self.hurried;
        self.hurried |= hurries;
        hurries
    }

    fn paced(&self, millis: u32) -> u32 {
        let percent = match self.game.setup().pace {
            Pace::Instant => 0,
            _ if self.hurried && self.game.phase().awaited().is_some() => 12,
            Pace::Slow => 180,
            Pace::Fast => 50,
            _ => 100,
        };
        millis * percent / 100
    }

    /// How long the die tumbles and a peg hops, in milliseconds.
    pub fn tempo(&self) -> (u32, u32) {
        (self.paced(TOSS_MS), self.paced(HOP_MS))
    }

    /// What a press that begins now is good for: the open phase, if there is one.
    pub fn open_round(&self) -> Option<u32> {
        (self.gate == Gate::Open).then_some(self.round)
    }

    /// The moves that a person is shown.
    pub fn choices(&self) -> Option<Choices> {
        match self.game.phase() {
            Phase::Move(choices) if self.gate != Gate::Closed => Some(choices),
            _ => None,
        }
    }

    /// The peg move with this number on its button.
    pub fn numbered_move(&self, number: usize) -> Option<Move> {
        Some(self.choices()?.peg_moves().nth(number.checked_sub(1)?)?.mv())
    }

    pub const fn previewed(&self) -> Option<Move> {
        self.previewed
    }

    pub const fn preview(&mut self, mv: Option<Move>) {
        self.previewed = mv;
    }

    /// A tap on a move. Tells whether to play it, or only to show it for confirmation.
    pub fn pick(&mut self, mv: Move, must_confirm: bool) -> bool {
        let is_legal = self.choices().is_some_and(|choices| choices.find(mv).is_ok());
        is_legal && (!must_confirm || self.selected.replace(mv) == Some(mv))
    }
}
