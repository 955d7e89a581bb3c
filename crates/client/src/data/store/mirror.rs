//! What goes to the mirror, and what comes back from it.
//!
//! The storage keeps one counter: the revision of its last change. A killed browser leaves it as it
//! was some changes ago, counter and all, so the mirror's entries with higher revisions are the lost
//! ones. Any other difference was made by a tab that does not mirror, and is the newest.
//!
//! Only a reconciliation marks the storage, so one without the mark has been cleared, whatever a tab
//! that had yet to hear of that has written since.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use super::{OWNER_KEY, Store, is_cache};

const REVISION_KEY: &str = "revision";
const MARK_KEY: &str = "mirrored";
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
    /// If the storage had no room for it, the fingerprint of what stayed there.
    refused_over: Option<u32>,
    /// The fingerprint of what each recent revision replaced. It tells a value that is merely stale
    /// from one that was changed after the loss.
    replaced: Vec<(u64, u32)>,
}

impl MirrorEntry {
    /// What the mirror is to hold when this entry is written where it held `earlier`.
    #[must_use]
    pub fn over(self, earlier: Self) -> Self {
        let is_stale_copy = self.replaced.is_empty()
            && earlier.refused_over == Some(fingerprint(self.value.as_deref()));
        let is_newer = self.revision >= earlier.revision && !is_stale_copy;
        let (mut newer, older) = if is_newer { (self, earlier) } else { (earlier, self) };
        // What a refused value was to replace has stayed in the storage until now.
        let stayed = older.refused_over.map(|print| (newer.revision, print));
        newer.replaced.extend(stayed.filter(|stayed| !newer.replaced.contains(stayed)));
        newer.replaced.extend(older.replaced);
        newer.replaced.retain(|&(revision, _)| revision + REMEMBERED_REVISIONS > newer.revision);
        newer
    }

    fn is_newer_than(&self, stored: Option<&str>, stored_revision: u64) -> bool {
        let was_cleared = stored_revision == 0 && (stored.is_none() || self.key == OWNER_KEY);
        let print = fingerprint(stored);
        let is_lost = |&(at, before): &(u64, u32)| at > stored_revision && before == print;
        was_cleared || self.refused_over == Some(print) || self.replaced.iter().any(is_lost)
    }
}

