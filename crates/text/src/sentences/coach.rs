//! The review, puzzles and the ladder.

use pyk_bot::Level;
use pyk_client::coach::{Headline, Moment, MomentKind, Reply, Score, Source, Task, Verdict};
use pyk_client::notice::CoachNotice;
use pyk_game::Seats;
use pyk_game::coach::{Grade, Rank, Story};
use pyk_rules::Rules;

use crate::Text;

impl Text {
    pub(crate) fn coach_notice(&self, notice: &CoachNotice) -> String {
        match notice {
            CoachNotice::NoPuzzles => self.puzzles_missing(),
            CoachNotice::NotSaved => self.puzzles_not_saved(),
            CoachNotice::ResultCopied => self.puzzles_copied(),
            CoachNotice::CannotCopy(result) => self.puzzles_cannot_copy(result.as_str()),
        }
    }

    /// A review's one sentence: a person's story, and for a bot just who won.
    pub fn headline(&self, headline: &Headline, seats: &Seats, rules: Rules) -> String {
        match (headline.story, headline.winner) {
            (Some(story), _) => self.story_of_game(story),
            (None, Some(winner)) => self.victory(seats, rules, winner),
            (None, None) => self.review_undecided(),
        }
    }

    fn story_of_game(&self, story: Story) -> String {
        match story {
            Story::Undecided => self.review_undecided(),
            Story::WonAgainstTheDice => self.review_won_against_dice(),
            Story::WonPlayingWell => self.review_won_playing_well(),
            Story::WonDespiteMistakes => self.review_won_despite_mistakes(),
            Story::WonWithLuck => self.review_won_with_luck(),
            Story::Won => self.review_won(),
            Story::UnluckyButBetter => self.review_unlucky_but_better(),
            Story::UnluckyPlayingWell => self.review_unlucky_playing_well(),
            Story::LostByChoices => self.review_lost_by_choices(),
            Story::UnluckyWithMistakes => self.review_unlucky_with_mistakes(),
            Story::Unlucky => self.review_unlucky(),
            Story::Lost => self.review_lost(),
            _ => self.review(),
        }
    }

    /// `Blunder, −7.5 points`.
    pub fn moment_title(&self, moment: &Moment) -> String {
        let Moment { colour, seats, .. } = moment;
        match &moment.kind {
            MomentKind::Mistake(mistake) => {
                let grade = match mistake.grade {
                    Grade::Slip => self.slip(),
                    Grade::Blunder => self.blunder(),
                };
                self.cost(grade, self.signed_points(-mistake.loss))
            }
            MomentKind::TurningPoint(_) => self.review_turning_point(),
            MomentKind::SatDown(seat) => {
                let player = seat.name().map_or_else(|| self.seat_kind(seat), crate::quoted);
                self.review_sat_down(self.colour(*colour), player)
            }
            MomentKind::Placed(place) => self.review_placed(*place, self.player(seats, *colour)),
        }
    }

    /// The better move and why, or the swing of a turning point.
    pub fn moment_detail(&self, moment: &Moment) -> Option<String> {
        match &moment.kind {
            MomentKind::Mistake(m) => Some(self.better_move(&moment.seats, &m.better, m.reason)),
            MomentKind::TurningPoint(point) => {
                let player = self.player(&moment.seats, point.colour);
                Some(self.swing(self.percent(point.after), self.percent(point.before), player))
            }
            MomentKind::SatDown(_) | MomentKind::Placed(_) => None,
        }
    }

    /// `Pop 12, Ola`.
    pub fn moment_place(&self, moment: &Moment) -> String {
        self.list_comma(self.pop_number(moment.pop), self.player(&moment.seats, moment.colour))
    }

    /// `Puzzle 2 of 5`.
    pub fn puzzle_title(&self, source: Source, score: &Score) -> String {
        match source {
            Source::Daily(place) => self.puzzles_number(place + 1, score.answers.len()),
            Source::Mistake => self.puzzles_from_your_game(),
            Source::Extra(number) => self.puzzles_extra(number.saturating_add(1)),
        }
    }

    /// What a quiz says, as a heading and the words under it: its question, or else its reply.
    pub fn quiz_words(&self, task: &Task, reply: Option<Reply>) -> (String, String) {
        let Task { choices, seats, played } = task;
        let mover = self.player(seats, choices.position().turn());
        let popped = self.popped(choices.die().pips(), mover);
        let question = match played {
            Some(played) => self.learn_find_better(self.move_name(played)),
            None => self.quiz_find_best(),
        };
        match reply {
            None => (popped, question),
            Some(Reply::Refused(step)) => {
                (popped, self.why_peg_stays(choices, step).unwrap_or(question))
            }
            Some(Reply::Confirm(choice)) => (popped, self.tap_to_confirm(self.move_label(&choice))),
            Some(Reply::Verdict(Verdict { is_right, given, best, reason })) => {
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

    /// A day's result to pass on. It names no move.
    pub fn shared_score(&self, score: &Score) -> String {
        let mark = |answer: &Option<bool>| {
            answer.map_or('⬜', |is_right| if is_right { '✅' } else { '❌' })
        };
        let marks: String = score.answers.iter().map(mark).collect();
        let right = self.quiz_score(score.right(), score.answers.len());
        let mut lines = vec![format!("Pyk! {}", score.date), format!("{marks} {right}")];
        if score.is_today && score.streak > 1 {
            lines.push(format!("🔥 {}", self.puzzles_streak(score.streak)));
        }
        lines.join("\n")
    }

    /// `Between Normal and Hard`.
    pub fn rank(&self, rank: Rank) -> String {
        match rank {
            Rank::Below => self.ladder_below(self.level_name(Level::Gentle)),
            Rank::At(level) => self.ladder_at(self.level_name(level)),
            Rank::Between(weaker, stronger) => {
                self.ladder_between(self.level_name(stronger), self.level_name(weaker))
            }
        }
    }
}
