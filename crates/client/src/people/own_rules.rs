//! The rules that a family keeps under a name.

use pyk_rules::{Rule, Rules};
use serde::{Deserialize, Serialize};

use super::People;
use super::changes::{Objection, label};
use super::person::Label;
use crate::world::{Store, StoreFault};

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

    /// One name is one set of rules, and one set of rules has one name.
    pub(super) fn clashes_with(&self, other: &Self) -> bool {
        self.name.key == other.name.key || self.rules == other.rules
    }
}

impl People {
    pub fn rule_sets(&self) -> &[OwnRules] {
        &self.rule_sets.entries
    }

    pub(crate) fn save_rule_sets(&self, store: &dyn Store) -> Result<(), StoreFault> {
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

    pub(crate) fn forget_rules(&mut self, rules: Rules) {
        self.rule_sets.entries.retain(|own| own.rules != rules);
    }
}
