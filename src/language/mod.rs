//! The hypothesis language: attributes, the constraints that each allows, and their order.
//!
//! The four kinds of attribute differ only here. Everything above this module speaks of
//! [`Constraint`]s, [`Test`]s and [`Hypothesis`] values, whatever the kind.

mod attribute;
mod constraint;
mod counting;
mod declaration;
mod hierarchy;
mod hypothesis;
mod notation;
mod number;
mod parse;
mod scale;
pub mod spelling;
mod test;

pub use attribute::{Attribute, Kind, Value};
pub use constraint::Constraint;
pub use declaration::{Declaration, DomainError};
pub use hierarchy::MAX_DEPTH;
pub use hypothesis::{Hypothesis, Language};
pub use notation::Form;
pub(crate) use notation::isolated;
pub(crate) use number::Number;
pub use parse::NotationError;
pub use test::Test;
