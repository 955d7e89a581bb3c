//! How to play: four pictures of the real board, with what holds in the game at hand.

use pyk_game::{DiceSource, Game, Pegs, Setup};
use pyk_rules::{Die, Position, Rule, Rules};

use crate::components::board::{Layout, Picture};

/// All of a game that bears on its lessons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Syllabus {
    rules: Rules,
    has_own_die: bool,
    has_opening: bool,
    colours: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub topic: Topic,
    pub facts: Vec<Fact>,
    pub picture: Picture,
    pub die: Die,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    ComingOut,
    Racing,
    Capturing,
    Finishing,
}

/// One thing to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    EveryonePopsToBegin,
    EachSidePopsToBegin,
    PressTheDome,
    RollYourOwnDie,
    SixComesOut,
    MoveClockwise,
    PartnerBlocks,
    HowToPick,
    MayAlwaysPass,
    MayPassUnlessForced,
    LandingCaptures,
    NoHoleIsSafe,
    CaptureComesLast,
    LapLeadsHome,
    ExactCount,
    MayJumpInFinish,
    MayMoveInFinish,
    FirstHomeWins,
    OthersPlayOn,
    HouseRule(Rule),
}

impl Topic {
    const ALL: [Self; 4] = [Self::ComingOut, Self::Racing, Self::Capturing, Self::Finishing];

    /// A position and a pop whose first move shows the topic, under any rules.
    const fn scene(self) -> (&'static str, Die) {
        match self {
            Self::ComingOut => ("0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 r", Die::SIX),
            Self::Racing => ("0,0,0,1/0,0,0,0/0,0,0,0/0,0,0,10 r", Die::ALL[3]),
            Self::Capturing => ("0,0,0,2/0,0,0,0/0,0,0,0/0,0,0,12 r", Die::ALL[2]),
            Self::Finishing => ("0,0,27,32/0,0,0,0/0,0,0,0/0,0,0,0 r", Die::ALL[2]),
        }
    }
}

impl Syllabus {
    /// For a game that is yet to begin.
    pub fn of_setup(setup: &Setup) -> Self {
        Self {
            rules: setup.rules,
            has_own_die: setup.dice == DiceSource::Real,
            has_opening: true,
            colours: setup.seats.colours().len(),
        }
    }

    /// For a position that belongs to no game.
    pub const fn of_rules(rules: Rules) -> Self {
        Self { rules, has_own_die: false, has_opening: false, colours: 2 }
    }

    pub fn of_game(game: &Game) -> Self {
        Self { has_opening: game.opening().is_some(), ..Self::of_setup(game.setup()) }
    }

    pub fn lessons(self) -> Vec<Lesson> {
        Topic::ALL.into_iter().filter_map(|topic| self.lesson(topic)).collect()
    }

    fn lesson(self, topic: Topic) -> Option<Lesson> {
        let (position, die) = topic.scene();
        let position = Position::parse(position, self.rules).ok()?;
        let pegs = Pegs::of(&position);
        let mut picture = Picture::of(Layout::default(), &pegs);
        picture.preview(&pegs.turn(position.choices(die).get(0)?));
        let facts = self.facts(topic).into_iter().filter_map(|(fact, holds)| holds.then_some(fact));
        Some(Lesson { topic, facts: facts.collect(), picture, die })
    }

    /// Everything that might be said of `topic`, and whether it holds here.
    fn facts(self, topic: Topic) -> Vec<(Fact, bool)> {
        let has = |rule| self.rules.has(rule);
        let house = |rule| (Fact::HouseRule(rule), has(rule));
        let teams = has(Rule::Teams);
        let start_forces = has(Rule::MustEnter) || has(Rule::ClearStart);
        let some_moves_are_forced = start_forces || has(Rule::MustCapture);
        match topic {
            Topic::ComingOut => vec![
                (Fact::EveryonePopsToBegin, self.has_opening && !teams),
                (Fact::EachSidePopsToBegin, self.has_opening && teams),
                (Fact::PressTheDome, !self.has_own_die),
                (Fact::RollYourOwnDie, self.has_own_die),
                (Fact::SixComesOut, true),
                house(Rule::HeadStart),
                house(Rule::TwoPegs),
                house(Rule::EnterOnOne),
                house(Rule::ThreeTries),
                house(Rule::MustEnter),
                house(Rule::ClearStart),
                house(Rule::ThreeSixes),
            ],
            Topic::Racing => vec![
                (Fact::MoveClockwise, true),
                (Fact::PartnerBlocks, teams),
                (Fact::HowToPick, true),
                (Fact::MayAlwaysPass, !has(Rule::MustMove) && !some_moves_are_forced),
                (Fact::MayPassUnlessForced, !has(Rule::MustMove) && some_moves_are_forced),
                house(Rule::MustMove),
            ],
            Topic::Capturing => vec![
                (Fact::LandingCaptures, true),
                (Fact::NoHoleIsSafe, !has(Rule::SafeStart) && !has(Rule::MineStart)),
                house(Rule::SafeStart),
                house(Rule::MineStart),
                house(Rule::CaptureAgain),
                house(Rule::MustCapture),
                (Fact::CaptureComesLast, has(Rule::MustCapture) && start_forces),
            ],
            Topic::Finishing => vec![
                (Fact::LapLeadsHome, true),
                (Fact::ExactCount, !has(Rule::BounceFinish) && !has(Rule::GenerousFinish)),
                house(Rule::BounceFinish),
                house(Rule::GenerousFinish),
                (Fact::MayJumpInFinish, !has(Rule::NoJumpInFinish)),
                (Fact::MayMoveInFinish, has(Rule::NoJumpInFinish)),
                house(Rule::NoJumpInFinish),
                (Fact::FirstHomeWins, !teams),
                (Fact::OthersPlayOn, !teams && self.colours > 2),
                house(Rule::Teams),
            ],
        }
    }
}

