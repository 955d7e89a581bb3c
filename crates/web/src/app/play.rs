//! Runs the game on the screen: command, game, events, saved, shown.

use std::rc::Rc;
use std::sync::{MutexGuard, PoisonError};

use leptos::prelude::*;
use pyk_game::{Command, DiceSource, Game, GameId, MAX_POPS, Merge, Pace, Refusal, Setup};
use pyk_rules::{Die, Move};

use super::App;
use crate::model::route::Screen;
use crate::model::settings::Switch;
use crate::model::table::{Next, Sound, Table};
use crate::platform::clock::{self, Timer};
use crate::platform::lock::{self, Manner};
use crate::platform::{entropy, feedback, page, storage};
use crate::text::{problems, say};

#[derive(Default)]
pub(super) struct Session {
    /// What moves the game on next.
    timer: Option<Timer>,
    /// Whether this tab may change the game.
    has_lock: bool,
    press: Press,
}

/// The press of a finger or a mouse button that the next click will come from.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Press {
    #[default]
    Unseen,
    /// It began in this open phase.
    During(u32),
    /// It began too early, or has already had its effect.
    Void,
}

impl App {
    fn session(self) -> MutexGuard<'static, Session> {
        self.0.session.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Reads the table, or gives the default once it has been left.
    pub fn at_table<T: Default>(self, read: impl FnOnce(&Table) -> T) -> T {
        self.table.read().as_ref().map(read).unwrap_or_default()
    }

    fn change_table<T>(self, change: impl FnOnce(&mut Table) -> T) -> Option<T> {
        self.table.write().as_mut().map(change)
    }

    fn game_id(self) -> Option<GameId> {
        self.at_table(|table| Some(table.game().id()))
    }

    pub fn rematch(self) {
        let mut setup = self.at_table(|table| table.game().setup().clone());
        if setup.dice == DiceSource::Set {
            setup.dice = DiceSource::Random;
        }
        self.start(setup);
    }

    pub fn start(self, setup: Setup) {
        match Game::new(entropy::game_id(), clock::now(), setup) {
            Ok(game) => self.begin(&game),
            Err(error) => {
                self.report(say::CANNOT_START.with(&[&problems::invalid_position(&error)]), None)
            }
        }
    }

    pub fn begin(self, game: &Game) {
        storage::ask_to_persist();
        self.shelf.write().save(game);
        self.go(Screen::Game(game.id()));
    }

    pub(super) fn sit_down(self, game: Game) {
        // Making the audio is slow, so it is done now and not under the first pop.
        self.wake_audio();
        self.table.set(Some(Table::new(game, false)));
        self.claim(Manner::Ask);
    }

    /// Stops playing. A page that unloads must, since WebKit would let it claim the lock again.
    pub(super) fn let_go(self) {
        self.set_timer(None);
        self.session().has_lock = false;
        lock::release();
        feedback::stay_awake(false);
    }

    pub(super) fn rejoin(self) {
        self.claim(Manner::Ask);
    }

    pub(super) fn leave_table(self) {
        self.let_go();
        if let Some(id) = self.game_id() {
            self.table.set(None);
            self.recatalogue(id);
        }
    }

    pub fn take_over(self) {
        self.claim(Manner::Steal);
        page::focus_home();
    }

    fn claim(self, manner: Manner) {
        let Some(id) = self.game_id() else { return };
        lock::claim(
            id,
            manner,
            Rc::new(move |has_lock| {
                self.session().has_lock = has_lock;
                self.reload_table(id);
            }),
        );
    }

    pub(super) fn game_changed_elsewhere(self, id: GameId) {
        if self.game_id() != Some(id) {
            return self.recatalogue(id);
        }
        // Without locks, a write is the only sign that another tab plays this game.
        self.session().has_lock &= lock::is_supported();
        self.reload_table(id);
    }

    /// Shows the game as it is stored.
    fn reload_table(self, id: GameId) {
        let stored = self.shelf.read().load(id).and_then(Result::ok);
        let is_watching = !self.session().has_lock;
        page::keep_focus();
        self.change_table(|table| {
            *table = Table::new(stored.unwrap_or_else(|| table.game().clone()), is_watching)
        });
        self.advance();
    }

    fn set_timer(self, timer: Option<Timer>) {
        if let Some(old) = std::mem::replace(&mut self.session().timer, timer) {
            old.cancel();
        }
    }

    /// Goes on after a sheet has closed, unless the game never stopped.
    pub(super) fn resume(self) {
        let is_stopped = {
            let session = self.session();
            session.has_lock && session.timer.is_none()
        };
        if is_stopped {
            self.advance();
        }
    }

    /// Shows beats up to the next wait. Under a sheet nobody could see or hear them.
    fn advance(self) {
        self.set_timer(None);
        if self.sheet.get().is_some() {
            return;
        }
        while let Some(cues) = self.change_table(Table::advance) {
            if let Some(sound) = cues.sound {
                self.give_feedback(sound);
            }
            if let Some(speech) = &cues.speech {
                page::announce(speech);
            }
            let (millis, task): (u32, fn(Self)) = match cues.next {
                Next::Wait(0) => continue,
                Next::Wait(millis) => (millis, Self::advance),
                Next::Automatic(millis) => (millis, Self::play_automatically),
                Next::Rest => break,
            };
            self.set_timer(Some(clock::after(millis, Box::new(move || task(self)))));
            break;
        }
        feedback::stay_awake(self.at_table(|table| table.game().phase().awaited().is_some()));
    }

