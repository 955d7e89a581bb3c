//! How to play.

use pyk_client::features::help::{Fact, Situation, Topic};

use crate::Text;

impl Text {
    /// The position, then whose turn it is and what the die shows.
    pub fn situation(
        &self,
        Situation { seats, position, awaited, die }: &Situation,
    ) -> Vec<String> {
        let mut lines = self.position_in_words(seats, position);
        lines.extend(awaited.map(|colour| self.turn_of(self.player(seats, colour))));
        lines.extend(die.map(|die| self.die_shows(die.pips())));
        lines
    }

    /// A lesson's heading.
    pub fn lesson_title(&self, topic: Topic) -> String {
        match topic {
            Topic::ComingOut => self.help_out(),
            Topic::Racing => self.help_race(),
            Topic::Capturing => self.help_capture(),
            Topic::Finishing => self.help_finish(),
        }
    }

    /// A line of a lesson.
    pub fn lesson_fact(&self, fact: Fact) -> String {
        match fact {
            Fact::EveryonePopsToBegin => self.help_opening(),
            Fact::EachSidePopsToBegin => self.help_opening_of_sides(),
            Fact::PressTheDome => self.help_dome(),
            Fact::RollYourOwnDie => self.help_own_die(),
            Fact::SixComesOut => self.help_six(),
            Fact::MoveClockwise => self.help_race_is(),
            Fact::PartnerBlocks => self.help_partner_blocks(),
            Fact::HowToPick => self.help_pick(),
            Fact::MayAlwaysPass => self.help_may_pass(),
            Fact::MayPassUnlessForced => self.help_may_still_pass(),
            Fact::LandingCaptures => self.help_capture_is(),
            Fact::NoHoleIsSafe => self.help_no_safe_hole(),
            Fact::CaptureComesLast => self.help_capture_comes_last(),
            Fact::LapLeadsHome => self.help_lap(),
            Fact::ExactCount => self.help_exact(),
            Fact::MayJumpInFinish => self.help_jumping(),
            Fact::MayMoveInFinish => self.help_moving_on(),
            Fact::FirstHomeWins => self.help_win(),
            Fact::OthersPlayOn => self.help_places(),
            Fact::HouseRule(rule) => self.named(self.rule_name(rule), self.rule_meaning(rule)),
        }
    }
}
