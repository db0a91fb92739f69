//! Find-S and Candidate Elimination, without keeping G as a list.
//!
//! A positive row strikes out the [tests](crate::language::Test) that it fails; the tests left are
//! Find-S. A negative row is a *clause*: the tests left that it fails. A hypothesis fits the rows
//! when it holds a test from each clause, so G is the clauses' minimal hitting sets and the size of
//! the version space is a model count. Both searches can be long, and take a [`Budget`].

mod bits;
mod budget;
mod clauses;
mod climb;
mod conflict;
mod count;
mod disjunction;
mod find_s;
mod general;
mod hitting;
mod lesson;
mod question;
mod repair;
mod richer;
mod searches;
mod side;
mod size;
mod space;
mod suggest;

pub use budget::{Budget, Exhausted};
pub use conflict::{Conflict, conflict};
pub use disjunction::{Disjunction, disjunction};
pub use find_s::{find_s, find_s_path};
pub use general::Boundary;
pub use lesson::{Lesson, State, Votes};
pub use question::{Answer, LISTED, Question, Situation};
pub use repair::{Repair, repair};
pub use richer::sets_that_fit;
pub use searches::Known;
pub use side::{Side, Sides};
pub use size::whole_layers;
pub use space::{Status, Verdict, VersionSpace};
pub use suggest::Suggestion;
