//! What people do at a table. A tap, a drag and a key all end as the same command.

use std::convert::Infallible;

use pyk_game::{Command, DiceSource, Pace, Seat};
use pyk_rules::{Colour, Die, Move};

use super::asides::give_auto_move;
use super::custody::Custody;
use super::flow::BotMove;
use super::gate::Act;
use super::{Awaited, Table};
use crate::aids;
use crate::board::{Hand, Intent, Point, Touch};
use crate::context::Context;
use crate::effect::{Claim, Effect, Focus, Sound};
use crate::key::Key;
use crate::route::Sheet;
use crate::settings::{Setting, Switch};
use crate::speech::{Aside, Line};
use crate::taps::GUARD_MS;

#[derive(Clone, Copy, Debug)]
pub enum TableInput {
    /// A finger or a mouse button goes down on the table.
    Press,
    Touch(Touch),
    Hover(Option<Point>),
    Key(Key),
    Pop(By),
    /// What a real die showed.
    Enter(Die, By),
    Pick(Move, By),
    Preview(Option<Move>),
    Undo,
    Redo,
    Hint,
    PlayOn,
    TakeOver,
    /// Play on in a game that another tab has deleted.
    Keep,
    /// Ask the worker again for a bot's move.
    Retry,
    /// Puts the aside away. `true` takes up its button: no more tips, or play my only move.
    Reply(bool),
}

/// What pressed a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum By {
    Pointer,
    /// Also a screen reader, which gives a click without a press.
    Key,
}

impl Table {
    pub(crate) fn handle(&mut self, cx: &mut Context, input: TableInput) {
        match input {
            TableInput::Press => {
                self.gate.press();
                self.hurry(cx);
            }
            TableInput::Touch(touch) => self.feel(cx, touch),
            TableInput::Hover(point) => self.picking.previewed = self.move_near(point),
            TableInput::Key(key) => self.press_key(cx, key),
            TableInput::Pop(By::Key) => self.press_key(cx, Key::Space),
            TableInput::Pop(by) if self.counts(by) => self.pop(cx, None, Act::OtherTap),
            TableInput::Enter(die, by) if self.counts(by) => {
                self.pop(cx, Some(die), by.act(Act::OtherTap));
            }
            TableInput::Pick(mv, by) if self.counts(by) => {
                self.pick(cx, mv, by.act(Act::TapOnMove))
            }
            TableInput::Pop(_) | TableInput::Enter(..) | TableInput::Pick(..) => {}
            TableInput::Preview(mv) => self.picking.previewed = mv,
            TableInput::Undo => self.act(cx, Command::Undo, Act::OtherTap),
            TableInput::Redo => self.act(cx, Command::Redo, Act::OtherTap),
            TableInput::PlayOn if self.custody == Custody::Watching => {
                self.custody = Custody::TakingOverToPlayOn;
                cx.emit(Effect::Claim(self.game.id(), Claim::Steal));
            }
            TableInput::PlayOn => self.act(cx, Command::PlayOn, Act::OtherTap),
            TableInput::Hint => self.ask_for_hint(cx),
            TableInput::TakeOver => {
                cx.emit(Effect::Claim(self.game.id(), Claim::Steal));
                cx.emit(Effect::Focus(Focus::Home));
            }
            TableInput::Keep => self.keep(cx),
            TableInput::Retry => {
                (cx.notice, self.bot_move) = (None, BotMove::Unasked);
                cx.emit(Effect::Focus(Focus::Home));
                self.resume(cx);
            }
            TableInput::Reply(accepts) => self.reply(cx, accepts),
        }
    }

    /// A press counts only if it began after its phase had opened.
    fn counts(&self, by: By) -> bool {
        by == By::Key || self.gate.is_press_good()
    }

    fn feel(&mut self, cx: &mut Context, touch: Touch) {
        if !self.gate.is_open() {
            return;
        }
        let (layout, choices) = (self.layout(), self.choices());
        match self.picking.hand.feel(touch, layout, &self.scene.pegs, choices) {
            Some(Intent::Dome) => self.pop(cx, None, Act::TapOnDome),
            Some(Intent::Tap(mv)) => self.pick(cx, mv, Act::TapOnMove),
            // Nobody carries a peg to its hole by a slip, so that needs no confirming.
            Some(Intent::Drop(mv)) => {
                self.scene.is_dropped = true;
                self.act(cx, Command::Move(mv), Act::TapOnMove);
            }
            Some(Intent::Refused(step)) => {
                (self.picking.refused, self.picking.selected) = (Some(step), None);
                cx.sound(Sound::Useless);
                self.announce(cx, vec![self.prompt(cx)]);
            }
            None => {}
        }
    }

    fn move_near(&self, point: Option<Point>) -> Option<Move> {
        Hand::move_near(point?, self.layout(), &self.scene.pegs, self.choices()?)
    }

