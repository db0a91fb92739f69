//! Each number and row that the words name is true of the picture beside them, by brute force.

use proptest::collection::vec;
use version_space::document::{Algorithm, Edit, Picture};
use version_space::explanation::Phase;
use version_space::{Example, Hypothesis, Label, RowId};
use version_space_figures::draw::{Mark, Role, Shape};
use version_space_oracle::{Oracle, Problem, for_all, problems};

use super::session;
use crate::session::{Action, Section, Session, Wish};

fn example(id: &str, actions: impl IntoIterator<Item = Action>) -> Session {
    let mut session = session(Example::named(id).unwrap().document());
    for action in actions {
        session.apply(action);
    }
    session
}

fn row(row: usize, cells: &str) -> Action {
    Action::Edit(Edit::Write {
        row,
        column: 0,
        cells: vec![cells.split(' ').map(String::from).collect()],
    })
}

/// The number that comes next after some words, if they are in the text.
fn number_after(text: &str, words: &str) -> Option<usize> {
    let digits = text.split_once(words)?.1.chars().take_while(|c| c.is_ascii_digit() || *c == ',');
    digits.filter(|&c| c != ',').collect::<String>().parse().ok()
}

fn dots(session: &Session, roles: &[Role]) -> usize {
    let marks = session.shown.scene.marks.iter().filter(|mark| roles.contains(&mark.role));
    marks.map(|mark| if let Shape::Dots(places, _) = &mark.shape { places.len() } else { 0 }).sum()
}

fn labels(session: &Session, role: Role) -> Vec<(Hypothesis, String)> {
    let marks = session.shown.scene.marks.iter().filter(|mark| mark.role == role);
    marks.filter_map(|mark| mark.hypothesis.clone()).collect()
}

fn inspected(session: &Session, h: &Hypothesis) -> String {
    let mut session = session.clone();
    session.apply(Action::Pin(Some(h.clone())));
    session.details.pinned.clone().unwrap()
}

/// Checks what a text says of a hypothesis and a row.
fn assert_mistake_is_true(text: &str, h: &Hypothesis, problem: &Problem, oracle: &Oracle) {
    for (words, positive) in [("misses positive row ", true), ("covers negative row ", false)] {
        if let Some(number) = number_after(text, words) {
            let (values, label) = &problem.rows[number - 1];
            assert_eq!((*label, oracle.covers(h, values)), (Some(positive), !positive), "{text}");
        }
    }
}

fn assert_headline_is_true(session: &Session, problem: &Problem, oracle: &Oracle) {
    // Beside the instance map, the lattice has its headline in the picture.
    let caption = session.shown.scene.marks.iter().find_map(|mark| match &mark.shape {
        Shape::Box(_, lines) if mark.key == "headline" => {
            Some(lines.iter().map(|line| line.text.as_str()).collect())
        }
        _ => None,
    });
    let step = session.shown.step;
    let headline = caption.unwrap_or_else(|| session.shown.headline.to_string());
    let used: Vec<usize> = (0..step).filter(|&row| problem.rows[row].1.is_some()).collect();
    if let Some(last) = number_after(&headline, "rows 1–") {
        assert_eq!(used, Vec::from_iter(0..last), "{headline}");
    } else if let Some(rows) = number_after(&headline, " the ") {
        assert_eq!(used.len(), rows, "{headline}");
    } else if session.phase.is_none() {
        assert_eq!(
            used,
            Vec::from_iter(number_after(&headline, "row ").map(|row| row - 1)),
            "{headline}"
        );
    }
    if session.view().algorithm == Algorithm::CandidateElimination {
        let left = number_after(&headline.replace("None", "0"), "").unwrap();
        assert_eq!(left, oracle.fitting(used).len(), "{headline}");
        if !session.shown.scene.dots.is_empty() {
            assert_eq!(
                left,
                dots(session, &[Role::DotFits, Role::DotYes, Role::DotNo]),
                "{headline}"
            );
        }
    }
}

