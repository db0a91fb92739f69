//! What each kind of hypothesis space must be able to say of its version spaces.

use std::fmt::Debug;

use num_bigint::BigUint;

use super::{Boundary, Budget, Exhausted, Poll, Suggestion};
use crate::{Hypothesis, Instance, RowId, Status, Verdict};

/// Answers for the version space after one step. [`crate::VersionSpace`] has the meanings.
pub(crate) trait Solver: Debug {
    fn status(&self) -> Status;
    fn specific(&self) -> &[Hypothesis];
    fn list_general(&self, limit: usize, budget: &mut Budget) -> Boundary;
    fn count_general(&self, budget: &mut Budget) -> Result<BigUint, Exhausted>;
    fn members(&self, limit: usize, budget: &mut Budget) -> Boundary;
    /// Whether a hypothesis of the language gets no row wrong.
    fn fits(&self, h: &Hypothesis) -> bool;
    /// Whether a hypothesis that fits is in G.
    fn is_most_general(&self, h: &Hypothesis) -> bool;
    fn count(&self, budget: &mut Budget) -> Result<BigUint, Exhausted>;
    fn count_covering(&self, x: &Instance, budget: &mut Budget) -> Result<BigUint, Exhausted>;
    fn classify(&self, x: &Instance) -> Verdict;
    fn classify_all(&self, budget: &mut Budget) -> Result<Vec<Verdict>, Exhausted>;
    fn poll_all(&self, budget: &mut Budget) -> Result<Poll, Exhausted>;
    fn evenest_split(&self, budget: &mut Budget) -> Result<Option<Suggestion>, Exhausted>;
    fn next_change(&self) -> Option<RowId>;

    fn is_collapsed(&self) -> bool {
        self.status() == Status::Collapsed
    }

    /// All the members, where S and G alone show that there is at most one. A count may then be spared.
    fn evident_members(&self) -> Option<&[Hypothesis]> {
        None
    }

    /// The size as a power of two, where it always is one.
    fn size_exponent(&self) -> Option<BigUint> {
        None
    }
}
