//! The unbiased learner, against every subset of the instances.

use std::cell::Cell;

use version_space::document::Edit;
use version_space::explanation::Explanation;
use version_space::practice::WrittenAnswer;
use version_space::search::Searcher;
use version_space::sentences::{self, Account, Size};
use version_space::{
    CandidateElimination, Document, Example, Hypothesis, Lesson, RowId, Status, Terms, Votes, learn,
};
use version_space_oracle::{Problem, example, for_all, lesson, options, problems, sorted};

/// Checks a fact on random problems that have all their values, and few enough instances for a set
/// of them to be a small number's bits.
fn for_all_small(fact: impl Fn(&Problem, &Lesson)) {
    for_all(400, problems(), |mut problem| {
        problem.rows.retain(|(values, _)| !values.contains(&None));
        if problem.instances().len() <= 9 {
            let table = problem.lesson().table().clone().with_terms(Terms::Any).unwrap();
            fact(&problem, &Lesson::new(table));
        }
    });
}

/// The sets that fit some rows.
fn fitting(problem: &Problem, rows: impl Iterator<Item = usize>) -> Vec<u32> {
    let instances = problem.instances();
    let mut sets: Vec<u32> = (0..1 << instances.len()).collect();
    for (values, label) in rows.map(|row| &problem.rows[row]) {
        let bit = instances.iter().position(|x| x == values).unwrap();
        sets.retain(|set| *label != Some(set >> bit & 1 == 0));
    }
    sets
}

fn sets(lesson: &Lesson, hypotheses: &[Hypothesis]) -> Vec<u32> {
    let instances = lesson.language().instance_space(9).unwrap();
    let set = |h| {
        let covered = instances.covered_by(lesson.language(), h);
        covered.iter().rev().fold(0, |set, &is_in| set << 1 | u32::from(is_in))
    };
    sorted(hypotheses.iter().map(set))
}

#[test]
fn every_step_agrees_with_brute_force() {
    let seen = Cell::new([0; 3]);
    for_all_small(|problem, lesson| {
        let instances = lesson.language().instance_space(9).unwrap();
        for step in 0..=problem.rows.len() {
            let (learnt, space) = (lesson.up_to(step), fitting(problem, 0..step));
            let least = space.iter().copied().reduce(|a, b| a & b);
            let greatest = space.iter().copied().reduce(|a, b| a | b);
            assert_eq!(sets(lesson, learnt.specific()), Vec::from_iter(least));
            assert_eq!(sets(lesson, &learnt.general().members), Vec::from_iter(greatest));
            assert_eq!(sets(lesson, &learnt.members(1_000).members), space);
            assert_eq!(learnt.size(), Ok(space.len().into()));
            let case = space.len().min(2);
            assert_eq!(learnt.status(), [Status::Collapsed, Status::Converged, Status::Open][case]);
            assert_eq!(learnt.suggest().unwrap().is_some(), space.len() > 1);
            for number in 0..instances.len() {
                let yes = space.iter().filter(|&set| set >> number & 1 == 1).count();
                let votes = Votes { yes: yes.into(), no: (space.len() - yes).into() };
                assert_eq!(learnt.votes(&instances.instance(number)), Ok(votes.clone()));
                assert_eq!(lesson.poll(step).get().unwrap().votes(number), Some(votes));
            }
            let next = (step..problem.rows.len()).find(|&row| fitting(problem, 0..=row) != space);
            assert_eq!(learnt.next_change(), next.map(RowId::at));
            seen.set(std::array::from_fn(|n| seen.get()[n] + usize::from(n == case)));
        }
    });
    assert!(seen.get().iter().all(|&count| count > 30), "too shallow: {:?}", seen.get());
}

#[test]
fn the_textbooks_algorithm_has_the_same_boundaries_and_the_same_record() {
    for_all_small(|problem, lesson| {
        let mut learner = CandidateElimination::new(lesson.language());
        for row in (0..problem.rows.len()).map(RowId::at) {
            let Some(label) = lesson.table().label(row) else { continue };
            let update = learner.update(&lesson.table().instance(row), label);
            assert_eq!(learner.specific(), lesson.up_to(row.number()).specific());
            assert_eq!(learner.general(), lesson.up_to(row.number()).general().members);
            let explanation = Explanation::of(lesson, row.number(), 6);
            let Explanation::Learnt(step) = &explanation else { continue };
            assert_eq!(step.update, update);
            let account = Account::of_elimination(lesson, &explanation);
            assert_eq!(account.headline.contains("collapses"), learner.specific().is_empty());
            let [was, is] = [row.index(), row.number()].map(|n| fitting(problem, 0..n).len());
            assert_eq!(Size::ruled_out_by(lesson, row), Some(Size::Count((was - is).into())));
        }
    });
}

