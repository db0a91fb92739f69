//! Sees to it that a tab loses no work, and comes back to where it left off.
//!
//! A table that the store refuses stays [unsaved](Saver::unsaved), whatever is on screen, until a
//! later try succeeds or its user gives it up.

use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::FxBuildHasher;
use version_space::Document;
use version_space::document::{OpenError, View};

use super::saved_tables::{SavedTables, Storage, TABLE, differ_only_in_view, saved_form};
use crate::session::{OpenDocument, PracticeProgress, Session};

/// Holds the key of the table on screen.
const CURRENT: &str = "version-space:current";
const PROGRESS: &str = "version-space:progress";
/// The key of an example or a link as it came, which is kept but not listed.
const VISITING: &str = "visiting";

/// One tab's side of saving.
pub struct Saver<S> {
    /// The tables of all tabs.
    pub tables: SavedTables<S>,
    /// The store that this tab has to itself.
    tab: S,
    /// Tells apart the entries of the tab's history, each of which has its own table on screen.
    page: String,
    shown: Option<(OpenDocument, PracticeProgress)>,
    /// Whether what is shown has changed since it was last offered to the store.
    changed: bool,
    unsaved: Vec<OpenDocument>,
    given_up: Vec<OpenDocument>,
    /// The last number that was used as an id or a key.
    counter: u64,
}

impl<S: Storage> Saver<S> {
    /// A saver over the store of all tabs and that of this one. Its ids and keys count up from
    /// `seed`, which is to be random.
    pub fn new(shared: S, tab: S, seed: u64) -> Self {
        Saver {
            tables: SavedTables::new(shared),
            tab,
            page: String::new(),
            shown: None,
            changed: false,
            unsaved: Vec::new(),
            given_up: Vec::new(),
            counter: seed,
        }
    }

    fn fresh(&mut self) -> u64 {
        self.counter = self.counter.wrapping_add(1);
        self.counter
    }

    /// Moves to an entry of the tab's history, and gives what was on screen there.
    pub fn turn_to(
        &mut self,
        page: &str,
        time: u64,
    ) -> Option<Result<(OpenDocument, PracticeProgress), OpenError>> {
        self.save(time);
        (self.page, self.shown) = (page.into(), None);
        let key = self.tab.get(&format!("{CURRENT}{page}"))?;
        let visited = self.tab.get(&format!("{TABLE}{VISITING}{page}"));
        Some(self.open(&key, visited)?.map(|opened| {
            let kept = self.tab.get(&format!("{PROGRESS}{page}")).unwrap_or_default();
            // Another tab may have edited the table since, and the answers are about the old one.
            let kept = serde_json::from_str::<(u64, PracticeProgress)>(&kept).ok();
            let progress = kept.filter(|(table, _)| *table == digest(&opened.document));
            (opened, progress.map(|(_, progress)| progress).unwrap_or_default())
        }))
    }

    /// What was last on screen in any tab.
    pub fn latest(&mut self) -> Option<Result<OpenDocument, OpenError>> {
        let key = self.tables.storage.get(CURRENT)?;
        self.open(&key, None)
    }

    fn open(
        &mut self,
        key: &str,
        visited: Option<String>,
    ) -> Option<Result<OpenDocument, OpenError>> {
        let id = self.fresh();
        if key != VISITING {
            return self.tables.open(key, id);
        }
        let json = visited.or_else(|| self.tables.storage.get(&format!("{TABLE}{VISITING}")))?;
        Some(Document::from_json(&json).map(|document| OpenDocument {
            document: Rc::new(document),
            id,
            own: false,
        }))
    }

    /// Takes note of what is on screen, for [`Self::save`]. A table that leaves it is saved now.
    pub fn track(&mut self, session: &Session, time: u64) {
        if self.shown.as_ref().is_some_and(|(opened, _)| opened.id != session.current.id) {
            self.save(time);
        }
        (self.shown, self.changed) =
            (Some((session.current.clone(), session.progress.clone())), true);
    }

    /// Saves what is on screen, if that has changed.
    pub fn save(&mut self, time: u64) {
        if let Some((opened, _)) = self.shown.clone().filter(|_| self.changed) {
            self.changed = false;
            self.offer(opened, time);
            self.bookmark();
        }
    }

    /// Saves, and tries again what the store has refused.
    pub fn retry(&mut self, time: u64) {
        let refused = self.unsaved.clone();
        self.save(time);
        for opened in refused {
            if self.unsaved.contains(&opened) {
                self.offer(opened, time);
                self.bookmark();
            }
        }
    }

    fn offer(&mut self, opened: OpenDocument, time: u64) {
        self.unsaved.retain(|other| other.id != opened.id);
        let fresh = format!("{:x}", self.fresh());
        let is_refused = opened.own && self.tables.save(&opened, time, &fresh).is_err();
        // A table stays given up until it is edited.
        self.given_up.retain(|other| {
            other.id != opened.id
                || is_refused && differ_only_in_view(&other.document, &opened.document)
        });
        if is_refused && self.given_up.iter().all(|other| other.id != opened.id) {
            self.unsaved.push(opened);
        }
    }

    /// Notes what is on screen: for this page of this tab, and for a tab that is yet to be opened.
    /// None of it is the user's table, so a store that is full is no cause for a warning.
    fn bookmark(&self) {
        let Some((opened, progress)) = &self.shown else { return };
        let Some(key) = (if opened.own { self.tables.key_of(opened) } else { Some(VISITING) })
        else {
            return;
        };
        let visited = (!opened.own).then(|| saved_form(&opened.document));
        for (store, page) in [(&self.tab, self.page.as_str()), (&self.tables.storage, "")] {
            let table = format!("{TABLE}{VISITING}{page}");
            if visited
                .as_ref()
                .is_none_or(|json| json.as_ref().is_ok_and(|json| store.set(&table, json).is_ok()))
            {
                _ = store.set(&format!("{CURRENT}{page}"), key);
            }
        }
        let key = format!("{PROGRESS}{}", self.page);
        if opened.document.view.practice {
            let kept = serde_json::to_string(&(digest(&opened.document), progress));
            _ = self.tab.set(&key, &kept.unwrap_or_default());
        } else {
            self.tab.remove(&key);
        }
    }

    /// Deletes a saved table, and gives its room to those that are unsaved.
    pub fn delete(&mut self, key: &str, time: u64) {
        self.save(time);
        self.tables.delete(key);
        self.retry(time);
    }

    /// The tables that exist only in this tab's memory.
    pub fn unsaved(&self) -> &[OpenDocument] {
        &self.unsaved
    }

    /// The unsaved tables that their user has given up, and can still go back to.
    pub fn given_up(&self) -> &[OpenDocument] {
        &self.given_up
    }

    /// Undoes [`Self::give_up`].
    pub fn take_back(&mut self, id: u64, time: u64) {
        let wanted = self.given_up.extract_if(.., |opened| opened.id == id).next();
        if let Some(opened) = wanted {
            self.offer(opened, time);
        }
    }

    /// Stops warning of an unsaved table, until it is next edited.
    pub fn give_up(&mut self, id: u64) {
        self.given_up.retain(|opened| opened.id != id);
        self.given_up.extend(self.unsaved.extract_if(.., |opened| opened.id == id));
    }
}

/// Tells one table from another, whatever their views.
fn digest(document: &Document) -> u64 {
    let mut table = document.clone();
    table.view = View::default();
    FxBuildHasher.hash_one(saved_form(&table).ok())
}
