//! The minimal hitting sets of some clauses, by depth-first search (MMCS; Murakami and Uno, 2014).
//!
//! A test stays in a set only while it has a *critical* clause: one that no other chosen test
//! meets, and that no weaker test would meet. That makes the set a most general hypothesis.

use tiny_sort::stable::sort;

use super::bits::{Bits, MEDIUM, Medium, SMALL, Small, Words};
use super::clauses::{Check, Clause};
use super::{Budget, Exhausted};
use crate::language::{Constraint, Language};

/// What to look for, and what has been found so far.
#[derive(Default)]
pub(super) struct Hunt {
    /// How many sets to list.
    pub wanted: usize,
    /// Whether to go on after those, to count the rest.
    pub count_all: bool,
    /// Whether tests can contradict each other, as they can before any positive row.
    pub may_contradict: bool,
    pub sets: Vec<Vec<Check>>,
    pub count: u64,
}

impl Hunt {
    /// Searches until it has what is wanted. If the budget runs out, what was found stays.
    pub fn run(
        &mut self,
        language: &Language,
        clauses: &[Clause],
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let mut checks: Vec<Check> =
            clauses.iter().flat_map(|clause| &clause.checks).copied().collect();
        budget.spend(checks.len().saturating_mul(100))?;
        sort(&mut checks);
        checks.dedup();
        let size = checks.len().max(clauses.len());
        budget.allocate((2 * checks.len() + clauses.len()) as u64 * size as u64 / 8)?;
        match size {
            0..=SMALL => Search::<Small>::start(self, language, &checks, clauses, budget),
            _ if size <= MEDIUM => {
                Search::<Medium>::start(self, language, &checks, clauses, budget)
            }
            _ => Search::<Vec<u64>>::start(self, language, &checks, clauses, budget),
        }
    }

    #[inline(always)]
    fn is_over(&self) -> bool {
        !self.count_all && self.sets.len() >= self.wanted
    }
}

struct Search<'a, W> {
    hunt: &'a mut Hunt,
    budget: &'a mut Budget,
    language: &'a Language,
    checks: &'a [Check],
    /// For each clause, the tests that meet it.
    met_by: Vec<Bits<W>>,
    /// For each test, the clauses that it meets.
    meets: Vec<Bits<W>>,
    /// For each test, the clauses that it meets and no weaker test does.
    own: Vec<Bits<W>>,
    chosen: Vec<usize>,
    /// A stack. Its top holds the critical clauses of each chosen test.
    critical: Vec<Bits<W>>,
}

impl<'a, W: Words> Search<'a, W> {
    fn start(
        hunt: &'a mut Hunt,
        language: &'a Language,
        checks: &'a [Check],
        clauses: &[Clause],
        budget: &'a mut Budget,
    ) -> Result<(), Exhausted> {
        let size = checks.len().max(clauses.len());
        let none = Bits::<W>::of(size, []);
        let mut met_by = vec![none.clone(); clauses.len()];
        let mut own = vec![none; checks.len()];
        let mut meets = own.clone();
        for (index, clause) in clauses.iter().enumerate() {
            for &(attribute, weak) in &clause.checks {
                let start = checks.partition_point(|check| check.0 < attribute);
                let end = checks.partition_point(|check| check.0 <= attribute);
                budget.spend(30 + 4 * (end - start))?;
                for (test, &(_, strong)) in (start..).zip(&checks[start..end]) {
                    if language.attributes[attribute].implies(strong, weak) {
                        met_by[index].insert(test);
                        meets[test].insert(index);
                    }
                    if strong == weak {
                        own[test].insert(index);
                    }
                }
            }
        }
        let (chosen, critical) = (Vec::new(), Vec::new());
        let mut search =
            Search { hunt, budget, language, checks, met_by, meets, own, chosen, critical };
        if clauses.is_empty() {
            search.found(None);
            return Ok(());
        }
        search.extend(&Bits::of(size, 0..clauses.len()), &Bits::of(size, 0..checks.len()))
    }

    /// Finds each way to meet the `open` clauses by adding some of the `candidates`.
    fn extend(&mut self, open: &Bits<W>, candidates: &Bits<W>) -> Result<(), Exhausted> {
        let (mut fewest, mut hardest) = (usize::MAX, 0);
        for clause in open.iter() {
            let options = self.met_by[clause].shared(candidates);
            if options < fewest {
                (fewest, hardest) = (options, clause);
            }
        }
        let depth = self.chosen.len();
        let per_test = if self.hunt.may_contradict { 12 + 2 * depth } else { 2 + depth / 2 };
        self.budget.descend(depth, (10 + open.len() + fewest * per_test) * open.cost())?;

        let options = self.met_by[hardest].and(candidates);
        let mut candidates = candidates.without(&options);
        let top = self.critical.len();
        for test in options.iter() {
            let meets = &self.meets[test];
            let needless = |critical: &Bits<W>| critical.is_subset(meets);
            if !self.own[test].meets(open)
                || self.critical[top - depth..].iter().any(needless)
                || self.contradicts(test)
            {
                continue;
            }
            if open.is_subset(meets) {
                self.found(Some(test));
            } else {
                for other in top - depth..top {
                    self.critical.push(self.critical[other].without(meets));
                }
                self.critical.push(self.own[test].and(open));
                self.chosen.push(test);
                self.extend(&open.without(meets), &candidates)?;
                self.chosen.pop();
                self.critical.truncate(top);
            }
            if self.hunt.is_over() {
                break;
            }
            candidates.insert(test);
        }
        Ok(())
    }

    #[inline(always)]
    fn contradicts(&self, test: usize) -> bool {
        self.hunt.may_contradict && {
            let index = self.checks[test].0;
            let together = self
                .chosen
                .iter()
                .chain([&test])
                .map(|&test| self.checks[test])
                .filter(|c| c.0 == index);
            let attribute = &self.language.attributes[index];
            together
                .map(|check| check.1)
                .try_fold(Constraint::Any, |c, test| attribute.restrict(&c, test))
                .is_none()
        }
    }

    #[inline(always)]
    fn found(&mut self, last: Option<usize>) {
        self.hunt.count += 1;
        if self.hunt.sets.len() < self.hunt.wanted {
            self.hunt
                .sets
                .push(self.chosen.iter().chain(&last).map(|&test| self.checks[test]).collect());
        }
    }
}
