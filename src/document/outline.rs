//! A hierarchy as an indented outline: each name under the nearest less indented one above it.

use crate::language::Names;
use crate::language::spelling::{Case, tidy};
use crate::language::{Attribute, Declaration, DomainError, Kind};

/// Reads an outline. Its leaves are the values; `known` are those that the column has already.
pub fn read_outline(text: &str, known: &[&str], case: Case) -> Result<Declaration, DomainError> {
    let mut declared = Declaration { kind: Kind::Tree, ..Declaration::default() };
    let mut above = Vec::<(usize, String)>::new();
    let mut names = Names::of([], case);
    for line in
        text.lines().map(|line| line.replace('\t', "    ")).filter(|line| !line.trim().is_empty())
    {
        let indent = line.chars().take_while(|c| c.is_whitespace()).count();
        let name = tidy(line.trim().strip_prefix("- ").unwrap_or(&line)).into_owned();
        above.retain(|&(outer, _)| outer < indent);
        if above.iter().any(|(_, group)| case.same(group, &name)) {
            return Err(DomainError::Cycle(name));
        } else if names.find(&name).is_some() {
            return Err(DomainError::TwoParents(name));
        }
        names.add(&name);
        declared.parents.extend(above.last().map(|(_, parent)| (name.clone(), parent.clone())));
        above.push((indent, name));
    }
    let is_leaf = |name: &&str| !declared.parents.values().any(|parent| parent == *name);
    let leaves: Vec<String> = names.iter().filter(is_leaf).map(String::from).collect();
    // A new leaf is a new value, unless one of the column's is missing: then it is likely a slip.
    let known_names = Names::of(known.iter().copied(), case);
    if let Some(stranger) = leaves.iter().find(|leaf| known_names.find(leaf).is_none())
        && let Some(lost) = known.iter().find(|value| names.find(value).is_none())
    {
        return Err(DomainError::Misspelt { name: stranger.clone(), lost: (*lost).into() });
    }
    Ok(Declaration { values: Some(leaves), ..declared })
}

/// Writes an attribute's values and groups as an outline.
pub fn write_outline(attribute: &Attribute) -> String {
    let line = |(node, depth)| format!("{}{}\n", "  ".repeat(depth), attribute.spell(node));
    attribute.outline().into_iter().map(line).collect()
}
