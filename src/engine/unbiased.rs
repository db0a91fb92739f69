//! The unbiased learner needs no search. Its version space is every way to label the unseen instances.
//!
//! Candidate Elimination would copy all the rows so far at each step, so S and G are written down
//! directly. A property test holds the two equal.

use std::cell::OnceCell;

use num_bigint::BigUint;

use super::{Boundary, Budget, Exhausted, Poll, Solver, Suggestion, instances};
use crate::language::{Cell, Value};
use crate::table::RowSet;
use crate::{Hypothesis, Instance, Label, RowId, Status, Table, Verdict, Votes};

/// S and G hold every different row, and are listed until those have this many cells.
const MAX_CELLS: usize = 2_000_000;

/// The different instances among a table's labelled rows.
#[derive(Debug, Default)]
pub(crate) struct Sightings {
    /// The first row that has each.
    first: RowSet,
    /// Those rows, in order.
    rows: Vec<RowId>,
    /// Those of them that lack a value.
    incomplete: Vec<RowId>,
    /// The first row that repeats an instance with the other label, after the row that it repeats.
    pub contradiction: Option<[RowId; 2]>,
}

impl Sightings {
    pub fn of(table: &Table) -> Sightings {
        let mut seen = Sightings::default();
        for row in (0..table.steps()).map(RowId::at).filter(|&row| table.label(row).is_some()) {
            let first = seen.first.insert(table, row);
            if first == row {
                seen.rows.push(row);
                seen.incomplete.extend(table.first_missing(row).map(|_| row));
            } else if table.label(first) != table.label(row) {
                seen.contradiction.get_or_insert([first, row]);
            }
        }
        seen
    }

    /// The first row of each instance among the first `step` rows.
    pub fn up_to(&self, step: usize) -> &[RowId] {
        &self.rows[..self.rows.partition_point(|row| row.index() < step)]
    }

    /// The last step whose S and G are listed.
    pub fn reach(&self, table: &Table) -> usize {
        let first_too_many = self.rows.get(MAX_CELLS / table.language.attributes.len());
        let unlisted = first_too_many.filter(|row| !self.contradict(row.number()));
        unlisted.map_or(table.steps(), |row| row.index())
    }

    /// How many instances without a missing value the first `step` rows have.
    pub fn complete_count(&self, step: usize) -> usize {
        self.up_to(step).len() - self.incomplete.partition_point(|row| row.index() < step)
    }

    /// Whether every labelled row has all its values.
    pub fn are_complete(&self) -> bool {
        self.incomplete.is_empty()
    }

    /// Whether two of the first `step` rows contradict each other.
    pub fn contradict(&self, step: usize) -> bool {
        self.contradiction.is_some_and(|[_, second]| second.index() < step)
    }

    /// For each instance that has both labels, the rows with the rarer one.
    pub fn outvoted(&self, table: &Table) -> Vec<RowId> {
        let first = |row| self.first.find(table, &table.values(row)).map_or(0, RowId::index);
        let (positives, negatives) = (table.positives(usize::MAX), table.negatives(usize::MAX));
        let mut lead = vec![0_isize; table.steps()];
        for (rows, vote) in [(positives, 1), (negatives, -1)] {
            for &row in rows {
                lead[first(row)] += vote;
            }
        }
        let is_outvoted = |&row: &RowId| match table.label(row) {
            Some(Label::Positive) => lead[first(row)] < 0,
            Some(Label::Negative) => lead[first(row)] >= 0,
            None => false,
        };
        (0..table.steps()).map(RowId::at).filter(is_outvoted).collect()
    }
}

#[derive(Debug)]
pub(crate) struct UnbiasedSolver<'t> {
    table: &'t Table,
    seen: &'t Sightings,
    step: usize,
    specific: OnceCell<Hypothesis>,
}

impl<'t> UnbiasedSolver<'t> {
    pub fn at(table: &'t Table, seen: &'t Sightings, step: usize) -> Self {
        UnbiasedSolver { table, seen, step, specific: OnceCell::new() }
    }

    fn rows(&self, label: Label) -> impl Iterator<Item = RowId> {
        let rows = self.seen.up_to(self.step).iter().copied();
        rows.filter(move |&row| self.table.label(row) == Some(label))
    }

    /// A conjunction for each instance that has been seen with a label.
    fn conjunctions(&self, label: Label) -> Vec<Hypothesis> {
        self.rows(label).map(|row| self.table.language.only(&self.table.instance(row))).collect()
    }

    fn label(&self, x: &Instance) -> Option<Label> {
        self.table.label(
            self.seen.first.find(self.table, &x.values()).filter(|row| row.index() < self.step)?,
        )
    }

    fn unseen_count(&self) -> BigUint {
        self.table.language.all_instances() - self.seen.up_to(self.step).len()
    }

    /// The values of the first instances that no row has shown.
    fn unseen(&self, limit: usize) -> Vec<Vec<Value>> {
        let language = &self.table.language;
        let enough = self.seen.up_to(self.step).len() + limit;
        let first = language.first_instances(enough);
        let unseen =
            (0..first.len()).filter(|&number| self.label(&first.instance(number)).is_none());
        unseen.take(limit).map(|number| first.values(number)).collect()
    }
}

