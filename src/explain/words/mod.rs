//! Plain sentences about these rows. The page, the API and the exports all take theirs from here.

mod arithmetic;
mod code;
mod collapse;
mod elimination;
mod find_s;
mod numbers;
mod practice;
mod prediction;
mod reading;

use std::borrow::Borrow;

pub use arithmetic::{Figure, arithmetic, domain, kind};
pub use code::{GLOSSARY, pseudocode};
pub use collapse::{collapse, leave_out, unfit};
pub use numbers::{count, exact, headline, known, plural, rows, subscript};
pub use practice::{hints, judgement, missing};
pub use prediction::{comparison, find_s_verdict, nothing_to_suggest, prediction, standing};
pub use reading::{reading, title};

use super::Explanation;
use crate::document::Algorithm;
use crate::language::Hypothesis;
use crate::learn::Lesson;
use crate::table::{Label, RowId, Table};

/// A step in words.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Account {
    /// What happened, in a few words.
    pub headline: String,
    /// Why, in a sentence or two.
    pub summary: String,
    /// What happened to each hypothesis.
    pub lines: Vec<Line>,
    /// The phases in which the step can be walked.
    pub phases: Vec<Phase>,
    /// The lines of the [`pseudocode`] that the step runs, if it has no phases.
    pub code: Vec<usize>,
}

/// One hypothesis's part in a step.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// What kind of part.
    pub sign: Sign,
    /// The hypothesis, if the line is about one.
    pub hypothesis: Option<Hypothesis>,
    /// The hypothesis in notation, or whatever else the line is about.
    pub text: String,
    /// What happened to it.
    pub remark: String,
    /// The row that the remark names.
    pub row: Option<RowId>,
    /// The phases in which the line appears, and in which its remark does.
    pub phases: (usize, usize),
}

/// What kind of thing a [`Line`] reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// S is dropped.
    DropsS,
    /// A member of G is dropped.
    DropsG,
    /// It is the new S.
    JoinsS,
    /// It joins G.
    JoinsG,
    /// It is turned away.
    Rejected,
    /// Anything else.
    Note,
}

impl Sign {
    /// The mark in front of the line.
    pub fn symbol(self) -> &'static str {
        match self {
            Sign::DropsS => "S",
            Sign::DropsG => "G",
            Sign::JoinsS | Sign::JoinsG => "✓",
            Sign::Rejected => "✕",
            Sign::Note => "·",
        }
    }
}

/// A part of a step.
#[derive(Clone, Debug, PartialEq)]
pub struct Phase {
    /// Its name.
    pub title: String,
    /// What the algorithm does in it.
    pub summary: String,
    /// The lines of the [`pseudocode`] that it runs.
    pub code: Vec<usize>,
}

impl Account {
    fn plain(headline: String, summary: impl Into<String>, code: &[usize]) -> Self {
        Account { headline, summary: summary.into(), code: code.into(), ..Account::default() }
    }

    /// The lines of the pseudocode to light, in one phase or in the whole step.
    pub fn lit(&self, phase: Option<usize>) -> Vec<usize> {
        let all = || {
            self.phases.iter().flat_map(|phase| &phase.code).chain(&self.code).copied().collect()
        };
        phase.and_then(|phase| self.phases.get(phase)).map_or_else(all, |phase| phase.code.clone())
    }
}

impl Line {
    fn note(text: String, phase: usize) -> Self {
        Line {
            sign: Sign::Note,
            hypothesis: None,
            text,
            remark: String::new(),
            row: None,
            phases: (phase, phase),
        }
    }
}

/// Puts a step of either algorithm into words. Only Candidate Elimination calls `explain` for it.
pub fn account<E: Borrow<Explanation>>(
    lesson: &Lesson,
    algorithm: Algorithm,
    step: usize,
    explain: impl FnOnce() -> E,
) -> Account {
    if algorithm == Algorithm::FindS {
        return match step.checked_sub(1).map(RowId::at) {
            None => find_s::start(lesson),
            Some(row) if lesson.table.label(row).is_none() => {
                prediction::unlabelled(lesson, algorithm, row)
            }
            Some(row) => find_s::step(lesson, row),
        };
    }
    match explain().borrow() {
        Explanation::Start => elimination::start(lesson),
        &Explanation::Unlabelled(row) => prediction::unlabelled(lesson, algorithm, row),
        &Explanation::AlreadyCollapsed(row) => elimination::too_late(lesson, row),
        Explanation::Positive(step) => elimination::positive(lesson, step),
        Explanation::Negative(step) => elimination::negative(lesson, step),
    }
}

/// How a hypothesis gets a labelled row wrong: "misses positive row 2".
pub fn mistake(table: &Table, row: RowId) -> String {
    match table.label(row) {
        Some(Label::Negative) => format!("covers negative row {row}"),
        _ => format!("misses positive row {row}"),
    }
}
