//! Runs the game: command, events, saved, shown, and on to whoever is next.

use pyk_game::{Command, DiceSource, Event, Game, Pace, Phase, Refusal, Seat};
use pyk_rules::{Choices, Move, Position};

use super::scene::{Moment, Scene};
use super::script::{self, Beat, Change, READ_MS};
use super::{Picking, Table, tempo};
use crate::context::Context;
use crate::effect::{Effect, Focus, Sound, Ticket};
use crate::notice::Notice;
use crate::speech::{Announcement, Line};
use crate::think::{Answer, Question};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotMove {
    Unasked,
    Asked(Ticket),
    Chosen(Move),
    /// The worker is dead, and the player may try again.
    Failed,
}

impl Table {
    /// Carries out a command, stores the game, and lines up the beats that will show it.
    pub(super) fn commit(&mut self, cx: &mut Context, command: Command) -> bool {
        let now = cx.now();
        let events = match self.alter(cx, |game| apply(game, command).inspect(|_| game.touch(now)))
        {
            Some(Ok(events)) => events,
            Some(Err(Refusal::TooManyPops)) => {
                cx.tell(Notice::TooManyPops);
                return false;
            }
            Some(Err(_)) | None => return false,
        };
        if command != Command::Hint {
            self.start_phase(cx);
        }
        for event in events {
            if let Event::Undone | Event::Redone = event {
                self.start_over(
                    cx,
                    if event == Event::Undone { Line::Undone } else { Line::Redone },
                );
            }
            self.script.extend(script::beats(event, &self.game));
        }
        true
    }

    /// Forgets what belonged to the phase before, and has the worker think while the die tumbles.
    pub(super) fn start_phase(&mut self, cx: &mut Context) {
        self.gate.close();
        (self.picking, self.bot_move) = (Picking::default(), BotMove::Unasked);
        self.advice.forget_hint();
        if let Phase::Move(choices) = self.game.phase() {
            self.think_ahead(cx, choices);
        }
    }

    fn think_ahead(&mut self, cx: &mut Context, choices: Choices) {
        let Seat::Bot(level) = self.game.seats()[choices.position().turn()] else {
            return self.advice.prepare_hint(cx, choices);
        };
        let seed = self.game.bot_seed();
        let only = choices.get(0).filter(|_| choices.len() == 1);
        self.bot_move = match only.or_else(|| level.choose_at_once(&choices, seed)) {
            Some(choice) => BotMove::Chosen(choice.mv()),
            None => BotMove::Asked(cx.think(Question::Choose { level, choices, seed })),
        };
    }

    fn start_over(&mut self, cx: &mut Context, reason: Line) {
        self.script.clear();
        self.scene = Scene::of(&self.game);
        self.untold = vec![reason];
        self.tell(cx);
    }

    pub(super) fn take_answer(&mut self, cx: &mut Context, ticket: Ticket, answer: &Answer) {
        if let Answer::Chosen(Some(mv)) = *answer
            && self.bot_move == BotMove::Asked(ticket)
        {
            self.bot_move = BotMove::Chosen(mv);
            self.resume(cx);
        } else {
            self.take_advice(cx, ticket, answer);
        }
    }

    pub(super) fn miss_answer(&mut self, cx: &mut Context, ticket: Ticket) {
        let was_for_a_bot = self.bot_move == BotMove::Asked(ticket);
        if was_for_a_bot {
            self.bot_move = BotMove::Failed;
        }
        if self.advice.miss(ticket) || was_for_a_bot {
            cx.tell(Notice::CannotThink);
        }
    }

    /// Goes on, unless the game never stopped.
    pub(super) fn resume(&mut self, cx: &mut Context) {
        if self.timer.is_none() {
            self.advance(cx);
        }
    }

    pub(super) fn wake(&mut self, cx: &mut Context) {
        self.timer = None;
        if self.gate.is_shown() {
            self.end_guard(cx);
        } else if self.scene.is_handed_over && cx.route.sheet.is_none() {
            if self.automatic_command(cx).is_none_or(|command| self.commit(cx, command)) {
                self.advance(cx);
            }
        } else {
            self.advance(cx);
        }
    }

    /// Shows beats up to the next wait. Under a sheet nobody could see or hear them.
    pub(super) fn advance(&mut self, cx: &mut Context) {
        self.timer = None;
        if cx.route.sheet.is_some() {
            return;
        }
        while let Some(beat) = self.script.pop_front() {
            // A peg that was carried to its hole has no way to hop.
            let is_skipped = self.scene.is_dropped && matches!(beat.change, Change::Hop(..));
            let millis = if is_skipped { 0 } else { self.paced(beat.millis) };
            self.show(cx, beat);
            if millis > 0 {
                self.timer = Some(cx.wake_after(millis));
                return self.advice.follow_chances(cx, &self.scene.position);
            }
        }
        self.scene.hand_over(&self.game);
        self.advice.follow_chances(cx, &self.scene.position);
        if self.is_playing() {
            self.hand_over(cx);
        }
    }

    fn show(&mut self, cx: &mut Context, beat: Beat) {
        self.scene.show(&beat, &self.game);
        self.untold.extend(beat.line);
        if let Moment::Played(turn) = self.scene.moment {
            self.untold.extend(self.asides.after(cx, &self.game, &turn.choice).map(Line::Aside));
        }
        if beat.is_urgent {
            self.tell(cx);
        }
        if let Some(sound) = beat.sound.filter(|&sound| self.is_worth_hearing(sound)) {
            cx.sound(sound);
        }
    }

