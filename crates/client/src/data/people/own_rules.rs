//! The rules that a family keeps under a name.

use pyk_rules::{Rule, Rules};
use serde::{Deserialize, Serialize};

use super::changes::{Objection, label};
use super::member::StoredName;
use super::{People, RULES_KEY, list};
use crate::data::Change;

/// Each is offered among the kinds of game.
pub const MOST_RULE_SETS: usize = 12;

/// What the built-in kinds of game are called in all languages, since a family may change its own.
/// A test of the messages keeps this complete.
const KIND_NAMES: &str = "Classic,Trouble,Chińczyk,Finnish student,Quick,German,Ludo,\
    Small children,Klasyczna,Fińska studencka,Szybka,Niemiecka,Małe dzieci,\
    Klassinen,Puolalainen,Opiskelijasäännöt,Pikapeli,Saksalainen,Pienille,\
    Klassiskt,Polskt,Finskt,Snabbt,Tyskt,Små barn,\
    Klassisch,Polnische Art,Finnische Art,Schnell,Deutsche Art,Für Kleine,\
    Класична,Польська,Фінська,Швидка,Німецька,Лудо,Для малечі";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnRules {
    pub(super) name: StoredName,
    /// Never with two sets, which goes with the seats.
    pub rules: Rules,
}

impl OwnRules {
    pub fn name(&self) -> &str {
        self.name.name.as_str()
    }
}

/// Whether one of the game's own kinds goes by this name, in any language.
pub(super) fn is_a_kinds(name: &StoredName) -> bool {
    KIND_NAMES.split(',').any(|kind| label(kind).is_ok_and(|kind| kind.key == name.key))
}

impl People {
    pub fn rule_sets(&self) -> &[OwnRules] {
        &self.rule_sets
    }

    /// One name is one set of rules, and one set of rules has one name.
    pub fn keep_rules(&mut self, name: &str, rules: Rules) -> Result<(), Objection> {
        self.reload();
        let own = OwnRules { name: label(name)?, rules: rules.without(Rule::Teams) };
        if is_a_kinds(&own.name) {
            return Err(Objection::TakenByKind(own.name.name));
        }
        if let Some(other) = self.rule_sets.iter().find(|other| other.name.key == own.name.key) {
            return Err(Objection::TakenByRules(other.name.name.clone()));
        }
        self.rule_sets.retain(|other| other.rules != own.rules);
        if self.rule_sets.len() >= MOST_RULE_SETS {
            return Err(Objection::TooManyRuleSets);
        }
        self.rule_sets.push(own);
        self.save_rule_sets();
        Ok(())
    }

    pub fn forget_rules(&mut self, rules: Rules) {
        self.reload();
        self.rule_sets.retain(|own| own.rules != rules);
        self.save_rule_sets();
    }

    pub(super) fn save_rule_sets(&self) {
        self.store.write(RULES_KEY, &list::updated(&self.store, RULES_KEY, &self.rule_sets));
        self.changes.note(Change::People);
    }
}