fn assert_account_is_true(session: &Session, problem: &Problem, oracle: &Oracle) {
    let (step, account) = (session.view().step, &session.shown.account);
    assert_eq!(number_after(&account.headline, "Row ").unwrap_or(0), step);
    for line in &account.lines {
        if let Some(h) = &line.hypothesis {
            assert_mistake_is_true(&line.remark, h, problem, oracle);
        }
    }
    let scene = &session.shown.scene;
    let has_dots = session.phase.is_none() && !scene.dots.is_empty() && scene.map.is_none();
    for (words, role) in [
        ("That rules out ", Role::DotMisses),
        ("a + would leave ", Role::DotYes),
        ("a − would leave ", Role::DotNo),
    ] {
        if let Some(number) = number_after(&account.summary, words).filter(|_| has_dots) {
            assert_eq!(number, dots(session, &[role]), "{}", account.summary);
        }
    }
    if let Some(number) = number_after(&account.summary, "a + would leave ") {
        let mut labelled = session.clone();
        labelled.apply(Action::Edit(Edit::Label(step - 1, Some(Label::Positive))));
        assert_eq!(labelled.lesson.up_to(step).size(), Ok(number.into()));
    }
}

fn assert_caption_is_true(session: &Session, oracle: &Oracle) {
    let (step, caption) = (session.shown.step, &session.shown.caption);
    let left = oracle.fitting(0..step).len();
    if let Some(tally) = &caption.tally {
        assert_eq!(number_after(&tally.lead, ""), Some(left));
    }
    if let Some(out) = number_after(&caption.gist, ". Another ") {
        assert_eq!(number_after(&caption.gist, "got row "), Some(step));
        assert_eq!(out, oracle.fitting(0..step - 1).len() - left, "{}", caption.gist);
    }
    assert_eq!(caption.gist.starts_with("Each dot"), !session.shown.scene.dots.is_empty());
}

fn assert_inspector_is_true(session: &Session, problem: &Problem, oracle: &Oracle) {
    let eliminating = session.view().algorithm == Algorithm::CandidateElimination;
    for role in [Role::General, Role::Specific, Role::Member] {
        for (h, _) in labels(session, role).into_iter().take(3) {
            let said = inspected(session, &h);
            assert_mistake_is_true(&said, &h, problem, oracle);
            let covered = problem.instances().iter().filter(|x| oracle.covers(&h, x)).count();
            assert_eq!(number_after(&said, "Covers "), Some(covered));
            if eliminating {
                assert!(said.starts_with("Fits"), "{said}");
                assert!(role != Role::General || said.ends_with("; a member of G."), "{said}");
                assert!(role != Role::Specific || said.contains("It is S;"), "{said}");
            } else {
                assert!(!said.contains(['S', 'G']), "{said}");
            }
        }
    }
}

#[test]
fn the_headline_the_explanation_and_the_inspector_are_true_of_the_picture() {
    for_all(150, (problems(), vec((0..9_u8, 0..60_usize), 1..20)), |(problem, actions)| {
        let mut session = session(problem.document());
        let lesson = problem.lesson();
        let oracle = Oracle::new(&problem, &lesson);
        for (kind, n) in actions {
            let phases = &session.shown.account.phases;
            session.apply(match kind {
                0 | 1 => Action::Step(n % 10),
                2 => [Action::Next, Action::Back][n % 2].clone(),
                3 | 4 => Action::Phase(phases.get(n % phases.len().max(1)).map(|own| own.phase)),
                5 => Action::Attend(Some(RowId::at(n % 9))),
                6 => Action::Algorithm(if n % 3 == 0 {
                    Algorithm::FindS
                } else {
                    Algorithm::default()
                }),
                _ => Action::Picture(Picture::ALL.get(n % 5).copied()),
            });
            assert_headline_is_true(&session, &problem, &oracle);
            assert_account_is_true(&session, &problem, &oracle);
            assert_caption_is_true(&session, &oracle);
            assert_inspector_is_true(&session, &problem, &oracle);
        }
    });
}

#[test]
fn the_words_and_the_votes_are_about_one_row_which_the_picture_names() {
    let [fifth, sixth] = [4, 5].map(RowId::at);
    let rows =
        [row(4, "Sunny Cold Normal Strong Warm Same"), row(5, "Sunny Warm Normal Light Warm Same")];
    let mut session = example("enjoy-sport", rows);
    for action in [Action::Step(4), Action::Attend(Some(sixth)), Action::Next] {
        session.apply(action);
    }
    assert_eq!(session.shown.scene.voted_row, Some(fifth));
    assert!(session.shown.scene.legend().any(|(_, meaning)| meaning == "says yes to row 5"));
    session.apply(Action::Attend(Some(sixth)));
    assert!(session.shown.account.headline.starts_with("Row 6"));
    assert_eq!(session.shown.scene.voted_row, Some(sixth));
}

