//! Attributes whose values stand in groups, and those in larger groups. A constraint is one node.

use std::borrow::Cow;
use std::iter::successors;

use num_bigint::BigUint;

use super::{Constraints, Domain};
use crate::language::Constraint::{Any, Under};
use crate::language::Names;
use crate::language::spelling::is_missing;
use crate::language::{Condition, Constraint, Declaration, DomainError, Value};

/// The most levels that a tree may have.
pub const MAX_DEPTH: usize = 32;

/// A forest under the root `?`. Its nodes are the values first, then the groups.
#[derive(Debug)]
pub(super) struct Tree {
    names: Names,
    values: usize,
    parents: Vec<Option<Value>>,
    /// Those of the root, then those of each node.
    children: Vec<Vec<Value>>,
}

impl Tree {
    /// Hangs the values under their groups. Unless they are declared, a childless name is one too.
    pub fn new(mut names: Names, declared: &Declaration) -> Result<Self, DomainError> {
        let (closed, links) = (declared.values.is_some(), &declared.parents);
        let groups = names.like(links.values().map(String::as_str));
        for child in links.keys().filter(|child| groups.find(child).is_none()) {
            if is_missing(child) || closed && names.find(child).is_none() {
                return Err(DomainError::UnknownName(child.clone()));
            }
            names.add(child);
        }
        let values = names.len();
        let mut parents = vec![None; values];
        for (child, parent) in links.iter().filter(|(_, parent)| !is_missing(parent)) {
            let below = names.add(child);
            let above = Some(Value::at(names.add(parent)));
            parents.resize(names.len(), None);
            if parents[below].is_some() && parents[below] != above {
                return Err(DomainError::TwoParents(child.clone()));
            }
            parents[below] = above;
        }
        let children = vec![Vec::new(); parents.len() + 1];
        let mut tree = Tree { names, values, parents, children };
        for node in (0..tree.parents.len()).map(Value::at) {
            tree.check_lineage(node)?;
        }
        tree.list_children();
        Ok(tree)
    }

    fn check_lineage(&self, node: Value) -> Result<(), DomainError> {
        let name = |node: Value| self.names.get(node.index()).unwrap_or_default().into();
        let above: Vec<Value> = self.lineage(node).skip(1).take(MAX_DEPTH).collect();
        match (0..above.len()).find(|&i| above[..i].contains(&above[i])) {
            Some(again) => Err(DomainError::Cycle(name(above[again]))),
            None if above.len() == MAX_DEPTH => Err(DomainError::TooDeep(name(node))),
            None => Ok(()),
        }
    }

    /// Among its siblings, a group stands where its first value does.
    fn list_children(&mut self) {
        let mut listed = vec![false; self.parents.len()];
        for value in (0..self.values).map(Value::at) {
            let mut next = Some(value);
            while let Some(node) = next.filter(|node| !listed[node.index()]) {
                listed[node.index()] = true;
                next = self.parent(node);
                self.children[Tree::slot(next)].push(node);
            }
        }
    }

    /// The nodes right below a node, or below the root.
    fn children(&self, node: Option<Value>) -> &[Value] {
        self.children.get(Tree::slot(node)).map_or(&[], Vec::as_slice)
    }

    fn slot(node: Option<Value>) -> usize {
        node.map_or(0, |node| node.index().saturating_add(1))
    }

    /// The node, then the groups above it.
    fn lineage(&self, node: Value) -> impl Iterator<Item = Value> {
        successors(Some(node), |&node| self.parent(node))
    }

    /// The lowest node that has both under it; none if only the root has.
    fn common_group(&self, a: Value, b: Value) -> Option<Value> {
        self.lineage(a).find(|&group| self.is_under(b, group))
    }
}

/// The node of a constraint. `?` is the root, which is none.
fn node(constraint: &Constraint) -> Option<Value> {
    if let Under(node) = *constraint { Some(node) } else { None }
}

impl Domain for Tree {
    fn value_count(&self) -> u64 {
        self.values as u64
    }

    fn spell(&self, node: Value) -> Option<Cow<'_, str>> {
        self.names.get(node.index()).map(Cow::from)
    }

    fn find(&self, text: &str) -> Option<Value> {
        self.names.find(text).map(Value::at)
    }

    fn outline(&self) -> Vec<(Value, usize)> {
        let below =
            |node, depth| self.children(node).iter().rev().map(move |&child| (child, depth));
        let mut waiting: Vec<(Value, usize)> = below(None, 0).collect();
        let mut order = Vec::new();
        while let Some((node, depth)) = waiting.pop() {
            order.push((node, depth));
            waiting.extend(below(Some(node), depth + 1));
        }
        order
    }

    fn parent(&self, node: Value) -> Option<Value> {
        *self.parents.get(node.index())?
    }

    fn is_under(&self, node: Value, group: Value) -> bool {
        self.lineage(node).any(|above| above == group)
    }

    fn includes(&self, wide: &Constraint, narrow: &Constraint) -> bool {
        node(wide).is_none_or(|group| node(narrow).is_some_and(|node| self.is_under(node, group)))
    }

    fn join(&self, a: &Constraint, b: &Constraint) -> Constraint {
        node(a).zip(node(b)).and_then(|(a, b)| self.common_group(a, b)).map_or(Any, Under)
    }

    fn meet(&self, a: &Constraint, b: &Constraint) -> Option<Constraint> {
        if self.includes(a, b) { Some(b.clone()) } else { self.includes(b, a).then(|| a.clone()) }
    }

    fn least(&self, first: Value, mut rest: &mut dyn Iterator<Item = Option<Value>>) -> Constraint {
        let group = (&mut rest).try_fold(first, |group, value| self.common_group(group, value?));
        group.map_or(Any, Under)
    }

    fn generalizations(&self, constraint: &Constraint) -> Constraints<'_> {
        Box::new(node(constraint).map(|node| self.parent(node).map_or(Any, Under)).into_iter())
    }

    fn weakest_failed(&self, value: Option<Value>, kept: Option<&Constraint>) -> Vec<Condition> {
        let lacks = |&group: &Value| !value.is_some_and(|value| self.is_under(value, group));
        if let Some(kept) = kept {
            // The highest group above the kept node that does not hold the value.
            let groups = node(kept).into_iter().flat_map(|node| self.lineage(node));
            return groups.take_while(lacks).last().map(Condition::Under).into_iter().collect();
        }
        // What hangs beside the value's way up to the root.
        let above = value.into_iter().flat_map(|value| self.lineage(value)).map(Some).chain([None]);
        let beside = above.flat_map(|group| self.children(group)).copied();
        beside.filter(lacks).map(Condition::Under).collect()
    }

    fn constraints(&self) -> Constraints<'_> {
        Box::new(self.outline().into_iter().map(|(node, _)| Under(node)).chain([Any]))
    }

    fn constraint_count(&self) -> BigUint {
        (self.names.len() + 1).into()
    }

    fn depth(&self, constraint: &Constraint) -> u64 {
        node(constraint).map_or(0, |node| self.lineage(node).count() as u64)
    }

    fn layer_sizes(&self) -> Vec<BigUint> {
        let mut sizes = vec![BigUint::ZERO; self.layer_bound() as usize + 1];
        for constraint in self.constraints() {
            sizes[self.depth(&constraint) as usize] += 1_u8;
        }
        sizes
    }

    fn layer_bound(&self) -> u64 {
        self.constraints().map(|constraint| self.depth(&constraint)).max().unwrap_or(0)
    }
}
