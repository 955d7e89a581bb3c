//! An exercise on the board: it asks first, and tells afterwards.

use pyk_game::coach::{Mark, Reason};
use pyk_game::{Peg, Pegs, Person, Seat, Seats};
use pyk_rules::{Choice, Choices, Move, Rules, Step};

use super::board::{Hand, Intent, Layout, Picture, Pose, Touch, TrailKind};
use crate::data::progress::Exercise;
use crate::effect::{Effect, Focus, Sound};
use crate::key::Key;
use crate::response::Response;
use crate::taps::Taps;

#[derive(Clone, Copy, Debug)]
pub enum QuizInput {
    Pick(Move),
    Key(Key),
    Touch(Touch),
    /// After the answer, shows or hides the chance after each move.
    ToggleChances,
    /// On from the verdict, which is for the feature to do.
    Next,
}

pub struct Quiz {
    exercise: Exercise,
    seats: Seats,
    layout: Layout,
    /// The move that was made in the game, if this is a mistake from one.
    played: Option<Choice>,
    hand: Hand,
    /// The move that waits to be confirmed or, after the answer, the one that is looked at.
    shown: Option<Choice>,
    refused: Option<Step>,
    given: Option<Choice>,
    shows_chances: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct QuizView {
    pub choices: Choices,
    pub seats: Seats,
    pub played: Option<Choice>,
    pub picture: Picture,
    pub feedback: Option<Feedback>,
    /// Every move with its chance, once the answer is given and they are asked for.
    pub chances: Vec<(Move, f32)>,
}

/// What a quiz has to say about the last input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feedback {
    /// The peg on this step cannot move.
    Refused(Step),
    Confirm(Choice),
    Verdict(Verdict),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub is_right: bool,
    pub mark: Mark,
    pub given: Choice,
    pub best: Choice,
    /// The move that the reason sets the best against.
    pub rival: Choice,
    pub reason: Reason,
}

impl QuizView {
    pub const fn verdict(&self) -> Option<Verdict> {
        if let Some(Feedback::Verdict(verdict)) = self.feedback { Some(verdict) } else { None }
    }

    pub fn chance(&self, mv: Move) -> Option<f32> {
        self.chances.iter().find(|&&(other, _)| other == mv).map(|&(_, chance)| chance)
    }

    /// Whether `mv` is right, if it is the best move or the answer that was given.
    pub fn standing(&self, mv: Move) -> Option<bool> {
        let Verdict { is_right, given, best, .. } = self.verdict()?;
        (mv == best.mv()).then_some(true).or((mv == given.mv()).then_some(is_right))
    }
}

/// What is heard when an answer is given, and where the focus goes.
pub fn verdict_effects(is_right: bool) -> Response {
    let sound = if is_right { Sound::Home } else { Sound::Useless };
    Response::from(Effect::WakeAudio).and(Effect::Sound(sound)).and(Focus::Home)
}

impl Quiz {
    /// A position from nobody's game: the colour to move is nearest, and none has a name.
    pub fn of_puzzle(exercise: Exercise) -> Self {
        let mut mover = Seats::default();
        mover[exercise.choices().position().turn()] = Seat::Person(Person::default());
        Self { seats: Seats::default(), ..Self::new(exercise, mover, None) }
    }

    pub fn new(exercise: Exercise, seats: Seats, played: Option<Choice>) -> Self {
        let (hand, layout) = (Hand::default(), Layout::facing(&seats));
        Self {
            exercise,
            seats,
            layout,
            played,
            hand,
            shown: None,
            refused: None,
            given: None,
            shows_chances: false,
        }
    }