    fn give_feedback(self, sound: Sound) {
        if self.is_on(Switch::Sound) && page::is_visible() {
            feedback::play(sound);
        }
        if self.is_on(Switch::Vibration) {
            feedback::vibrate(sound);
        }
    }

    fn play_automatically(self) {
        self.set_timer(None);
        if self.sheet.get().is_some() {
            return;
        }
        match self.at_table(|table| table.automatic_command(entropy::pop)) {
            // Drawing gets a task of its own, since a bot's search may have filled this one.
            Some(command @ Command::Move(_)) if self.commit(command) => {
                self.set_timer(Some(clock::after(0, Box::new(move || self.advance()))));
            }
            Some(Command::Move(_)) => {}
            Some(pop) => self.send(pop),
            None => self.advance(),
        }
    }

    fn send(self, command: Command) {
        if self.commit(command) {
            self.advance();
        }
    }

    /// Carries out a command and stores the game, before anything is shown.
    fn commit(self, command: Command) -> bool {
        let outcome = self.alter(&|table| table.apply(command, clock::now()));
        if outcome == Some(Err(Refusal::TooManyPops)) {
            self.report(say::CANNOT_GO_ON.with(&[&say::TOO_MANY_POPS.with(&[&MAX_POPS])]), None);
        }
        outcome == Some(Ok(()))
    }

    /// Changes the game and stores it, unless that would overwrite what someone else has stored.
    fn alter(
        self,
        change: &dyn Fn(&mut Table) -> Result<(), Refusal>,
    ) -> Option<Result<(), Refusal>> {
        let id = self.game_id().filter(|_| self.session().has_lock)?;
        let stored = self.at_table(|table| self.shelf.read().rival_of(table.game()));
        match stored {
            Some(Ok(_)) => self.reload_table(id),
            Some(Err(error)) => {
                self.move_to_free_key();
                self.report_unreadable(id, &error);
            }
            None => {
                let mut table = self.table.write();
                let table = table.as_mut()?;
                return Some(change(table).map(|()| self.shelf.write().save(table.game())));
            }
        }
        None
    }

    fn move_to_free_key(self) {
        let Some(game) = self.at_table(|table| Some(table.game().clone())) else { return };
        let merged = self.shelf.read().merge(game);
        match merged {
            Merge::Add(game) | Merge::Extend(game) => self.begin(&game),
            Merge::Known(id) => self.go(Screen::Game(id)),
        }
    }

    /// Changes the pace and "play my only move", for new games and for the one on the screen.
    pub fn set_options(self, pace: Option<Pace>, auto_move: Option<bool>) {
        let apply =
            |setup: &Setup| (pace.unwrap_or(setup.pace), auto_move.unwrap_or(setup.auto_move));
        self.change_settings(&|settings| {
            (settings.setup.pace, settings.setup.auto_move) = apply(&settings.setup)
        });
        self.alter(&|table| {
            let (pace, auto_move) = apply(table.game().setup());
            table.set_options(pace, auto_move);
            Ok(())
        });
    }

    fn wake_audio(self) {
        if self.is_on(Switch::Sound) {
            feedback::wake_audio();
        }
    }

    pub fn hurry(self) {
        if self.session().has_lock && self.change_table(Table::hurry) == Some(true) {
            self.advance();
        }
    }

    pub fn begin_press(self) {
        let round = self.at_table(Table::open_round);
        self.session().press = round.map_or(Press::Void, Press::During);
    }

    /// Whether the press that is ending counts. If `click_follows`, that click will not.
    pub fn end_press(self, click_follows: bool) -> bool {
        let next = if click_follows { Press::Void } else { Press::Unseen };
        match std::mem::replace(&mut self.session().press, next) {
            Press::Unseen => true,
            Press::During(round) => self.at_table(Table::open_round) == Some(round),
            Press::Void => false,
        }
    }

    /// Pops the die, or enters the `face` of a real one.
    pub fn pop(self, face: Option<Die>) {
        let is_real = self.at_table(|table| table.game().setup().dice == DiceSource::Real);
        if self.at_table(Table::phase_hook) == "roll" && is_real == face.is_some() {
            self.act(Command::Pop(face.unwrap_or_else(entropy::pop)));
        }
    }

    pub fn pick(self, mv: Move) {
        let must_confirm = self.is_on(Switch::ConfirmMoves);
        match self.change_table(|table| {
            (table.phase_hook() == "move").then(|| table.pick(mv, must_confirm))
        }) {
            Some(Some(true)) => self.act(Command::Move(mv)),
            Some(Some(false)) if must_confirm => page::announce(&self.at_table(Table::prompt)),
            _ => {}
        }
    }

    pub fn preview(self, mv: Option<Move>) {
        if self.at_table(Table::previewed) != mv {
            self.change_table(|table| table.preview(mv));
        }
    }

    pub fn hint(self) {
        if self.at_table(|table| table.choices().is_some()) && self.commit(Command::Hint) {
            page::announce(&self.at_table(Table::spoken_prompt));
        }
    }

    /// A person's command. The control that gave it may vanish, so the focus returns to the dome.
    pub fn act(self, command: Command) {
        self.wake_audio();
        page::focus_home();
        self.send(command);
        page::keep_focus();
    }
}
