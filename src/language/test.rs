//! Tests: the smallest pieces of a constraint. A hypothesis is the set of tests that it holds.
//!
//! Tests that imply each other lie on one *chain*, such as `x ≥ 1`, `x ≥ 2`, `x ≥ 3`.

use super::attribute::Domain;
use super::{Attribute, Constraint, Value};

/// One check on one attribute. A missing value fails every test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Test {
    /// `Sky = Sunny`, or `Shape under Polygon`.
    Under(Value),
    /// `Colour ≠ Red`.
    Not(Value),
    /// `x ≥ 4`.
    AtLeast(Value),
    /// `x ≤ 6`.
    AtMost(Value),
}

use Test::{AtLeast, AtMost, Not, Under};

impl Test {
    /// Names the test's chain. Among tests that one value passes, a chain's tests are in order.
    pub(crate) fn chain(self) -> u64 {
        match self {
            Under(_) | AtLeast(_) => 0,
            AtMost(_) => 1,
            Not(value) => value.0,
        }
    }
}

impl Attribute {
    /// Whether a value, or a missing one, passes a test.
    #[inline(always)]
    pub fn passes(&self, test: Test, value: Option<Value>) -> bool {
        let Some(value) = value else { return false };
        match test {
            Under(group) => self.is_under(value, group),
            Not(other) => value != other,
            AtLeast(low) => value >= low,
            AtMost(high) => value <= high,
        }
    }

    /// Whether holding `strong` means holding `weak`.
    pub(crate) fn implies(&self, strong: Test, weak: Test) -> bool {
        match (strong, weak) {
            (Under(node), Under(group)) => self.is_under(node, group),
            (AtLeast(a), AtLeast(b)) | (AtMost(b), AtMost(a)) => a >= b,
            _ => strong == weak,
        }
    }

    /// The strongest tests of a constraint, one for each chain. Together they are the constraint.
    pub fn tests(&self, constraint: &Constraint) -> Vec<Test> {
        match *constraint {
            Constraint::Any => Vec::new(),
            Constraint::Under(node) => vec![Under(node)],
            Constraint::Except(ref others) => others.iter().copied().map(Not).collect(),
            Constraint::Between(low, high) => {
                let bounds = [
                    (low.0 > 0).then_some(AtLeast(low)),
                    (high < self.last()).then_some(AtMost(high)),
                ];
                bounds.into_iter().flatten().collect()
            }
        }
    }

    /// The weakest tests that `value` fails. With `kept`, only those that this constraint holds;
    /// with none, as before any positive row, all of them.
    pub fn separating(&self, value: Option<Value>, kept: Option<&Constraint>) -> Vec<Test> {
        let Some(kept) = kept else { return self.weakest_failed(value) };
        if let (Domain::Tree(tree), &Constraint::Under(node)) = (&self.domain, kept) {
            // The highest group above the node that does not hold the value.
            let failed =
                tree.lineage(node).map(Under).take_while(|&test| !self.passes(test, value));
            return Vec::from_iter(failed.last());
        }
        let mut tests = self.weakest_failed(value);
        tests.retain(|&test| {
            self.restrict(&Constraint::Any, test).is_some_and(|c| self.includes(&c, kept))
        });
        tests
    }

    fn weakest_failed(&self, value: Option<Value>) -> Vec<Test> {
        match (&self.domain, value) {
            // What hangs beside the value's way up to the root.
            (Domain::Tree(tree), _) => {
                let above =
                    value.into_iter().flat_map(|value| tree.lineage(value)).map(Some).chain([None]);
                let beside = above.flat_map(|group| tree.children(group)).copied().map(Under);
                beside.filter(|&test| !self.passes(test, value)).collect()
            }
            _ if self.value_count() < 2 => Vec::new(),
            (Domain::Set(_), Some(value)) => vec![Not(value)],
            (Domain::Set(_), None) => self.values().map(Not).collect(),
            (Domain::Range(_), Some(value)) => {
                let above = (value < self.last()).then(|| AtLeast(Value(value.0 + 1)));
                let below = (value.0 > 0).then(|| AtMost(Value(value.0 - 1)));
                above.into_iter().chain(below).collect()
            }
            (Domain::Range(_), None) => vec![AtLeast(Value(1)), AtMost(Value(self.last().0 - 1))],
        }
    }

    /// The constraint with one more test; none if they contradict each other.
    pub fn restrict(&self, constraint: &Constraint, test: Test) -> Option<Constraint> {
        let (low, high) = match *constraint {
            Constraint::Between(low, high) => (low, high),
            _ => (Value(0), self.last()),
        };
        match (test, constraint) {
            (Under(a), &Constraint::Under(b)) if self.is_under(b, a) => Some(Constraint::Under(b)),
            (Under(a), &Constraint::Under(b)) => {
                self.is_under(a, b).then_some(Constraint::Under(a))
            }
            (Under(node), _) => Some(Constraint::Under(node)),
            (Not(value), _) => {
                let mut others = if let Constraint::Except(others) = constraint {
                    others.clone()
                } else {
                    Vec::new()
                };
                if let Err(place) = others.binary_search(&value) {
                    others.insert(place, value);
                }
                ((others.len() as u64) < self.value_count()).then_some(Constraint::Except(others))
            }
            (AtLeast(from), _) => (from <= high).then(|| self.between(from.max(low), high)),
            (AtMost(to), _) => (low <= to).then(|| self.between(low, to.min(high))),
        }
    }

    /// A test's place on its chain, from 1 for the weakest.
    pub(crate) fn strength(&self, test: Test) -> u64 {
        match (test, &self.domain) {
            (Under(node), Domain::Tree(tree)) => tree.lineage(node).count() as u64,
            (AtLeast(low), _) => low.0,
            (AtMost(high), _) => self.last().0 - high.0,
            _ => 1,
        }
    }

    /// The strengths, up to a test's own, at which its chain enters a new layer of the lattice.
    pub(crate) fn layer_steps(&self, test: Test) -> Vec<u64> {
        match (test, &self.domain) {
            (AtLeast(low), Domain::Range(scale)) => scale
                .landmarks
                .iter()
                .take_while(|&&mark| mark < low)
                .map(|mark| mark.0 + 1)
                .collect(),
            (AtMost(high), Domain::Range(scale)) => scale
                .landmarks
                .iter()
                .rev()
                .take_while(|&&mark| mark > high)
                .map(|mark| scale.len - mark.0)
                .collect(),
            _ => (1..=self.strength(test)).collect(),
        }
    }
}
