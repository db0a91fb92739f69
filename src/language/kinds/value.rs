//! The textbook's kind of attribute: a constraint is one value, or `?`.

use std::borrow::Cow;

use num_bigint::BigUint;

use super::{Constraints, Domain, values};
use crate::language::Constraint::{Any, Is};
use crate::language::Names;
use crate::language::{Condition, Constraint, Value};

#[derive(Debug)]
pub(super) struct Values(pub Names);

impl Domain for Values {
    fn value_count(&self) -> u64 {
        self.0.len() as u64
    }

    fn spell(&self, value: Value) -> Option<Cow<'_, str>> {
        self.0.get(value.index()).map(Cow::from)
    }

    fn find(&self, text: &str) -> Option<Value> {
        self.0.find(text).map(Value::at)
    }

    fn includes(&self, wide: &Constraint, narrow: &Constraint) -> bool {
        *wide == Any || wide == narrow
    }

    fn join(&self, a: &Constraint, b: &Constraint) -> Constraint {
        if a == b { a.clone() } else { Any }
    }

    fn meet(&self, a: &Constraint, b: &Constraint) -> Option<Constraint> {
        if self.includes(a, b) { Some(b.clone()) } else { (*b == Any).then(|| a.clone()) }
    }

    fn least(&self, first: Value, mut rest: &mut dyn Iterator<Item = Option<Value>>) -> Constraint {
        if (&mut rest).all(|value| value == Some(first)) { Is(first) } else { Any }
    }

    fn generalizations(&self, constraint: &Constraint) -> Constraints<'_> {
        Box::new((*constraint != Any).then_some(Any).into_iter())
    }

    fn weakest_failed(&self, value: Option<Value>, kept: Option<&Constraint>) -> Vec<Condition> {
        let mut conditions = match kept {
            Some(kept) => kept.conditions(self.value_count()),
            None => values(self.value_count()).map(Condition::Is).collect(),
        };
        conditions.retain(|&condition| Some(condition) != value.map(Condition::Is));
        conditions
    }

    fn constraints(&self) -> Constraints<'_> {
        Box::new(values(self.value_count()).map(Is).chain([Any]))
    }

    fn constraint_count(&self) -> BigUint {
        (self.value_count() + 1).into()
    }

    fn depth(&self, constraint: &Constraint) -> u64 {
        (*constraint != Any).into()
    }

    fn layer_sizes(&self) -> Vec<BigUint> {
        vec![1_u8.into(), self.value_count().into()]
    }

    fn layer_bound(&self) -> u64 {
        1
    }
}