    /// Every beat has been shown.
    fn hand_over(&mut self, cx: &mut Context) {
        if let (Phase::Move(choices), BotMove::Unasked) = (self.game.phase(), self.bot_move) {
            self.think_ahead(cx, choices);
        }
        match self.game.phase() {
            _ if self.gate.is_open() => {}
            _ if self.gate.is_shown() => self.end_guard(cx),
            phase if phase.awaited().is_none() || self.awaits_person(cx) => self.show_phase(cx),
            Phase::Move(choices) if self.is_person(choices.position().turn()) => {
                self.timer = Some(cx.wake_after(self.paced(READ_MS)));
            }
            Phase::Move(_) if !matches!(self.bot_move, BotMove::Chosen(_)) => {}
            // Even with no pause, each turn gets a task of its own.
            Phase::Opening(_) | Phase::Pop(_) | Phase::Move(_) | Phase::Over(_) => {
                self.timer = Some(cx.wake_after(0));
            }
        }
    }

    fn show_phase(&mut self, cx: &mut Context) {
        self.is_hurried = false;
        self.gate.guard();
        cx.emit(Effect::StayAwake(!self.shows_results()));
        if self.shows_results() {
            cx.emit(Effect::Focus(Focus::Home));
        } else {
            let aside = self.choices().and_then(|choices| self.asides.at(cx, &self.game, &choices));
            self.untold.extend(self.spoken_prompt(cx).into_iter().chain(aside.map(Line::Aside)));
        }
        self.tell(cx);
        if self.choices().is_some() && self.helpers(cx).always_hint {
            self.ask_for_hint(cx);
        }
        self.guard_for(cx, self.gate.guard_millis(cx, &self.game));
    }

    pub(super) fn guard_for(&mut self, cx: &mut Context, millis: u32) {
        if millis == 0 {
            self.gate.open();
        } else {
            self.gate.guard();
            self.timer = Some(cx.wake_after(millis));
        }
    }

    /// Only the results wait for as long as the tapping goes on.
    fn end_guard(&mut self, cx: &mut Context) {
        let more = if self.shows_results() { self.gate.guard_millis(cx, &self.game) } else { 0 };
        self.guard_for(cx, more);
    }

    /// Whether the game cannot go on without someone at the table.
    pub(super) fn awaits_person(&self, cx: &Context) -> bool {
        match self.game.phase() {
            Phase::Opening(colour) | Phase::Pop(colour) => {
                // Nobody rolls a real die for bots that race on alone.
                let is_real = self.game.setup().dice == DiceSource::Real;
                self.is_person(colour) || (is_real && !self.are_bots_finishing())
            }
            Phase::Move(choices) => {
                self.is_person(choices.position().turn()) && self.only_move(cx, &choices).is_none()
            }
            Phase::Over(_) => false,
        }
    }

    /// The move that is played for a person who asked for that, though never right after an undo.
    fn only_move(&self, cx: &Context, choices: &Choices) -> Option<Move> {
        let is_wanted = self.helpers(cx).auto_move && !self.game.is_held();
        choices.get(0).filter(|_| is_wanted && choices.peg_moves().len() == 1).map(|only| only.mv())
    }

    fn automatic_command(&self, cx: &Context) -> Option<Command> {
        match (self.game.phase(), self.bot_move) {
            _ if self.awaits_person(cx) => None,
            (Phase::Opening(_) | Phase::Pop(_), _) => Some(Command::Pop(cx.world.dice.pop())),
            (Phase::Move(_), BotMove::Chosen(mv)) => Some(Command::Move(mv)),
            (Phase::Move(choices), _) if self.is_person(choices.position().turn()) => {
                self.only_move(cx, &choices).map(Command::Move)
            }
            (Phase::Move(_) | Phase::Over(_), _) => None,
        }
    }

    fn are_bots_finishing(&self) -> bool {
        are_only_bots_left(&self.game, &self.scene.position)
    }

    pub(super) fn paced(&self, millis: u32) -> u32 {
        let is_hurried = self.is_hurried && self.game.phase().awaited().is_some();
        let pace = if self.are_bots_finishing() { Pace::Instant } else { self.game.setup().pace };
        tempo::paced(millis, pace, is_hurried)
    }

    /// When the game rushes by, every pop and hop would be one buzz.
    fn is_worth_hearing(&self, sound: Sound) -> bool {
        let is_rushing = self.is_hurried || self.paced(100) == 0;
        match sound {
            Sound::Hop(_) => !is_rushing,
            Sound::Win | Sound::GameOver => true,
            Sound::Pop | Sound::Capture | Sound::Home | Sound::AtLast | Sound::Useless => {
                !is_rushing || self.is_person(self.scene.turn)
            }
        }
    }

    pub(super) fn tell(&mut self, cx: &mut Context) {
        let lines = std::mem::take(&mut self.untold);
        self.announce(cx, lines);
    }

    pub(super) fn announce(&self, cx: &mut Context, lines: Vec<Line>) {
        if !lines.is_empty() {
            cx.emit(Effect::Announce(Announcement::Table(self.seats(cx), lines)));
        }
    }
}

fn are_only_bots_left(game: &Game, position: &Position) -> bool {
    game.is_played_on() && !position.colours().any(|colour| game.seats()[colour].is_person())
}

/// With a real die undo goes back one entry, and the pops of bots that raced on alone were none.
fn apply(game: &mut Game, command: Command) -> Result<Vec<Event>, Refusal> {
    let events = game.apply(command)?;
    while command == Command::Undo
        && game.setup().dice == DiceSource::Real
        && are_only_bots_left(game, game.position())
        && game.apply(command).is_ok()
    {}
    Ok(events)
}
