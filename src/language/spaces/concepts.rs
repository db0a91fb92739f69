//! The unbiased learner: a hypothesis is any set of instances at all.
//!
//! A step can then add or take away the one instance and nothing else. So S is the OR of the positive
//! rows, G is all but the negative ones, and no other instance is ever decided.

use super::Conjunctions;
use crate::language::{Cell, Constraint, Kind};
use crate::{Hypothesis, HypothesisSpace, Instance, Language};

pub(super) struct Concepts<'l>(pub &'l Language);

impl HypothesisSpace for Concepts<'_> {
    type Instance = Instance;
    type Hypothesis = Hypothesis;

    fn most_general(&self) -> Hypothesis {
        self.0.most_general()
    }

    fn most_specific(&self) -> Hypothesis {
        Hypothesis::Nothing
    }

    fn covers(&self, h: &Hypothesis, x: &Instance) -> bool {
        self.0.covers(h, x)
    }

    /// The order is that of the sets, whatever their form.
    fn is_at_least_as_general(&self, a: &Hypothesis, b: &Hypothesis) -> bool {
        self.0.shared_count(a, b) == self.0.instance_count(b)
    }

    fn minimal_generalizations(&self, h: &Hypothesis, x: &Instance) -> Vec<Hypothesis> {
        vec![match h {
            _ if self.covers(h, x) => h.clone(),
            Hypothesis::Not(terms) => self.0.all_but(self.without(terms, x)),
            _ => Hypothesis::or(self.with(h.conjunctions(), x)),
        }]
    }

    fn minimal_specializations(&self, h: &Hypothesis, x: &Instance) -> Vec<Hypothesis> {
        vec![match h {
            _ if !self.covers(h, x) => h.clone(),
            _ if *h == self.most_general() => self.0.all_but(self.with(&[], x)),
            Hypothesis::Not(terms) => self.0.all_but(self.with(terms, x)),
            _ => Hypothesis::or(self.without(h.conjunctions(), x)),
        }]
    }
}

impl Concepts<'_> {
    fn with(&self, terms: &[Hypothesis], x: &Instance) -> Vec<Hypothesis> {
        [terms, &[self.0.only(x)]].concat()
    }

    /// Between them, the minimal specializations of a conjunction cover all that it does but `x`.
    fn without(&self, terms: &[Hypothesis], x: &Instance) -> Vec<Hypothesis> {
        let only = self.0.only(x);
        let others = terms.iter().filter(|term| **term != only);
        others.flat_map(|term| Conjunctions(self.0).minimal_specializations(term, x)).collect()
    }
}

impl Language {
    /// The conjunction that covers an instance and no other. The least of a hierarchy's own
    /// constraints would not do, since a value there may be the group of others too; and that of a
    /// set would list all the other values.
    pub(crate) fn only(&self, x: &Instance) -> Hypothesis {
        let constraints = self.cells(x).map(|(attribute, cell)| match (attribute.kind, cell) {
            (Kind::Tree, Cell::Value(value)) => Constraint::Is(value),
            (Kind::Set, Cell::Value(value)) if attribute.value_count() > 1 => Constraint::Is(value),
            _ => attribute.exactly(cell),
        });
        Hypothesis::All(constraints.collect())
    }

    /// The hypothesis that covers what none of some conjunctions does.
    pub fn all_but(&self, terms: Vec<Hypothesis>) -> Hypothesis {
        match Hypothesis::or(terms).conjunctions() {
            [] => self.most_general(),
            terms => Hypothesis::Not(terms.into()),
        }
    }
}