#[test]
fn a_repair_leaves_out_the_fewest_rows() {
    for_all_small(|problem, lesson| {
        let all = problem.rows.len();
        let fits_without =
            |out: u32| !fitting(problem, (0..all).filter(|row| out >> row & 1 == 0)).is_empty();
        let out: u32 = lesson.repair().unwrap().rows.iter().map(|row| 1 << row.index()).sum();
        assert!(fits_without(out));
        assert!(
            !(0..1 << all)
                .any(|other: u32| other.count_ones() < out.count_ones() && fits_without(other))
        );
    });
}

#[test]
fn its_own_boundaries_are_marked_right() {
    for_all_small(|problem, lesson| {
        let (language, space) = (lesson.language(), lesson.up_to(problem.rows.len()));
        let [s, g] =
            [space.specific(), &space.general().members].map(|set| language.write_set(set));
        let text = format!("S = {s}\nG = {g}");
        let marks =
            WrittenAnswer::read(language, [(None, &*text)]).unwrap().mark(lesson, None).unwrap();
        assert_eq!(marks.first_mistake(), None, "{text}");
    });
}

#[test]
fn a_set_is_right_in_any_form() {
    let lesson = example("enjoy-sport-unbiased");
    let is_right = |text| {
        let answer = WrittenAnswer::read(lesson.language(), [(None, text)]).unwrap();
        answer.mark(&lesson, Some(3)).unwrap().first_mistake().is_none()
    };
    assert!(is_right("S = <Sunny, Warm, ?, Strong, Warm, Same>"));
    assert!(is_right("G = not <Rainy, Cold, High, Strong, Warm, Change>"));
    assert!(is_right(r"$G = \neg \langle Rainy, Cold, High, Strong, Warm, Change \rangle$"));
    assert!(is_right(
        "G = <Sunny,?,?,?,?,?> v <Cloudy,?,?,?,?,?> v <?,Warm,?,?,?,?> v <?,?,Normal,?,?,?> \
         v <?,?,?,Weak,?,?> v <?,?,?,?,Cool,?> v <?,?,?,?,?,Same>"
    ));
    assert!(!is_right("G = <Sunny, ?, ?, ?, ?, ?>"));
    assert!(!is_right("G = <Rainy, Cold, High, Strong, Warm, Change>"));
}

#[test]
fn a_value_that_is_also_a_group_stands_for_itself_alone() {
    let lesson = lesson(
        "Shape,Label\nPolygon,yes\nSquare,no",
        r#"{"terms": "any", "attributes": {"Shape": {"kind": "tree", "parents": {"Square": "Polygon"}}}}"#,
    );
    assert_eq!(lesson.up_to(2).status(), Status::Converged);
    let s = &lesson.language().parse("<Polygon>").unwrap()[0];
    assert!(lesson.up_to(2).is_consistent(s));
}

#[test]
fn a_labelled_row_without_a_value_is_named() {
    let text = "Sky,Wind,Label\nSunny,Weak,yes\nRainy,,no\nRainy,?,";
    let error = learn(text, &options(r#"{"terms": "any"}"#)).unwrap_err();
    assert!(error.to_string().contains("“Wind”, row 2 has no value"), "{error}");
    assert_eq!(error.option(), Some("terms"));
}

#[test]
fn past_100_000_instances_the_counts_are_powers_of_two() {
    let row = |cell: &str, label| format!("{}{label}\n", format!("{cell},").repeat(20));
    let text = row("a", "yes") + &row("b", "no") + &row("a", "").replacen('a', "b", 1);
    let lesson = lesson(&text, r#"{"terms": "any", "header": false}"#);
    assert!(lesson.up_to(2).size().is_err());
    assert_eq!(Size::after(&lesson, 2).to_string(), "2¹⁰⁴⁸⁵⁷⁴");
    let prediction = sentences::prediction(&lesson, RowId::nth(3), 2);
    assert_eq!(prediction, "undecided: 2¹⁰⁴⁸⁵⁷³ say yes, 2¹⁰⁴⁸⁵⁷³ say no");
}

#[test]
fn where_the_exponents_look_alike_the_headline_gives_the_share_that_is_left() {
    let row = |cell: &str, label| format!("{}{label}\n", format!("{cell},").repeat(40));
    let lesson =
        lesson(&(row("a", "yes") + &row("b", "no")), r#"{"terms": "any", "header": false}"#);
    let headline = sentences::Headline::of(&lesson, Default::default(), 2).to_string();
    assert_eq!(headline, "1 in 4 of 2^(1.1 × 10¹²) hypotheses fit rows 1–2");
}

#[test]
fn the_bias_is_saved_with_the_table() {
    let plain = Example::named("enjoy-sport").unwrap().document();
    for (terms, field) in [(Terms::Three, r#""terms":3"#), (Terms::Any, r#""terms":"any""#)] {
        let document = plain.edited(&Edit::Terms(terms)).unwrap();
        assert!(document.to_json().contains(field));
        assert_eq!(Document::from_link(&document.to_fragment()).unwrap().unwrap().terms, terms);
    }
    let error = version_space::Options::from_json(serde_json::json!({ "terms": 4 })).unwrap_err();
    assert!(error.to_string().contains("1, 2, 3 or \"any\""));
}
