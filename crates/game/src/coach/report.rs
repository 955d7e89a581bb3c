use pyk_bot::Chances;
use pyk_rules::Colour;
use serde::{Deserialize, Serialize};

use super::{Account, Accuracies, Accuracy, GoodMove, Mistake, Review, Story, TurningPoint};
use crate::Game;

/// All that a [`Review`] has found, as data that can be sent from one thread to another.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Report {
    /// The chances after 0, 1, 2, … turns. Past `race_turns` they are those of taking the next place.
    pub chart: Vec<Chances>,
    /// How many turns the race for the win has. The accounts and turning points end with it.
    pub race_turns: usize,
    /// The colour that came home first, or that won by its lead after a last round.
    pub winner: Option<Colour>,
    /// The few turns that changed the chances most, in the order of play.
    pub turning_points: Vec<TurningPoint>,
    /// Everyone's slips and blunders, the costliest first.
    pub mistakes: Vec<Mistake>,
    /// Each colour's accuracy.
    pub accuracies: Accuracies,
    pub(super) best_moves: [Option<GoodMove>; 4],
    /// The sides in first place, if the last round ended the race.
    pub(super) leaders: Vec<Colour>,
    pub(super) accounts: [Account; 4],
    pub(super) two_sets: bool,
}

impl Report {
    /// Reviews the whole game, which takes seconds.
    pub fn of(game: &Game) -> Self {
        let mut review = Review::new(game);
        while review.step() {}
        review.report()
    }

    /// The account of the side of `colour`. Partners have the same one.
    pub const fn account(&self, colour: Colour) -> Account {
        self.accounts[colour.index()]
    }

    /// The accuracy of the side of `colour`.
    pub fn side_accuracy(&self, colour: Colour) -> Accuracy {
        let side = Colour::ALL.into_iter().filter(|&other| self.allied(colour, other));
        let sum = side.fold(Accuracy::default(), |sum, colour| sum + self.accuracies[colour]);
        sum.in_view_of(self.side_mistakes(colour))
    }

    /// The finest move that the side of `colour` found by itself.
    pub fn best_move(&self, colour: Colour) -> Option<GoodMove> {
        let all = self.best_moves.into_iter().flatten();
        GoodMove::finest(all.filter(|it| self.allied(colour, it.played.colour())))
    }

    /// The one mistake to learn from: the side's costliest that has a reason, or else its costliest.
    pub fn lesson(&self, colour: Colour) -> Option<Mistake> {
        let explained = self.side_mistakes(colour).find(|it| it.reason.is_telling());
        explained.or_else(|| self.side_mistakes(colour).next()).copied()
    }

    /// The mistakes of the side of `colour`, without those of a stand-in; the costliest first.
    pub fn side_mistakes(&self, colour: Colour) -> impl Iterator<Item = &Mistake> {
        let is_own = move |m: &&Mistake| !m.by_stand_in && self.allied(colour, m.played.colour());
        self.mistakes.iter().filter(is_own)
    }

    /// Whether the last round ended the race, which may leave it without a [`Report::winner`].
    pub const fn is_cut_short(&self) -> bool {
        !self.leaders.is_empty()
    }

    /// Why the game went as it did for the side of `colour`.
    pub fn story(&self, colour: Colour) -> Story {
        Story::of(self, colour)
    }

    pub(super) fn allied(&self, one: Colour, other: Colour) -> bool {
        one == other || (self.two_sets && one.opposite() == other)
    }
}
