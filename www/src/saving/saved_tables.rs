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
use version_space::document::{Document, OpenError};

use crate::session::OpenDocument;

pub(super) const TABLE: &str = "version-space:table:";
const NOTE: &str = "version-space:note:";
/// No browser's store takes this many bytes, and writing a large table out to try takes seconds.
const TOO_LARGE: usize = 11 << 20;

/// The store refused to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("This browser's storage is full or blocked.")]
pub struct StorageFull;

/// A store such as the browser's `localStorage`.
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
    /// How many tables of that title came before it.
    #[serde(default)]
    pub namesakes: usize,
    /// How many rows it has.
    pub rows: usize,
    /// When it was last saved, in milliseconds since 1970.
    pub time: u64,
    /// Whether it has been deleted, and can be put back.
    #[serde(skip)]
    pub deleted: bool,
    digest: u64,
}

/// The user's tables.
pub struct SavedTables<S> {
    pub(super) storage: S,
    /// Each table that this tab has had open, by its id.
    seen: FxHashMap<u64, Seen>,
    /// The tables that this tab has deleted, each with its JSON, so that they can be put back.
    deleted: Vec<(Entry, String)>,
}

/// A table as this tab last read or wrote it.
struct Seen {
    key: String,
    digest: u64,
    document: Rc<Document>,
}

impl<S: Storage> SavedTables<S> {
    /// The tables in a store.
    pub fn new(storage: S) -> Self {
        SavedTables { storage, seen: FxHashMap::default(), deleted: Vec::new() }
    }

    fn entry(&self, key: &str) -> Option<Entry> {
        let entry: Entry =
            serde_json::from_str(&self.storage.get(&format!("{NOTE}{key}"))?).ok()?;
        Some(Entry { key: key.into(), ..entry })
    }

    /// The saved tables and those that can be put back, the latest first.
    pub fn list(&self) -> Vec<Entry> {
        let keys = self.storage.keys();
        let saved = keys.iter().filter_map(|key| self.entry(key.strip_prefix(NOTE)?));
        let deleted =
            self.deleted.iter().map(|(entry, _)| Entry { deleted: true, ..entry.clone() });
        let mut entries: Vec<Entry> = saved.chain(deleted).collect();
        entries.sort_by_key(|entry| Reverse(entry.time));
        entries
    }

    /// Opens a saved table under a new `id`; none if there is no such table.
    pub fn open(&mut self, key: &str, id: u64) -> Option<Result<OpenDocument, OpenError>> {
        let json = self.storage.get(&format!("{TABLE}{key}"))?;
        Some(Document::from_json(&json).map(|document| {
            let document = Rc::new(document);
            if let Some(Entry { key, digest, .. }) = self.entry(key) {
                self.seen.insert(id, Seen { key, digest, document: document.clone() });
            }
            OpenDocument { document, id, own: true }
        }))
    }

    /// The key under which a table was last read or written.
    pub fn key_of(&self, opened: &OpenDocument) -> Option<&str> {
        self.seen.get(&opened.id).map(|seen| seen.key.as_str())
    }

    /// Saves a table. `fresh` is a key that no table has, in case one is needed.
    pub fn save(
        &mut self,
        opened: &OpenDocument,
        time: u64,
        fresh: &str,
    ) -> Result<(), StorageFull> {
        // Undo has brought back to the screen what was deleted.
        if let Some(key) = self.key_of(opened).map(String::from) {
            self.put_back(&key)?;
        }
        let document = &opened.document;
        let seen = self.seen.get(&opened.id);
        let unedited = seen.filter(|seen| differ_only_in_view(&seen.document, document));
        let current = seen
            .filter(|seen| self.entry(&seen.key).is_some_and(|entry| entry.digest == seen.digest));
        let key = match (current, unedited) {
            (Some(seen), _) => seen.key.clone(),
            // Only looking at what another tab has since edited or deleted saves nothing.
            (None, Some(_)) => return Ok(()),
            (None, None) => fresh.into(),
        };
        let json = saved_form(document)?;
        let digest = unedited.map_or_else(|| FxBuildHasher.hash_one(&json), |seen| seen.digest);
        let (title, rows) = (document.title.clone(), document.rows());
        let namesakes = self.namesakes(&key, &title);
        let entry =
            Entry { key: key.clone(), title, namesakes, rows, time, digest, deleted: false };
        match self.write(&entry, &json) {
            // The table is there, and only its view is not.
            Err(StorageFull) if unedited.is_some() => return Ok(()),
            written => written?,
        }
        self.seen.insert(opened.id, Seen { key, digest, document: document.clone() });
        Ok(())
    }

    /// The number that tells a table from others of its title. It is kept until the title changes.
    fn namesakes(&self, key: &str, title: &str) -> usize {
        if let Some(own) = self.entry(key).filter(|own| own.title == title) {
            return own.namesakes;
        }
        let others = self.list().into_iter().filter(|other| other.title == title);
        others.map(|other| other.namesakes + 1).max().unwrap_or(0)
    }

    /// Writes both of a table's entries, or leaves both as they were.
    fn write(&self, entry: &Entry, json: &str) -> Result<(), StorageFull> {
        let (note, table) = (format!("{NOTE}{}", entry.key), format!("{TABLE}{}", entry.key));
        let old_note = self.storage.get(&note);
        self.storage.set(&note, &serde_json::to_string(entry).unwrap_or_default())?;
        self.storage.set(&table, json).inspect_err(|_| match &old_note {
            Some(old_note) => _ = self.storage.set(&note, old_note),
            None => self.storage.remove(&note),
        })
    }

    /// Takes a table out of the store. It can be put back for as long as this tab is open.
    pub fn delete(&mut self, key: &str) {
        self.deleted.extend(self.entry(key).zip(self.storage.get(&format!("{TABLE}{key}"))));
        for prefix in &[NOTE, TABLE] {
            self.storage.remove(&format!("{prefix}{key}"));
        }
    }

    /// Undoes the deletion of a table.
    pub fn put_back(&mut self, key: &str) -> Result<(), StorageFull> {
        if let Some(place) = self.deleted.iter().position(|(entry, _)| entry.key == key) {
            let (entry, json) = &self.deleted[place];
            self.write(entry, json)?;
            self.deleted.remove(place);
        }
        Ok(())
    }
}

/// A document as a store keeps it, if any could.
pub(super) fn saved_form(document: &Document) -> Result<String, StorageFull> {
    (document.least_saved_bytes() < TOO_LARGE).then(|| document.to_json()).ok_or(StorageFull)
}

pub(super) fn differ_only_in_view(one: &Document, other: &Document) -> bool {
    let mut one = one.clone();
    one.view = other.view.clone();
    one == *other
}
