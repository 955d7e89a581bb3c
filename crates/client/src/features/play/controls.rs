//! What people do at a table. A tap, a drag and a key all end as the same command.

use pyk_game::Command;
use pyk_rules::{Die, Move, Step};
use pyk_table::Awaited;

use super::guard::Act;
use super::unattended::Unattended;
use super::{Awaiting, Needs, Play};
use crate::components::board::{Hand, Intent, Point, Touch};
use crate::data::helpers::{Helper, set_helper};
use crate::effect::{Claim, Effect, Focus, Sound};
use crate::key::Key;
use crate::response::{Navigation, Response};
use crate::route::Sheet;
use crate::speech::{Line, Tip};
use crate::taps::GUARD_MS;

#[derive(Clone, Copy, Debug)]
pub enum Input {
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
    /// Asks for the hint, and once that is shown for each move's chance.
    Hint,
    TakeOver,
    /// Play on in a game that another tab has deleted.
    Keep,
    /// Ask the worker again for a bot's move.
    Retry,
    /// Puts the tip away. `true` takes up the offer of a helper.
    Answer(bool),
}

/// What pressed a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum By {
    Pointer,
    /// Also a screen reader, which gives a click without a press.
    Key,
}

/// How far a person has come with their turn.
#[derive(Default)]
pub struct Picking {
    pub hand: Hand,
    /// Whether the latest press began while its tap would count.
    pub is_press_good: bool,
    /// The move under the mouse or the focus.
    pub previewed: Option<Move>,
    /// The move that one more tap will play.
    pub selected: Option<Move>,
    /// The step of a peg that was tried and cannot move.
    pub refused: Option<Step>,
}

impl Play {
    pub(super) fn control(&mut self, input: Input, needs: &mut Needs) -> Response {
        match input {
            Input::Touch(touch) => return self.feel(touch, needs),
            Input::Key(key) => return self.press_key(key, needs),
            Input::Pop(By::Key) => return self.press_key(Key::Space, needs),
            Input::Enter(die, By::Key) => return self.pop(Some(die), Act::Key, needs),
            Input::Pick(mv, By::Key) => return self.pick(mv, Act::Key, needs),
            Input::Pop(_) | Input::Enter(..) | Input::Pick(..) if !self.picking.is_press_good => {}
            Input::Pop(By::Pointer) => return self.pop(None, Act::Tap, needs),
            Input::Enter(die, By::Pointer) => return self.pop(Some(die), Act::Tap, needs),
            Input::Pick(mv, By::Pointer) => return self.pick(mv, Act::TapOnMove, needs),
            Input::Undo => return self.act(Command::Undo, Act::Tap, needs),
            Input::Redo => return self.act(Command::Redo, Act::Tap, needs),
            Input::Hint => return self.ask_for_hint(needs),
            Input::Answer(accepts) => return self.answer_tip(accepts, needs),
            Input::TakeOver => {
                let steal = Effect::Claim(self.table.game().id(), Claim::Steal);
                return Response::from(steal).and(Focus::Home);
            }
            Input::Retry => {
                self.unattended = Unattended::Idle;
                return Response::without_notice().and(Focus::Home);
            }
            Input::Keep => needs.games.save(self.table.game()),
            Input::Press => self.press(),
            Input::Hover(point) => self.picking.previewed = self.move_near(point),
            Input::Preview(mv) => self.picking.previewed = mv,
        }
        Response::default()
    }

    fn press(&mut self) {
        // While one finger carries a peg, another that comes down is a stray one.
        self.picking.is_press_good =
            self.awaiting == Awaiting::Person && !self.picking.hand.is_carrying();
        if self.last_act == Act::SatDown {
            self.last_act = Act::Tap;
        }
        self.hurry();
    }

    /// Speeds everything up until a person is next awaited.
    fn hurry(&mut self) {
        // The second half of a double tap on the dome must not rush the person's own pop.
        let can_hurry = !self.awaiting.is_shown() && !self.is_person(self.scene.turn);
        if can_hurry && self.is_playing() && !std::mem::replace(&mut self.is_hurried, true) {
            self.awaiting = Awaiting::News;
        }
    }

