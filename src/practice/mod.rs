//! Judging a student's S and G, and making exercises.

mod exercise;
mod marking;

pub use exercise::{Difficulty, exercise};
pub use marking::{Judgement, Marking, Side, split_answer};
