//! The hypothesis language: conjunctions of constraints on attributes, ORs of them, and their order.
//!
//! What a constraint can say depends on its attribute's [`Kind`]. Each kind has a file in `kinds/`.
//! What a hypothesis can say depends on the [`Terms`]. Each space has a file in `spaces/`.

mod attribute;
mod condition;
mod constraint;
mod counting;
mod cuts;
mod declaration;
mod hypothesis;
mod instance;
mod instance_space;
mod kinds;
mod listing;
mod names;
mod notation;
mod number;
mod ors;
mod overlap;
mod parse;
mod spaces;
pub mod spelling;
mod terms;

pub use attribute::{Attribute, Value};
pub(crate) use condition::Condition;
pub use constraint::Constraint;
pub use declaration::{Declaration, DomainError};
pub use hypothesis::{Hypothesis, Language};
pub(crate) use instance::Cell;
pub use instance::Instance;
pub use instance_space::InstanceSpace;
pub use kinds::{Grid, Kind};
pub(crate) use listing::Piece;
pub use listing::{Member, Unreadable};
pub(crate) use names::Names;
pub use notation::Form;
pub(crate) use notation::isolated;
pub(crate) use number::Number;
pub use parse::NotationError;
pub use terms::{Terms, UnknownTerms};
