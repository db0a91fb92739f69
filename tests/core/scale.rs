//! Tables too large for the oracle, whose answers are known some other way.

use num_bigint::BigUint;
use proptest::collection::vec;
use version_space::search::{
    Answer, Budget, Budgeted, Known, MEMBERS_OF_G, Question, Searcher, Subspace,
};
use version_space::{Lesson, RowId, Status, Verdict};
use version_space_oracle::{for_all, lesson};

/// One positive row, and negative rows that differ from it in the given attributes.
fn one_positive(width: usize, negatives: impl IntoIterator<Item = Vec<usize>>) -> Lesson {
    let row = |differs: &[usize], label| {
        (0..width)
            .map(|i| if differs.contains(&i) { "b," } else { "a," })
            .chain([label])
            .collect::<String>()
    };
    let rows: String = negatives.into_iter().map(|differs| row(&differs, "no\n")).collect();
    lesson(&(row(&[], "yes\n") + &rows), r#"{"header": false}"#)
}

fn size_at_once(lesson: &Lesson, step: usize) -> Answer {
    Question::Size(Subspace::whole(step)).answer(lesson, &mut Budget::milliseconds(1))
}

#[test]
fn hundreds_of_clauses_agree_with_a_scan_of_every_subset() {
    const WIDTH: usize = 13;
    // Clauses of one length do not subsume each other, so these need each size of bit set.
    let clause = || proptest::sample::subsequence((0..WIDTH).collect::<Vec<_>>(), 5);
    for length in [20, 200, 900] {
        for_all(3, vec(clause(), length), |clauses| {
            let masks: Vec<u32> =
                clauses.iter().map(|clause| clause.iter().map(|bit| 1 << bit).sum()).collect();
            let fits: Vec<bool> =
                (0..1_u32 << WIDTH).map(|set| masks.iter().all(|mask| mask & set != 0)).collect();
            let minimal = |&set: &usize| {
                fits[set] && (0..WIDTH).all(|bit| set >> bit & 1 == 0 || !fits[set ^ 1 << bit])
            };
            let lesson = one_positive(WIDTH, clauses);
            let space = lesson.up_to(length + 1);
            assert_eq!(space.size(), Ok(fits.iter().filter(|&&fits| fits).count().into()));
            assert_eq!(space.general_count(), Ok((0..fits.len()).filter(minimal).count().into()));
            assert_eq!(
                lesson.layers(Some(length + 1)).get().map(|layers| layers.into_iter().sum()),
                space.size().ok()
            );
        });
    }
}

#[test]
fn a_hundred_independent_pairs_multiply() {
    let lesson = one_positive(200, (0..100).map(|pair| vec![2 * pair, 2 * pair + 1]));
    let space = lesson.up_to(101);
    let power = |base: u8| BigUint::from(base).pow(100);
    assert_eq!((space.general_count(), space.size()), (Ok(power(2)), Ok(power(3))));
    assert_eq!((space.general().members.len(), space.general().complete), (MEMBERS_OF_G, false));
    let layers = lesson.layers(Some(101)).get().unwrap();
    assert_eq!(
        (layers.len(), &layers[99], &layers[100], &layers[101]),
        (201, &BigUint::ZERO, &power(2), &(power(2) * 50_u8))
    );
    let almost = lesson.language().instance((0..200).map(|i| if i == 0 { "b" } else { "a" }));
    assert_eq!(space.classify(&almost), Verdict::Undecided);
}

#[test]
fn a_path_of_clauses_counts_in_fibonacci_numbers() {
    let lesson = one_positive(300, (1..300).map(|i| vec![i - 1, i]));
    let fibonacci = (0..300).fold([1_u8, 2].map(BigUint::from), |[a, b], _| [b.clone(), a + b]);
    assert_eq!(lesson.size(300).get().as_ref(), Some(&fibonacci[0]));
}

fn hopeless() -> Lesson {
    one_positive(
        60,
        (0..400_usize).map(|row| {
            (0..60).filter(|i| (row * row * 31 + i * i * 17 + row * i * 7) % 101 < 30).collect()
        }),
    )
}

#[test]
fn a_search_out_of_budget_says_so_and_the_status_is_still_known() {
    let lesson = hopeless();
    assert_eq!(size_at_once(&lesson, 401), Answer::Unknown);
    assert_eq!(lesson.up_to(401).status(), Status::Open);
}

#[test]
fn a_long_grid_and_a_large_set_are_counted_without_being_listed() {
    let long = lesson(
        "x,Label\n10,no\n500000,yes\n900000,no",
        r#"{"attributes": {"x": {"kind": "range", "min": 0, "max": 1000000}}}"#,
    );
    let size = BigUint::from(499_990_u64 * 400_000);
    assert_eq!(size_at_once(&long, 3), Answer::Count(size.clone()));
    assert_eq!(long.layers(Some(3)).get().unwrap().into_iter().sum::<BigUint>(), size);
    assert_eq!(
        long.layers(None).get().unwrap().into_iter().sum::<BigUint>() + 1_u8,
        long.language().conjunction_count()
    );

    let rows: String = (0..50)
        .map(|value| format!("c{value},{}\n", ["yes", "no", "no", "?", "no"][value % 5]))
        .collect();
    let values: Vec<String> = (0..50).map(|value| format!("c{value}")).collect();
    let set = lesson(
        &format!("Colour,Label\n{rows}"),
        &format!(
            r#"{{"ignore": [], "attributes": {{"Colour": {{"kind": "set", "values": {values:?}}}}}}}"#
        ),
    );
    assert_eq!(size_at_once(&set, 1), Answer::Count(BigUint::from(1_u64 << 49)));
    assert_eq!(set.size(50).get(), Some(1_024_u32.into()));
}

/// Names that differ for long enough to be taken as all different, and then some more.
fn names_and(more: &str, options: &str) -> Lesson {
    let rows: String = (0..5_000).map(|n| format!("Person {n},a,no\n")).collect();
    lesson(&format!("ID,Kind,Label\n{rows}{more}"), options)
}

#[test]
fn a_name_that_returns_after_thousands_of_others_is_the_same_value() {
    let lesson = names_and("Person 4999,a,no\n\" person 7.\",a,yes", r#"{"ignore": []}"#);
    assert_eq!(lesson.language().attributes()[0].value_count(), 5_000);
    assert_eq!(lesson.conflict().unwrap().rows(), [RowId::nth(8), RowId::nth(5_002)]);
}

#[test]
fn a_column_is_no_row_id_if_a_name_returns_late() {
    assert_eq!(names_and("Person 5000,b,yes", "{}").language().attributes().len(), 1);
    assert_eq!(names_and("Person 4999,b,yes", "{}").language().attributes().len(), 2);
}

#[test]
fn hopeless_questions_share_one_budget_and_leave_enough_for_an_easy_one() {
    let lesson = hopeless();
    let searcher = Budgeted::new(&lesson);
    for step in 390..=401 {
        searcher.ration(1_000);
        assert_eq!(searcher.size(step), Known::Unavailable);
    }
    assert_eq!(searcher.size(1), Known::Exactly(BigUint::from(1_u64 << 60)));
    // What had little time is not remembered as impossible.
    assert_eq!(searcher.into_known().len(), 1);
}

#[test]
fn the_unbiased_learner_takes_thousands_of_names_as_sets() {
    let rows: String = (0..5_000).map(|n| format!("n{n},{}\n", ["yes", "no"][n % 2])).collect();
    let options = r#"{"ignore": [], "terms": "any", "attributes": {"Name": {"kind": "set"}}}"#;
    let lesson = lesson(&format!("Name,Label\n{rows}"), options);
    let (language, space) = (lesson.language(), lesson.up_to(4_000));
    assert_eq!(language.instance_count(&space.specific()[0]), 2_000_u32.into());
    assert!(space.is_most_general(&space.general().members[0]));
    assert_eq!(language.parse("⟨{n0}⟩ ∨ ⟨n2⟩").unwrap(), lesson.up_to(3).specific());
}
