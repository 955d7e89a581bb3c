//! People and their rules in the file of Export all.

use pyk_game::{MAX_NAME_CHARS, PersonId};
use pyk_rules::Rule;
use serde::Serialize;
use serde_json::value::RawValue;

use super::changes::label;
use super::own_rules::is_a_kinds;
use super::{MOST_PEOPLE, MOST_RULE_SETS, Member, OwnRules, People};
use crate::data::extras::take_parts;

/// As many as a device keeps, with those who were removed or merged.
const MOST_ENTRIES: usize = 2 * MOST_PEOPLE;
/// Everyone's names together, the former ones included.
const MOST_NAMES: usize = 2_000;

#[derive(Serialize)]
pub struct PeopleFile<'a> {
    /// Whose the records without names are.
    owner: PersonId,
    people: &'a [Member],
    rules: &'a [OwnRules],
}

impl People {
    /// Nothing, if the games themselves say it all.
    pub(in crate::data) fn export(&self) -> Option<PeopleFile<'_>> {
        let is_news = |member: &Member| member.changed > 0 || member.is_ready_made();
        let has_news = !self.rule_sets.is_empty() || self.members.iter().any(is_news);
        has_news.then_some(PeopleFile {
            owner: self.owner_id,
            people: &self.members,
            rules: &self.rule_sets,
        })
    }

    /// Takes in what [`Self::export`] gave on any device. Tells how many entries it left out, and
    /// who owns that device. On one that `is_new`, they are taken for this one's owner.
    pub(in crate::data) fn import(
        &mut self,
        file: &RawValue,
        is_new: bool,
    ) -> (usize, Option<PersonId>) {
        self.reload();
        let mut owner = None;
        let left_out = take_parts(file.get(), &mut |name, part| {
            if name == "owner" {
                owner = serde_json::from_str(part.get()).ok();
                return usize::from(owner.is_none());
            }
            let Ok(entries) = serde_json::from_str::<Vec<&RawValue>>(part.get()) else { return 1 };
            let read = &entries[..entries.len().min(MOST_ENTRIES)];
            match name {
                "people" => entries.len() - self.take_in_people(read, owner.filter(|_| is_new)),
                "rules" => entries.len() - self.take_in_rule_sets(read),
                _ => 1,
            }
        });
        (left_out, owner)
    }

    /// An owner whom nobody has changed gives way to the one who moves in, until they are split.
    fn hand_over_to(&mut self, heir: PersonId) {
        let owner = self.owner();
        let is_untouched = owner.id() == self.owner_id && owner.changed == 0;
        if is_untouched && self.get(heir).is_some_and(|it| it.is_present() && it.id() != owner.id())
        {
            self.take_on(self.owner_id);
            self.members[self.places[&self.owner_id]].merged_into = Some(heir);
        }
    }

    /// Those who came ready-made, from place `first` on, get a face and name that nobody here has.
    fn tell_newcomers_apart(&mut self, first: usize) {
        for place in first..self.members.len() {
            let (newcomer, face) = (&self.members[place], self.free_face());
            let is_alike = |one: &Member| one.id() != newcomer.id() && one.key() == newcomer.key();
            if newcomer.is_present() && newcomer.is_ready_made() && self.all().any(is_alike) {
                self.members[place].wear(face);
            }
        }
    }

    /// Tells how many of them are here now.
    fn take_in_people(&mut self, entries: &[&RawValue], heir: Option<PersonId>) -> usize {
        let (before, mut in_file) = (self.members.clone(), Vec::new());
        let mut names = 0;
        for member in
            entries.iter().filter_map(|entry| serde_json::from_str::<Member>(entry.get()).ok())
        {
            names += member.names.len();
            if names > MOST_NAMES {
                break;
            }
            in_file.extend(self.take_in(member));
        }
        // Only news joins two people, so that the same file again leaves those who were split.
        for &place in &in_file {
            if before.get(place) != Some(&self.members[place]) {
                for other in (0..before.len()).filter(|other| !in_file.contains(other)) {
                    self.join_if_one(place, other);
                }
            }
        }
        self.index();
        heir.into_iter().for_each(|heir| self.hand_over_to(heir));
        self.tell_newcomers_apart(before.len());
        if self.members != before {
            self.save();
        }
        in_file.len()
    }

    /// Of two accounts of one person, the one that was changed later holds. Gives their place.
    fn take_in(&mut self, mut theirs: Member) -> Option<usize> {
        theirs.face = theirs.face().name().to_owned();
        let (id, count) = (theirs.id(), self.members.len());
        let room = MOST_NAMES.saturating_sub(self.members.iter().map(|one| one.names.len()).sum());
        let Some(place) = self.members.iter().position(|ours| ours.id() == id) else {
            let has_place = self.has_room() || (!theirs.is_present() && count < MOST_ENTRIES);
            let fits = has_place && theirs.names.len() <= room;
            self.members.extend(fits.then_some(theirs));
            return fits.then_some(count);
        };
        let ours = &mut self.members[place];
        theirs.names.retain(|name| !ours.names.iter().any(|own| own.is_same(name)));
        if theirs.names.len() > room {
            return None;
        }
        ours.names.append(&mut theirs.names);
        if theirs.changed > ours.changed {
            *ours = Member { id: ours.id, names: std::mem::take(&mut ours.names), ..theirs };
        }
        Some(place)
    }

    /// Two are one if they are both here under one name, or had one name from the same time on.
    fn join_if_one(&mut self, newcomer: usize, resident: usize) {
        let (theirs, ours) = (&self.members[newcomer], &self.members[resident]);
        let are_namesakes =
            [theirs, ours].iter().all(|one| one.is_present() && !one.is_ready_made())
                && theirs.key() == ours.key();
        let was_ours = |name| ours.names.iter().any(|own| own.is_same(name));
        if theirs.merged_into.or(ours.merged_into).is_none()
            && (are_namesakes || theirs.names.iter().any(was_ours))
        {
            let is_later = theirs.changed > ours.changed;
            let (double, kept) = if is_later { (resident, theirs) } else { (newcomer, ours) };
            self.members[double].merged_into = Some(kept.id());
        }
    }

    fn take_in_rule_sets(&mut self, entries: &[&RawValue]) -> usize {
        let before = self.rule_sets.len();
        let sets = entries.iter().filter_map(|entry| serde_json::from_str(entry.get()).ok());
        let taken = sets.map(|own| self.take_in_rules(own)).filter(|&is_here| is_here).count();
        if self.rule_sets.len() > before {
            self.save_rule_sets();
        }
        taken
    }

    /// Rules whose name is taken get a number after it. Tells whether they are here under either.
    fn take_in_rules(&mut self, own: OwnRules) -> bool {
        let (sets, rules) = (&mut self.rule_sets, own.rules.without(Rule::Teams));
        let stem: String = own.name().chars().take(MAX_NAME_CHARS - " 99".len()).collect();
        let numbered = (2..=MOST_RULE_SETS).filter_map(|n| label(&format!("{stem} {n}")).ok());
        let mut names = [own.name].into_iter().chain(numbered);
        if let Some(same) = sets.iter().find(|other| other.rules == rules) {
            return names.any(|name| name.key == same.name.key);
        }
        let free = names
            .find(|name| !is_a_kinds(name) && sets.iter().all(|other| other.name.key != name.key));
        let Some(name) = free.filter(|_| sets.len() < MOST_RULE_SETS) else { return false };
        sets.push(OwnRules { name, rules });
        true
    }
}
