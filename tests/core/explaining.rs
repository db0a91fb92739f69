//! Explanations are true, and add up to the step.

use version_space::document::Algorithm;
use version_space::explain::{Explanation, Fate, words};
use version_space::table::RowId;

use crate::oracle::Oracle;
use crate::problem::problems;
use crate::{example, for_all, hypothesis, sorted};

#[test]
fn joins_and_drops_turn_g_before_into_g_after_and_every_reason_is_true() {
    for_all(300, problems(), |problem| {
        let lesson = problem.lesson();
        let oracle = Oracle::new(&problem, &lesson);
        for (row, (values, _)) in problem.rows.iter().enumerate() {
            let mut general = oracle.general(row);
            let after = oracle.general(row + 1);
            match lesson.explain(row + 1, 1_000) {
                Explanation::Positive(step) => {
                    assert!(
                        step.fell.iter().all(|g| general.contains(g) && !oracle.covers(g, values))
                    );
                    assert_eq!(step.covers_negative.is_some(), after.is_empty());
                    assert!(step.covers_negative.is_none_or(|wrong| {
                        oracle.mistakes(&step.after, [wrong.index()]).len() == 1
                    }));
                    assert_eq!(step.gave_way.is_empty(), oracle.covers(&step.before, values));
                    general.retain(|g| !step.fell.contains(g));
                }
                Explanation::Negative(step) => {
                    assert_eq!(step.fallen_s.is_some(), after.is_empty());
                    for split in &step.splits {
                        assert!(
                            general.contains(&split.member) && oracle.covers(&split.member, values)
                        );
                        let below = oracle.all().filter(|h| {
                            oracle.is_more_general(&split.member, h) && !oracle.covers(h, values)
                        });
                        assert_eq!(
                            sorted(split.candidates.iter().map(|(h, _)| h.clone())),
                            oracle.maximal(&below.cloned().collect::<Vec<_>>())
                        );
                        general.retain(|g| *g != split.member);
                        for (h, fate) in &split.candidates {
                            match fate {
                                Fate::Joins => {
                                    general.extend((!general.contains(h)).then(|| h.clone()));
                                }
                                Fate::MissesPositive(missed) => {
                                    assert!(
                                        problem.rows[missed.index()].1 == Some(true)
                                            && oracle.mistakes(h, 0..row)[0] == missed.index()
                                    );
                                }
                                Fate::Redundant(g) => {
                                    assert!(
                                        after.contains(g)
                                            && oracle.is_more_general(g, h)
                                            && oracle.mistakes(h, 0..=row).is_empty()
                                    );
                                }
                            }
                        }
                    }
                }
                Explanation::Unlabelled(_) => assert_eq!(problem.rows[row].1, None),
                other => assert!(
                    other == Explanation::AlreadyCollapsed(RowId::at(row)) && general.is_empty()
                ),
            }
            assert_eq!(sorted(general), after);
        }
    });
}

#[test]
fn a_hypothesis_is_compared_with_s_and_g_by_the_order_itself() {
    for_all(40, problems(), |problem| {
        let lesson = problem.lesson();
        let step = problem.rows.len() / 2;
        let oracle = Oracle::new(&problem, &lesson);
        let general = oracle.general(step);
        for h in oracle.all().filter(|_| !general.is_empty()) {
            let said = words::comparison(&lesson, h, step);
            assert_eq!(said.ends_with("; a member of G."), general.contains(h));
            assert_eq!(
                said.ends_with("; more specific than a member of G."),
                general.iter().any(|g| oracle.is_more_general(g, h))
            );
            assert_eq!(
                said.ends_with("; more general than a member of G."),
                general.iter().any(|g| oracle.is_more_general(h, g))
            );
            assert_eq!(
                said.starts_with("More general than S"),
                oracle.is_more_general(h, lesson.space(step).find_s())
            );
            assert_eq!(
                lesson.table.ruled_out_by(h, step),
                oracle.mistakes(h, 0..step).first().copied().map(RowId::at)
            );
            assert_eq!(
                lesson.language().instance_count(h),
                problem.instances().iter().filter(|x| oracle.covers(h, x)).count().into()
            );
        }
    });
}

#[test]
fn a_specialization_that_misses_an_earlier_positive_is_rejected() {
    let lesson = example("enjoy-sport");
    let Explanation::Negative(step) = lesson.explain(3, 10) else { panic!("row 3 is negative") };
    let candidates = &step.splits[0].candidates;
    assert_eq!(
        (candidates.len(), candidates.iter().filter(|(_, fate)| *fate == Fate::Joins).count()),
        (7, 3)
    );
    assert!(candidates.contains(&(
        hypothesis(&lesson, "?, ?, Normal, ?, ?, ?"),
        Fate::MissesPositive(RowId::nth(2))
    )));
}

#[test]
fn the_members_that_are_not_detailed_are_counted() {
    let Explanation::Negative(step) = example("rectangles").explain(8, 1) else {
        panic!("row 8 is negative")
    };
    assert_eq!((step.splits.len(), step.more), (1, Some(1_u8.into())));
}

#[test]
fn find_s_says_when_its_result_covers_a_negative_row() {
    let lesson = example("play-tennis");
    let summary =
        |step| words::account(&lesson, Algorithm::FindS, step, || lesson.explain(step, 0)).summary;
    assert!(
        !summary(3).contains("covers negative") && summary(4).contains("h covers negative row 1")
    );
}

#[test]
fn the_size_of_enjoy_sport_opens_into_its_arithmetic() {
    let sums = words::arithmetic(example("enjoy-sport").language()).map(|figure| figure.sum);
    assert_eq!(
        sums,
        [
            "3 × 2 × 2 × 2 × 2 × 2 = 96",
            "2⁹⁶",
            "5 × 4 × 4 × 4 × 4 × 4 = 5,120",
            "4 × 3 × 3 × 3 × 3 × 3 + 1 = 973"
        ]
    );
}

#[test]
fn long_counts_are_rounded_for_show() {
    let shown =
        [9_999_999_u64, 205_891_132_094_649, 99_600_000].map(|number| words::count(&number.into()));
    assert_eq!(shown, ["9,999,999", "2.1 × 10¹⁴", "1.0 × 10⁸"]);
}