impl Solver for UnbiasedSolver<'_> {
    fn is_collapsed(&self) -> bool {
        self.seen.contradict(self.step)
    }

    fn status(&self) -> Status {
        match self.size_exponent() {
            None => Status::Collapsed,
            Some(unseen) if unseen == BigUint::ZERO => Status::Converged,
            Some(_) => Status::Open,
        }
    }

    fn size_exponent(&self) -> Option<BigUint> {
        (!self.is_collapsed()).then(|| self.unseen_count())
    }

    fn specific(&self) -> &[Hypothesis] {
        let s = || Hypothesis::or(self.conjunctions(Label::Positive));
        let is_listed = !self.is_collapsed()
            && self.step.min(self.table.steps()) <= self.seen.reach(self.table);
        if is_listed { std::slice::from_ref(self.specific.get_or_init(s)) } else { &[] }
    }

    fn list_general(&self, limit: usize, _: &mut Budget) -> Boundary {
        let g = || self.table.language.all_but(self.conjunctions(Label::Negative));
        let members = (!self.is_collapsed() && limit > 0).then(g).into_iter().collect();
        Boundary { members, complete: self.is_collapsed() || limit > 0 }
    }

    fn count_general(&self, _: &mut Budget) -> Result<BigUint, Exhausted> {
        Ok((!self.is_collapsed()).into())
    }

    /// The bits of a member's number say which unseen instances it adds to S.
    fn members(&self, limit: usize, _: &mut Budget) -> Boundary {
        let Some(s) = self.specific().first() else {
            return Boundary { members: Vec::new(), complete: self.is_collapsed() };
        };
        // Each member holds all of S, so fewer are listed where that is long.
        let limit = limit.min(10_000 / (s.conjunctions().len() + 1));
        let unseen = self.unseen(limit.max(1).ilog2() as usize + 1);
        let only = |values: &Vec<Value>| {
            self.table.language.only(&Instance(values.iter().copied().map(Cell::Value).collect()))
        };
        let member = |number: usize| {
            let added = unseen.iter().enumerate().filter(|(bit, _)| number >> bit & 1 == 1);
            let added = added.map(|(_, values)| only(values));
            Hypothesis::or(s.conjunctions().iter().cloned().chain(added).collect())
        };
        let all = 1 << unseen.len();
        Boundary { members: (0..limit.min(all)).map(member).collect(), complete: all <= limit }
    }

    fn fits(&self, h: &Hypothesis) -> bool {
        self.table.first_mistake(h, self.step).is_none()
    }

    fn is_most_general(&self, h: &Hypothesis) -> bool {
        let language = &self.table.language;
        language.instance_count(h) + self.rows(Label::Negative).count() == language.all_instances()
    }

    /// The count has a binary digit for each unseen instance, so it is given only where those are few.
    fn count(&self, _: &mut Budget) -> Result<BigUint, Exhausted> {
        if self.is_collapsed() {
            return Ok(BigUint::ZERO);
        }
        let unseen = instances(&self.table.language)?.len() - self.seen.up_to(self.step).len();
        Ok(BigUint::from(1_u8) << unseen)
    }

    /// A row that lacks a value is no instance, so a set of instances has no vote on it.
    fn count_covering(&self, x: &Instance, budget: &mut Budget) -> Result<BigUint, Exhausted> {
        let all = self.count(budget)?;
        match self.label(x) {
            Some(Label::Positive) => Ok(all),
            Some(Label::Negative) => Ok(BigUint::ZERO),
            None if self.table.language.is_complete(x) || self.is_collapsed() => Ok(all >> 1),
            None => Err(Exhausted),
        }
    }

    fn classify(&self, x: &Instance) -> Verdict {
        match self.label(x).filter(|_| !self.is_collapsed()) {
            Some(Label::Positive) => Verdict::Positive,
            Some(Label::Negative) => Verdict::Negative,
            None => Verdict::Undecided,
        }
    }

    fn classify_all(&self, _: &mut Budget) -> Result<Vec<Verdict>, Exhausted> {
        let instances = instances(&self.table.language)?;
        let mut verdicts = vec![Verdict::Undecided; instances.len()];
        for &row in self.seen.up_to(self.step) {
            if let Some(number) = instances.number(|index| self.table.value(row, index)) {
                verdicts[number] = self.classify(&self.table.instance(row));
            }
        }
        Ok(verdicts)
    }

    /// Two voters do for all: S and G, each of which stands for half of the hypotheses.
    fn poll_all(&self, budget: &mut Budget) -> Result<Poll, Exhausted> {
        let verdicts = self.classify_all(budget)?;
        let unseen = verdicts.iter().filter(|&&verdict| verdict == Verdict::Undecided).count();
        let voters = if self.is_collapsed() { 0 } else { 1 + u64::from(unseen > 0) };
        let yes = verdicts.into_iter().map(|verdict| match verdict {
            Verdict::Positive => voters,
            Verdict::Negative => 0,
            Verdict::Undecided => voters / 2,
        });
        Ok(Poll { doublings: unseen.saturating_sub(1), ..Poll::new(voters, yes.collect()) })
    }

    /// Every unseen instance splits the space exactly in half.
    fn evenest_split(&self, budget: &mut Budget) -> Result<Option<Suggestion>, Exhausted> {
        let votes = self.count(budget).ok().map(|all| Votes::of(&all >> 1, all));
        Ok(self.unseen(1).pop().filter(|_| !self.is_collapsed()).map(|values| {
            let values = values.into_iter().map(Some).collect();
            Suggestion { values, votes, best: true, cut_short: false }
        }))
    }

    fn next_change(&self) -> Option<RowId> {
        let new = self.seen.rows.get(self.seen.up_to(self.step).len()).copied();
        let contradiction = self.seen.contradiction.map(|[_, second]| second);
        new.into_iter().chain(contradiction).min().filter(|_| !self.is_collapsed())
    }
}
