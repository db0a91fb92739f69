//! The worked solution as plain blocks, which Markdown, LaTeX and the printed page each set.

use serde::{Deserialize, Serialize};
use version_space::Lesson;
use version_space::document::{Algorithm, Document};
use version_space::explanation::Explanation;
use version_space::search::Searcher;
use version_space::sentences::{self, Account, Sign, Size};

use super::trace::{MAX_MEMBERS, ROOM_IN_FILE, boundaries, steps, trace};

/// How many members of G a step details, unless G is too large to be written out.
const DETAILED: usize = 24;
const MEMBERS_IN_LINE: usize = 3;
/// How much of the table is printed.
const MAX_ROWS: usize = 100;
const MAX_COLUMNS: usize = 12;

/// A piece of a handout. All its text is plain.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Block {
    /// The handout's title.
    Title(String),
    /// A section's heading.
    Heading(String),
    /// A paragraph.
    Paragraph(String),
    /// A list.
    List(Vec<String>),
    /// A table. A cell may have several lines.
    Table {
        /// The columns' names.
        head: Vec<String>,
        /// The cells.
        rows: Vec<Vec<String>>,
    },
}

/// The table, every step with its reasons, and the trace.
pub fn handout(document: &Document, searcher: &dyn Searcher) -> Vec<Block> {
    let lesson = searcher.lesson();
    let algorithm = document.view.algorithm;
    let last = document.rows();
    let mut blocks = problem(document, lesson);
    let (steps, note) = steps(lesson, algorithm, last);
    blocks.extend(note);
    if algorithm == Algorithm::CandidateElimination {
        // What matters most is found first, in four fifths of the time: the start of each G, and each size.
        for (done, &step) in steps.iter().enumerate() {
            searcher.ration(steps.len() - done + steps.len() / 4);
            searcher.general(step, MAX_MEMBERS);
            Size::after(searcher, step);
        }
    }
    for (done, &step) in steps.iter().enumerate() {
        searcher.ration(steps.len() - done);
        let account = match algorithm {
            Algorithm::FindS => Account::of_find_s(lesson, step),
            Algorithm::CandidateElimination => {
                let explanation = if searcher.general(step, MAX_MEMBERS).complete {
                    Explanation::of(searcher, step, DETAILED)
                } else {
                    Explanation::brief(searcher, step)
                };
                Account::of_elimination(searcher, &explanation)
            }
        };
        blocks.extend(reasons(&account));
        let at = sentences::subscript(step);
        if algorithm == Algorithm::FindS {
            blocks.push(Block::Paragraph(format!(
                "h{at} = {}",
                lesson.language().write(lesson.up_to(step).find_s())
            )));
            continue;
        }
        let sets = ["S", "G"].into_iter().zip(boundaries(searcher, step, ROOM_IN_FILE));
        blocks.extend(sets.flat_map(|(letter, members)| set(&format!("{letter}{at}"), members)));
        let conflict = lesson.conflict().filter(|conflict| conflict.at.number() == step);
        blocks.extend(conflict.map(|conflict| {
            Block::Paragraph(sentences::collapse(lesson.table(), conflict).join(" "))
        }));
    }
    blocks.push(Block::Heading("The whole trace".into()));
    blocks.extend(trace(searcher, algorithm, last, ROOM_IN_FILE));
    blocks
}

/// A boundary. A few members share a line with its name.
fn set(name: &str, members: Vec<String>) -> Vec<Block> {
    if members.len() <= MEMBERS_IN_LINE {
        vec![Block::Paragraph(format!("{name}: {}", members.join(", ")))]
    } else {
        vec![Block::Paragraph(format!("{name}:")), Block::List(members)]
    }
}

/// What a step did, and why.
pub fn reasons(account: &Account) -> Vec<Block> {
    let line = |line: &sentences::Line| {
        let loses = if matches!(line.sign, Sign::DropsS | Sign::DropsG) { " loses" } else { "" };
        let colon = if line.remark.is_empty() { "" } else { ": " };
        format!("{}{loses} {}{colon}{}", line.sign.symbol(), line.text, line.remark)
    };
    let mut blocks =
        vec![Block::Heading(account.headline.clone()), Block::Paragraph(account.summary.clone())];
    if !account.lines.is_empty() {
        blocks.push(Block::List(account.lines.iter().map(line).collect()));
    }
    blocks
}

/// The table, the task, and an empty trace to fill in.
pub fn worksheet(document: &Document, lesson: &Lesson) -> Vec<Block> {
    let (head, task): (&[&str], _) = match document.view.algorithm {
        Algorithm::FindS => (
            &["After row", "h"],
            "Run Find-S on the rows in order. Write its hypothesis h after each row.",
        ),
        Algorithm::CandidateElimination => (
            &["After row", "S", "G"],
            "Run Candidate Elimination on the rows in order. Write every member of the boundaries \
             S and G after each row.",
        ),
    };
    let task = format!("{task} {}", sentences::hypothesis_is(document.terms));
    let blank = |row: usize| {
        [row.to_string()].into_iter().chain(vec!["\n\n\n".into(); head.len() - 1]).collect()
    };
    let grid = Block::Table {
        head: head.iter().map(|&name| name.into()).collect(),
        rows: (1..=document.rows().min(MAX_ROWS)).map(blank).collect(),
    };
    problem(document, lesson)
        .into_iter()
        .chain([Block::Heading("Your trace".into()), Block::Paragraph(task), grid])
        .collect()
}

/// The title, the table and what its attributes can be.
pub fn problem(document: &Document, lesson: &Lesson) -> Vec<Block> {
    let name = document.view.algorithm.title();
    let all = document.attribute_columns();
    let shown: Vec<_> = all
        .iter()
        .take(MAX_COLUMNS)
        .chain([&document.target()])
        .map(|&index| &document.columns()[index])
        .collect();
    let line = |row: usize| {
        let number =
            format!("{}{}", row + 1, if document.off().contains(&row) { " (off)" } else { "" });
        [number].into_iter().chain(shown.iter().map(|column| column.text(row).into())).collect()
    };
    let head =
        ["Row".into()].into_iter().chain(shown.iter().map(|column| column.name.clone())).collect();
    let mut blocks = vec![
        Block::Title(if document.title.is_empty() {
            name.into()
        } else {
            format!("{name}: {}", document.title)
        }),
        Block::Table { head, rows: (0..document.rows().min(MAX_ROWS)).map(line).collect() },
    ];
    let mut about = format!("The positive label is “{}”.", document.positive);
    if document.rows() > MAX_ROWS || all.len() > MAX_COLUMNS {
        about += &format!(
            " This is only the start of {} and {}.",
            sentences::plural(document.rows(), "row", "rows"),
            sentences::plural(all.len(), "attribute", "attributes")
        );
    }
    for attribute in lesson.language().attributes().iter().take(MAX_COLUMNS) {
        about += &format!(" {}.", sentences::domain(attribute));
    }
    blocks.push(Block::Paragraph(about));
    blocks
}
