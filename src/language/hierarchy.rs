//! Values and the groups above them. A plain `value` attribute is a hierarchy with no groups.

use std::collections::BTreeMap;
use std::iter::successors;

use super::spelling::{Names, is_missing};
use super::{DomainError, Value};

/// The most levels that a hierarchy may have.
pub const MAX_DEPTH: usize = 32;

/// A forest under the root `?`. Its nodes are the values first, then the groups.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Hierarchy {
    pub names: Names,
    pub values: usize,
    parents: Vec<Option<Value>>,
    /// Those of the root, then those of each node.
    children: Vec<Vec<Value>>,
}

impl Hierarchy {
    /// Hangs `values` under their groups. Unless they are `closed`, a childless name is a value too.
    pub fn new(
        mut names: Names,
        closed: bool,
        links: &BTreeMap<String, String>,
    ) -> Result<Self, DomainError> {
        let groups = names.like(links.values().map(String::as_str));
        for child in links.keys().filter(|child| groups.find(child).is_none()) {
            if is_missing(child) || closed && names.find(child).is_none() {
                return Err(DomainError::UnknownName(child.clone()));
            }
            names.add(child);
        }
        let values = names.all().len();
        let mut parents = vec![None; values];
        for (child, parent) in links.iter().filter(|(_, parent)| !is_missing(parent)) {
            let below = names.add(child);
            let above = Some(Value::at(names.add(parent)));
            parents.resize(names.all().len(), None);
            if parents[below].is_some() && parents[below] != above {
                return Err(DomainError::TwoParents(child.clone()));
            }
            parents[below] = above;
        }
        let children = vec![Vec::new(); parents.len() + 1];
        let mut tree = Hierarchy { names, values, parents, children };
        for node in (0..tree.parents.len()).map(Value::at) {
            tree.check_lineage(node)?;
        }
        tree.list_children();
        Ok(tree)
    }

    fn check_lineage(&self, node: Value) -> Result<(), DomainError> {
        let name = |node: Value| self.names.all()[node.index()].clone();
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
                self.children[Hierarchy::slot(next)].push(node);
            }
        }
    }

    pub fn parent(&self, node: Value) -> Option<Value> {
        self.parents[node.index()]
    }

    /// The nodes right below a node, or below the root.
    pub fn children(&self, node: Option<Value>) -> &[Value] {
        &self.children[Hierarchy::slot(node)]
    }

    fn slot(node: Option<Value>) -> usize {
        node.map_or(0, |node| node.index() + 1)
    }

    /// The node, then the groups above it.
    pub fn lineage(&self, node: Value) -> impl Iterator<Item = Value> {
        successors(Some(node), |&node| self.parent(node))
    }

    pub fn is_under(&self, node: Value, group: Value) -> bool {
        self.lineage(node).any(|above| above == group)
    }

    /// Every node, each group just before what it holds.
    pub fn outline(&self) -> Vec<Value> {
        let mut waiting: Vec<Value> = self.children(None).iter().rev().copied().collect();
        let mut order = Vec::new();
        while let Some(node) = waiting.pop() {
            order.push(node);
            waiting.extend(self.children(Some(node)).iter().rev());
        }
        order
    }
}
