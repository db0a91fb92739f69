//! The forms that a hypothesis can have, and the [`Language`] that gives them their meaning.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Attribute, Cell, Condition, Constraint, Instance, Kind, Terms, Value};

/// A guess at the concept. The first two forms are the conjunctions, which the others are made of.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Hypothesis {
    /// Covers what meets all of these constraints, of which each attribute has one.
    All(Vec<Constraint>),
    /// `∅`, which covers nothing.
    Nothing,
    /// Covers what any of these conjunctions does. They are shared, since they can be thousands.
    Or(Arc<[Hypothesis]>),
    /// Covers what none of these conjunctions does. Only the unbiased learner has these.
    Not(Arc<[Hypothesis]>),
}

impl Hypothesis {
    /// The OR of some conjunctions, in the one form that the learner gives it.
    pub fn or(mut terms: Vec<Hypothesis>) -> Hypothesis {
        terms.retain(|term| *term != Hypothesis::Nothing);
        terms.sort();
        terms.dedup();
        Hypothesis::as_given(terms, false)
    }

    /// The OR of some conjunctions, or its negation, with each left where and as it is.
    pub fn as_given(mut terms: Vec<Hypothesis>, negated: bool) -> Hypothesis {
        match (negated, terms.len()) {
            (true, _) => Hypothesis::Not(terms.into()),
            (false, 2..) => Hypothesis::Or(terms.into()),
            (false, _) => terms.pop().unwrap_or(Hypothesis::Nothing),
        }
    }

    /// The conjunctions that it is made of. A conjunction is made of itself, and `∅` of none.
    pub fn conjunctions(&self) -> &[Hypothesis] {
        match self {
            Hypothesis::All(_) => std::slice::from_ref(self),
            Hypothesis::Nothing => &[],
            Hypothesis::Or(terms) | Hypothesis::Not(terms) => terms,
        }
    }

    /// Whether it covers what its conjunctions do not.
    pub fn is_negated(&self) -> bool {
        matches!(self, Hypothesis::Not(_))
    }

    /// A conjunction's constraints in the order of the attributes. No other form has any.
    pub fn constraints(&self) -> &[Constraint] {
        match self {
            Hypothesis::All(constraints) => constraints,
            Hypothesis::Nothing | Hypothesis::Or(_) | Hypothesis::Not(_) => &[],
        }
    }

    /// About how many bytes it takes, and so what it costs to copy, test or compare.
    pub(crate) fn cost(&self) -> usize {
        let left_out =
            |c: &Constraint| if let Constraint::Except(others) = c { others.len() } else { 0 };
        let constraints = self.conjunctions().iter().flat_map(Hypothesis::constraints);
        100 + constraints
            .map(|c| size_of::<Constraint>() + size_of::<Value>() * left_out(c))
            .sum::<usize>()
    }

    /// The same hypothesis with its constraint on an attribute replaced, if it has one.
    pub fn with(&self, attribute: usize, constraint: Constraint) -> Hypothesis {
        let mut changed = self.clone();
        if let Hypothesis::All(constraints) = &mut changed
            && let Some(old) = constraints.get_mut(attribute)
        {
            *old = constraint;
        }
        changed
    }

    /// The indices of the attributes on which another hypothesis asks something else.
    pub fn differences<'a>(&'a self, other: &'a Hypothesis) -> impl Iterator<Item = usize> {
        let (own, others) = (self.constraints(), other.constraints());
        (0..own.len().max(others.len())).filter(|&index| own.get(index) != others.get(index))
    }

    /// How unlike another it is: the constraints in which each of its conjunctions differs from the
    /// nearest of the other's.
    pub fn distance(&self, other: &Hypothesis) -> usize {
        let nearest = |own: &Hypothesis| {
            let distances = other.conjunctions().iter().map(|term| own.differences(term).count());
            distances.min().unwrap_or(own.constraints().len())
        };
        // A few tell enough, where the unbiased learner may have thousands.
        self.conjunctions().iter().take(4).map(nearest).sum()
    }
}

/// The hypotheses that there are over some attributes. It is a [`HypothesisSpace`](crate::HypothesisSpace).
#[derive(Clone, Debug)]
pub struct Language {
    pub(crate) attributes: Vec<Attribute>,
    pub(crate) terms: Terms,
}

impl Language {
    /// The attributes, in the order of the columns.
    pub fn attributes(&self) -> &[Attribute] {
        &self.attributes
    }

    /// What a hypothesis may be.
    pub fn bias(&self) -> Terms {
        self.terms
    }

