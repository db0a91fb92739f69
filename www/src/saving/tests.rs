//! No table is lost between tabs, reloads and a store that fills up.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use proptest::collection::vec;
use version_space::Document;
use version_space::document::Edit;
use version_space::import::EXAMPLES;
use version_space_oracle::for_all;

use super::saved_tables::SavedTables;
use super::{Entry, Saver, Storage, StorageFull};
use crate::session::{Action, Draft, OpenDocument, Session};

/// A store with room for so many bytes, as a browser's is.
#[derive(Clone)]
struct Memory {
    entries: Rc<RefCell<BTreeMap<String, String>>>,
    room: Rc<Cell<usize>>,
}

impl Memory {
    fn new() -> Self {
        Memory { entries: Rc::default(), room: Rc::new(Cell::new(usize::MAX)) }
    }

    fn used(&self) -> usize {
        self.entries.borrow().values().map(String::len).sum()
    }

    /// The saved tables, as a new tab finds them.
    fn tables(&self) -> Vec<Rc<Document>> {
        let mut tables = SavedTables::new(self.clone());
        let open = |entry: Entry| tables.open(&entry.key, 0).unwrap().unwrap().document;
        SavedTables::new(self.clone()).list().into_iter().map(open).collect()
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageFull> {
        let old = self.get(key).map_or(0, |old| old.len());
        if value.len() > old && self.used() - old + value.len() > self.room.get() {
            return Err(StorageFull);
        }
        self.entries.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }
}

thread_local!(static CLOCK: Cell<u64> = const { Cell::new(0) });

/// A number that is new each time, as a time, an id or a seed.
fn tick() -> u64 {
    CLOCK.replace(CLOCK.get() + 1)
}

fn example(index: usize) -> OpenDocument {
    OpenDocument {
        document: Rc::new(EXAMPLES[index % EXAMPLES.len()].document()),
        id: tick(),
        own: false,
    }
}

/// What the page does with a saver.
struct Tab {
    stores: [Memory; 2],
    saver: Saver<Memory>,
    session: Session,
}

impl Tab {
    fn open(shared: &Memory) -> Tab {
        Tab::load([shared.clone(), Memory::new()])
    }

    fn load(stores: [Memory; 2]) -> Tab {
        let mut saver = Saver::new(stores[0].clone(), stores[1].clone(), tick() << 32);
        let found = saver.turn_to("", tick()).map(Result::unwrap).unwrap_or_else(|| {
            (saver.latest().map_or_else(|| example(0), Result::unwrap), Default::default())
        });
        let session = Session::resume(found.0, found.1).unwrap();
        let mut tab = Tab { stores, saver, session };
        tab.act(Action::Notify(None));
        tab
    }

    fn reload(&mut self) {
        self.saver.retry(tick());
        *self = Tab::load(self.stores.clone());
    }

    /// Acts as on a large table, which is not saved until a pause.
    fn act_without_pause(&mut self, action: Action) {
        self.session.apply(action);
        self.saver.track(&self.session, tick());
    }

    fn draft(&self) -> Draft {
        self.session.details.exercise.as_ref().unwrap().draft.clone()
    }

    fn act(&mut self, action: Action) {
        self.act_without_pause(action);
        self.saver.save(tick());
    }

    fn write(&mut self, word: &str) {
        self.act(Action::Edit(Edit::cell(0, 0, word)));
    }

    fn first_cell(&self) -> &str {
        self.session.document().columns()[0].text(0)
    }

