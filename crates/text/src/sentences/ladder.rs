//! How well a person chooses, and how far they have come.

use std::cmp::Ordering;

use pyk_bot::Level;
use pyk_client::data::ladder::Rung;
use pyk_client::data::rating::{Helped, WhyUnrated};
use pyk_client::features::debrief::{self, Remark};
use pyk_game::coach::{Rank, Verdict};

use super::games::BETWEEN_FACTS;
use crate::{Text, isolated};

impl Text {
    /// `Good choices`.
    pub fn verdict(&self, verdict: Verdict) -> String {
        match verdict {
            Verdict::Shaky => self.verdict_shaky(),
            Verdict::Mixed => self.verdict_mixed(),
            Verdict::Good => self.verdict_good(),
            Verdict::Excellent => self.verdict_excellent(),
        }
    }

    /// The `words` that tell an accuracy, after the verdict that it stands for.
    pub fn graded(&self, percent: u8, words: String) -> String {
        [self.verdict(Verdict::of(percent)), words].join(BETWEEN_FACTS)
    }

    /// `Moves with a hint: 3`.
    pub fn helped(&self, helped: Helped) -> String {
        match helped {
            Helped::ByHints(moves) => self.helped_by_hints(moves),
            Helped::ByUndo(moves) => self.helped_by_undo(moves),
            Helped::ByBoth(moves) => self.helped_by_both(moves),
            Helped::Untold => self.helped_untold(),
        }
    }

    /// Why a game does not count, without a full stop.
    pub fn why_unrated(&self, why: WhyUnrated) -> String {
        match why {
            WhyUnrated::FewChoices => self.too_few_choices(),
            WhyUnrated::Helped(helped) => self.helped(helped),
        }
    }

    /// The coach's line on the podium, once there is one.
    pub fn debrief(&self, debrief: &debrief::View) -> Option<String> {
        let line = match debrief.remark? {
            Remark::NewLevel(level) => self.debrief_new_level(self.level_name(level)),
            Remark::Unrated(why) => self.debrief_unrated(self.why_unrated(why)),
            Remark::Chose(verdict, beside_recent) => {
                let verdict = self.verdict(verdict);
                match beside_recent {
                    None => verdict,
                    Some(Ordering::Less) => self.debrief_worse(verdict),
                    Some(Ordering::Equal) => self.debrief_as_usual(verdict),
                    Some(Ordering::Greater) => self.debrief_better(verdict),
                }
            }
        };
        let name = debrief.player.as_ref().filter(|_| debrief.is_in_company);
        let name = name.map(|player| isolated(&player.name.shown()));
        Some(name.into_iter().chain([line]).collect::<Vec<_>>().join(BETWEEN_FACTS))
    }

    /// `More puzzles`, with the mistakes that wait among them.
    pub fn more_puzzles(&self, mistakes: usize) -> String {
        match mistakes {
            0 => self.puzzles_more(),
            _ => [self.puzzles_more(), self.today_mistakes(mistakes)].join(BETWEEN_FACTS),
        }
    }

    /// `Bobo 1 : 0`, with the score once a series is under way.
    pub fn rung(&self, rung: Rung) -> String {
        let name = self.bot_name(rung.level);
        let Some(score) = rung.score else { return name };
        format!("{name} {}", self.ladder_score(score.losses, score.wins))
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
