//! The day's puzzles.

use pyk_client::features::puzzles::{DayScore, PuzzleSource, PuzzleStage};
use pyk_client::features::today;

use crate::Text;

impl Text {
    /// `Puzzle 2 of 5`.
    pub fn puzzle_title(&self, stage: PuzzleStage, score: &DayScore) -> String {
        let PuzzleStage::Asking(source) = stage else { return self.title_puzzles() };
        match source {
            PuzzleSource::Daily(place) => self.puzzles_number(place + 1, score.answers.len()),
            PuzzleSource::Mistake => self.puzzles_from_your_game(),
            PuzzleSource::Extra(number) => self.puzzles_extra(number.saturating_add(1)),
        }
    }

    /// What the Today card shows in pictures.
    pub fn today(&self, today: &today::View) -> String {
        let answered = today.answers.iter().flatten().count();
        let mut facts = vec![self.today_answered(answered, today.answers.len())];
        facts.extend((today.streak > 0).then(|| self.puzzles_streak(today.streak)));
        facts.extend((today.mistakes > 0).then(|| self.today_mistakes(today.mistakes)));
        facts.join(", ")
    }

    /// A day's result to pass on. It names no move.
    pub fn shared_score(&self, score: &DayScore) -> String {
        let mark = |answer: &Option<bool>| {
            answer.map_or('⬜', |is_right| if is_right { '✅' } else { '❌' })
        };
        let marks: String = score.answers.iter().map(mark).collect();
        let right = self.quiz_score(score.right(), score.answers.len());
        let mut lines = vec![format!("Pyk! {}", score.date), format!("{marks} {right}")];
        if let Some(days @ 2..) = score.streak {
            lines.push(format!("🔥 {}", self.puzzles_streak(days)));
        }
        lines.join("\n")
    }
}
