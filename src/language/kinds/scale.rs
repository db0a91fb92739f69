//! The ordered points of a `range` attribute: listed by name, or an even grid that is never listed.

use num_integer::Integer;

use crate::language::Names;
use crate::language::spelling::Case;
use crate::language::{Declaration, DomainError, Number, Value};

const MAX_POINTS: i128 = 1_000_000_000_000_000;
/// Up to this many points, each one trimmed from a range is a layer of the lattice.
const SHORT_GRID: u64 = 101;
/// On a longer grid, at most this many of the rows' values mark the layers.
const MAX_LANDMARKS: usize = 48;

/// An even grid of numbers, as it is written.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub struct Grid {
    /// Its first point.
    pub min: String,
    /// Its last point.
    pub max: String,
    /// The distance between its points.
    pub step: String,
}

#[derive(Debug)]
pub(super) struct Scale {
    points: Points,
    pub len: u64,
    /// The points whose trimming starts a new layer, in order.
    pub landmarks: Vec<Value>,
}

#[derive(Debug)]
enum Points {
    /// With the numbers' ranks, if the names are numbers in rising order.
    Listed(Names, Option<Vec<i128>>),
    Grid {
        start: i128,
        step: i128,
        decimals: u32,
    },
}

impl Scale {
    /// The declared scale, grown to hold every one of `seen`.
    pub fn new(declared: &Declaration, seen: &[&str], case: Case) -> Result<Self, DomainError> {
        let (points, len) = match declared.values {
            Some(_) => listed(Names::of(declared.listed(), case), seen),
            None => grid(declared, seen)?,
        };
        let mut scale = Scale { points, len, landmarks: Vec::new() };
        scale.landmarks = if len <= SHORT_GRID {
            (0..len).map(Value).collect()
        } else {
            let mut values: Vec<Value> = seen.iter().filter_map(|text| scale.find(text)).collect();
            values.sort();
            values.dedup();
            let stride = values.len().div_ceil(MAX_LANDMARKS).max(1);
            values.into_iter().step_by(stride).collect()
        };
        Ok(scale)
    }

    pub fn last(&self) -> Value {
        Value(self.len.saturating_sub(1))
    }

    pub fn grid(&self) -> Option<Grid> {
        let Points::Grid { step, decimals, .. } = self.points else { return None };
        let step = Number { digits: step, decimals }.to_string();
        (self.len > 0).then(|| Grid { min: self.name(Value(0)), max: self.name(self.last()), step })
    }

    pub fn name(&self, point: Value) -> String {
        match self.points {
            Points::Listed(ref names, _) => names.get(point.index()).unwrap_or_default().into(),
            Points::Grid { .. } => self.number(point).map(|n| n.to_string()).unwrap_or_default(),
        }
    }

    /// The point that a text names exactly.
    pub fn find(&self, text: &str) -> Option<Value> {
        if let Points::Listed(names, _) = &self.points
            && let Some(place) = names.find(text)
        {
            return Some(Value::at(place));
        }
        let number = Number::parse(text)?;
        let (point, _) = self.around(number)?;
        (self.number(point)?.rank() == number.rank()).then_some(point)
    }

    fn number(&self, point: Value) -> Option<Number> {
        match self.points {
            Points::Listed(ref names, _) => Number::parse(names.get(point.index())?),
            Points::Grid { start, step, decimals } => {
                Some(Number { digits: start + step * i128::from(point.0), decimals })
            }
        }
    }

    /// The nearest points at or below and at or above a number. Past an end, both are that end.
    pub fn around(&self, number: Number) -> Option<(Value, Value)> {
        let rank = (self.len > 0).then(|| number.rank())?;
        let (below, above) = match self.points {
            Points::Listed(_, ref ranks) => match ranks.as_ref()?.binary_search(&rank) {
                Ok(place) => (place as i128, place as i128),
                Err(place) => (place as i128 - 1, place as i128),
            },
            Points::Grid { start, step, decimals } => {
                let [start, step] = [start, step].map(|digits| Number { digits, decimals }.rank());
                (
                    Integer::div_floor(&(rank - start), &step),
                    Integer::div_ceil(&(rank - start), &step),
                )
            }
        };
        let point = |place: i128| Value(place.clamp(0, self.last().0.into()) as u64);
        Some((point(below), point(above)))
    }
}

fn listed(mut names: Names, seen: &[&str]) -> (Points, u64) {
    let rank = |text: &str| Number::parse(text).map(Number::rank);
    let ranks = |names: &Names| names.iter().map(rank).collect::<Option<Vec<_>>>();
    let rising = ranks(&names).is_some_and(|ranks| ranks.is_sorted_by(|a, b| a < b));
    if rising && seen.iter().all(|text| rank(text).is_some()) {
        // A new number takes its place in the order, and 5.0 is the 5 that is listed.
        let all = names.iter().chain(seen.iter().copied());
        let mut all: Vec<_> = all.map(|text| (rank(text), text)).collect();
        all.sort_by_key(|&(rank, _)| rank);
        all.dedup_by_key(|&mut (rank, _)| rank);
        let sorted = names.like(all.into_iter().map(|(_, text)| text));
        let len = sorted.len() as u64;
        let ranks = ranks(&sorted);
        return (Points::Listed(sorted, ranks), len);
    }
    for text in seen {
        names.add(text);
    }
    let len = names.len() as u64;
    (Points::Listed(names, None), len)
}

fn grid(declared: &Declaration, seen: &[&str]) -> Result<(Points, u64), DomainError> {
    let number =
        |text: &str| Number::parse(text).ok_or_else(|| DomainError::NotANumber(text.into()));
    let given = |text: &Option<String>| text.as_deref().map(number).transpose();
    let min = given(&declared.min)?;
    let max = given(&declared.max)?;
    let step = given(&declared.step)?;
    let numbers = seen.iter().map(|text| number(text)).collect::<Result<Vec<_>, _>>()?;
    let mut with_comma = seen.iter().filter(|text| text.contains(',')).peekable();
    if let Some(&&first) = with_comma.peek()
        && with_comma.all(|text| Number::may_group_thousands(text))
    {
        return Err(DomainError::AmbiguousComma(first.into()));
    }

    let all = numbers.iter().chain(&min).chain(&max).chain(&step);
    let decimals = all.map(|number| number.decimals).max().unwrap_or(0);
    let [min, max, step] = [min, max, step].map(|given| given.map(|n| n.in_units(decimals)));
    let data: Vec<i128> = numbers.iter().map(|number| number.in_units(decimals)).collect();
    if step.is_some_and(|step| step <= 0) || min.zip(max).is_some_and(|(min, max)| min > max) {
        return Err(DomainError::EmptyGrid);
    }
    let Some(anchor) = min.or(data.first().copied()).or(max) else {
        return Ok((Points::Grid { start: 0, step: 1, decimals }, 0));
    };
    let step = data.iter().fold(step.unwrap_or(1), |step, x| step.gcd(&(x - anchor)));
    let lowest = data.iter().min().map(|x| if min.is_some() { *x } else { x - step });
    let highest = data.iter().max().map(|x| if max.is_some() { *x } else { x + step });
    let start = lowest.into_iter().chain(min).min().unwrap_or(anchor);
    let end = highest.into_iter().chain(max).max().unwrap_or(anchor);
    match (end - start) / step + 1 {
        len if len > MAX_POINTS => Err(DomainError::GridTooFine),
        len => Ok((Points::Grid { start, step, decimals }, len as u64)),
    }
}
