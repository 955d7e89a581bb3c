//! Marks a game's choices one by one. The review and the quick check share it, and so agree.

use pyk_bot::{Effort, chances};
use pyk_rules::{Choice, Colour};

use super::decision::Decision;
use super::{Accuracies, Accuracy, GoodMove, Grade, Hint, Mistake};
use crate::{Assist, Game};

/// Who decided on a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Author {
    /// Whoever gets the colour's result, unaided.
    Player,
    /// The same, after a hint or an undo.
    HelpedPlayer,
    StandIn,
    Page,
}

impl Author {
    pub fn of(game: &Game, turn: usize) -> Self {
        match game.assist(turn) {
            Some(Assist::Automatic) => Self::Page,
            _ if !game.is_own_turn(turn) => Self::StandIn,
            Some(Assist::Aided) => Self::HelpedPlayer,
            None => Self::Player,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Marking {
    scores: Accuracies,
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
    pub best_moves: [Option<GoodMove>; 4],
    suspect: Option<Suspect>,
}

/// A move that is yet to be confirmed as a mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Suspect {
    mistake: Mistake,
    /// The mover's chance after the better move, once that has been searched.
    better: Option<f32>,
}

impl Marking {
    /// Before the next one, [`Marking::look_again`] is due for as long as there is a suspect.
    pub fn mark(&mut self, decision: &Decision, turn: usize, author: Author) {
        if author == Author::Page {
            return;
        }
        let mistake = decision.mistake(turn, author == Author::StandIn);
        self.suspect = mistake.map(|mistake| Suspect { mistake, better: None });
        let colour = decision.played.choice.colour();
        let counts = match author {
            Author::Player => decision.stake() > Hint::TOLERANCE,
            // To follow a hint takes no skill, but to go against it is a choice.
            Author::HelpedPlayer => decision.loss() > Hint::TOLERANCE,
            Author::StandIn | Author::Page => false,
        };
        if counts && mistake.is_none() {
            self.score(colour, decision.loss(), None);
            let best = &mut self.best_moves[colour.index()];
            *best = GoodMove::finest(best.iter().copied().chain(decision.good_move(turn)));
        }
    }

    pub const fn has_suspect(&self) -> bool {
        self.suspect.is_some()
    }

    /// Master spends no time on a move that looks bad, so before one is flagged it gets a full
    /// search of its own, and so does the better move. This does one of the two.
    pub fn look_again(&mut self) {
        let Some(Suspect { mistake, better }) = self.suspect.take() else { return };
        let worth = |choice: Choice| chances(&choice.after(), Effort::Full)[choice.colour()];
        let Some(better) = better else {
            self.suspect = Some(Suspect { mistake, better: Some(worth(mistake.better)) });
            return;
        };
        let is_confirmed = better - worth(mistake.played) >= Grade::SLIP;
        if is_confirmed {
            let costlier = self.mistakes.iter().take_while(|other| other.loss >= mistake.loss);
            self.mistakes.insert(costlier.count(), mistake);
        }
        if !mistake.by_stand_in {
            self.score(
                mistake.played.colour(),
                mistake.loss,
                is_confirmed.then_some(mistake.grade),
            );
        }
    }

    pub fn accuracies(&self) -> Accuracies {
        Accuracies(Colour::ALL.map(|colour| {
            let is_own = |it: &&Mistake| !it.by_stand_in && it.played.colour() == colour;
            self.scores[colour].in_view_of(self.mistakes.iter().filter(is_own))
        }))
    }

    fn score(&mut self, colour: Colour, loss: f32, grade: Option<Grade>) {
        self.scores.0[colour.index()] = self.scores[colour] + Accuracy::of_choice(loss, grade);
    }
}

/// Finds the accuracy of a game's people, as a [`Review`](super::Review) would, in far less time.
#[derive(Clone, Debug)]
pub struct AccuracyCheck {
    waiting: Vec<(usize, Choice, Author)>,
    marking: Marking,
}

impl AccuracyCheck {
    /// A check that has judged nothing yet.
    pub fn new(game: &Game) -> Self {
        let credited = game.credited();
        let waiting = (game.turns().iter().enumerate())
            .filter(|&(index, turn)| game.is_own_turn(index) && !turn.choice.is_stuck())
            .filter(|(_, turn)| credited[turn.choice.colour()].is_person())
            .map(|(index, turn)| (index, turn.choice, Author::of(game, index)));
        Self { waiting: waiting.collect(), marking: Marking::default() }
    }

    /// Does a little more, in about the time of one of Master's moves at most.
    /// Gives the result once nothing is left.
    pub fn step(&mut self) -> Option<Accuracies> {
        if self.marking.has_suspect() {
            self.marking.look_again();
        } else if let Some((turn, choice, author)) = self.waiting.pop()
            && let Some(decision) = Decision::of(&choice)
        {
            self.marking.mark(&decision, turn, author);
        }
        (self.waiting.is_empty() && !self.marking.has_suspect()).then(|| self.marking.accuracies())
    }
}
