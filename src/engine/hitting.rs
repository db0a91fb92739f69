//! The minimal hitting sets of some clauses, by depth-first search (MMCS; Murakami and Uno, 2014).
//!
//! A literal stays in a set only while it has a *critical* clause: one that no other chosen literal
//! meets, and that no weaker literal would meet. That makes the set a most general hypothesis.

use super::bits::{Bits, MEDIUM, Medium, SMALL, Small, Storage, TINY, Tiny};
use super::clauses::{Clause, Literal};
use super::{Budget, Exhausted};
use crate::language::{Constraint, Language};

/// Which hitting sets to look for, and those found so far.
#[derive(Default)]
pub(super) struct HittingSets {
    /// How many sets to list.
    pub wanted: usize,
    /// Whether to go on after those, to count the rest.
    pub count_all: bool,
    /// Whether literals can contradict each other, as they can before any positive row.
    pub may_contradict: bool,
    pub found: Vec<Vec<Literal>>,
    pub count: u64,
}

impl HittingSets {
    /// Searches until it has what is wanted. If the budget runs out, what was found stays.
    pub fn run(
        &mut self,
        language: &Language,
        clauses: &[Clause],
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let mut literals: Vec<Literal> =
            clauses.iter().flat_map(|clause| &clause.literals).copied().collect();
        budget.spend(literals.len().saturating_mul(100))?;
        literals.sort();
        literals.dedup();
        // Three tables of a bit for each literal and clause, and each literal's two sets.
        budget.allocate(literals.len() as u64 * (3 * clauses.len() as u64 / 8 + 100))?;
        let start = match (literals.len(), clauses.len()) {
            (..=TINY, ..=SMALL) => Search::<Tiny, Small>::start,
            (..=MEDIUM, ..=MEDIUM) => Search::<Medium, Medium>::start,
            _ => Search::<Vec<u64>, Vec<u64>>::start,
        };
        start(self, language, &literals, clauses, budget)
    }

    #[inline(always)]
    fn has_listed_enough(&self) -> bool {
        self.found.len() >= self.wanted
    }
}

/// `L` stores sets of literals, and `C` sets of clauses.
struct Search<'a, L, C> {
    sets: &'a mut HittingSets,
    budget: &'a mut Budget,
    language: &'a Language,
    literals: &'a [Literal],
    /// For each clause, the literals that meet it.
    met_by: Vec<Bits<L>>,
    /// For each literal, the clauses that it meets.
    meets: Vec<Bits<C>>,
    /// For each literal, the clauses that it meets and no weaker literal does.
    own: Vec<Bits<C>>,
    chosen: Vec<usize>,
    /// A stack. Its top holds the critical clauses of each chosen literal.
    critical: Vec<Bits<C>>,
}

impl<'a, L: Storage, C: Storage> Search<'a, L, C> {
    fn start(
        sets: &'a mut HittingSets,
        language: &'a Language,
        literals: &'a [Literal],
        clauses: &[Clause],
        budget: &'a mut Budget,
    ) -> Result<(), Exhausted> {
        let mut met_by = vec![Bits::<L>::of(literals.len(), []); clauses.len()];
        let mut own = vec![Bits::<C>::of(clauses.len(), []); literals.len()];
        let mut meets = own.clone();
        for (index, clause) in clauses.iter().enumerate() {
            for &(attribute, weak) in &clause.literals {
                let (first, last) = weak.implied_within();
                let start = literals.partition_point(|&literal| literal < (attribute, first));
                let end = literals.partition_point(|&literal| literal <= (attribute, last));
                budget.spend(100 + 4 * (end - start))?;
                for (literal, &(_, strong)) in (start..).zip(&literals[start..end]) {
                    if language.attributes[attribute].implies(strong, weak) {
                        met_by[index].insert(literal);
                        meets[literal].insert(index);
                    }
                    if strong == weak {
                        own[literal].insert(index);
                    }
                }
            }
        }
        let (chosen, critical) = (Vec::new(), Vec::new());
        let mut search =
            Search { sets, budget, language, literals, met_by, meets, own, chosen, critical };
        if clauses.is_empty() {
            search.found(None);
            return Ok(());
        }
        let (open, candidates) = (0..clauses.len(), 0..literals.len());
        search.extend(&Bits::of(open.len(), open), Bits::of(candidates.len(), candidates))
    }

    /// Finds each way to meet the `open` clauses by adding some of the `candidates`.
    fn extend(&mut self, open: &Bits<C>, mut candidates: Bits<L>) -> Result<(), Exhausted> {
        // The candidates that meet all of them, and the clause that the fewest meet, with that number above it.
        let (mut last, mut hardest) = (candidates.clone(), u64::MAX);
        for clause in open.iter() {
            last.retain(&self.met_by[clause]);
            hardest =
                hardest.min((self.met_by[clause].shared(&candidates) as u64) << 32 | clause as u64);
        }
        let options = self.met_by[hardest as u32 as usize].and(&candidates);
        candidates.remove_all(&options);

        let (depth, top) = (self.chosen.len(), self.critical.len());
        let per_literal = if self.sets.may_contradict { 12 + 2 * depth } else { 2 + depth / 2 };
        let work =
            (10 + 2 * open.len()) * candidates.cost() + options.len() * per_literal * open.cost();
        self.budget.descend(depth, work)?;

        let mut options = options.filter(|literal| self.keeps_minimal(literal, open));
        if self.sets.has_listed_enough() && !self.sets.may_contradict {
            self.sets.count += options.shared(&last) as u64;
            options.remove_all(&last);
        }
        for literal in options.iter() {
            if self.contradicts(literal) {
                continue;
            }
            if last.contains(literal) {
                self.found(Some(literal));
            } else {
                let meets = &self.meets[literal];
                for other in top - depth..top {
                    self.critical.push(self.critical[other].without(meets));
                }
                self.critical.push(self.own[literal].and(open));
                self.chosen.push(literal);
                self.extend(&open.without(meets), candidates.clone())?;
                self.chosen.pop();
                self.critical.truncate(top);
            }
            candidates.insert(literal);
            if !self.sets.count_all && self.sets.has_listed_enough() {
                break;
            }
        }
        Ok(())
    }

    /// Whether, with one more literal, each would have a critical clause. It does not stop early,
    /// since a branch that the processor cannot foresee costs more than the rest of the loop.
    #[inline(always)]
    fn keeps_minimal(&self, literal: usize, open: &Bits<C>) -> bool {
        let (meets, mut keeps) = (&self.meets[literal], self.own[literal].meets(open));
        for critical in &self.critical[self.critical.len() - self.chosen.len()..] {
            keeps &= !critical.is_subset(meets);
        }
        keeps
    }

    #[inline(always)]
    fn contradicts(&self, literal: usize) -> bool {
        self.sets.may_contradict && {
            let (index, _) = self.literals[literal];
            let together = self.chosen.iter().chain([&literal]).map(|&own| self.literals[own]);
            let attribute = &self.language.attributes[index];
            together
                .filter(|&(other, _)| other == index)
                .try_fold(Constraint::Any, |c, (_, condition)| attribute.restrict(&c, condition))
                .is_none()
        }
    }

    #[inline(always)]
    fn found(&mut self, last: Option<usize>) {
        self.sets.count += 1;
        if !self.sets.has_listed_enough() {
            self.sets.found.push(
                self.chosen.iter().chain(&last).map(|&literal| self.literals[literal]).collect(),
            );
        }
    }
}
