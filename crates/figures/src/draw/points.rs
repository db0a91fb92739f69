//! The rows as points in the plane.

use std::cell::LazyCell;

use rustc_hash::FxHashMap;
use version_space::language::Value;
use version_space::{HypothesisSpace, Label, RowId, Table};

use super::boundaries::Boundaries;
use super::plane::MARKER;
use super::{Mark, Plane, Point, Rect, Role, Shape, TextLine};

/// Past this many places with a row, they are plain dots.
const MAX_MARKERS: usize = 300;

/// The rows at one place.
struct Spot {
    first: RowId,
    positive: bool,
    negative: bool,
    /// The latest negative row here, or else the first row.
    doubtful: RowId,
    /// Whether that row is in the shadow of a hypothesis that does not cover it.
    behind: bool,
}

impl Spot {
    fn look(&self, step: usize) -> (&'static str, Role) {
        let (sign, role) = match (self.positive, self.negative) {
            (true, false) => ("+", Role::Yes),
            (false, true) => ("−", Role::No),
            (true, true) => ("±", Role::Member),
            (false, false) => ("?", Role::Later),
        };
        match role {
            _ if self.behind => (sign, Role::Behind),
            _ if self.first.index() >= step => (sign, Role::Later),
            _ => (sign, role),
        }
    }
}

/// Draws the rows as they stand at the boundaries' step, and tells the plane where they are.
pub(super) fn draw(plane: &mut Plane, table: &Table, boundaries: &Boundaries) -> Vec<Mark> {
    let (language, step) = (boundaries.language, boundaries.step);
    let mut spots = Vec::from_iter(spots(plane, table, step));
    // A hash map's order goes by the machine, and an export must not.
    spots.sort_by_key(|&(slots, _)| slots);
    let are_few = spots.len() <= MAX_MARKERS;
    let drawn = boundaries.general.members.iter().chain(&boundaries.specific);
    let drawn: Vec<_> = drawn.map(|h| (h, table.covered_by(h))).collect();
    for &mut (slots, ref mut spot) in &mut spots {
        // Every hypothesis covers the positive rows so far, and dots are only drawn for rows so far.
        let is_in_doubt =
            if spot.first.index() < step { spot.negative || are_few } else { are_few };
        // A row with no label may lie between the points of a grid.
        let row = spot.doubtful;
        let x = LazyCell::new(|| table.instance(row));
        let is_labelled = table.label(row).is_some();
        spot.behind = is_in_doubt
            && language.attributes().len() > 2
            && drawn.iter().any(|(h, covers)| {
                plane.is_under(language, h, slots)
                    && !if is_labelled { covers(row) } else { language.covers(h, &x) }
            });
    }
    plane.rows = spots.iter().map(|(slots, spot)| (*slots, spot.first)).collect();
    if !are_few {
        let dots = |shown: Role, role: Role, size: f32| {
            let own = spots.iter().filter(|(_, spot)| spot.look(step).1 == shown);
            let places = own.map(|&(slots, _)| plane.place(slots)).collect();
            Mark { key: format!("rows {role:?}"), ..Mark::dots(role, places, size) }
        };
        let behind = spots.iter().any(|(_, spot)| spot.behind);
        let mut marks = vec![
            dots(Role::Yes, Role::DotYes, 5.0),
            dots(Role::No, Role::DotNo, 3.0),
            dots(Role::Member, Role::DotFits, 5.0),
        ];
        marks.extend(behind.then(|| dots(Role::Behind, Role::DotLater, 2.0)));
        return marks;
    }
    let marker = |&(slots, ref spot): &([u64; 2], Spot)| {
        let (sign, role) = spot.look(step);
        let frame = Rect { centre: plane.place(slots), size: Point::at(MARKER, MARKER) };
        let sign = vec![TextLine { text: sign.into(), width: 10.0 }];
        Mark::new(format!("point {}", spot.first), role, Shape::Box(frame, sign))
    };
    spots.iter().map(marker).collect()
}

fn spots(plane: &Plane, table: &Table, step: usize) -> FxHashMap<[u64; 2], Spot> {
    let slots: [FxHashMap<Value, u64>; 2] =
        [0, 1].map(|axis| plane.axes[axis].order.iter().copied().zip(0..).collect());
    let slot = |row: RowId, axis: usize| {
        let value = table.value(row, plane.attributes[axis])?;
        Some(slots[axis].get(&value).copied().unwrap_or(value.0))
    };
    let mut spots = FxHashMap::default();
    for row in (0..table.steps()).map(RowId::at) {
        let Some(place) = slot(row, 0).zip(slot(row, 1)) else { continue };
        let spot = spots.entry(place.into()).or_insert(Spot {
            first: row,
            positive: false,
            negative: false,
            doubtful: row,
            behind: false,
        });
        if row == spot.first || row.index() < step {
            spot.positive |= table.label(row) == Some(Label::Positive);
            if table.label(row) == Some(Label::Negative) {
                (spot.negative, spot.doubtful) = (true, row);
            }
        }
    }
    spots
}
