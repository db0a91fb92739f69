//! The searches that can take long, as data, so that a caller can decide when and where they run.
//!
//! Explanations, marks and pictures put their [`Question`]s to a [`Searcher`]. A
//! [`Lesson`](crate::Lesson) is one that gives each question about two seconds, and [`Budgeted`] one
//! that gives them that much in all. The page has a third, which leaves long searches to a worker.

mod budgeted;
mod question;
mod searcher;

pub use crate::engine::{Budget, Repair, Run};
pub use budgeted::{Answers, Budgeted};
pub use question::{Answer, Question, Subspace};
pub use searcher::{Known, Searcher};
pub(crate) use searcher::{boundary, count, verdicts};

/// How many members of G are listed unless a caller asks otherwise.
pub const MEMBERS_OF_G: usize = 1_000;
