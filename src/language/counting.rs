//! How many constraints and hypotheses a language has, and a list of them where they are few.

use num_bigint::BigUint;

use super::attribute::Domain;
use super::constraint::except;
use super::scale::Scale;
use super::{Attribute, Constraint, Hypothesis, Language, Value};

impl Attribute {
    /// How many constraints there are, `?` included.
    pub fn constraint_count(&self) -> BigUint {
        let values = self.value_count().max(1);
        match &self.domain {
            Domain::Tree(tree) => (tree.names.all().len() + 1).into(),
            Domain::Set(_) => (BigUint::from(1_u8) << values) - 1_u8,
            Domain::Range(_) => BigUint::from(values) * (values + 1) / 2_u8,
        }
    }

    /// How many values meet a constraint.
    pub fn accepted_count(&self, constraint: &Constraint) -> u64 {
        match constraint {
            Constraint::Any => self.value_count(),
            Constraint::Between(low, high) => high.0 - low.0 + 1,
            _ => {
                self.values().filter(|&value| self.accepts(constraint, Some(value))).count() as u64
            }
        }
    }

    /// Every constraint. Ask [`Self::constraint_count`] first.
    fn constraints(&self) -> Vec<Constraint> {
        let count = self.value_count();
        match &self.domain {
            _ if count == 0 => vec![Constraint::Any],
            Domain::Tree(tree) => {
                tree.outline().into_iter().map(Constraint::Under).chain([Constraint::Any]).collect()
            }
            Domain::Set(_) => (0..(1_u64 << count) - 1)
                .map(|out| except(self.values().filter(|v| out >> v.0 & 1 == 1)))
                .collect(),
            Domain::Range(_) => self
                .values()
                .flat_map(|low| (low.0..count).map(move |high| self.between(low, Value(high))))
                .collect(),
        }
    }

    /// The constraints that have none below them.
    pub(crate) fn strictest(&self) -> Box<dyn Iterator<Item = Constraint> + '_> {
        match &self.domain {
            _ if self.value_count() == 0 => Box::new([Constraint::Any].into_iter()),
            Domain::Tree(tree) => Box::new(
                self.values().filter(|&v| tree.children(Some(v)).is_empty()).map(Constraint::Under),
            ),
            _ => Box::new(self.values().map(|value| self.exactly(Some(value)))),
        }
    }

    /// The deepest layer that a constraint can be in, or a little more.
    pub(crate) fn layer_bound(&self) -> u64 {
        match &self.domain {
            Domain::Tree(_) => {
                self.outline().iter().map(|&(_, above)| above as u64 + 1).max().unwrap_or(0)
            }
            Domain::Set(_) => self.last().0,
            Domain::Range(scale) => scale.landmarks.len() as u64,
        }
    }

    /// How many constraints each layer has, from the layer of `?` down.
    pub(crate) fn layer_sizes(&self) -> Vec<BigUint> {
        match &self.domain {
            _ if self.value_count() == 0 => vec![1_u8.into()],
            Domain::Tree(_) => {
                let mut sizes = vec![BigUint::ZERO; self.layer_bound() as usize + 1];
                sizes[0] += 1_u8;
                for (_, groups_above) in self.outline() {
                    sizes[groups_above + 1] += 1_u8;
                }
                sizes
            }
            Domain::Set(_) => binomials(self.value_count()),
            Domain::Range(scale) => interval_layers(scale),
        }
    }
}

/// The ways to leave none, one, two and so on of `count` values out of a set, but not all.
fn binomials(count: u64) -> Vec<BigUint> {
    let mut ways = vec![BigUint::from(1_u8)];
    for out in 1..count {
        ways.push(&ways[ways.len() - 1] * (count - out + 1) / out);
    }
    ways
}

/// An interval's layer is the number of landmarks outside it. Each pair of stretches, one for the
/// interval's first point and one for its last, therefore falls into one layer.
fn interval_layers(scale: &Scale) -> Vec<BigUint> {
    /// Adjacent points with the same numbers of landmarks below and above them.
    struct Stretch {
        points: u128,
        below: usize,
        above: usize,
    }
    let marks = scale.landmarks.len();
    let (mut stretches, mut start) = (Vec::new(), 0);
    for (below, mark) in scale.landmarks.iter().enumerate() {
        stretches.push(Stretch { points: (mark.0 - start).into(), below, above: marks - below });
        stretches.push(Stretch { points: 1, below, above: marks - below - 1 });
        start = mark.0 + 1;
    }
    stretches.push(Stretch { points: (scale.len - start).into(), below: marks, above: 0 });

    let mut sizes = vec![0; marks + 1];
    for (index, first) in stretches.iter().enumerate() {
        sizes[first.below + first.above] += first.points * (first.points + 1) / 2;
        for last in &stretches[index + 1..] {
            sizes[first.below + last.above] += first.points * last.points;
        }
    }
    sizes.into_iter().map(BigUint::from).collect()
}

impl Language {
    /// How many different hypotheses there are, `∅` counted once.
    pub fn size(&self) -> BigUint {
        self.attributes.iter().map(Attribute::constraint_count).product::<BigUint>() + 1_u8
    }

    /// How many instances a hypothesis covers.
    pub fn instance_count(&self, hypothesis: &Hypothesis) -> BigUint {
        match hypothesis {
            Hypothesis::Nothing => BigUint::ZERO,
            _ => self
                .parts(hypothesis)
                .map(|(attribute, c)| BigUint::from(attribute.accepted_count(c)))
                .product(),
        }
    }

    /// Every hypothesis, `∅` last; none if there are more than `limit`.
    pub fn hypotheses(&self, limit: usize) -> Option<Vec<Hypothesis>> {
        (self.size() <= limit.into()).then(|| {
            let choices: Vec<_> = self.attributes.iter().map(Attribute::constraints).collect();
            combinations(choices).chain([Hypothesis::Nothing]).collect()
        })
    }

    /// The hypotheses right above `∅`: all of them, or at least `enough`.
    pub(crate) fn most_specific(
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
