//! A riddle on the board: it asks first, and tells afterwards.

use pyk_game::coach::Reason;
use pyk_game::{Name, Peg, Pegs, Seat, Seats};
use pyk_rules::{Choice, Choices, Move, Step};

use super::riddle::Riddle;
use crate::Key;
use crate::board::{Hand, Intent, Layout, Picture, Pose, Touch, TrailKind};
use crate::context::Context;
use crate::effect::{Effect, Focus, Sound};
use crate::settings::Switch;

#[derive(Clone, Copy, Debug)]
pub enum QuizInput {
    Pick(Move),
    Key(Key),
    Touch(Touch),
}

pub struct Quiz {
    riddle: Riddle,
    seats: Seats,
    layout: Layout,
    /// The move that was made in the game, if this is a mistake from one.
    played: Option<Choice>,
    hand: Hand,
    /// The move that waits to be confirmed or, after the answer, the one that is looked at.
    shown: Option<Choice>,
    refused: Option<Step>,
    given: Option<Choice>,
}

/// What a quiz asks.
#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    pub choices: Choices,
    pub seats: Seats,
    pub played: Option<Choice>,
}

/// What a quiz has to say about the last input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    /// The peg on this step cannot move.
    Refused(Step),
    Confirm(Choice),
    Verdict(Verdict),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub is_right: bool,
    pub given: Choice,
    pub best: Choice,
    pub reason: Reason,
}

impl Quiz {
    /// A position from nobody's game: the colour to move is nearest, and none has a name.
    pub(super) fn of_puzzle(riddle: Riddle) -> Self {
        let nobody = Seats([const { Seat::Empty }; 4]);
        let mut mover = nobody.clone();
        mover.0[riddle.choices().position().turn().index()] = Seat::Person(Name::default());
        Self { seats: nobody, ..Self::new(riddle, mover, None) }
    }

    pub(super) fn new(riddle: Riddle, seats: Seats, played: Option<Choice>) -> Self {
        let (hand, layout) = (Hand::default(), Layout::facing(&seats));
        Self { riddle, seats, layout, played, hand, shown: None, refused: None, given: None }
    }

    /// Tells whether the answer is right, if this input is the answer.
    pub(super) fn handle(&mut self, cx: &mut Context, input: QuizInput) -> Option<bool> {
        let choices = self.riddle.choices();
        let intent = match input {
            QuizInput::Pick(mv) => Intent::Tap(mv),
            QuizInput::Key(Key::Digit(n)) => Intent::Tap(choices.peg_moves().nth(n.index())?.mv()),
            QuizInput::Key(Key::Pass) => Intent::Tap(Move::Pass),
            QuizInput::Key(_) => return None,
            QuizInput::Touch(Touch::Down(_)) if cx.taps.is_echo() => return None,
            QuizInput::Touch(_) if self.given.is_some() => return None,
            QuizInput::Touch(touch) => {
                self.hand.feel(touch, self.layout, &self.pegs(), Some(choices))?
            }
        };
        match intent {
            Intent::Tap(mv) => {
                self.pick(cx, choices.find(mv).ok()?, cx.settings.is_on(Switch::ConfirmMoves))
            }
            Intent::Drop(mv) => self.pick(cx, choices.find(mv).ok()?, false),
            Intent::Refused(step) => {
                (self.refused, self.shown) = (Some(step), None);
                None
            }
            Intent::Dome => None,
        }
    }

    fn pick(&mut self, cx: &mut Context, choice: Choice, must_confirm: bool) -> Option<bool> {
        let is_confirmed = self.shown.replace(choice) == Some(choice);
        self.refused = None;
        if self.given.is_some() || (must_confirm && !is_confirmed) {
            return None;
        }
        self.given = Some(choice);
        let is_right = self.riddle.is_right(choice.mv());
        cx.wake_audio();
        cx.sound(if is_right { Sound::Home } else { Sound::Useless });
        cx.emit(Effect::Focus(Focus::Home));
        Some(is_right)
    }

    /// A move that waits to be confirmed is let go, once nothing needs confirming.
    pub(super) fn follow_settings(&mut self, cx: &Context) {
        if self.given.is_none() && !cx.settings.is_on(Switch::ConfirmMoves) {
            self.shown = None;
        }
    }

    pub(super) const fn riddle(&self) -> &Riddle {
        &self.riddle
    }

    pub fn task(&self) -> Task {
        Task { choices: self.riddle.choices(), seats: self.seats.clone(), played: self.played }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        let given = self.given?;
        let is_right = self.riddle.is_right(given.mv());
        let reason = self.riddle.reason(if is_right { self.played } else { Some(given) });
        Some(Verdict { is_right, given, best: self.riddle.best(), reason })
    }

    pub fn reply(&self) -> Option<Reply> {
        let waiting = || self.shown.map(Reply::Confirm).or(self.refused.map(Reply::Refused));
        self.verdict().map(Reply::Verdict).or_else(waiting)
    }

    /// A secret until the answer is given.
    pub fn chance(&self, mv: Move) -> Option<f32> {
        self.given.and_then(|_| self.riddle.chance(mv))
    }

    /// Whether `mv` is the best move or a wrong answer, once that is no secret.
    pub fn standing(&self, mv: Move) -> Option<bool> {
        let is_marked = self.given?.mv() == mv || self.riddle.best().mv() == mv;
        is_marked.then(|| self.riddle.is_right(mv))
    }

    pub fn picture(&self) -> Picture {
        let (choices, pegs) = (self.riddle.choices(), self.pegs());
        let mut picture = Picture::of(self.layout, &pegs);
        picture.lit = Some(choices.position().turn());
        picture.offer(&choices, &pegs, self.shown.filter(|_| self.given.is_none()).map(|c| c.mv()));
        if self.given.is_some() {
            self.draw_the_solution(&mut picture, &pegs);
            return picture;
        }
        if let Some(played) = self.played {
            picture.draw(&pegs.turn(played), TrailKind::Worse);
        }
        if let Some(step) = self.refused {
            picture.refuse(&choices, &pegs, step);
        }
        self.hand.draw(&mut picture, &pegs, &choices);
        picture
    }

    /// The pegs keep their numbers, which tie them to their chances.
    fn draw_the_solution(&self, picture: &mut Picture, pegs: &Pegs) {
        picture.trails.clear();
        Peg::all().for_each(|peg| picture.pose(Some(peg), Pose::Still));
        let best = self.riddle.best();
        let other = self.shown.filter(|&shown| shown != best).or(self.played);
        for choice in other.into_iter().chain([best]) {
            let is_right = self.riddle.is_right(choice.mv());
            let kind = if is_right { TrailKind::Better } else { TrailKind::Worse };
            picture.draw(&pegs.turn(choice), kind);
        }
        picture.pose(pegs.turn(best).sent_back, Pose::Threatened);
    }

    fn pegs(&self) -> Pegs {
        Pegs::of(self.riddle.choices().position())
    }
}