    fn key(&self) -> String {
        self.saver.tables.key_of(&self.session.current).unwrap().into()
    }
}

fn first_cells(shared: &Memory) -> Vec<String> {
    shared.tables().iter().map(|table| table.columns()[0].text(0).into()).collect()
}

#[test]
fn two_tabs_that_edit_one_table_both_keep_their_work() {
    let shared = Memory::new();
    let mut first = Tab::open(&shared);
    first.write("start");
    let mut second = Tab::open(&shared);
    first.write("first");
    // Only looking at the old table does not write it back.
    second.act(Action::Next);
    assert_eq!(first_cells(&shared), ["first"]);
    second.write("second");
    assert_eq!(first_cells(&shared), ["second", "first"]);
    first.write("again");
    let entries = first.saver.tables.list();
    assert_eq!(Vec::from_iter(entries.iter().map(|entry| entry.namesakes)), [0, 1]);
}

#[test]
fn a_table_keeps_its_entry_whatever_digest_it_was_stored_with() {
    let shared = Memory::new();
    let note = r#"{"title":"Every field","rows":4,"time":1,"digest":7}"#;
    shared.set("version-space:note:a", note).unwrap();
    shared
        .set("version-space:table:a", include_str!("../../../tests/samples/version-1.json"))
        .unwrap();
    shared.set("version-space:current", "a").unwrap();
    Tab::open(&shared).write("Circle");
    assert_eq!(first_cells(&shared), ["Circle"]);
}

#[test]
fn a_refused_table_is_unsaved_off_screen_too_until_there_is_room_or_it_is_given_up() {
    let shared = Memory::new();
    shared.room.set(0);
    let mut tab = Tab::open(&shared);
    for word in ["kept", "given up"] {
        tab.write(word);
        tab.act(Action::Open(example(4)));
    }
    assert_eq!(tab.saver.unsaved().len(), 2);
    tab.saver.give_up(tab.saver.unsaved()[1].id);
    shared.room.set(usize::MAX);
    tab.saver.retry(tick());
    assert_eq!(tab.saver.unsaved(), []);
    assert_eq!(first_cells(&shared), ["kept"]);
    tab.saver.take_back(tab.saver.given_up()[0].id, tick());
    assert_eq!(first_cells(&shared).len(), 2);
}

#[test]
fn a_deletion_is_undone_from_the_list_or_by_undo_and_makes_no_second_copy() {
    let shared = Memory::new();
    let mut tab = Tab::open(&shared);
    tab.write("mine");
    let key = tab.key();
    let undoings: [fn(&mut Tab, &str); 2] =
        [|tab, key| tab.saver.tables.put_back(key).unwrap(), |tab, _| tab.act(Action::Undo)];
    tab.act(Action::Open(example(0)));
    for undo in undoings {
        tab.saver.delete(&key, tick());
        assert_eq!(shared.tables(), []);
        undo(&mut tab, &key);
        assert_eq!(first_cells(&shared), ["mine"]);
        assert_eq!(tab.saver.tables.list().len(), 1);
    }
}

#[test]
fn a_tab_comes_back_to_its_own_example_step_and_draft() {
    let shared = Memory::new();
    let mut tab = Tab::open(&shared);
    for action in [Action::Practice(true), Action::Reveal(3), Action::Back] {
        tab.act(action);
    }
    let draft = Draft { hints: 2, ..tab.draft() };
    tab.act(Action::Draft(draft.clone()));
    Tab::open(&shared).act(Action::Open(example(4)));
    tab.reload();
    assert_eq!(tab.session.document().title, "EnjoySport");
    assert_eq!((tab.session.view().step, tab.session.horizon()), (2, 3));
    assert_eq!(tab.draft(), draft);
}

#[test]
fn each_entry_of_a_tabs_history_keeps_its_own_table() {
    let mut tab = Tab::open(&Memory::new());
    tab.write("before");
    assert_eq!(tab.saver.turn_to(":link", tick()), None);
    tab.act(Action::Open(example(4)));
    tab.write("after");
    for (page, word) in [("", "before"), (":link", "after")] {
        let (work, progress) = tab.saver.turn_to(page, tick()).unwrap().unwrap();
        tab.act(Action::Resume(work, progress));
        assert_eq!(tab.first_cell(), word);
    }
}

/// Each edit adds a row with a word of its own. A word may leave the store only by a deletion, or
/// by a reload or a giving up that the tab had warned of.
#[test]
fn random_edits_tabs_reloads_and_full_storage_lose_no_table_without_a_warning() {
    let has = |table: &Document, word: &String| {
        table.columns()[0].values_in_rows().any(|value| value == word)
    };
    let (warned, recovered) = (Cell::new(0), Cell::new(0));
    for_all(150, vec((0..3_usize, 0..16, 0..2_000_usize), 1..60), |deeds| {
        let shared = Memory::new();
        let mut tabs = [(); 3].map(|()| Tab::open(&shared));
        let mut words = Vec::<String>::new();
        for (tab, deed, number) in deeds {
            let tab = &mut tabs[tab];
            let listed = tab.saver.tables.list();
            let picked = listed.get(number % listed.len().max(1)).map(|entry| entry.key.as_str());
            let unsaved = tab.saver.unsaved().to_vec();
            match (deed, picked) {
                (0..6, _) => {
                    words.push(format!("{}", 1_000 + tick()));
                    let edit =
                        Edit::cell(tab.session.document().rows(), 0, &words[words.len() - 1]);
                    tab.act_without_pause(Action::Edit(edit));
                }
                (6, _) => tab.act(Action::Step(number % 4)),
                (7, _) => tab.act(Action::Open(example(number))),
                (8, Some(key)) => {
                    tab.saver.save(tick());
                    if let Some(work) = tab.saver.tables.open(key, tick()) {
                        tab.act(Action::Open(work.unwrap()));
                    }
                }
                (9 | 10, _) => {
                    tab.saver.retry(tick());
                    let lost = tab.saver.unsaved();
                    warned.set(warned.get() + lost.len());
                    words.retain(|word| !lost.iter().any(|work| has(&work.document, word)));
                    tab.reload();
                }
                (11 | 12, _) => shared.room.set(shared.used() + number),
                (13, _) => shared.room.set(usize::MAX),
                (14, Some(key)) => {
                    tab.act(Action::Open(example(0)));
                    if let Some(work) = tab.saver.tables.open(key, tick()) {
                        words.retain(|word| !has(&work.as_ref().unwrap().document, word));
                    }
                    tab.saver.delete(key, tick());
                }
                _ => {
                    tab.saver.retry(tick());
                    recovered.set(
                        recovered.get() + unsaved.len().saturating_sub(tab.saver.unsaved().len()),
                    );
                }
            }
        }
        shared.room.set(usize::MAX);
        for tab in &mut tabs {
            tab.reload();
        }
        let tables = shared.tables();
        for word in &words {
            assert!(tables.iter().any(|table| has(table, word)), "{word} is lost");
        }
    });
    assert!(warned.get() > 10, "only {} reloads were warned of", warned.get());
    assert!(recovered.get() > 0, "no table was saved by a second try");
}
