//! "How to play": four pictures of the real board, with the rules in force.

use pyk_game::Pegs;
use pyk_rules::{Die, Position, Rule, Rules};

use super::geometry::Layout;
use super::picture::Picture;
use crate::text::{Message, say, terms};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub title: &'static str,
    pub text: String,
    /// The house rules that bear on it: name and explanation.
    pub house_rules: Vec<(Message, Message)>,
    pub picture: Picture,
    pub die: Die,
}

struct Topic {
    title: Message,
    text: Message,
    /// A sentence that holds unless one of these rules does.
    unless: Option<(Message, &'static [Rule])>,
    rules: &'static [Rule],
    position: &'static str,
    die: Die,
}

const TOPICS: [Topic; 4] = [
    Topic {
        title: say::HELP_OUT,
        text: say::HELP_OUT_IS,
        unless: None,
        rules: &[Rule::EnterOnOne, Rule::ThreeTries, Rule::HeadStart],
        position: "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 r",
        die: Die::SIX,
    },
    Topic {
        title: say::HELP_RACE,
        text: say::HELP_RACE_IS,
        unless: Some((say::HELP_MAY_PASS, &[Rule::MustMove, Rule::MustCapture])),
        rules: &[Rule::MustMove],
        position: "0,0,0,1/0,0,0,0/0,0,0,0/0,0,0,10 r",
        die: Die::ALL[3],
    },
    Topic {
        title: say::HELP_CAPTURE,
        text: say::HELP_CAPTURE_IS,
        unless: Some((say::HELP_NO_SAFE_HOLE, &[Rule::SafeStart, Rule::MineStart])),
        rules: &[Rule::MustCapture, Rule::SafeStart, Rule::MineStart],
        position: "0,0,0,2/0,0,0,0/0,0,0,0/0,0,0,12 r",
        die: Die::ALL[2],
    },
    Topic {
        title: say::HELP_FINISH,
        text: say::HELP_FINISH_IS,
        unless: Some((say::HELP_EXACT, &[Rule::BounceFinish, Rule::GenerousFinish])),
        rules: &[Rule::NoJumpInFinish, Rule::BounceFinish, Rule::GenerousFinish, Rule::Teams],
        position: "0,0,27,32/0,0,0,0/0,0,0,0/0,0,0,0 r",
        die: Die::ALL[2],
    },
];

pub fn lessons(rules: Rules) -> Vec<Lesson> {
    TOPICS.iter().filter_map(|topic| lesson(topic, rules)).collect()
}

fn lesson(topic: &Topic, rules: Rules) -> Option<Lesson> {
    let position = Position::parse(topic.position, rules).ok()?;
    let pegs = Pegs::of(&position);
    let mut picture = Picture::of(Layout::default(), &pegs);
    picture.preview(&pegs.turn(position.choices(topic.die).get(0)?));

    let in_force = |among: &'static [Rule]| among.iter().copied().filter(|&rule| rules.has(rule));
    let text = match topic.unless {
        Some((sentence, unless)) if in_force(unless).next().is_none() => {
            format!("{} {}", topic.text.text(), sentence.text())
        }
        _ => topic.text.text().to_owned(),
    };
    let house_rules = in_force(topic.rules).map(terms::rule).collect();
    Some(Lesson { title: topic.title.text(), text, house_rules, picture, die: topic.die })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_is_taught_once_and_spoils_no_picture() {
        for &rule in Rule::ALL {
            let lessons = lessons(Rules::LEAFLET.with(rule));
            let taught: Vec<_> =
                lessons.iter().flat_map(|lesson| lesson.house_rules.clone()).collect();
            assert_eq!(taught, [terms::rule(rule)]);
            assert_eq!(lessons.iter().filter(|lesson| lesson.picture.trails.len() == 1).count(), 4);
        }
    }

    #[test]
    fn nothing_is_taught_that_a_house_rule_overturns() {
        let allows_passing = |rules| lessons(rules)[1].text.contains("You may always pass.");
        assert!(allows_passing(Rules::LEAFLET));
        assert!(!allows_passing(Rules::LEAFLET.with(Rule::MustCapture)));
    }
}
