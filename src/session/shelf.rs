//! Keeps the user's tables in a key-value store that other tabs write to as well.
//!
//! Each table has two entries: its document, and a short note for the list. The note has a digest,
//! which is renewed at each edit of the table, but not of its view. If that is not the one this tab
//! last saw, another tab has edited the table, and this tab's edits go to a new entry.

use std::cmp::Reverse;
use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort_by_key;

use super::Work;
use crate::document::{Document, OpenError};

const TABLE: &str = "version-space:table:";
const NOTE: &str = "version-space:note:";
/// Where the example or link on screen is kept, unlisted, for a reload to find.
const VISITING: &str = "visiting";

/// The store refused to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "This browser's storage is full or blocked, so your work is not being saved. Download it to keep it."
)]
pub struct StorageFull;

/// A store such as the browser's `localStorage`.
#[allow(missing_docs, reason = "the names say it")]
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), StorageFull>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// A saved table, as the list shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Its name in the store.
    #[serde(skip)]
    pub key: String,
    /// Its title.
    pub title: String,
    /// How many rows it has.
    pub rows: usize,
    /// When it was last saved, in milliseconds since 1970.
    pub time: u64,
    digest: u64,
}

/// The user's tables.
pub struct Shelf<S> {
    storage: S,
    /// Each table that this tab has had open, by its id.
    seen: FxHashMap<u64, Seen>,
}

/// A table as this tab last read or wrote it.
struct Seen {
    key: String,
    digest: u64,
    document: Rc<Document>,
}

impl<S: Storage> Shelf<S> {
    /// The shelf in a store.
    pub fn new(storage: S) -> Self {
        Shelf { storage, seen: FxHashMap::default() }
    }

    fn entry(&self, key: &str) -> Option<Entry> {
        let entry: Entry =
            serde_json::from_str(&self.storage.get(&format!("{NOTE}{key}"))?).ok()?;
        Some(Entry { key: key.into(), ..entry })
    }

    /// The saved tables, the latest first.
    pub fn list(&self) -> Vec<Entry> {
        let mut entries: Vec<Entry> = self
            .storage
            .keys()
            .iter()
            .filter_map(|key| self.entry(key.strip_prefix(NOTE)?))
            .collect();
        sort_by_key(&mut entries, |entry| Reverse(entry.time));
        entries
    }

    /// Opens a saved table under a new `id`; none if there is no such table.
    pub fn open(&mut self, key: &str, id: u64) -> Option<Result<Work, OpenError>> {
        let json = self.storage.get(&format!("{TABLE}{key}"))?;
        Some(Document::from_json(&json).map(|document| {
            let document = Rc::new(document);
            if let Some(Entry { key, digest, .. }) = self.entry(key) {
                self.seen.insert(id, Seen { key, digest, document: document.clone() });
            }
            Work { document, id, own: key != VISITING }
        }))
    }

    /// The key under which a table was last read or written.
    pub fn key_of(&self, work: &Work) -> Option<&str> {
        self.seen.get(&work.id).map(|seen| seen.key.as_str())
    }

    /// Saves a table and gives its key. `fresh` is a key that no table has, in case one is needed.
    pub fn save(&mut self, work: &Work, time: u64, fresh: &str) -> Result<String, StorageFull> {
        let (document, json) = (&work.document, work.document.to_json());
        if !work.own {
            self.storage.set(&format!("{TABLE}{VISITING}"), &json)?;
            return Ok(VISITING.into());
        }
        let seen = self.seen.get(&work.id);
        let unedited = seen.filter(|seen| differ_only_in_view(&seen.document, document));
        let current = seen
            .filter(|seen| self.entry(&seen.key).is_some_and(|entry| entry.digest == seen.digest));
        let key = match (current, unedited) {
            (Some(seen), _) => seen.key.clone(),
            // Only looking at what another tab has since edited saves nothing.
            (None, Some(seen)) => return Ok(seen.key.clone()),
            (None, None) => fresh.into(),
        };
        let digest = unedited.map_or_else(|| FxBuildHasher.hash_one(&json), |seen| seen.digest);
        let entry = Entry {
            key: key.clone(),
            title: document.title.clone(),
            rows: document.rows(),
            time,
            digest,
        };
        self.storage.set(&format!("{TABLE}{key}"), &json)?;
        self.storage
            .set(&format!("{NOTE}{key}"), &serde_json::to_string(&entry).unwrap_or_default())?;
        self.seen.insert(work.id, Seen { key: key.clone(), digest, document: document.clone() });
        Ok(key)
    }

    /// Deletes a saved table.
    pub fn delete(&mut self, key: &str) {
        self.seen.retain(|_, seen| seen.key != key);
        for prefix in &[NOTE, TABLE] {
            self.storage.remove(&format!("{prefix}{key}"));
        }
    }
}

fn differ_only_in_view(one: &Document, other: &Document) -> bool {
    let mut one = one.clone();
    one.view = other.view.clone();
    one == *other
}
