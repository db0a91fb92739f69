//! Reading and marking a student's answers, and making exercises.
//!
//! ```
//! use version_space::practice::WrittenAnswer;
//! use version_space::{Example, Lesson};
//!
//! let lesson = Lesson::new(Example::named("enjoy-sport").unwrap().document().table()?);
//! let text = "S1 = <Sunny, Warm, Normal, Strong, Warm, Same>
//!             S2 = S1";
//! let marks = WrittenAnswer::read(lesson.language(), [(None, text)])?.mark(&lesson, None)?;
//! assert_eq!(marks.first_mistake().map(|marks| marks.step), Some(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod exercise;
mod heading;
mod marking;
pub mod trials;
mod written;

pub use answer::{AnswerError, Subject, WrittenAnswer};
pub use exercise::{Difficulty, exercise, seed_for};
pub use marking::{Judgement, Marking, Marks, StepMarks};
