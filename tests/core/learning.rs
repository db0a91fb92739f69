//! Both algorithms, at every step.

use std::cell::Cell;

use num_bigint::BigUint;
use version_space::search::{MEMBERS_OF_G, Searcher};
use version_space::{Hypothesis, Lesson, RowId, Status};
use version_space_oracle::{Oracle, example, for_all, lesson, problems, sorted};

fn sizes(lesson: &Lesson) -> Vec<String> {
    (0..=lesson.table().steps()).map(|step| lesson.size(step).get().unwrap().to_string()).collect()
}

fn general(lesson: &Lesson, step: usize) -> String {
    lesson.language().write_set(&lesson.general(step, MEMBERS_OF_G).members)
}

#[test]
fn every_step_agrees_with_brute_force() {
    let seen = Cell::new([0; 4]);
    for_all(500, problems(), |problem| {
        let lesson = problem.lesson();
        let oracle = Oracle::new(&problem, &lesson);
        for step in 0..=problem.rows.len() {
            let learnt = lesson.after(step).unwrap();
            let space = oracle.fitting(0..step);
            let general = oracle.maximal(&space);
            let positives = (0..step).filter(|&row| problem.rows[row].1 == Some(true));
            assert_eq!(vec![learnt.find_s().clone()], oracle.minimal(&oracle.fitting(positives)));
            assert_eq!(learnt.specific(), oracle.minimal(&space));
            assert_eq!(
                (sorted(learnt.general().members), learnt.general().complete),
                (general.clone(), true)
            );
            assert_eq!(learnt.general_count(), Ok(general.len().into()));
            assert_eq!(learnt.size(), Ok(space.len().into()));
            assert_eq!(
                learnt.status(),
                [Status::Collapsed, Status::Converged, Status::Open][space.len().min(2)]
            );
            assert_eq!(sorted(learnt.members(usize::MAX / 2).members), space);
            let next = (step..problem.rows.len())
                .find(|&row| space.iter().any(|h| !oracle.mistakes(h, [row]).is_empty()));
            assert_eq!(learnt.next_change(), next.map(RowId::at));

            let moved = |row: &RowId| {
                lesson.up_to(row.index()).find_s() != lesson.up_to(row.number()).find_s()
            };
            let moves = Vec::from_iter((0..step).map(RowId::at).filter(moved));
            assert_eq!(lesson.table().novel_positives(step), moves);

            let deep = [
                space.is_empty(),
                space.len() == 1,
                general.len() > 2,
                *learnt.find_s() == Hypothesis::Nothing && general.len() > 1,
            ];
            seen.set(std::array::from_fn(|case| seen.get()[case] + usize::from(deep[case])));
        }
    });
    assert!(
        seen.get().iter().all(|&count| count > 100),
        "the cases are too shallow: {:?}",
        seen.get()
    );
}

#[test]
fn the_layers_count_each_hypothesis_at_its_depth() {
    for_all(200, problems(), |problem| {
        let lesson = problem.lesson();
        let language = lesson.language();
        let oracle = Oracle::new(&problem, &lesson);
        for step in 0..=problem.rows.len() {
            let mut expected: Vec<BigUint> = Vec::new();
            for h in oracle.fitting(0..step).iter().filter(|h| **h != Hypothesis::Nothing) {
                let layer = language.layer(h);
                assert_eq!(layer as u64, language.depth(h));
                expected.resize(expected.len().max(layer + 1), BigUint::ZERO);
                expected[layer] += 1_u8;
            }
            assert_eq!(lesson.layers(Some(step)).get().unwrap(), expected);
        }
        assert_eq!(lesson.layers(None), lesson.layers(Some(0)));
    });
}

#[test]
fn a_shorter_list_of_g_is_the_start_of_the_longer() {
    for_all(200, problems(), |problem| {
        let lesson = problem.lesson();
        let step = problem.rows.len() / 2;
        let all = lesson.general(step, MEMBERS_OF_G).members;
        for limit in 0..=all.len() {
            let some = lesson.general(step, limit);
            assert_eq!((&some.members[..], some.complete), (&all[..limit], limit == all.len()));
        }
    });
}

#[test]
fn enjoy_sport_shrinks_as_in_the_book_in_either_order() {
    let forwards = example("enjoy-sport");
    let backwards = example("enjoy-sport-reversed");
    assert_eq!(sizes(&forwards), ["973", "64", "32", "28", "6"]);
    assert_eq!(
        general(&forwards, 3),
        "{⟨Sunny, ?, ?, ?, ?, ?⟩, ⟨?, Warm, ?, ?, ?, ?⟩, ⟨?, ?, ?, ?, ?, Same⟩}"
    );
    assert_eq!(general(&forwards, 4), general(&backwards, 4));
}

#[test]
fn the_other_examples_end_as_they_promise() {
    let ends = [
        ("economy-car", "{⟨Japan, ?, ?, ?, Economy⟩}"),
        ("negatives-first", "{⟨?, Soft, Sweet⟩}"),
        ("play-tennis", "{}"),
        ("shapes", "{⟨Polygon, Warm, ?⟩}"),
        ("sunny-or-cloudy", "{⟨{Sunny, Cloudy}, ?, ?, ?, ?, ?⟩}"),
        ("rectangles", "{⟨2 ≤ x ≤ 8, 2 ≤ y ≤ 5⟩, ⟨3 ≤ x ≤ 8, 2 ≤ y ≤ 7⟩}"),
    ];
    for (id, end) in ends {
        let lesson = example(id);
        assert_eq!(general(&lesson, lesson.table().steps()), end);
    }
    assert_eq!(sizes(&example("rectangles"))[8], "42");
}

#[test]
fn a_table_with_no_rows_has_only_anything_and_nothing() {
    let empty = lesson("Sky,Wind,Label", "{}");
    assert_eq!((sizes(&empty), general(&empty, 0)), (vec!["2".into()], "{⟨?, ?⟩}".into()));
}

#[test]
fn an_undeclared_grid_has_the_columns_precision_and_reaches_one_step_past_the_data() {
    let lesson =
        lesson("x;Label\n-0,5;no\n1,25;yes\n2;no", r#"{"attributes": {"x": {"kind": "range"}}}"#);
    assert_eq!(
        lesson.language().attributes()[0]
            .grid()
            .map(|grid| [grid.min, grid.max, grid.step])
            .unwrap(),
        ["-0.51", "2.01", "0.01"]
    );
    assert_eq!(general(&lesson, 3), "{⟨-0.49 ≤ x ≤ 1.99⟩}");
    assert_eq!(general(&lesson, 2), "{⟨x ≥ -0.49⟩}");
    assert_eq!(sizes(&lesson)[3], (175 * 75).to_string());
}
