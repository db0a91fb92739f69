//! Hypotheses as sets of instances, which are counted without being listed.

use std::ops::Range;

use num_bigint::BigUint;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Attribute, Constraint, Hypothesis, Language, Value};
use crate::HypothesisSpace;

impl Attribute {
    /// The values in runs, within each of which all meet the same of some constraints.
    fn runs(&self, constraints: &mut dyn Iterator<Item = &Constraint>) -> Vec<Range<u64>> {
        let mut cuts = vec![0, self.value_count];
        for constraint in constraints {
            match *constraint {
                Constraint::Any => {}
                Constraint::Is(value) => cuts.extend([value.0, value.0.saturating_add(1)]),
                Constraint::Between(low, high) => cuts.extend([low.0, high.0.saturating_add(1)]),
                Constraint::Except(ref others) => {
                    cuts.extend(others.iter().flat_map(|v| [v.0, v.0.saturating_add(1)]));
                }
                Constraint::Under(_) => cuts.extend(self.outline().iter().map(|(node, _)| node.0)),
            }
        }
        cuts.retain(|&cut| cut <= self.value_count);
        cuts.sort_unstable();
        cuts.dedup();
        cuts.windows(2).map(|pair| pair[0]..pair[1]).collect()
    }
}

impl Language {
    /// How many instances a hypothesis covers.
    pub fn instance_count(&self, h: &Hypothesis) -> BigUint {
        match h {
            Hypothesis::Nothing => BigUint::ZERO,
            Hypothesis::All(_) => {
                self.parts(h).map(|(a, c)| BigUint::from(a.accepted_count(c))).product()
            }
            Hypothesis::Or(terms) => self.union_count(terms, &[]),
            Hypothesis::Not(terms) => self.all_instances() - self.union_count(terms, &[]),
        }
    }

    /// How many instances there are.
    pub fn all_instances(&self) -> BigUint {
        self.attributes.iter().map(|attribute| BigUint::from(attribute.value_count)).product()
    }

    /// How many instances two hypotheses both cover.
    pub fn shared_count(&self, a: &Hypothesis, b: &Hypothesis) -> BigUint {
        let (of_a, of_b) = (a.conjunctions(), b.conjunctions());
        let either = self.union_count(of_a, of_b);
        match (a.is_negated(), b.is_negated()) {
            (false, false) => self.union_count(of_a, &[]) + self.union_count(of_b, &[]) - either,
            (true, false) => either - self.union_count(of_a, &[]),
            (false, true) => either - self.union_count(of_b, &[]),
            (true, true) => self.all_instances() - either,
        }
    }

    /// How many instances any of these conjunctions, or of those, covers. The unbiased learner has
    /// thousands that are each one instance, and those are only looked up.
    fn union_count(&self, these: &[Hypothesis], those: &[Hypothesis]) -> BigUint {
        let (mut points, mut wide) = (FxHashSet::default(), Vec::new());
        for term in
            these.iter().chain(those).filter(|h| h.constraints().len() == self.attributes.len())
        {
            match self.parts(term).map(|(a, c)| a.only_value(c)).collect::<Option<Vec<Value>>>() {
                Some(values) => _ = points.insert(values),
                None => wide.push(term),
            }
        }
        points.retain(|values| !wide.iter().any(|term| self.covers(term, &values[..].into())));
        self.overlapping_count(&wide) + points.len()
    }

    /// The same for a few conjunctions. Values are chosen one attribute at a time, and choices that
    /// leave the same conjunctions standing are counted together.
    fn overlapping_count(&self, terms: &[&Hypothesis]) -> BigUint {
        let terms: Vec<_> = terms.iter().map(|term| term.constraints()).collect();
        let (mut ways, mut alone) = (FxHashMap::default(), BigUint::ZERO);
        ways.insert(Vec::from_iter(0..terms.len()), BigUint::from(1_u8));
        for (index, attribute) in self.attributes.iter().enumerate() {
            for (standing, count) in std::mem::take(&mut ways) {
                if let [term] = standing[..] {
                    let rest = self.attributes.iter().zip(terms[term]).skip(index);
                    alone += rest.fold(count, |count, (a, c)| count * a.accepted_count(c));
                    continue;
                }
                for run in attribute.runs(&mut standing.iter().map(|&term| &terms[term][index])) {
                    let mut left = standing.clone();
                    left.retain(|&n| attribute.accepts(&terms[n][index], Some(Value(run.start))));
                    if !left.is_empty() {
                        *ways.entry(left).or_default() += &count * (run.end - run.start);
                    }
                }
            }
        }
        alone + ways.into_values().sum::<BigUint>()
    }

    /// The values of an instance that a conjunction covers and an OR does not, if there is one.
    pub(crate) fn example_outside(&self, term: &Hypothesis, or: &Hypothesis) -> Option<Vec<Value>> {
        let others = or.conjunctions();
        let inside = self.union_count(others, &[]);
        let reaches_out = |h: &Hypothesis| self.union_count(h.conjunctions(), others) > inside;
        let (mut narrowed, mut values) = (Some(term.clone()).filter(reaches_out)?, Vec::new());
        for (index, (attribute, own)) in self.parts(term).enumerate() {
            let constraints = others.iter().filter_map(|other| other.constraints().get(index));
            let runs = attribute.runs(&mut constraints.chain([own]));
            let value = runs.into_iter().map(|run| Value(run.start)).find(|&value| {
                attribute.accepts(own, Some(value))
                    && reaches_out(&narrowed.with(index, Constraint::Is(value)))
            })?;
            narrowed = narrowed.with(index, Constraint::Is(value));
            values.push(value);
        }
        Some(values)
    }
}