    /// Each attribute with a conjunction's constraint on it.
    pub fn parts<'a>(
        &'a self,
        h: &'a Hypothesis,
    ) -> impl Iterator<Item = (&'a Attribute, &'a Constraint)> + Clone {
        self.attributes.iter().zip(h.constraints())
    }

    /// Whether a hypothesis is one of this language's, and not one about another table.
    pub fn contains(&self, h: &Hypothesis) -> bool {
        let is_unbiased = self.terms == Terms::Any;
        let allows = |(attribute, constraint): (&Attribute, &Constraint)| match *constraint {
            Constraint::Is(value)
                if is_unbiased && matches!(attribute.kind, Kind::Tree | Kind::Set) =>
            {
                value.0 < attribute.value_count
            }
            _ => attribute.allows(constraint),
        };
        let is_conjunction = |term: &Hypothesis| {
            *term == Hypothesis::Nothing
                || term.constraints().len() == self.attributes.len() && self.parts(term).all(allows)
        };
        (is_unbiased || !h.is_negated())
            && h.conjunctions().len() <= self.terms.most()
            && h.conjunctions().iter().all(is_conjunction)
    }

    /// The least conjunction that is at least as general as two others.
    pub(crate) fn join(&self, a: &Hypothesis, b: &Hypothesis) -> Hypothesis {
        match (a, b) {
            (Hypothesis::Nothing, other) | (other, Hypothesis::Nothing) => other.clone(),
            _ => {
                let parts = self.parts(a).zip(b.constraints());
                Hypothesis::All(parts.map(|((attribute, a), b)| attribute.join(a, b)).collect())
            }
        }
    }

    /// Each smallest change to one constraint of `h` that makes it miss `x`, with its attribute's index.
    pub(crate) fn tightenings(&self, h: &Hypothesis, x: &Instance) -> Vec<(usize, Constraint)> {
        let mut changes = Vec::new();
        for (index, ((attribute, cell), constraint)) in
            self.cells(x).zip(h.constraints()).enumerate()
        {
            let failed = match cell {
                Cell::Missing => attribute.weakest_failed(None, None),
                Cell::Value(value) => attribute.weakest_failed(Some(value), None),
                Cell::Between(low, high) => vec![Condition::AtLeast(high), Condition::AtMost(low)],
            };
            let tighter = failed.into_iter().filter_map(|c| attribute.restrict(constraint, c));
            changes.extend(tighter.map(|constraint| (index, constraint)));
        }
        changes
    }

    /// `h` with each of its [tightenings](Self::tightenings). Where it has none, only `∅` is below it.
    pub(crate) fn specialized(
        &self,
        h: &Hypothesis,
        changes: Vec<(usize, Constraint)>,
    ) -> Vec<Hypothesis> {
        if changes.is_empty() {
            return vec![Hypothesis::Nothing];
        }
        changes.into_iter().map(|(index, constraint)| h.with(index, constraint)).collect()
    }

    /// The hypotheses one step more general. Those above `∅` are too many to be given here.
    pub(crate) fn generalizations<'a>(
        &'a self,
        h: &'a Hypothesis,
    ) -> impl Iterator<Item = Hypothesis> {
        let asked = self.parts(h).enumerate().filter(|(_, (_, c))| **c != Constraint::Any);
        asked.flat_map(move |(index, (attribute, constraint))| {
            attribute.generalizations(constraint).map(move |wider| h.with(index, wider))
        })
    }

    /// Whether `general` is one step above `specific` in the lattice of conjunctions. Other spaces have
    /// no such steps.
    pub fn is_right_above(&self, general: &Hypothesis, specific: &Hypothesis) -> bool {
        match (general, specific) {
            _ if !self.terms.is_conjunctive() => false,
            (Hypothesis::All(_), Hypothesis::Nothing) => {
                self.parts(general).all(|(a, c)| a.strictest().any(|least| least == *c))
            }
            (Hypothesis::All(_), Hypothesis::All(narrow)) => {
                let mut changes =
                    self.parts(general).zip(narrow).filter(|((_, wide), narrow)| wide != narrow);
                let (first, second) = (changes.next(), changes.next());
                second.is_none()
                    && first.is_some_and(|((a, wide), narrow)| {
                        a.generalizations(narrow).any(|above| above == *wide)
                    })
            }
            _ => false,
        }
    }

    /// How many steps lie between `⟨?, …, ?⟩` and a hypothesis. `∅` is below all others.
    pub fn depth(&self, h: &Hypothesis) -> u64 {
        if *h == Hypothesis::Nothing {
            return u64::MAX;
        }
        self.parts(h).map(|(attribute, c)| attribute.domain.depth(c)).fold(0, u64::saturating_add)
    }

    /// Like [`Self::depth`], but on a long grid only the rows' values count as steps.
    pub fn layer(&self, h: &Hypothesis) -> usize {
        if *h == Hypothesis::Nothing {
            return usize::MAX;
        }
        self.parts(h).map(|(attribute, c)| attribute.domain.layer_steps(c).len()).sum()
    }
}
