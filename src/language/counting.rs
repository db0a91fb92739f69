//! How many constraints and hypotheses a language has, and a list of them where they are few.

use num_bigint::BigUint;
use rustc_hash::FxHashSet;

use super::{Attribute, Constraint, Hypothesis, Kind, Language, Value};

impl Attribute {
    /// How many constraints there are, `?` included.
    pub(crate) fn constraint_count(&self) -> BigUint {
        self.domain.constraint_count()
    }

    /// How many values meet a constraint.
    pub(super) fn accepted_count(&self, constraint: &Constraint) -> u64 {
        match constraint {
            Constraint::Is(value) => (value.0 < self.value_count).into(),
            Constraint::Under(_) => self.accepted(constraint).count() as u64,
            Constraint::Except(_) | Constraint::Between(..) | Constraint::Any => {
                self.value_count.saturating_sub(self.domain.depth(constraint))
            }
        }
    }

    /// The value that meets a constraint, if just one does.
    pub(super) fn only_value(&self, constraint: &Constraint) -> Option<Value> {
        (self.accepted_count(constraint) == 1).then(|| self.example(constraint))?
    }

    /// The constraints that have none below them.
    pub(super) fn strictest(&self) -> impl Iterator<Item = Constraint> {
        let alone = self.leaves().map(|value| self.exactly(Some(value)));
        alone.chain((self.value_count == 0).then_some(Constraint::Any))
    }

    /// The values that have none under them.
    pub(crate) fn leaves(&self) -> impl Iterator<Item = Value> {
        // In a tree, a value may also be the group of others.
        let groups: FxHashSet<Value> = match self.kind {
            Kind::Tree => {
                self.outline().iter().filter_map(|&(node, _)| self.parent(node)).collect()
            }
            Kind::Value | Kind::Set | Kind::Range => FxHashSet::default(),
        };
        self.values().filter(move |value| !groups.contains(value))
    }

    /// The deepest layer that a constraint can be in, or a little more.
    pub(crate) fn layer_bound(&self) -> u64 {
        self.domain.layer_bound()
    }

    /// How many constraints each layer has, from the layer of `?` down.
    pub(crate) fn layer_sizes(&self) -> Vec<BigUint> {
        self.domain.layer_sizes()
    }
}

impl Language {
    /// How many different conjunctions there are, `∅` counted once.
    pub fn conjunction_count(&self) -> BigUint {
        self.attributes.iter().map(Attribute::constraint_count).product::<BigUint>() + 1_u8
    }

    /// Every hypothesis of a lattice, `∅` last; none if there are more than `limit`, or no lattice.
    pub fn hypotheses(&self, limit: usize) -> Option<Vec<Hypothesis>> {
        self.terms.is_conjunctive().then(|| self.conjunctions(limit))?
    }

    /// Every conjunction, `∅` last; none if there are more than `limit`.
    pub(crate) fn conjunctions(&self, limit: usize) -> Option<Vec<Hypothesis>> {
        (self.conjunction_count() <= limit.into()).then(|| {
            let choices =
                self.attributes.iter().map(|a| a.domain.constraints().collect()).collect();
            combinations(choices).chain([Hypothesis::Nothing]).collect()
        })
    }

    /// The hypotheses right above `∅`: all of them, or at least `enough`.
    pub(crate) fn just_above_nothing(
        &self,
        enough: usize,
    ) -> impl ExactSizeIterator<Item = Hypothesis> + use<> {
        let mut needed = enough;
        let choices = self.attributes.iter().map(|attribute| {
            let some: Vec<Constraint> = attribute.strictest().take(needed.max(1)).collect();
            needed = needed.div_ceil(some.len());
            some
        });
        combinations(choices.collect())
    }
}

/// Each way to take one constraint from each list.
fn combinations(choices: Vec<Vec<Constraint>>) -> impl ExactSizeIterator<Item = Hypothesis> {
    let count = choices.iter().fold(1_usize, |count, some| count.saturating_mul(some.len()));
    (0..count).map(move |mut number| {
        let picks = choices.iter().map(|some| {
            let pick = some[number % some.len()].clone();
            number /= some.len();
            pick
        });
        Hypothesis::All(picks.collect())
    })
}
