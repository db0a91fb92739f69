//! Some rows of a table that all differ, found by their values.

use std::hash::{Hash, Hasher};

use hashbrown::HashTable;
use rustc_hash::FxHasher;

use super::{RowId, Table};
use crate::language::Value;

/// It holds no values itself, since a million rows' would fill the memory.
#[derive(Debug, Default)]
pub(crate) struct RowSet(HashTable<(u64, RowId)>);

impl RowSet {
    /// The row here that has the same values as this one, which is added if there is none.
    pub fn insert(&mut self, table: &Table, row: RowId) -> RowId {
        let values = table.values(row);
        let own = hash(&values);
        let is_same = |&(hash, other): &(u64, RowId)| hash == own && table.values(other) == values;
        self.0.entry(own, is_same, |&(hash, _)| hash).or_insert((own, row)).get().1
    }

    /// The row here that has these values.
    pub fn find(&self, table: &Table, values: &[Option<Value>]) -> Option<RowId> {
        let wanted = hash(values);
        let found =
            self.0.find(wanted, |&(hash, row)| hash == wanted && table.values(row) == values);
        found.map(|&(_, row)| row)
    }
}

fn hash(values: &[Option<Value>]) -> u64 {
    let mut hasher = FxHasher::default();
    values.hash(&mut hasher);
    hasher.finish()
}