    /// Tells whether the answer is right, if this input is the answer.
    pub fn handle(&mut self, input: QuizInput, taps: &Taps, must_confirm: bool) -> Option<bool> {
        let choices = self.exercise.choices();
        let intent = match input {
            QuizInput::Pick(mv) => Intent::Tap(mv),
            QuizInput::Key(Key::Digit(n)) => Intent::Tap(choices.peg_moves().nth(n.index())?.mv()),
            QuizInput::Key(Key::Pass) => Intent::Tap(Move::Pass),
            QuizInput::ToggleChances => {
                self.shows_chances = self.is_answered() && !self.shows_chances;
                return None;
            }
            QuizInput::Key(_) | QuizInput::Next => return None,
            QuizInput::Touch(Touch::Down(_)) if taps.is_echo() => return None,
            QuizInput::Touch(_) if self.is_answered() => return None,
            QuizInput::Touch(touch) => {
                self.hand.feel(touch, self.layout, &self.pegs(), Some(choices))?
            }
        };
        match intent {
            Intent::Tap(mv) => self.pick(choices.find(mv).ok()?, must_confirm),
            Intent::Drop(mv) => self.pick(choices.find(mv).ok()?, false),
            Intent::Refused(step) => {
                (self.refused, self.shown) = (Some(step), None);
                None
            }
            Intent::Dome => None,
        }
    }

    fn pick(&mut self, choice: Choice, must_confirm: bool) -> Option<bool> {
        let is_confirmed = self.shown.replace(choice) == Some(choice);
        self.refused = None;
        if self.is_answered() || (must_confirm && !is_confirmed) {
            return None;
        }
        self.given = Some(choice);
        Some(self.mark(choice).is_right())
    }

    pub const fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub fn rules(&self) -> Rules {
        self.exercise.choices().position().rules()
    }

    pub const fn is_answered(&self) -> bool {
        self.given.is_some()
    }

    /// A move waits to be confirmed only for as long as moves `must_confirm`.
    pub fn view(&self, must_confirm: bool) -> QuizView {
        let choices = self.exercise.choices();
        let waiting = self.shown.filter(|_| must_confirm && !self.is_answered());
        let chance = |choice: Choice| Some((choice.mv(), self.exercise.chance(choice.mv())?));
        let unanswered = waiting.map(Feedback::Confirm).or(self.refused.map(Feedback::Refused));
        QuizView {
            choices,
            seats: self.seats.clone(),
            played: self.played,
            picture: self.picture(waiting),
            feedback: self.verdict().map(Feedback::Verdict).or(unanswered),
            chances: choices.iter().filter(|_| self.shows_chances).filter_map(chance).collect(),
        }
    }

    /// The reason is against the move that is looked at, or else the game's, or else the second best.
    fn verdict(&self) -> Option<Verdict> {
        let (given, best) = (self.given?, self.exercise.best());
        let rival = self.exercise.rival(self.shown.filter(|&shown| shown != best).or(self.played));
        let (mark, reason) = (self.mark(given), Reason::of(&best, &rival));
        Some(Verdict { is_right: mark.is_right(), mark, given, best, rival, reason })
    }

    fn mark(&self, choice: Choice) -> Mark {
        self.exercise.mark(choice, self.played)
    }

    fn picture(&self, waiting: Option<Choice>) -> Picture {
        let (choices, pegs) = (self.exercise.choices(), self.pegs());
        let mut picture = Picture::of(self.layout, &pegs);
        picture.lit = Some(choices.position().turn());
        picture.offer(&choices, &pegs, waiting.map(|choice| choice.mv()));
        if let Some(verdict) = self.verdict() {
            self.draw_the_solution(&mut picture, &pegs, verdict);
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

    /// The pegs keep their numbers, which tie them to their buttons.
    fn draw_the_solution(&self, picture: &mut Picture, pegs: &Pegs, verdict: Verdict) {
        let Verdict { best, rival, reason, .. } = verdict;
        picture.trails.clear();
        Peg::all().for_each(|peg| picture.pose(Some(peg), Pose::Still));
        for choice in [rival, best] {
            let is_right = self.exercise.is_right(choice.mv());
            let kind = if is_right { TrailKind::Better } else { TrailKind::Worse };
            picture.draw(&pegs.turn(choice), kind);
        }
        picture.pose(pegs.turn(best).sent_back, Pose::Threatened);
        picture.explain(reason, &best);
    }

    fn pegs(&self) -> Pegs {
        Pegs::of(self.exercise.choices().position())
    }
}
