//! A game's story, and its moments.

use pyk_client::data::rating::Helped;
use pyk_client::features::review::{KeyMoment, MomentKind, SideSummary};
use pyk_game::Seats;
use pyk_game::coach::{Grade, Luck, Story, Verdict};
use pyk_rules::Rules;

use super::games::BETWEEN_FACTS;
use crate::Text;

impl Text {
    /// A review's one sentence: a person's story, and for a bot just who won.
    pub fn headline(&self, headline: &SideSummary, seats: &Seats, rules: Rules) -> String {
        match (headline.story, headline.winner) {
            (Some(story), _) => self.story_of_game(story),
            (None, Some(winner)) => self.victory(seats, rules, winner),
            (None, None) if headline.is_cut_short => self.review_cut_short(),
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
            Story::LedAtTheEnd => self.review_led_at_the_end(),
            Story::LevelAtTheEnd => self.review_level_at_the_end(),
            Story::BehindAtTheEnd => self.review_behind_at_the_end(),
        }
    }

    /// `Ola · Good choices · Moves with a hint: 3`.
    pub fn whose_review(
        &self,
        name: String,
        verdict: Option<Verdict>,
        helped: Option<Helped>,
    ) -> String {
        let (verdict, helped) =
            (verdict.map(|it| self.verdict(it)), helped.map(|it| self.helped(it)));
        [name].into_iter().chain(verdict).chain(helped).collect::<Vec<_>>().join(BETWEEN_FACTS)
    }

    /// What a side can count of its luck: sixes and captures.
    pub fn luck_counted(&self, luck: &Luck) -> String {
        self.review_dice_counted(luck.captured, luck.captures, luck.sixes, luck.usual_sixes())
    }

    /// `Blunder, −7.5 points`.
    pub fn moment_with_cost(&self, moment: &KeyMoment) -> String {
        let title = self.moment_title(moment);
        let MomentKind::Mistake(mistake) = moment.kind else { return title };
        self.cost(title, self.signed_points(-mistake.loss))
    }

    /// `Blunder`.
    pub fn moment_title(&self, moment: &KeyMoment) -> String {
        let KeyMoment { colour, seats, .. } = moment;
        match &moment.kind {
            MomentKind::BestMove(_) => self.review_best_move(),
            MomentKind::Mistake(mistake) => match mistake.grade {
                Grade::Slip => self.slip(),
                Grade::Blunder => self.blunder(),
            },
            MomentKind::TurningPoint(_) => self.review_turning_point(),
            MomentKind::SatDown(seat) => {
                let player = seat.name().map_or_else(|| self.seat_kind(seat), crate::quoted);
                self.review_sat_down(self.colour(*colour), player)
            }
            MomentKind::Placed(place) => self.review_placed(*place, self.player(seats, *colour)),
        }
    }

    /// Why a move was best, the better move and why, or the swing of a turning point.
    pub fn moment_detail(&self, moment: &KeyMoment) -> Option<String> {
        match &moment.kind {
            MomentKind::BestMove(best) => {
                Some(self.best_move(&moment.seats, &best.played, best.reason))
            }
            MomentKind::Mistake(m) => Some(self.better_move(&moment.seats, &m.better, m.reason)),
            MomentKind::TurningPoint(point) => {
                let player = self.player(&moment.seats, point.colour);
                Some(self.swing(self.percent(point.after), self.percent(point.before), player))
            }
            MomentKind::SatDown(_) | MomentKind::Placed(_) => None,
        }
    }

    /// `Pop 12, Ola`.
    pub fn moment_place(&self, moment: &KeyMoment) -> String {
        format!("{}, {}", self.pop_number(moment.pop), self.player(&moment.seats, moment.colour))
    }
}
