//! How many constraints and hypotheses a language has, and a list of them where they are few.

use num_bigint::BigUint;

use super::attribute::Domain;
use super::constraint::except;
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
        let mut sizes = vec![0_u128; self.layer_bound() as usize + 1];
        match &self.domain {
            _ if self.value_count() == 0 => sizes[0] = 1,
            Domain::Tree(_) => {
                sizes[0] = 1;
                for &(_, above) in self.outline().iter() {
                    sizes[above + 1] += 1;
                }
            }
            Domain::Set(_) => {
                let count = self.value_count();
                let binomials = (1..count).scan(BigUint::from(1_u8), |ways, out| {
                    *ways = &*ways * (count - out + 1) / out;
                    Some(ways.clone())
                });
                return [1_u8.into()].into_iter().chain(binomials).collect();
            }
            Domain::Range(scale) => {
                // Runs of points, each as (its length, the landmarks below it, those above it).
                let marks = scale.landmarks.len();
                let mut runs = Vec::new();
                let mut start = 0;
                for (below, mark) in scale.landmarks.iter().enumerate() {
                    runs.extend([
                        (mark.0 - start, below, marks - below),
                        (1, below, marks - below - 1),
                    ]);
                    start = mark.0 + 1;
                }
                runs.push((scale.len - start, marks, 0));
                for (i, &(lows, below, own_above)) in runs.iter().enumerate() {
                    let lows = u128::from(lows);
                    sizes[below + own_above] += lows * (lows + 1) / 2;
                    for &(highs, _, above) in &runs[i + 1..] {
                        sizes[below + above] += lows * u128::from(highs);
                    }
                }
            }
        }
        sizes.into_iter().map(BigUint::from).collect()
    }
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
