//! The rules that a family keeps under a name.

use pyk_game::MAX_NAME_CHARS;
use pyk_rules::{Rule, Rules};
use serde::{Deserialize, Serialize};

use super::People;
use super::changes::{Objection, label};
use super::person::Label;
use crate::data::store::Store;
use crate::world::StoreFault;

/// Each is a tile on the first screen.
pub const MOST_RULE_SETS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnRules {
    name: Label,
    /// Never with two sets, which goes with the seats.
    pub rules: Rules,
}

impl OwnRules {
    pub fn name(&self) -> &str {
        self.name.name.as_str()
    }
}

impl People {
    pub fn rule_sets(&self) -> &[OwnRules] {
        &self.rule_sets.entries
    }

    pub(crate) fn save_rule_sets(&self, store: &Store) -> Result<(), StoreFault> {
        self.rule_sets.save(store)
    }

    pub(crate) fn keep_rules(&mut self, name: &str, rules: Rules) -> Result<(), Objection> {
        let own = OwnRules { name: label(name)?, rules: rules.without(Rule::Teams) };
        let sets = &mut self.rule_sets.entries;
        if let Some(other) = sets.iter().find(|other| other.name.key == own.name.key) {
            return Err(Objection::TakenByRules(other.name.name.clone()));
        }
        sets.retain(|other| other.rules != own.rules);
        if sets.len() >= MOST_RULE_SETS {
            return Err(Objection::TooManyRuleSets);
        }
        sets.push(own);
        Ok(())
    }

    /// One name is one set of rules, and one set of rules has one name. So rules whose name is
    /// taken get a number after it. Tells whether they are here now under either.
    pub(super) fn take_in_rules(&mut self, own: OwnRules) -> bool {
        let stem: String = own.name().chars().take(MAX_NAME_CHARS - " 99".len()).collect();
        let numbered = (2..=MOST_RULE_SETS).filter_map(|n| label(&format!("{stem} {n}")).ok());
        let mut names = [own.name].into_iter().chain(numbered);
        let sets = &mut self.rule_sets.entries;
        if let Some(same) = sets.iter().find(|other| other.rules == own.rules) {
            return names.any(|name| name.key == same.name.key);
        }
        let free = names.find(|name| sets.iter().all(|other| other.name.key != name.key));
        let Some(name) = free.filter(|_| sets.len() < MOST_RULE_SETS) else { return false };
        sets.push(OwnRules { name, rules: own.rules });
        true
    }

    pub(crate) fn forget_rules(&mut self, rules: Rules) {
        self.rule_sets.entries.retain(|own| own.rules != rules);
    }
}
