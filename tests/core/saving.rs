//! Saved documents, links, and the shelf that tabs share.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use base64::Engine;
use version_space::document::{
    Algorithm, Edit, Limit, OpenError, Panel, Picture, Top, VERSION, View,
};
use version_space::session::{Shelf, Storage, StorageFull, Work};
use version_space::{Document, Example, LISTED, Lesson};

use crate::for_all;
use crate::problem::problems;

#[test]
fn a_document_survives_a_file_and_a_link() {
    for_all(150, problems(), |problem| {
        let document = problem.document();
        let linked = Document::from_fragment(&document.to_fragment().unwrap()).unwrap();
        for opened in [Document::from_json(&document.to_json()).unwrap(), linked.unwrap()] {
            assert_eq!((opened.table(), &opened.view), (document.table(), &document.view));
        }
    });
}

#[test]
fn the_sample_of_each_format_version_opens_whole() {
    let samples =
        [(include_str!("../samples/version-1.json"), include_str!("../samples/version-1.link"))];
    assert_eq!(samples.len() as u64, VERSION);
    for (json, link) in samples {
        let document = Document::from_json(json).unwrap();
        assert_eq!(Document::from_fragment(link.trim()), Some(Ok(document.clone())));
        let show = vec![Panel::Table, Panel::Lattice];
        let view = View {
            step: 2,
            algorithm: Algorithm::FindS,
            picture: Some(Picture::Layers),
            axes: Some([1, 0]),
            top: Top::Specific,
            show,
            practice: true,
        };
        assert_eq!(
            (&*document.title, &document.view, document.match_case),
            ("Every field", &view, true)
        );
        let lesson = Lesson::new(document.table().unwrap());
        assert_eq!(
            lesson.language().write(&lesson.state(4, LISTED, false).find_s),
            "⟨Polygon, 2 ≤ Size ≤ 6, {Red, Blue}, Aa⟩"
        );
    }
}

#[test]
fn the_sample_in_the_docs_opens() {
    let (_, sample) = include_str!("../../docs/saved-format.md").split_once("```json").unwrap();
    let document = Document::from_json(sample.split_once("```").unwrap().0).unwrap();
    assert_eq!(document.table().unwrap().negatives(document.view.step).len(), 1);
}

#[test]
fn a_newer_version_is_refused_by_name_and_a_damaged_one_is_called_so() {
    assert_eq!(
        Document::from_json(r#"{"format": "version-space", "version": 2, "document": 5}"#),
        Err(OpenError::Newer(2))
    );
    let json = Document::blank().to_json();
    for damaged in [
        json.replace("\"cells\":[0]", "\"cells\":[1]"),
        json.replacen("\"cells\":[0]", "\"cells\":[]", 1),
        json.replace("\"step\":0", "\"step\":2"),
    ] {
        assert!(matches!(Document::from_json(&damaged), Err(OpenError::Damaged(_))));
    }
}

#[test]
fn a_link_cut_anywhere_is_refused_and_so_is_one_that_unpacks_too_far() {
    let link = Example::named("enjoy-sport").unwrap().document().to_fragment().unwrap();
    for end in "table=".len()..link.len() {
        assert_eq!(Document::from_fragment(&link[..end]), Some(Err(OpenError::BrokenLink)));
    }
    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; (64 << 20) + 1], 1);
    let link = format!("table={}", base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(bomb));
    assert_eq!(Document::from_fragment(&link), Some(Err(Limit::Bytes.into())));
}

#[test]
fn a_word_that_was_typed_over_is_not_saved() {
    let edits = Edit::All(vec![Edit::cell(0, 0, "secret"), Edit::cell(0, 0, "public")]);
    assert!(!Document::blank().edited(&edits).unwrap().to_json().contains("secret"));
}

#[derive(Clone, Default)]
struct Memory(Rc<RefCell<BTreeMap<String, String>>>, Rc<Cell<bool>>);

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageFull> {
        (!self.1.get())
            .then(|| _ = self.0.borrow_mut().insert(key.into(), value.into()))
            .ok_or(StorageFull)
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }
}

fn typed(work: &Work, text: &str) -> Work {
    Work {
        document: Rc::new(work.document.edited(&Edit::cell(0, 0, text)).unwrap()),
        id: work.id,
        own: true,
    }
}

#[test]
fn two_tabs_that_edit_one_table_both_keep_their_work() {
    let memory = Memory::default();
    let mut first = Shelf::new(memory.clone());
    let mut second = Shelf::new(memory.clone());
    let start = typed(&Work { document: Rc::new(Document::blank()), id: 1, own: false }, "start");
    first.save(&start, 1, "a").unwrap();
    let opened = second.open("a", 2).unwrap().unwrap();
    assert_eq!(first.save(&typed(&start, "first"), 2, "b").unwrap(), "a");
    // Only looking at the old table does not write it back.
    second.save(&opened, 3, "c").unwrap();
    assert_eq!(second.save(&typed(&opened, "second"), 4, "d").unwrap(), "d");
    let texts = first.list().into_iter().map(|entry| {
        second.open(&entry.key, 9).unwrap().unwrap().document.columns()[0].text(0).to_owned()
    });
    assert_eq!(texts.collect::<Vec<_>>(), ["second", "first"]);

    memory.1.set(true);
    assert_eq!(first.save(&typed(&start, "lost"), 5, "e"), Err(StorageFull));
    first.delete("d");
    assert_eq!(first.list().len(), 1);
}

#[test]
fn a_table_keeps_its_entry_whatever_digest_it_was_stored_with() {
    let memory = Memory::default();
    let note = r#"{"title":"Every field","rows":4,"time":1,"digest":7}"#;
    memory.set("version-space:note:a", note).unwrap();
    memory.set("version-space:table:a", include_str!("../samples/version-1.json")).unwrap();
    let mut shelf = Shelf::new(memory);
    let opened = shelf.open("a", 1).unwrap().unwrap();
    assert_eq!(shelf.save(&typed(&opened, "Square"), 2, "b").unwrap(), "a");
    assert_eq!(shelf.list().len(), 1);
}
