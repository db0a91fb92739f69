//! No argument makes the library panic, and a lesson can be shared between threads.

use proptest::collection::vec;
use version_space::document::Algorithm;
use version_space::explanation::{Comparison, Explanation};
use version_space::language::{Constraint, Value};
use version_space::practice::{Marking, Subject};
use version_space::search::Searcher;
use version_space::sentences::{self, Account, Headline};
use version_space::{
    CandidateElimination, FindS, Hypothesis, HypothesisSpace, Instance, Label, Lesson, RowId,
};
use version_space_oracle::{example, for_all, problems};

/// Puts a hypothesis, an instance and a number to every function that takes one.
fn ask_everything(lesson: &Lesson, h: &Hypothesis, x: &Instance, n: usize) {
    let (language, space, row) = (lesson.language(), lesson.up_to(n), RowId::at(n));
    assert_eq!(lesson.after(n).is_ok(), n <= lesson.table().steps());
    assert!(language.contains(h) || !space.is_consistent(h));
    _ = (
        space.classify(x),
        space.votes(x),
        space.ruled_out_by(h),
        space.first_general(n),
        space.members(n),
    );
    _ = (
        space.next_change(),
        lesson.table().novel_positives(n).len(),
        lesson.table().label(row),
        lesson.table().instance(row),
    );
    _ = (
        language.covers(h, x),
        language.write(h),
        language.instance_count(h),
        lesson.table().value(row, n),
    );
    _ = (language.minimal_generalizations(h, x), language.minimal_specializations(h, x));
    for own in [space.find_s(), &language.most_general()] {
        _ = (language.is_at_least_as_general(h, own), language.is_at_least_as_general(own, h));
        _ = (language.is_right_above(h, own), language.is_right_above(own, h));
    }
    for label in [Label::Positive, Label::Negative] {
        _ = (
            CandidateElimination::new(language).update(x, label),
            FindS::new(language).update(x, label),
        );
    }
    _ = (
        lesson.size(n),
        lesson.general(n, n),
        lesson.layers(Some(n)),
        lesson.suggest(n),
        lesson.votes(x, n),
    );
    _ = (Comparison::of(lesson, h, n), sentences::prediction(lesson, row, n));
    _ = (
        Account::of_elimination(lesson, &Explanation::of(lesson, n, n)),
        Account::of_find_s(lesson, n),
    );
    for algorithm in [Algorithm::FindS, Algorithm::CandidateElimination] {
        _ = sentences::standing(lesson, algorithm, h, n);
        _ = (Headline::of(lesson, algorithm, n), sentences::hints(lesson, algorithm, n));
    }
    for subject in [Subject::Specific, Subject::General, Subject::FindS, Subject::VersionSpace] {
        Marking::of(lesson, subject, &[Ok(h.clone())], n);
    }
}

fn made_up((kind, a, b): (u8, u64, u64)) -> Constraint {
    match kind {
        0 => Constraint::Is(Value(a)),
        1 => Constraint::Under(Value(a)),
        2 => Constraint::Except([a, b].map(Value).into()),
        3 => Constraint::Between(Value(a), Value(b)),
        _ => Constraint::Any,
    }
}

#[test]
fn what_belongs_to_another_table_or_to_none_causes_no_panic() {
    let constraints = vec((0..6_u8, 0..9_u64, 0..9_u64), 0..5);
    for_all(
        400,
        (problems(), problems(), constraints, 0..12_usize),
        |(own, other, constraints, n)| {
            let (lesson, other) = (own.lesson(), other.lesson());
            let x = other.table().instance(RowId::nth(1));
            ask_everything(&lesson, other.up_to(n).find_s(), &x, n);
            let h = Hypothesis::All(constraints.into_iter().map(made_up).collect());
            ask_everything(&lesson, &h, &x, if n == 11 { usize::MAX } else { n });
        },
    );
}

#[test]
fn threads_share_a_lesson() {
    let lesson = example("enjoy-sport");
    let sizes = std::thread::scope(|scope| {
        let lesson = &lesson;
        [3, 4]
            .map(|step| scope.spawn(move || lesson.up_to(step).size().unwrap()))
            .map(|thread| thread.join().unwrap())
    });
    assert_eq!(sizes, [28_u8.into(), 6_u8.into()]);
}
