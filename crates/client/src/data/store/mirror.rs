//! What goes to the mirror, and what comes back from it.
//!
//! The storage keeps one counter: the revision of its last change. A killed browser leaves it as it
//! was some changes ago, counter and all, so the mirror's entries with higher revisions are the lost
//! ones. Any other difference was made by a tab that does not mirror, and is the newest.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use super::{Store, is_cache};

const REVISION_KEY: &str = "revision";
/// No browser is this many changes late in writing to its disk.
const REMEMBERED_REVISIONS: u64 = 20_000;
/// How many values that the mirror may lack are sent at a time.
const COPIED_AT_ONCE: usize = 100;

/// What the mirror holds under one key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MirrorEntry {
    pub key: String,
    revision: u64,
    /// A removal has none.
    value: Option<String>,
    /// The storage had no room for it.
    is_refused: bool,
    /// The fingerprint of what each recent revision replaced. It tells a value that is merely stale
    /// from one that was changed after the loss.
    replaced: Vec<(u64, u32)>,
}

impl MirrorEntry {
    /// What the mirror is to hold when this entry is written where it held `earlier`.
    #[must_use]
    pub fn over(self, earlier: Self) -> Self {
        let (mut newer, older) =
            if self.revision >= earlier.revision { (self, earlier) } else { (earlier, self) };
        newer.replaced.extend(older.replaced);
        newer.replaced.retain(|&(revision, _)| revision + REMEMBERED_REVISIONS > newer.revision);
        newer
    }

    fn is_newer_than(&self, stored: Option<&str>, stored_revision: u64) -> bool {
        let is_lost = |revision| {
            revision > stored_revision || (self.is_refused && revision == self.revision)
        };
        let was_cleared = stored_revision == 0 && stored.is_none();
        let print = fingerprint(stored);
        was_cleared || self.replaced.iter().any(|&(at, before)| is_lost(at) && before == print)
    }
}

fn fingerprint(value: Option<&str>) -> u32 {
    value.map_or(u32::MAX, |value| crc32fast::hash(value.as_bytes()))
}

#[derive(Default)]
pub(super) struct Mirror {
    state: State,
    /// The highest revision that this tab knows of.
    revision: u64,
    outbox: BTreeMap<String, MirrorEntry>,
    /// Keys whose stored values the mirror may lack.
    uncopied: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Unreconciled,
    /// A full storage may have no room even for the counter.
    Reconciled {
        has_counter: bool,
    },
    Absent,
}

impl Mirror {
    fn post(&mut self, entry: MirrorEntry) {
        let entry = self.outbox.remove(&entry.key).into_iter().fold(entry, MirrorEntry::over);
        self.outbox.insert(entry.key.clone(), entry);
    }
}

impl Store {
    /// Whether it takes writes. Call [`Store::notice_clearing`] first.
    pub fn is_open(&self) -> bool {
        self.mirror.borrow().state != State::Unreconciled
    }

    /// Closes the store until it is reconciled again, if someone has cleared the storage.
    pub fn notice_clearing(&self) {
        let mut mirror = self.mirror.borrow_mut();
        if mirror.state == (State::Reconciled { has_counter: true }) && self.revision() == 0 {
            mirror.state = State::Unreconciled;
            mirror.uncopied.clear();
        }
    }

    /// For a browser whose mirror cannot be had. What changes meanwhile counts as newest later.
    pub fn go_without_mirror(&self) {
        *self.mirror.borrow_mut() = Mirror { state: State::Absent, ..Mirror::default() };
    }

    /// The entries to write next, in one transaction and each [over](MirrorEntry::over) the last.
    pub fn take_outbox(&self) -> Vec<MirrorEntry> {
        self.notice_clearing();
        let mut mirror = self.mirror.borrow_mut();
        let rest = mirror.uncopied.len().saturating_sub(COPIED_AT_ONCE);
        for key in mirror.uncopied.split_off(rest) {
            if !self.unsaved.borrow().contains_key(&key) {
                let (revision, value) = (self.revision(), self.storage.get(&key));
                let replaced = Vec::new();
                mirror.post(MirrorEntry { key, revision, value, is_refused: false, replaced });
            }
        }
        std::mem::take(&mut mirror.outbox).into_values().collect()
    }

