//! A question on the board, and what is said to an answer.

use pyk_client::components::quiz::{Feedback, QuizView, Verdict};
use pyk_game::coach::Mark;

use crate::Text;

impl Text {
    /// What a quiz says, as a heading and the words under it: its question, or else its feedback.
    pub fn quiz_words(&self, quiz: &QuizView) -> (String, String) {
        let QuizView { choices, seats, played, .. } = quiz;
        let mover = self.player(seats, choices.position().turn());
        let popped = self.popped(choices.die().pips(), mover);
        let question = match played {
            Some(played) => self.learn_find_better(self.move_name(played)),
            None => self.quiz_find_best(),
        };
        match quiz.feedback {
            None => (popped, question),
            Some(Feedback::Refused(step)) => {
                (popped, self.why_peg_stays(choices, step).unwrap_or(question))
            }
            Some(Feedback::Confirm(choice)) => {
                (popped, self.tap_to_confirm(self.move_name(&choice)))
            }
            Some(Feedback::Verdict(Verdict { mark, best, reason, .. })) => {
                let verdict = match mark {
                    Mark::Best => self.quiz_right(),
                    Mark::AsGood => self.quiz_as_good(),
                    Mark::Better => self.quiz_better(),
                    Mark::Wrong => self.quiz_wrong(),
                };
                (verdict, self.best_move(seats, &best, reason))
            }
        }
    }

    /// `right`, `wrong` or `not answered`.
    pub fn answer_mark(&self, answer: Option<bool>) -> String {
        match answer {
            Some(true) => self.quiz_was_right(),
            Some(false) => self.quiz_was_wrong(),
            None => self.quiz_is_open(),
        }
    }
}
