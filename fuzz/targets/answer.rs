//! Any text as a student's answer, over every kind of constraint, and as a hierarchy's outline.

#![no_main]

use std::sync::LazyLock;

use version_space::document::read_outline;
use version_space::language::spelling::Case;
use version_space::practice::{WrittenAnswer, Subject};
use version_space::{Document, Lesson};

static LESSON: LazyLock<Lesson> = LazyLock::new(|| {
    let document = Document::from_json(include_str!("../../tests/samples/version-1.json")).unwrap();
    Lesson::new(document.table().unwrap())
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    _ = read_outline(text, &["Square"], Case::Ignore);
    let language = LESSON.language();
    let Ok(answer) = WrittenAnswer::read(language, [(Some(Subject::General), text)]) else { return };
    let Ok(marks) = answer.mark(&*LESSON, None) else { return };
    for marking in marks.steps.into_iter().flat_map(|marks| marks.markings) {
        let members: Vec<_> = marking.members.into_iter().flat_map(|(member, _)| member).collect();
        assert_eq!(language.parse(&language.write_set(&members)), Ok(members));
    }
});
