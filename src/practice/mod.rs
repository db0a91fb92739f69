//! Judging a student's S and G, and making exercises.

mod draft;
mod exercise;
mod marking;

pub use draft::{Draft, Drafts};
pub use exercise::{Difficulty, exercise};
pub use marking::{Judgement, Marking, split_answer};

pub use crate::learn::Side;