pub(super) fn fingerprint(value: Option<&str>) -> u32 {
    value.map_or(u32::MAX, |value| pyk_game::crc32(value.as_bytes()))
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
    /// A full storage may have no room even for the mark.
    Reconciled {
        is_marked: bool,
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
        if mirror.state == (State::Reconciled { is_marked: true }) && !self.is_marked() {
            mirror.state = State::Unreconciled;
            mirror.uncopied.clear();
        }
    }

    /// Whether `key` is one that the store keeps for itself.
    pub fn is_own_key(key: &str) -> bool {
        [REVISION_KEY, MARK_KEY].contains(&key)
    }

    pub fn has_mirror(&self) -> bool {
        self.mirror.borrow().state != State::Absent
    }

    /// For a browser whose mirror cannot be had. What changes meanwhile counts as newest later.
    pub fn go_without_mirror(&self) {
        *self.mirror.borrow_mut() = Mirror { state: State::Absent, ..Mirror::default() };
    }

    /// Closes the store until it is reconciled with a mirror that had failed.
    pub fn try_the_mirror_again(&self) {
        *self.mirror.borrow_mut() = Mirror::default();
    }

    /// The entries to write next, in one transaction and each [over](MirrorEntry::over) the last.
    pub fn take_outbox(&self) -> Vec<MirrorEntry> {
        self.notice_clearing();
        let mut mirror = self.mirror.borrow_mut();
        let rest = mirror.uncopied.len().saturating_sub(COPIED_AT_ONCE);
        for key in mirror.uncopied.split_off(rest) {
            if !self.unsaved.borrow().contains_key(&key) {
                let revision = mirror.revision.max(self.revision());
                let (value, replaced) = (self.storage.get(&key), Vec::new());
                mirror.post(MirrorEntry { key, revision, value, refused_over: None, replaced });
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
        let refused_over = is_refused.then(|| fingerprint(before));
        mirror.post(MirrorEntry { key, revision, value, refused_over, replaced });
        mirror.revision = revision;
        if mirror.state != State::Unreconciled {
            self.set_revision(revision);
        }
    }

    /// The tab that changed `key` may be one that does not mirror.
    pub(super) fn mirror_as_it_stands(&self, key: &str) {
        let mut mirror = self.mirror.borrow_mut();
        if matches!(mirror.state, State::Reconciled { .. }) && is_mirrored(key) {
            mirror.uncopied.push(key.to_owned());
        }
    }

    fn is_marked(&self) -> bool {
        self.storage.get(MARK_KEY).is_some()
    }

    /// 0 in a storage that was cleared, or never reconciled.
    fn revision(&self) -> u64 {
        let counter = self.storage.get(REVISION_KEY).filter(|_| self.is_marked());
        counter.and_then(|text| text.parse().ok()).unwrap_or(0)
    }

    /// Always as long, so that counting on needs no more room.
    fn set_revision(&self, revision: u64) -> bool {
        self.put(REVISION_KEY, &format!("{revision:012}")).is_ok()
    }
}

fn is_mirrored(key: &str) -> bool {
    !is_cache(key) && !Store::is_own_key(key)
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
    /// Whether the storage has had the mark at any time since the first slice.
    is_marked: bool,
}

impl Reconciliation {
    pub fn compare(&mut self, store: &Store, slice: Vec<MirrorEntry>) {
        let stored_revision = store.revision();
        self.is_marked |= store.is_marked();
        for entry in slice {
            self.revision = self.revision.max(entry.revision);
            self.mirrored.insert(entry.key.clone());
            if entry.refused_over.is_some() || store.storage.get(&entry.key) != entry.value {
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
        // A mark that has gone since the first slice stays away, so that all is compared again.
        self.is_marked = self.is_marked
            || (store.set_revision(stored_revision) && store.put(MARK_KEY, "true").is_ok());
        store.mirror.borrow_mut().revision = self.revision.max(stored_revision).max(1);
        let is_newer = |entry: &mut MirrorEntry| {
            entry.is_newer_than(store.storage.get(&entry.key).as_deref(), stored_revision)
        };
        // Removals first, since they make room.
        let (mut newer, values): (Vec<_>, _) =
            self.differing.extract_if(.., is_newer).partition(|entry| entry.value.is_none());
        newer.extend(values);
        let (has_restored, mut fault) = (!newer.is_empty(), None);
        for MirrorEntry { key, value, refused_over, .. } in newer {
            let before = store.storage.get(&key);
            store.unsaved.borrow_mut().remove(&key);
            let Some(value) = value else {
                store.storage.remove(&key);
                continue;
            };
            // After one refusal the storage is not asked again: each attempt searches it.
            fault = fault.or_else(|| store.put(&key, &value).err());
            if let Some(fault) = fault.filter(|_| before.as_ref() != Some(&value)) {
                // The disk may still have it from before the clearing, and a kill would show that.
                store.note_change(&key, Some(&value), Some(&value), false);
                store.hold(&key, &value, fault);
                // A tab that finds the mark back before it has missed it will not compare.
                if stored_revision == 0 {
                    store.tell_held(&key, Some(&value));
                }
            } else if refused_over.is_some() {
                store.note_change(&key, before.as_deref(), Some(&value), false);
            }
        }
        has_restored
    }

    /// Opens the store. Only now may the counter pass over what found no room.
    pub fn finish(self, store: &Store) {
        let mut mirror = store.mirror.borrow_mut();
        store.set_revision(mirror.revision.max(store.revision()));
        mirror.state = State::Reconciled { is_marked: self.is_marked };
        let is_new = |key: &String| is_mirrored(key) && !self.mirrored.contains(key);
        let new = store.storage.keys().into_iter().filter(is_new);
        let changed = self.differing.into_iter().map(|entry| entry.key);
        mirror.uncopied = self.outdated.into_iter().chain(new).chain(changed).collect();
    }
}
