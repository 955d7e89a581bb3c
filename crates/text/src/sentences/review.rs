//! A game's story, and its moments.

use pyk_client::features::review::{Headline, Moment, MomentKind};
use pyk_game::Seats;
use pyk_game::coach::{Grade, Story};
use pyk_rules::Rules;

use crate::Text;

impl Text {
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
            Story::LedAtTheEnd => self.review_led_at_the_end(),
            Story::LevelAtTheEnd => self.review_level_at_the_end(),
            Story::BehindAtTheEnd => self.review_behind_at_the_end(),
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
        format!("{}, {}", self.pop_number(moment.pop), self.player(&moment.seats, moment.colour))
    }
}
