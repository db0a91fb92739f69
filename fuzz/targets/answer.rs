//! Any text as a student's answer, over every kind of constraint, and as a hierarchy's outline.

#![no_main]

use version_space::document::read_outline;
use version_space::language::spelling::Case;
use version_space::practice::Side;
use version_space::{Document, Lesson};

thread_local! {
    static LESSON: Lesson = {
        let document = Document::from_json(include_str!("../../tests/samples/version-1.json")).unwrap();
        Lesson::new(document.table().unwrap())
    };
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    _ = read_outline(text, &["Square"], Case::Ignore);
    LESSON.with(|lesson| {
        let Ok(answer) = lesson.read_answer(text) else { return };
        assert_eq!(
            lesson.language().parse(&lesson.language().write_set(&answer)).as_ref(),
            Ok(&answer)
        );
        lesson.mark(Side::General, &answer, 3);
    });
});