    pub(super) fn note_change(
        &self,
        key: &str,
        before: Option<&str>,
        value: Option<&str>,
        is_refused: bool,
    ) {
        let mut mirror = self.mirror.borrow_mut();
        if mirror.state == State::Absent || !is_mirrored(key) {
            return;
        }
        let revision = mirror.revision.max(self.revision()) + 1;
        let (key, value) = (key.to_owned(), value.map(str::to_owned));
        let replaced = vec![(revision, fingerprint(before))];
        mirror.post(MirrorEntry { key, revision, value, is_refused, replaced });
        mirror.revision = revision;
        if mirror.state != State::Unreconciled {
            mirror.state = State::Reconciled { has_counter: self.set_revision(revision) };
        }
    }

    /// The tab that changed `key` may be one that does not mirror.
    pub(super) fn mirror_as_it_stands(&self, key: &str) {
        let mut mirror = self.mirror.borrow_mut();
        if matches!(mirror.state, State::Reconciled { .. }) && is_mirrored(key) {
            mirror.uncopied.push(key.to_owned());
        }
    }

    /// 0 in a storage that was cleared, or never reconciled.
    fn revision(&self) -> u64 {
        self.storage.get(REVISION_KEY).and_then(|text| text.parse().ok()).unwrap_or(0)
    }

    /// Always as long, so that counting on needs no more room.
    fn set_revision(&self, revision: u64) -> bool {
        self.put(REVISION_KEY, &format!("{revision:012}")).is_ok()
    }
}

fn is_mirrored(key: &str) -> bool {
    !is_cache(key) && key != REVISION_KEY
}

/// Compares the whole mirror with the storage: [`compare`](Self::compare) each slice, then
/// [`restore`](Self::restore), write the outbox, and [`finish`](Self::finish).
#[derive(Default)]
pub struct Reconciliation {
    mirrored: HashSet<String>,
    differing: Vec<MirrorEntry>,
    /// Their history is too old to matter, and copying them anew drops it.
    outdated: Vec<String>,
    revision: u64,
}

impl Reconciliation {
    pub fn compare(&mut self, store: &Store, slice: Vec<MirrorEntry>) {
        let stored_revision = store.revision();
        for entry in slice {
            self.revision = self.revision.max(entry.revision);
            self.mirrored.insert(entry.key.clone());
            if store.storage.get(&entry.key) != entry.value {
                self.differing.push(entry);
            } else if !entry.replaced.is_empty()
                && entry.revision + REMEMBERED_REVISIONS < stored_revision
            {
                self.outdated.push(entry.key);
            }
        }
    }

    /// Brings back what the mirror has newer, and tells whether there was any.
    pub fn restore(&mut self, store: &Store) -> bool {
        // Read afresh: another tab may have reconciled, and played on, while the slices came.
        let stored_revision = store.revision();
        // This keeps the counter's room.
        store.set_revision(stored_revision);
        store.mirror.borrow_mut().revision = self.revision.max(stored_revision).max(1);
        let is_newer = |entry: &mut MirrorEntry| {
            entry.is_newer_than(store.storage.get(&entry.key).as_deref(), stored_revision)
        };
        let (mut has_restored, mut fault) = (false, None);
        for MirrorEntry { key, value, .. } in self.differing.extract_if(.., is_newer) {
            has_restored = true;
            let Some(value) = value else {
                store.storage.remove(&key);
                continue;
            };
            // After one refusal the storage is not asked again: each attempt searches it.
            fault = fault.or_else(|| store.put(&key, &value).err());
            if let Some(fault) = fault {
                store.hold(&key, &value, fault);
            }
        }
        has_restored
    }

    /// Opens the store. Only now may the counter pass over what found no room.
    pub fn finish(self, store: &Store) {
        let mut mirror = store.mirror.borrow_mut();
        let has_counter = store.set_revision(mirror.revision.max(store.revision()));
        mirror.state = State::Reconciled { has_counter };
        let is_new = |key: &String| is_mirrored(key) && !self.mirrored.contains(key);
        let new = store.storage.keys().into_iter().filter(is_new);
        let changed = self.differing.into_iter().map(|entry| entry.key);
        mirror.uncopied = self.outdated.into_iter().chain(new).chain(changed).collect();
    }
}