    fn feel(&mut self, touch: Touch, needs: &mut Needs) -> Response {
        if self.awaiting != Awaiting::Person {
            return Response::default();
        }
        let (layout, choices) = (self.layout(), self.choices());
        let (for_little_one, pegs) = (choices.filter(|_| self.is_simple()), &self.scene.pegs);
        let intent = match for_little_one {
            Some(choices) => self.picking.hand.feel_generously(touch, layout, pegs, choices),
            None => self.picking.hand.feel(touch, layout, pegs, choices),
        };
        match intent {
            Some(Intent::Dome) => self.pop(None, Act::TapOnDome, needs),
            Some(Intent::Tap(mv)) => self.pick(mv, Act::TapOnMove, needs),
            // Nobody carries a peg to its hole by a slip, so that needs no confirming.
            Some(Intent::Drop(mv)) => {
                self.scene.is_dropped = true;
                self.act(Command::Move(mv), Act::TapOnMove, needs)
            }
            Some(Intent::Refused(step)) => {
                (self.picking.refused, self.picking.selected) = (Some(step), None);
                self.announce(vec![self.prompt()]).and(Effect::Sound(Sound::Useless))
            }
            None => Response::default(),
        }
    }

    fn move_near(&self, point: Option<Point>) -> Option<Move> {
        Hand::move_near(point?, self.layout(), &self.scene.pegs, self.choices()?)
    }

    /// No key is a stray tap, so each counts as soon as its phase is shown.
    fn press_key(&mut self, key: Key, needs: &mut Needs) -> Response {
        match (key, self.choices()) {
            (Key::Space, _) if self.awaiting.is_shown() => self.pop(None, Act::Key, needs),
            (Key::Space, _) => {
                self.hurry();
                Response::default()
            }
            (Key::Digit(digit), Some(choices)) => {
                let choice = choices.peg_moves().nth(digit.index());
                choice.map(|choice| self.pick(choice.mv(), Act::Key, needs)).into()
            }
            (Key::Digit(face), None) => self.pop(Some(face), Act::Key, needs),
            (Key::Pass, _) => self.pick(Move::Pass, Act::Key, needs),
            (Key::Undo, _) => self.act(Command::Undo, Act::Key, needs),
            (Key::Redo, _) => self.act(Command::Redo, Act::Key, needs),
            (Key::Hint, _) => self.ask_for_hint(needs),
            (Key::ReadBoard, _) => {
                let position = Line::Position(self.scene.position);
                self.announce([position].into_iter().chain(self.spoken_prompt()).collect())
            }
            (Key::ListKeys, _) => Navigation::Open(Sheet::Keys).into(),
        }
    }

    /// Pops the die, or enters the `face` of a real one.
    fn pop(&mut self, face: Option<Die>, act: Act, needs: &mut Needs) -> Response {
        let die = match (self.table.awaited(), face) {
            _ if !self.awaiting.is_shown() => None,
            (Awaited::Pop(_), None) => Some(needs.dice.pop()),
            (Awaited::Face(_), face) => face,
            _ => None,
        };
        die.map(|die| self.act(Command::Pop(die), act, needs)).into()
    }

    fn pick(&mut self, mv: Move, act: Act, needs: &mut Needs) -> Response {
        if self.choices().is_none_or(|choices| choices.find(mv).is_err()) {
            return Response::default();
        }
        if !self.helpers().confirm || self.picking.selected.replace(mv) == Some(mv) {
            return self.act(Command::Move(mv), act, needs);
        }
        self.picking.refused = None;
        let calm = needs.taps.until_calm(GUARD_MS, needs.clock.now());
        self.announce(vec![self.prompt()]).and((act != Act::Key).then(|| self.guard(calm)))
    }

    /// A person's command. The control that gave it may vanish, so the focus returns to the dome.
    fn act(&mut self, command: Command, act: Act, needs: &mut Needs) -> Response {
        if let Err(refusal) = self.commit(command, needs) {
            return refusal.into();
        }
        self.last_act = act;
        self.tips.put_away_if_read(needs.settings);
        Response::from(Effect::WakeAudio).and(Focus::Home)
    }

    fn answer_tip(&mut self, accepts: bool, needs: &mut Needs) -> Response {
        if let Some(Tip::AutoMove(colour)) = self.tips.put_away(needs.settings).filter(|_| accepts)
            && let Some(person) = self.comforts.seats[colour].person()
        {
            let game = Some(self.table.game().id());
            set_helper((Helper::AutoMove, true), person, game, needs.people, needs.settings);
        }
        Focus::Home.into()
    }
}
