//! ORs of a few conjunctions. S and G come from the textbook's algorithm, and with them the status
//! and the verdicts. The size and the votes come from a listing, which needs neither.

mod listing;
mod run;

use num_bigint::BigUint;

use super::{Boundary, Budget, Exhausted, Poll, Solver, Suggestion, instances};
use crate::language::Value;
use crate::{Hypothesis, HypothesisSpace, Instance, Lesson, RowId, Sides, Status, Verdict, Votes};
use listing::Listing;
pub use run::Run;

#[derive(Debug)]
pub(crate) struct OrSolver<'t> {
    pub lesson: &'t Lesson,
    pub step: usize,
}

impl OrSolver<'_> {
    fn boundaries(&self) -> Result<&Sides<Vec<Hypothesis>>, Exhausted> {
        Ok(&self.lesson.run().after(self.step)?.boundaries)
    }

    fn listing(&self, budget: &mut Budget) -> Result<Listing<'_>, Exhausted> {
        Listing::after(self.lesson.table(), self.step, budget)
    }

    /// An instance that a member of G covers and a member of S does not, if there is one.
    fn any_splitter(&self, budget: &mut Budget) -> Result<Option<Vec<Value>>, Exhausted> {
        let (language, Sides { specific, general }) = (self.lesson.language(), self.boundaries()?);
        for term in general.iter().flat_map(Hypothesis::conjunctions) {
            for s in specific {
                budget.spend(5_000 * language.attributes().len())?;
                if language.shared_count(term, s) < language.instance_count(term) {
                    budget.spend(
                        language.attributes().len().saturating_pow(2).saturating_mul(2_000),
                    )?;
                    return Ok(language.example_outside(term, s));
                }
            }
        }
        Ok(None)
    }
}

impl Solver for OrSolver<'_> {
    fn evident_members(&self) -> Option<&[Hypothesis]> {
        let Sides { specific, general } = self.boundaries().ok()?;
        (specific.len() < 2 && specific == general).then_some(specific)
    }

    fn status(&self) -> Status {
        match self.evident_members() {
            Some([]) => Status::Collapsed,
            Some(_) => Status::Converged,
            None if self.boundaries().is_ok() => Status::Open,
            None => Status::Unknown,
        }
    }

    fn specific(&self) -> &[Hypothesis] {
        self.boundaries().map_or(&[], |boundaries| &boundaries.specific)
    }

    fn list_general(&self, limit: usize, _: &mut Budget) -> Boundary {
        let Ok(Sides { general, .. }) = self.boundaries() else { return Boundary::default() };
        let members = general.iter().take(limit).cloned().collect();
        Boundary { members, complete: general.len() <= limit }
    }

    fn count_general(&self, _: &mut Budget) -> Result<BigUint, Exhausted> {
        Ok(self.boundaries()?.general.len().into())
    }

    fn members(&self, limit: usize, budget: &mut Budget) -> Boundary {
        if self.evident_members().is_some() {
            return self.list_general(limit, budget);
        }
        let mut members = Vec::new();
        let listed = self.listing(budget).and_then(|all| all.list(&mut members, limit, budget));
        Boundary { members, complete: listed.is_ok() }
    }

    fn fits(&self, h: &Hypothesis) -> bool {
        self.lesson.table().first_mistake(h, self.step).is_none()
    }

    fn is_most_general(&self, h: &Hypothesis) -> bool {
        let is_it = |g| self.lesson.language().is_same(g, h);
        self.boundaries().is_ok_and(|boundaries| boundaries.general.iter().any(is_it))
    }

    fn count(&self, budget: &mut Budget) -> Result<BigUint, Exhausted> {
        Ok(self.listing(budget)?.count(budget)?.into())
    }

    fn count_covering(&self, x: &Instance, budget: &mut Budget) -> Result<BigUint, Exhausted> {
        let mut listing = self.listing(budget)?;
        listing.require(x, budget)?;
        Ok(listing.count(budget)?.into())
    }

    fn classify(&self, x: &Instance) -> Verdict {
        let covers = |h| self.lesson.language().covers(h, x);
        match self.boundaries() {
            Ok(Sides { specific, general }) if !specific.is_empty() => {
                Verdict::of(specific.iter().all(covers), general.iter().any(covers))
            }
            _ => Verdict::Undecided,
        }
    }

    fn classify_all(&self, budget: &mut Budget) -> Result<Vec<Verdict>, Exhausted> {
        let language = self.lesson.language();
        let (instances, Sides { specific, general }) = (instances(language)?, self.boundaries()?);
        if specific.is_empty() {
            return Ok(vec![Verdict::Undecided; instances.len()]);
        }
        let terms = language.bias().most() * (specific.len() + general.len());
        budget.spend(terms.saturating_mul(500 + 8 * instances.len()))?;
        let mut certain = vec![true; instances.len()];
        for s in specific {
            for (by_all, by_this) in certain.iter_mut().zip(instances.covered_by(language, s)) {
                *by_all &= by_this;
            }
        }
        let of_g = general.iter().flat_map(Hypothesis::conjunctions).cloned().collect();
        let possible = instances.covered_by(language, &Hypothesis::or(of_g));
        Ok(certain.into_iter().zip(possible).map(|(all, any)| Verdict::of(all, any)).collect())
    }

    fn poll_all(&self, budget: &mut Budget) -> Result<Poll, Exhausted> {
        let instances = instances(self.lesson.language())?;
        self.listing(budget)?.poll(&instances, budget)
    }

    fn evenest_split(&self, budget: &mut Budget) -> Result<Option<Suggestion>, Exhausted> {
        let found = |values: Vec<Value>, votes: Option<Votes>| {
            let (values, best) = (values.into_iter().map(Some).collect(), votes.is_some());
            Suggestion { values, votes, best, cut_short: !best }
        };
        let Ok(poll) = budget.share(|budget| self.poll_all(budget)) else {
            return Ok(self.any_splitter(budget)?.map(|values| found(values, None)));
        };
        let instances = instances(self.lesson.language())?;
        let smaller_side = |&number: &usize| poll.yes[number].min(poll.voters - poll.yes[number]);
        let evenest = (0..instances.len()).rev().max_by_key(smaller_side);
        let evenest = evenest.filter(|number| smaller_side(number) > 0);
        Ok(evenest.map(|number| found(instances.values(number), poll.votes(number))))
    }

    /// Past the last row whose effect is known, that is the next one.
    fn next_change(&self) -> Option<RowId> {
        let run = self.lesson.run();
        let unlisted = (!run.finished).then(|| RowId::at(run.reach));
        run.changes().chain(unlisted).find(|row| row.index() >= self.step)
    }
}