#[cfg(test)]
mod tests {
    use pyk_game::{GameId, Timestamp};
    use pyk_rules::Preset;

    use super::*;

    fn under(rules: Rules) -> Syllabus {
        Syllabus { rules, ..Syllabus::of_setup(&Setup::default()) }
    }

    fn facts(syllabus: Syllabus) -> Vec<Fact> {
        syllabus.lessons().into_iter().flat_map(|lesson| lesson.facts).collect()
    }

    #[test]
    fn every_rule_is_taught_once_and_spoils_no_picture() {
        let alone = Rule::ALL.iter().map(|&rule| Rules::CLASSIC.with(rule));
        for rules in alone.chain(Preset::ALL.iter().map(|preset| preset.rules())) {
            let facts = facts(under(rules));
            for &rule in Rule::ALL {
                let times = facts.iter().filter(|&&fact| fact == Fact::HouseRule(rule)).count();
                assert_eq!(times, usize::from(rules.has(rule)), "{rule:?} under {rules}");
            }
            let arrows = under(rules).lessons().into_iter().map(|each| each.picture.trails.len());
            assert_eq!(arrows.collect::<Vec<_>>(), [1; 4], "{rules}");
        }
    }

    #[test]
    fn nothing_is_taught_that_a_house_rule_overturns() {
        for (fact, rule) in [
            (Fact::MayAlwaysPass, Rule::MustMove),
            (Fact::MayAlwaysPass, Rule::MustCapture),
            (Fact::MayAlwaysPass, Rule::MustEnter),
            (Fact::MayAlwaysPass, Rule::ClearStart),
            (Fact::NoHoleIsSafe, Rule::SafeStart),
            (Fact::NoHoleIsSafe, Rule::MineStart),
            (Fact::ExactCount, Rule::BounceFinish),
            (Fact::ExactCount, Rule::GenerousFinish),
            (Fact::MayJumpInFinish, Rule::NoJumpInFinish),
            (Fact::EveryonePopsToBegin, Rule::Teams),
            (Fact::OthersPlayOn, Rule::Teams),
        ] {
            assert!(facts(under(Rules::CLASSIC)).contains(&fact), "{fact:?}");
            assert!(!facts(under(Rules::CLASSIC.with(rule))).contains(&fact), "{fact:?} {rule:?}");
        }
    }

    #[test]
    fn passing_survives_a_rule_that_forces_only_some_moves() {
        let must_capture = Rules::CLASSIC.with(Rule::MustCapture);
        assert!(facts(under(must_capture)).contains(&Fact::MayPassUnlessForced));
        let always = must_capture.with(Rule::MustMove);
        assert!(!facts(under(always)).contains(&Fact::MayPassUnlessForced));
    }

    #[test]
    fn an_own_die_has_no_dome_to_press() {
        let setup = Setup { dice: DiceSource::Real, ..Setup::default() };
        let facts = facts(Syllabus::of_setup(&setup));
        assert!(facts.contains(&Fact::RollYourOwnDie) && !facts.contains(&Fact::PressTheDome));
    }

    #[test]
    fn a_practice_duel_has_no_opening_and_no_places() {
        let practice = "position=0,0,0,5/-/0,0,0,0/-+r".parse().unwrap();
        let game = Game::practice(GameId::new(1), Timestamp::default(), practice);
        let facts = facts(Syllabus::of_game(&game));
        assert!(!facts.contains(&Fact::EveryonePopsToBegin));
        assert!(!facts.contains(&Fact::OthersPlayOn));
    }
}
