//! A question on the board, and what is said to an answer.

use pyk_client::components::quiz::{Feedback, QuizView, Verdict};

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
                (popped, self.tap_to_confirm(self.move_label(&choice)))
            }
            Some(Feedback::Verdict(Verdict { is_right, given, best, reason })) => {
                let verdict = match is_right {
                    true if given == best => self.quiz_right(),
                    true => self.quiz_as_good(),
                    false => self.quiz_wrong(),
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
