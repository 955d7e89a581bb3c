//! Moves and positions in words, for the log, the buttons and the screen reader alike.

use pyk_game::Seats;
use pyk_rules::{Choice, Colour, Effect, FurtherPop, Move, Position, Rules, Step};

use crate::Text;

/// What a move amounts to, by the most notable thing about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// No peg moves.
    Pass,
    /// The peg lands on a mine.
    Mine,
    /// It sends back a peg of this colour.
    Capture(Colour),
    /// It leaves the base.
    ComeOut,
    /// It leaves the track for the finish.
    IntoFinish,
    /// It moves from one finish hole to this one.
    InsideFinish(u8),
    /// It moves along the track.
    Forward,
}

impl Deed {
    /// What `choice` amounts to.
    pub fn of(choice: &Choice) -> Self {
        let Move::Peg { from, to } = choice.mv() else { return Self::Pass };
        match (choice.effect(), to.finish_hole()) {
            (Effect::Mine(_), _) => Self::Mine,
            (Effect::Capture(victim), _) => Self::Capture(victim),
            _ if from == Step::BASE => Self::ComeOut,
            (_, Some(hole)) if from.is_home() => Self::InsideFinish(hole),
            (_, Some(_)) => Self::IntoFinish,
            (_, None) => Self::Forward,
        }
    }
}

/// Where the moving peg stands among its colour's pegs on the track.
enum Rank {
    Only,
    Front,
    Second,
    Middle,
    Third,
    Back,
}

impl Rank {
    fn of(choice: &Choice) -> Self {
        let Move::Peg { from, .. } = choice.mv() else { return Self::Only };
        let steps = choice.before().steps(choice.colour()).unwrap_or_default();
        let on_track = || steps.into_iter().filter(|step| step.is_on_track());
        let ahead = on_track().filter(|&step| step > from).count();
        match (ahead, on_track().filter(|&step| step < from).count()) {
            (0, 0) => Self::Only,
            (0, _) => Self::Front,
            (_, 0) => Self::Back,
            (1, 1) => Self::Middle,
            (1, _) => Self::Second,
            (_, _) => Self::Third,
        }
    }
}

impl Text {
    /// The word or two on a move's button: what it does, or if that is nothing special, which peg.
    pub fn move_label(&self, choice: &Choice) -> String {
        match Deed::of(choice) {
            Deed::Pass => self.pass(),
            Deed::Mine => self.onto_mine(),
            Deed::Capture(_) => self.capture(),
            Deed::ComeOut => self.come_out(),
            Deed::IntoFinish => self.into_finish(),
            Deed::InsideFinish(hole) => self.move_to_hole(hole),
            Deed::Forward => match Rank::of(choice) {
                Rank::Only => self.move_by(choice.path().len()),
                Rank::Front => self.move_front(),
                Rank::Second => self.move_second(),
                Rank::Middle => self.move_middle(),
                Rank::Third => self.move_third(),
                Rank::Back => self.move_back(),
            },
        }
    }

    /// A move by its peg, as one sees it on the board: `the front peg`, `a new peg` or `pass`.
    pub fn move_name(&self, choice: &Choice) -> String {
        let Move::Peg { from, .. } = choice.mv() else { return self.the_pass() };
        if from == Step::BASE {
            return self.the_new_peg();
        }
        if let Some(hole) = from.finish_hole() {
            return self.the_finish_peg(hole);
        }
        match Rank::of(choice) {
            Rank::Only => self.the_only_peg(),
            Rank::Front => self.the_front_peg(),
            Rank::Second => self.the_second_peg(),
            Rank::Middle => self.the_middle_peg(),
            Rank::Third => self.the_third_peg(),
            Rank::Back => self.the_back_peg(),
        }
    }

    /// The label, with whom the peg meets and its steps. For a screen reader only: the board has
    /// no step numbers.
    pub fn move_in_full(&self, choice: &Choice) -> String {
        let label = self.move_label(choice);
        let Move::Peg { from, to } = choice.mv() else { return label };
        let way = self.way(from, to);
        if let Deed::Capture(victim) = Deed::of(choice) {
            format!("{}, {way}", self.capture_peg(self.peg(victim)))
        } else {
            format!("{label}, {way}")
        }
    }

    fn way(&self, from: Step, to: Step) -> String {
        let origin = match from.finish_hole() {
            Some(hole) => self.from_finish_hole(hole),
            None if from == Step::BASE => self.from_base(),
            None => self.from_step(from.number()),
        };
        match to.finish_hole() {
            Some(hole) => self.to_finish_hole(origin, hole),
            None => self.to_step(origin, to.number()),
        }
    }

    /// What was done with a pop, or why nothing could be: `captured a red peg`.
    pub fn outcome(&self, seats: &Seats, choice: &Choice) -> String {
        match Deed::of(choice) {
            Deed::Pass if choice.is_void() => self.void_six(),
            Deed::Pass if choice.is_stuck() => self.no_move(self.why_stuck(choice)),
            Deed::Pass if seats[choice.colour()].is_person() => self.passed(),
            Deed::Pass => self.waited(),
            Deed::Mine => self.hit_mine(),
            Deed::Capture(victim) => self.captured(self.peg(victim)),
            Deed::ComeOut => self.came_out(),
            Deed::IntoFinish => self.reached_finish(),
            Deed::InsideFinish(hole) => self.moved_in_finish(hole),
            Deed::Forward => self.moved(choice.path().len()),
        }
    }

    /// A whole turn as a sentence: `Red popped a 3: captured a yellow peg.`
    pub fn turn(&self, seats: &Seats, choice: &Choice) -> String {
        let player = self.player(seats, choice.colour());
        self.popped_and(choice.die().pips(), player, self.outcome(seats, choice))
    }

    /// What earned the mover another pop after `choice`, if anything did: `A 6! Pop again.`
    pub fn further_pop(&self, choice: &Choice) -> Option<String> {
        Some(match choice.further_pop()? {
            FurtherPop::Six => self.pop_again(),
            FurtherPop::Capture => self.pop_again_for_capture(),
            FurtherPop::Try => self.try_again(choice.after().tries() + 1),
        })
    }

    /// `Ola won!`
    pub fn victory(&self, seats: &Seats, rules: Rules, winner: Colour) -> String {
        self.won(self.side(seats, rules, winner))
    }

    /// Every peg's place, a line for each colour. Others' pegs are also given in the steps of the
    /// colour to pop, so that a listener can tell who is within reach.
    pub fn position_in_words(&self, seats: &Seats, position: &Position) -> Vec<String> {
        let line = |owner: Colour| {
            let name = Some(self.holder(seats, owner)).filter(|name| *name != self.colour(owner));
            let name = name.map(|name| format!(" ({name})"));
            let places = self.places(position, owner).join(", ");
            format!("{}{}: {places}.", self.colour(owner), name.unwrap_or_default())
        };
        position.colours().map(line).collect()
    }

    fn places(&self, position: &Position, owner: Colour) -> Vec<String> {
        let viewer = position.turn();
        let steps = position.steps(owner).unwrap_or_default();
        let in_base = steps.iter().filter(|&&step| step == Step::BASE).count();
        let place = |&step: &Step| match (step.finish_hole(), step.seen_by(owner, viewer)) {
            (Some(hole), _) => self.finish_hole(hole),
            (None, Some(seen)) if owner != viewer => {
                self.as_seen_by(self.colour(viewer), self.step(step.number()), seen.number())
            }
            (None, _) => self.step(step.number()),
        };
        let base = (in_base > 0).then(|| self.in_base(in_base));
        base.into_iter().chain(steps[in_base..].iter().map(place)).collect()
    }
}