    fn press_key(&mut self, cx: &mut Context, key: Key) {
        match key {
            Key::Space if self.gate.is_shown() => self.pop(cx, None, Act::Key),
            Key::Space => self.hurry(cx),
            Key::Digit(digit) => match self.choices() {
                Some(choices) => {
                    if let Some(choice) = choices.peg_moves().nth(digit.index()) {
                        self.pick(cx, choice.mv(), Act::Key);
                    }
                }
                None => self.pop(cx, Some(digit), Act::Key),
            },
            Key::Pass => self.pick(cx, Move::Pass, Act::Key),
            Key::Undo => self.act(cx, Command::Undo, Act::Key),
            Key::Redo => self.act(cx, Command::Redo, Act::Key),
            Key::Hint => self.ask_for_hint(cx),
            Key::ReadBoard => {
                let position = Line::Position(*self.game.position());
                self.announce(cx, [position].into_iter().chain(self.spoken_prompt(cx)).collect());
            }
            Key::ListKeys => cx.open_sheet(Sheet::Keys),
        }
    }

    /// Pops the die, or enters the `face` of a real one.
    fn pop(&mut self, cx: &mut Context, face: Option<Die>, act: Act) {
        let is_real = self.game.setup().dice == DiceSource::Real;
        if self.awaited() == Awaited::Pop && is_real == face.is_some() {
            let die = face.unwrap_or_else(|| cx.world.dice.pop());
            self.act(cx, Command::Pop(die), act);
        }
    }

    fn pick(&mut self, cx: &mut Context, mv: Move, act: Act) {
        if !self.gate.is_open() || self.choices().is_none_or(|choices| choices.find(mv).is_err()) {
            return;
        }
        if !self.helpers(cx).confirm || self.picking.selected.replace(mv) == Some(mv) {
            return self.act(cx, Command::Move(mv), act);
        }
        self.picking.refused = None;
        self.announce(cx, vec![self.prompt(cx)]);
        if act != Act::Key {
            self.guard_for(cx, cx.taps.until_calm(GUARD_MS, cx.now()));
        }
    }

    /// A person's command. The control that gave it may vanish, so the focus returns to the dome.
    fn act(&mut self, cx: &mut Context, command: Command, act: Act) {
        cx.wake_audio();
        if !self.commit(cx, command) {
            return;
        }
        if command == Command::Undo {
            aids::note(cx, &self.game);
        }
        self.gate.last_act = act;
        self.asides.age();
        cx.emit(Effect::Focus(Focus::Home));
        self.advance(cx);
    }

    /// Speeds everything up until a person is next awaited.
    fn hurry(&mut self, cx: &mut Context) {
        // The second half of a double tap on the dome must not rush the person's own pop.
        let can_hurry =
            self.is_playing() && !self.gate.is_shown() && !self.is_person(self.scene.turn);
        if can_hurry && !std::mem::replace(&mut self.is_hurried, true) {
            self.advance(cx);
        }
    }

    fn reply(&mut self, cx: &mut Context, accepts: bool) {
        let Some(aside) = self.asides.put_away() else { return };
        cx.emit(Effect::Focus(Focus::Home));
        if !accepts {
            return;
        }
        let setting = match (aside, self.asides.offered_to()) {
            (Aside::AutoMove, Some(person)) => return give_auto_move(cx, person),
            (Aside::AutoMove, None) => Setting::AutoMove(true),
            _ => Setting::Switch(Switch::Tips, false),
        };
        let now = cx.now();
        cx.change_settings(|settings| settings.set(setting, now));
        self.adopt(cx, setting);
    }

    /// Not on the ladder, where a rung is won against its own bot.
    pub(super) fn can_change_seat(&self, colour: Colour) -> bool {
        let is_ladder = self.game.setup().series.is_some_and(|series| series.is_ladder());
        self.is_playing() && !is_ladder && self.game.can_change_seat(colour)
    }

    pub(crate) fn change_seat(&mut self, cx: &mut Context, colour: Colour, seat: Seat) {
        if !self.can_change_seat(colour) {
            return;
        }
        let now = cx.now();
        let changed =
            self.alter(cx, |game| game.change_seat(colour, seat).map(|()| game.touch(now)));
        if changed == Some(Ok(())) {
            self.gate.last_act = Act::OtherTap;
            self.start_phase(cx);
            self.advance(cx);
        }
    }

    /// A setting that was chosen at this table.
    pub(crate) fn adopt(&mut self, cx: &mut Context, setting: Setting) {
        let setup = self.game.setup();
        if let Setting::Pace(pace) = setting {
            self.set_options(cx, (pace, setup.auto_move));
        } else if let Setting::AutoMove(auto_move) = setting {
            self.set_options(cx, (setup.pace, auto_move));
        }
    }

    /// Takes on what was chosen elsewhere, and goes on as the settings now say.
    pub(super) fn follow_settings(&mut self, cx: &mut Context) {
        self.set_options(cx, cx.settings.options_for(&self.game));
        if !self.helpers(cx).confirm {
            self.picking.selected = None;
        }
        if self.choices().is_some() && !self.awaits_person(cx) {
            self.gate.close();
            self.timer = None;
        } else if self.helpers(cx).always_hint {
            self.ask_for_hint(cx);
        }
        self.resume(cx);
    }

    fn set_options(&mut self, cx: &mut Context, (pace, auto_move): (Pace, bool)) {
        if (pace, auto_move) != (self.game.setup().pace, self.game.setup().auto_move) {
            self.is_hurried = false;
            self.alter(cx, |game| {
                game.set_pace(pace);
                game.set_auto_move(auto_move);
                Ok::<_, Infallible>(())
            });
        }
    }
}

impl By {
    const fn act(self, tap: Act) -> Act {
        match self {
            Self::Pointer => tap,
            Self::Key => Act::Key,
        }
    }
}
