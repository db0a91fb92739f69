//! A limit on work. It counts operations and not time, so that answers never vary between runs.
//!
//! Each search pays for a step before it takes it, with a weight such as `12 * clauses.len()`. The
//! weights are rough nanoseconds: the size of the step's inner loop times a guess at one pass, such
//! as 1 for a word of a bit set, 10 to 30 for a row's cell and 100 for a hash or an allocation. They
//! were not fitted, and decide only when a search gives up. A smaller budget can give a shorter list
//! or a worse suggestion, but never a wrong count.

/// A unit of work is about a nanosecond in wasm on a laptop.
const UNITS_PER_MILLISECOND: u64 = 1_000_000;
/// Recursion stops here, well before the stack would.
const MAX_DEPTH: usize = 320;
/// No search holds more bytes than this in one structure.
const MAX_BYTES: u64 = 256 << 20;

/// How much work a search may still do.
#[derive(Clone, Debug)]
pub struct Budget {
    left: u64,
}

/// The search ran out of its budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this would take too long to work out")]
pub struct Exhausted;

impl Default for Budget {
    /// About two seconds.
    fn default() -> Self {
        Budget::milliseconds(2_000)
    }
}

impl Budget {
    /// Roughly this much time.
    pub fn milliseconds(time: u64) -> Self {
        Budget { left: time.saturating_mul(UNITS_PER_MILLISECOND) }
    }

    /// Runs a search on half of what is left, so that a hopeless one leaves some for the next.
    pub fn share<T>(&mut self, search: impl FnOnce(&mut Budget) -> T) -> T {
        self.at_most(self.left / 2, search)
    }

    /// Runs a search on no more than so many units of what is left.
    pub(crate) fn at_most<T>(&mut self, units: u64, search: impl FnOnce(&mut Budget) -> T) -> T {
        let mut part = Budget { left: units.min(self.left) };
        self.left -= part.left;
        let found = search(&mut part);
        self.left += part.left;
        found
    }

    /// Takes half of what is left, for work that is done elsewhere.
    pub(crate) fn split(&mut self) -> Budget {
        self.left /= 2;
        self.clone()
    }

    pub(crate) fn left(&self) -> u64 {
        self.left
    }

    /// Pays for work about to be done. Work that cannot be paid for is not done, and costs nothing.
    #[inline]
    pub(crate) fn spend(&mut self, units: usize) -> Result<(), Exhausted> {
        self.left = self.left.checked_sub(units as u64).ok_or(Exhausted)?;
        Ok(())
    }

    /// Pays for one call of a recursive search.
    #[inline]
    pub(crate) fn descend(&mut self, depth: usize, units: usize) -> Result<(), Exhausted> {
        if depth > MAX_DEPTH { Err(Exhausted) } else { self.spend(units) }
    }

    /// Pays for filling memory.
    pub(crate) fn allocate(&mut self, bytes: u64) -> Result<(), Exhausted> {
        Budget::holds(bytes).and_then(|()| self.spend(bytes as usize))
    }

    /// Stops a search whose structure has grown too large.
    pub(crate) fn holds(bytes: u64) -> Result<(), Exhausted> {
        if bytes > MAX_BYTES { Err(Exhausted) } else { Ok(()) }
    }
}