#[test]
fn rows_that_are_left_out_are_not_said_to_fit() {
    let mut session = example("play-tennis", [Action::Step(14)]);
    let repair = session.details.remedies.as_ref().unwrap().repair.as_ref().unwrap();
    let rows = repair.rows.iter().map(|row| row.index()).collect();
    session.apply(Action::Edit(Edit::Switch { rows, on: false }));
    assert_eq!(session.shown.headline.rows, "the 10 rows in use");
}

#[test]
fn a_row_whose_label_would_add_values_promises_no_count() {
    for (id, step, cells, added) in [
        ("rectangles", 9, "6.5 4", "would make the grid of x finer"),
        (
            "enjoy-sport",
            5,
            "Foggy Warm High Strong Warm Same",
            "would add Foggy to the values of Sky",
        ),
    ] {
        let summary =
            example(id, [row(step - 1, cells), Action::Step(step)]).shown.account.summary.clone();
        assert!(summary.contains(added), "{summary}");
        assert!(!summary.contains("would leave"), "{summary}");
    }
}

#[test]
fn a_suggestion_that_is_refused_says_after_which_row() {
    let notice =
        example("economy-car", [Action::Step(0), Action::Wish(Wish::SuggestedRow)]).notice.unwrap();
    assert!(notice.starts_with("After row 5, one hypothesis is left"), "{notice}");
}

#[test]
fn the_layers_add_up_to_the_size_while_s_is_nothing() {
    let layers = Action::Picture(Some(Picture::Layers));
    let session =
        example("enjoy-sport", [Action::Step(0), layers, Action::Toggle(Section::Survivors)]);
    let counts = session.unfolded.survivors.as_ref().unwrap().layers.as_ref().unwrap();
    assert_eq!(counts.iter().map(|(left, _)| left).sum::<num_bigint::BigUint>(), 973_u32.into());
    let written = session.shown.scene.marks.iter().filter_map(|mark| match &mark.shape {
        Shape::Box(_, lines) if mark.role == Role::Count => lines[0].text.parse::<usize>().ok(),
        _ => None,
    });
    assert_eq!(written.sum::<usize>(), 973);
}

#[test]
fn find_s_takes_its_first_row_attribute_by_attribute() {
    let walk = Action::Phase(Some(Phase::Attribute(1)));
    let session =
        example("enjoy-sport", [Action::Algorithm(Algorithm::FindS), Action::Step(1), walk]);
    assert_eq!(labels(&session, Role::Specific)[0].1, "⟨Sunny, Warm, ∅, ∅, ∅, ∅⟩");
    assert_eq!(session.shown.headline.to_string(), "Find-S part of the way through row 1");
    assert_eq!(dots(&session, &[Role::DotMisses]), 0);
}

#[test]
fn adding_a_row_moves_no_cell_of_the_map() {
    let mut session =
        example("enjoy-sport", [Action::Picture(Some(Picture::Instances)), Action::Step(4)]);
    let grid = |session: &Session| session.shown.scene.map.as_ref().unwrap().grid.clone();
    let before = grid(&session);
    session.apply(row(4, "Sunny Warm Normal Weak Warm Change Yes"));
    assert_eq!(grid(&session), before);
}

#[test]
fn beside_the_map_the_lattice_carries_no_votes_but_those_on_a_cell() {
    let unlabelled = row(4, "Sunny Cold Normal Strong Warm Same");
    let session = example(
        "enjoy-sport",
        [Action::Picture(Some(Picture::Instances)), unlabelled, Action::Step(5)],
    );
    let votes = |marks: &[Mark]| {
        marks.iter().filter(|mark| matches!(mark.role, Role::Yes | Role::No)).count()
    };
    assert_eq!(votes(&session.shown.scene.marks), 0);
    assert_eq!(votes(&session.instance_highlights()), 6);
}
